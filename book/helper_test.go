package book_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/book"
)

// parse reads a recipe whose lines may be parted by semicolons, and gives it a seed if it has none.
func parse(t testing.TB, text string) book.Recipe {
	t.Helper()
	recipe, err := book.ParseRecipe("test.toml", []byte(strings.ReplaceAll(text, "; ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	if recipe.Seed == "" {
		recipe.Seed = "test"
	}
	return recipe
}

func buildWith(t testing.TB, text string, opt book.Options) *book.Book {
	t.Helper()
	b, err := book.Build(t.Context(), parse(t, text), opt)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return b
}

func build(t testing.TB, text string) *book.Book {
	t.Helper()
	return buildWith(t, text, book.Options{})
}

// shortened returns a recipe for a template with fewer mazes, unless it is the poster's one.
func shortened(template string, count int) string {
	if template == "poster" {
		return "template = 'poster'"
	}
	return fmt.Sprintf("template = '%s'; count = %d", template, count)
}

func pdfOf(t testing.TB, d *book.Document) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := d.WritePDF(context.Background(), &file, nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func open(t testing.TB, file []byte) *book.Archive {
	t.Helper()
	archive, err := book.OpenArchive(file)
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

func codes(puzzles []*book.Puzzle) []string {
	var all []string
	for _, p := range puzzles {
		all = append(all, p.Code)
	}
	return all
}

// wantRefusal checks that an error is the user's to correct, and holds every phrase.
func wantRefusal(t testing.TB, err error, phrases ...string) {
	t.Helper()
	if _, ok := errors.AsType[*book.InputError](err); !ok {
		t.Errorf("want a refusal about %q, got %v", phrases, err)
		return
	}
	for _, phrase := range phrases {
		if !strings.Contains(err.Error(), phrase) {
			t.Errorf("%q does not mention %q", err, phrase)
		}
	}
}

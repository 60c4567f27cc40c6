package book_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/templates"
)

func TestRebuildIsByteIdenticalFromEitherCopy(t *testing.T) {
	for _, name := range templates.Names() {
		b := build(t, shortened(name, 10))
		copies := [][]byte{b.Archive().Bytes()}
		if name != "paperback" {
			copies = append(copies, pdfOf(t, b.Documents[0]))
		}
		for _, file := range copies {
			again, err := book.Rebuild(t.Context(), open(t, file), book.Recipe{}, book.Options{DefaultPaper: "letter"})
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			for i, d := range b.Documents {
				if !bytes.Equal(pdfOf(t, again.Documents[i]), pdfOf(t, d)) || !bytes.Equal(again.Archive().Bytes(), copies[0]) {
					t.Errorf("%s: document %d or the archive differs", name, i)
				}
			}
		}
	}
}

func TestRebuildChangesPagesButNeverMazes(t *testing.T) {
	b := build(t, "")
	changes := parse(t, "paper = 'a5'; per-page = 2; title = 'Again'")
	_, err := book.Rebuild(t.Context(), b.Archive(), changes, book.Options{})
	wantRefusal(t, err, "seed")

	changes.Seed = ""
	again, err := book.Rebuild(t.Context(), b.Archive(), changes, book.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(codes(again.Puzzles), codes(b.Puzzles)) || again.Documents[0].Pages >= b.Documents[0].Pages {
		t.Error("the mazes changed, or the pages did not")
	}
}

func TestArchiveSurvivesReformatting(t *testing.T) {
	b := build(t, "count = 3; seed = '<Ü>'")
	var loose any
	if err := json.Unmarshal(b.Archive().Bytes(), &loose); err != nil {
		t.Fatal(err)
	}
	sorted, err := json.MarshalIndent(loose, "", "\t")
	if err != nil {
		t.Fatal(err)
	}
	saved := append([]byte("\ufeff"), bytes.ReplaceAll(sorted, []byte("\n"), []byte("\r\n"))...)
	if !bytes.Equal(open(t, saved).Bytes(), b.Archive().Bytes()) {
		t.Error("the archive changed")
	}
}

func TestDamageToAnyByteOfAMazeIsNamed(t *testing.T) {
	file := build(t, "count = 2; size = '4x4'").Archive().Bytes()
	for at := bytes.Index(file, []byte(`"mazes"`)); at < len(file); at++ {
		changed := slices.Clone(file)
		changed[at] ^= 1
		// Some changes, such as to the spare bits of base64, leave the meaning as it was.
		if archive, err := book.OpenArchive(changed); err != nil {
			wantRefusal(t, err, "damaged")
		} else if !bytes.Equal(archive.Bytes(), file) {
			t.Errorf("a change at byte %d went unnoticed", at)
		}
	}
	_, err := book.OpenArchive(file[:len(file)/2])
	wantRefusal(t, err, "damaged")
}

func TestNewerArchiveIsNamed(t *testing.T) {
	_, err := book.OpenArchive([]byte(`{"format": 2, "seed": [], "mazes": {"all": "new"}}`))
	wantRefusal(t, err, "format 2", "upgrade")
}

func TestAnArchivesHeadIsBounded(t *testing.T) {
	for head, want := range map[string]string{
		`"recipe": {"words": [` + strings.Repeat(`"a",`, 1_100_000) + `"a"]}`: "recipe is over",
		`"excluded": [` + strings.Repeat(`"",`, 1_000_000) + `""]`:            "items",
	} {
		_, err := book.OpenArchive([]byte(`{"format": 1, ` + head + `, "mazes": []}`))
		wantRefusal(t, err, "damaged", want)
	}
}

func TestArchiveHoldsNoPathsAndAsksForTheFont(t *testing.T) {
	opt := book.Options{Files: fstest.MapFS{"home/fonts/go.ttf": {Data: goregular.TTF}, "renamed.ttf": {Data: goregular.TTF}}}
	b := buildWith(t, "count = 1; font = 'home/fonts/go.ttf'; output = 'home/b.pdf'; jobs = 3; force = true", opt)
	file := b.Archive().Bytes()
	for _, word := range []string{"home/", "jobs", "force"} {
		if bytes.Contains(file, []byte(word)) {
			t.Errorf("the archive holds %q", word)
		}
	}
	var changes book.Recipe
	_, err := book.Rebuild(t.Context(), open(t, file), changes, opt)
	wantRefusal(t, err, "go.ttf", "--font")
	changes.Font = []string{"renamed.ttf"}
	again, err := book.Rebuild(t.Context(), open(t, file), changes, opt)
	if err != nil || !bytes.Equal(pdfOf(t, again.Documents[0]), pdfOf(t, b.Documents[0])) {
		t.Errorf("with the font, the book differs: %v", err)
	}
}

func FuzzOpenArchive(f *testing.F) {
	f.Add(build(f, "count = 2; size = '3x3'; grid = ['organic', 'square']").Archive().Bytes())
	f.Add(build(f, "count = 5; level = 4; kind = 'weave, roads, floors, quest, rings'").Archive().Bytes())
	f.Add(build(f, "count = 3; level = 2; kind = 'counting, spelling, arithmetic'").Archive().Bytes())
	f.Fuzz(func(t *testing.T, file []byte) {
		archive, err := book.OpenArchive(book.Resealed(file))
		if err == nil {
			var b *book.Book
			if b, err = book.Rebuild(t.Context(), archive, book.Recipe{}, book.Options{}); err == nil {
				pdfOf(t, b.Documents[0])
				err = archive.Verify(t.Context())
			}
		}
		if _, refused := errors.AsType[*book.InputError](err); err != nil && !refused {
			t.Fatal(err)
		}
	})
}

func TestVerifyFindsAMazeThatIsNotItsCodes(t *testing.T) {
	b := build(t, "count = 2; size = '5x5'")
	swapped := bytes.Replace(b.Archive().Bytes(), []byte(b.Puzzles[1].Code), []byte(b.Puzzles[0].Code), 1)
	wantRefusal(t, open(t, book.Resealed(swapped)).Verify(t.Context()), "maze 2", "differs")
}

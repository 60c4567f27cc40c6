package book_test

import (
	"bytes"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/templates"
)

// everyFace has the faces that a WebAssembly build does not embed.
var everyFace = os.DirFS("../fonts/faces")

//go:embed testdata/golden
var goldenArchives embed.FS

// These files stand for the archives that users keep. They are never rewritten.
func TestGoldenArchivesOpenWhole(t *testing.T) {
	names, err := fs.Glob(goldenArchives, "testdata/golden/*")
	if err != nil || len(names) == 0 {
		t.Fatal("no golden archives", err)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			file, err := goldenArchives.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			archive := open(t, file)
			if path.Ext(name) == ".json" && !bytes.Equal(archive.Bytes(), file) {
				t.Error("something was lost in reading")
			}
			if err := archive.Verify(t.Context()); err != nil {
				t.Error(err)
			}
			var changes book.Recipe
			if bytes.Contains(file, []byte("go.ttf")) {
				changes.Font = []string{"go.ttf"}
			}
			b, err := book.Rebuild(t.Context(), archive, changes, book.Options{Fonts: everyFace, Files: fstest.MapFS{"go.ttf": {Data: goregular.TTF}}})
			if err != nil || !b.Archive().HoldsAllOf(archive) {
				t.Fatal("the rebuilt book lacks a maze", err)
			}
			for _, d := range b.Documents {
				if err := d.WritePDF(t.Context(), io.Discard, nil); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

//go:embed testdata/golden-values.txt
var goldenValues string

// A key or value that is renamed or dropped would keep recipes and archives from opening.
func TestGoldenValuesAreStillRead(t *testing.T) {
	pinned := map[string][]string{}
	for _, line := range slices.Collect(strings.Lines(goldenValues))[1:] {
		words := strings.Fields(line)
		pinned[words[0]] = words[1:]
		for _, value := range words[1:] {
			text := fmt.Sprintf("%s = %q", words[0], value)
			if words[0] == "labels" {
				text = fmt.Sprintf("labels.%s = 'Text'", value)
			}
			if _, err := book.ParseRecipe("golden.toml", []byte(text)); err != nil {
				t.Error(err)
			}
		}
	}
	wantPinned := func(key string, values ...string) {
		for _, value := range values {
			if pinned[key] == nil || value != "" && !slices.Contains(pinned[key], value) {
				t.Errorf("golden-values.txt lacks %s %s; add it", key, value)
			}
		}
	}
	for _, s := range book.AllSettings() {
		wantPinned(s.Name, append(s.Choices(), "")...)
	}
	for label := range templates.Labels("en") {
		wantPinned("labels", label)
	}
}

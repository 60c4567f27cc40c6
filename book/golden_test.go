package book_test

import (
	"bytes"
	"embed"
	"io"
	"io/fs"
	"os"
	"testing"

	"github.com/mazebook/mazebook/book"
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
			if !bytes.Equal(archive.Bytes(), file) {
				t.Error("something was lost in reading")
			}
			if err := archive.Verify(t.Context()); err != nil {
				t.Error(err)
			}
			b, err := book.Rebuild(t.Context(), archive, book.Recipe{}, book.Options{Fonts: everyFace})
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

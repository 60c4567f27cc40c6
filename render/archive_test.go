package render_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/pdftest"
	"github.com/mazebook/mazebook/render"
)

func withSeeds(t testing.TB) []byte {
	doc := document(drawing.Page{})
	doc.Title = "/MazebookSeeds[1 2]stream\n"
	return pdfOf(t, doc, render.PDFOptions{Archive: seeds})
}

func TestArchiveComesBack(t *testing.T) {
	if got, err := render.Archive(withSeeds(t)); err != nil || !bytes.Equal(got, seeds) {
		t.Errorf("got %d bytes and %v", len(got), err)
	}
}

func TestArchiveIsAnOrdinaryAttachment(t *testing.T) {
	if got := pdftest.Run(t, withSeeds(t), "qpdf", "--show-attachment=seeds.json"); !bytes.Equal(got, seeds) {
		t.Errorf("qpdf finds %.40q", got)
	}
}

func TestArchiveSurvivesRewriting(t *testing.T) {
	for _, option := range []string{"--linearize", "--qdf", "--object-streams=generate", "--recompress-flate"} {
		rewritten := pdftest.Run(t, withSeeds(t), "qpdf", option, pdftest.Input, "-")
		if got, err := render.Archive(rewritten); err != nil || !bytes.Equal(got, seeds) {
			t.Errorf("after %s: got %d bytes and %v", option, len(got), err)
		}
	}
}

func TestArchiveTellsMissingFromDamaged(t *testing.T) {
	pdf := withSeeds(t)
	mark := bytes.Index(pdf, []byte("/MazebookSeeds"))
	data := mark + bytes.Index(pdf[mark:], []byte("stream\n")) + 20
	flipped := bytes.Clone(pdf)
	flipped[data] ^= 1
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "no seed archive"},
		{[]byte("%PDF-1.4\n%%EOF"), "no seed archive"},
		{pdfOf(t, book(1), render.PDFOptions{Archive: seeds, Bare: true}), "no seed archive"},
		{pdf[:mark], "damaged"},
		{pdf[:data], "damaged"},
		{flipped, "damaged"},
		{bytes.Replace(pdf, fmt.Appendf(nil, "[%d ", len(seeds)), []byte("[999999999999 "), 1), "limit is 256 MB"},
	} {
		if _, err := render.Archive(c.file); !fault.Is(err) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%d bytes: got %v, want a fault with %q", len(c.file), err, c.want)
		}
	}
}

func FuzzArchive(f *testing.F) {
	f.Add(withSeeds(f))
	f.Add([]byte("/MazebookSeeds [ 2 1372923809 ] >>\nstream\r\n{}"))
	f.Fuzz(func(t *testing.T, pdf []byte) {
		archive, err := render.Archive(pdf)
		if err != nil && !fault.Is(err) || len(archive) > render.MaxArchive {
			t.Errorf("got %d bytes and %v", len(archive), err)
		}
	})
}

func TestIsOurs(t *testing.T) {
	for _, file := range [][]byte{withSeeds(t), pdfOf(t, book(1), render.PDFOptions{Bare: true}), svgOf(t, a4, shapesPage())[:1024]} {
		if !render.IsOurs(file) {
			t.Errorf("disowns %.60q", file)
		}
	}
	for _, file := range []string{"", "mazebook", "%PDF-1.6\n(mazebook)", `<?xml version="1.0"?><svg><title>mazebook</title></svg>`} {
		if render.IsOurs([]byte(file)) {
			t.Errorf("claims %q", file)
		}
	}
}

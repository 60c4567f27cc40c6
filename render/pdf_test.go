package render_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"io"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/internal/pdftest"
	"github.com/mazebook/mazebook/render"
)

var seeds = []byte(`{"format": 1, "mazes": [` + strings.Repeat(`{"code": "endstream"}, `, 200) + `{}]}`)

// fullBook uses every feature of the PDF writer.
func fullBook() drawing.Document {
	doc := book(40)
	special, draw := []drawing.Page{scriptsPage(), shapesPage(), {}}, doc.Draw
	doc.Draw = func(i int) (drawing.Page, error) {
		if i < len(special) {
			return special[i], nil
		}
		return draw(i)
	}
	doc.Title, doc.Author, doc.Language = "迷宫 (1) \\ 🐭", "Zoë", "zh"
	doc.Bookmarks = []drawing.Bookmark{
		{Title: "Puzzles (all) \\", Page: 3}, {Title: "迷宫 🐭", Page: 3, Depth: 1}, {Title: "č/utf8andika-regular", Page: 9, Depth: 1},
		{Title: "محمد", Page: 39}, {Title: "Cover", Page: 0},
	}
	return doc
}

func TestPDFIsWellFormed(t *testing.T) {
	for _, opt := range []render.PDFOptions{{Archive: seeds}, {Bare: true}} {
		pdftest.Check(t, pdfOf(t, fullBook(), opt))
	}
	pdftest.Check(t, pdfOf(t, document(drawing.Page{}), render.PDFOptions{}))
}

func TestPDFHasTheSameBytesForAnyJobs(t *testing.T) {
	want := pdfOf(t, fullBook(), render.PDFOptions{Archive: seeds, Jobs: 1})
	for _, jobs := range []int{1, 2, 3, 100} {
		if !bytes.Equal(want, pdfOf(t, fullBook(), render.PDFOptions{Archive: seeds, Jobs: jobs})) {
			t.Errorf("%d jobs wrote other bytes", jobs)
		}
	}
}

func TestBookmarksAndLinksLandOnTheirPages(t *testing.T) {
	doc := fullBook()
	pdf := pdfOf(t, doc, render.PDFOptions{Archive: seeds})
	if got := pdftest.Bookmarks(t, pdf); !slices.Equal(got, doc.Bookmarks) {
		t.Errorf("bookmarks are %v, want %v", got, doc.Bookmarks)
	}
	if inside, outside := pdftest.LinkAt(t, pdf, 5, at(16, 267)), pdftest.LinkAt(t, pdf, 5, at(16, 269)); inside != 34 || outside != -1 {
		t.Errorf("clicks in and below the link lead to pages %d and %d, want 34 and nowhere", inside, outside)
	}
	if got := pdftest.Text(t, pdf, 34); !strings.Contains(got, "Maze 35") {
		t.Errorf("page 35 reads %q", got)
	}
	size := pdftest.Size(t, pdf, 39)
	if pages := pdftest.Pages(t, pdf); pages != 40 || math.Abs(float64(size.W-a4.W))+math.Abs(float64(size.H-a4.H)) > 0.01 {
		t.Errorf("%d pages of %v, want 40 of %v", pages, size, a4)
	}
	if !bytes.Contains(pdf, []byte("/PrintScaling/None")) {
		t.Error("the file does not ask to be printed at 100%")
	}
}

func TestTextCanBeSelected(t *testing.T) {
	got := pdftest.Text(t, pdfOf(t, document(scriptsPage()), render.PDFOptions{}), 0)
	for _, title := range titles[:13] { // Those in one script.
		for word := range strings.FieldsSeq(title) {
			if strings.Count(got, word) < 2 {
				t.Errorf("%q is not found in both styles", word)
			}
		}
	}
}

func TestBarePDFHasNothingThatShopsRefuse(t *testing.T) {
	full, bare := pdfOf(t, fullBook(), render.PDFOptions{Archive: seeds}), pdfOf(t, fullBook(), render.PDFOptions{Archive: seeds, Bare: true})
	for _, key := range []string{"/Annots", "/Outlines", "/EmbeddedFile", "/Title", "/Author", "/Type3"} {
		if inFull, inBare := bytes.Contains(full, []byte(key)), bytes.Contains(bare, []byte(key)); !inFull || inBare {
			t.Errorf("%s: in the full file %t, in the bare one %t", key, inFull, inBare)
		}
	}
	if bytes.Contains(full, []byte("/Transparency")) || bytes.Contains(full, []byte("/SMask")) {
		t.Error("the file has transparency")
	}
	if !bytes.Contains(bare, []byte("+Andika-Regular")) || !bytes.Contains(bare, []byte("/FontFile2")) {
		t.Error("the font is not embedded as a subset")
	}
}

func TestGreysAreNotMixedFromColours(t *testing.T) {
	page := must(book(2).Draw(1))
	page.Links = nil
	pdf := pdfOf(t, document(page), render.PDFOptions{})
	content := string(pdftest.Run(t, pdf, "qpdf", "--show-object=4", "--filtered-stream-data"))
	if !strings.Contains(content, ".471 G ") || strings.Contains(content, " RG ") || strings.Contains(content, " rg ") {
		t.Errorf("the page is not in DeviceGray: %.300q", content)
	}
}

func TestSharedThingsAreStoredOnce(t *testing.T) {
	page := drawing.Page{Items: []drawing.Item{
		pictogram("🐭", at(10, 10)), text("迷宫迷宫", fonts.Regular, at(10, 40), 9),
		drawing.Image{Box: drawing.Rect{W: 5, H: 5}, Picture: image.NewGray(image.Rect(0, 0, 9, 9))},
	}}
	pdf := pdfOf(t, document(slices.Repeat([]drawing.Page{page}, 50)...), render.PDFOptions{Jobs: 4})
	if forms, images := bytes.Count(pdf, []byte("/Subtype/Form")), bytes.Count(pdf, []byte("/Subtype/Image")); forms != 3 || images != 1 {
		t.Errorf("%d forms and %d images, want 3 and 1", forms, images)
	}
}

func TestPagesAreDrawnOnlyALittleAhead(t *testing.T) {
	var drawn atomic.Int64
	var written, lead int64
	doc := drawing.Document{Size: a4, Pages: 1000, Draw: func(int) (drawing.Page, error) {
		drawn.Add(1)
		return drawing.Page{}, nil
	}}
	pdfOf(t, doc, render.PDFOptions{Jobs: 2, Progress: func() {
		written++
		lead = max(lead, drawn.Load()-written)
	}})
	if written != 1000 || drawn.Load() != 1000 || lead > 64 {
		t.Errorf("drew %d pages, reported %d, and ran %d ahead", drawn.Load(), written, lead)
	}
}

func TestPDFStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	written := 0
	err := render.PDF(ctx, io.Discard, book(100_000), render.PDFOptions{Progress: func() {
		written++
		cancel()
	}})
	if !errors.Is(err, context.Canceled) || written != 1 {
		t.Errorf("got %v after %d pages", err, written)
	}
}

func TestPDFRefusesBrokenDocuments(t *testing.T) {
	for want, spoil := range map[string]func(*drawing.Document){
		"no pages":        func(d *drawing.Document) { d.Pages = 0 },
		"cannot be drawn": func(d *drawing.Document) { d.Size.W = drawing.Length(math.NaN()) },
		"links to page 4": func(d *drawing.Document) { d.Pages = 2 },
		"bookmark":        func(d *drawing.Document) { d.Bookmarks = []drawing.Bookmark{{Page: 4}} },
		"no ink": func(d *drawing.Document) {
			d.Draw = func(int) (drawing.Page, error) { return drawing.Page{}, errors.New("no ink") }
		},
	} {
		doc := book(4)
		spoil(&doc)
		if err := render.PDF(t.Context(), io.Discard, doc, render.PDFOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

var errFull = errors.New("disk full")

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestWriteErrorsAreReported(t *testing.T) {
	for name, err := range map[string]error{
		"short PDF": render.PDF(t.Context(), fullDisk{}, book(1), render.PDFOptions{}),
		"long PDF":  render.PDF(t.Context(), fullDisk{}, book(100_000), render.PDFOptions{}),
		"SVG":       render.SVG(fullDisk{}, a4, drawing.Page{}),
		"PNG":       render.PNG(fullDisk{}, a4, drawing.Page{}, 10),
	} {
		if !errors.Is(err, errFull) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

package book_test

import (
	"image"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/pdftest"
)

// foldBack takes printed sheets as a reader would: it turns each over on an edge, nests
// them, and returns the halves in reading order, the right way up.
func foldBack(t *testing.T, pdf []byte, onLongEdge bool) []*image.RGBA {
	t.Helper()
	var outward, back []*image.RGBA
	for side := range pdftest.Pages(t, pdf) {
		picture := pdftest.Render(t, pdf, side, 30)
		size := picture.Rect.Size()
		var halves [2]*image.RGBA
		for half := range halves {
			halves[half] = image.NewRGBA(image.Rect(0, 0, size.X/2, size.Y))
			for y := range size.Y {
				for x := range size.X / 2 {
					from := image.Pt(x+half*size.X/2, y)
					if onLongEdge && side%2 == 1 {
						from = size.Sub(from).Sub(image.Pt(1, 1))
					}
					halves[half].SetRGBA(x, y, picture.RGBAAt(from.X, from.Y))
				}
			}
		}
		// A front's right half is met on the way in, and so is the left half behind it.
		in := 1 - side%2
		outward, back = append(outward, halves[in]), append([]*image.RGBA{halves[1-in]}, back...)
	}
	return append(outward, back...)
}

func difference(a, b *image.RGBA) (sum int) {
	for i := range min(len(a.Pix), len(b.Pix)) {
		sum += max(int(a.Pix[i])-int(b.Pix[i]), int(b.Pix[i])-int(a.Pix[i]))
	}
	return sum
}

func TestBookletFoldsBackIntoReadingOrder(t *testing.T) {
	for _, flip := range []string{"short", "long"} {
		b := build(t, `template = "plain"; count = 7; level = 3; paper = "8x12in"; booklet = true; flip = "`+flip+`"`)
		pdf := pdfOf(t, b.Documents[0])
		wantInches(t, pdf, 0, 12, 8)
		flat, err := book.Rebuild(t.Context(), b.Archive(), book.Recipe{Booklet: new(false), Duplex: new(true), Paper: "6x8in"}, book.Options{})
		if err != nil {
			t.Fatal(err)
		}
		flatPDF, pages := pdfOf(t, flat.Documents[0]), flat.Documents[0].Pages
		folded := foldBack(t, pdf, flip == "long")
		if pages%4 == 0 || len(folded) != (pages+3)/4*4 {
			t.Fatalf("%s: %d pages were folded into %d", flip, pages, len(folded))
		}
		for page, got := range folded {
			if page >= pages {
				if !inkBox(got).Empty() {
					t.Errorf("%s: page %d is not blank", flip, page+1)
				}
				continue
			}
			// Edges may round to another pixel, but another page would differ far more.
			want := pdftest.Render(t, flatPDF, page, 30)
			if other := pdftest.Render(t, flatPDF, (page+1)%pages, 30); 4*difference(got, want) > difference(got, other) {
				t.Errorf("%s: page %d is out of place or upside down", flip, page+1)
			}
		}
		for _, puzzle := range b.Puzzles {
			if !strings.Contains(pdftest.Text(t, pdf, puzzle.Page-1), puzzle.Code) {
				t.Errorf("%s: maze %d is not on page %d of the file", flip, puzzle.Number, puzzle.Page)
			}
		}
	}
}

func TestEachPupilGetsABookletAndTheTeacherPlainPages(t *testing.T) {
	names := []string{"Ada", "Ben", "Cleo"}
	b := buildWith(t, `booklet = true; count = 5; paper = "letter"`, book.Options{Pupils: []book.Pupil{{Name: names[0]}, {Name: names[1]}, {Name: names[2]}}})
	pdf := pdfOf(t, b.Documents[0])
	if sides := pdftest.Pages(t, pdf); sides != 12 {
		t.Fatalf("%d sides, want two sheets for each pupil", sides)
	}
	for side := range 12 {
		text := pdftest.Text(t, pdf, side)
		for i, name := range names {
			if strings.Contains(text, name) != (i == side/4) {
				t.Errorf("side %d has %q", side+1, text)
			}
		}
	}
	answers := pdfOf(t, documentFor(t, b, book.Answers))
	wantInches(t, answers, 0, 8.5, 11)
	if last := b.Puzzles[14]; !strings.Contains(pdftest.Text(t, answers, last.AnswerPage-1), last.Pupil) {
		t.Errorf("%s's answer is not on page %d", last.Pupil, last.AnswerPage)
	}
}

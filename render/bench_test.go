package render_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/render"
)

// drawn returns a book whose pages cost nothing to draw.
func drawn(pages int) drawing.Document {
	doc := book(pages)
	ready := make([]drawing.Page, min(pages, 200))
	for i := range ready {
		ready[i] = must(doc.Draw(i))
	}
	doc.Draw = func(i int) (drawing.Page, error) { return ready[i%len(ready)], nil }
	return doc
}

type counter int64

func (c *counter) Write(b []byte) (int, error) {
	*c += counter(len(b))
	return len(b), nil
}

func BenchmarkPDF(b *testing.B) {
	for _, pages := range []int{34, 2000, 20000} {
		b.Run(fmt.Sprint(pages), func(b *testing.B) {
			doc := drawn(pages)
			var size counter
			for b.Loop() {
				size = 0
				if err := render.PDF(b.Context(), &size, doc, render.PDFOptions{}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(size)/1e6, "MB")
		})
	}
}

func BenchmarkSVG2000(b *testing.B) {
	doc := drawn(2000)
	var size counter
	for b.Loop() {
		size = 0
		for i := range doc.Pages {
			if err := render.SVG(&size, a4, must(doc.Draw(i))); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(size)/1e6, "MB")
}

// BenchmarkColdStart is the whole cost of type and pictures for one small maze.
func BenchmarkColdStart(b *testing.B) {
	for b.Loop() {
		set := must(fonts.NewSet(fonts.Embedded()))
		ink := drawing.Style{Fill: drawing.Black}
		page := drawing.Page{Items: []drawing.Item{
			must(set.Shape("Maze 7Q2K-9XWD-41BA", fonts.Regular)).At(at(10, 10), 4, drawing.Black),
			drawing.Shape{Path: must(set.Pictogram("🐭")).Path, Unit: 1, Style: ink, Shared: true},
			drawing.Shape{Path: must(set.Pictogram("🧀")).Path, Unit: 1, Style: ink, Shared: true},
		}}
		if err := render.SVG(io.Discard, a4, page); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkHugeMaze(b *testing.B) {
	size := drawing.Size{W: 2520, H: 2520}
	page := drawing.Page{Items: []drawing.Item{drawing.Shape{
		Path: walls(1000, rand.New(rand.NewPCG(1, 1))), Origin: at(10, 10), Unit: 2.5 / 240,
		Stroke: drawing.Black, Width: 0.4,
	}}}
	b.Run("SVG", func(b *testing.B) {
		for b.Loop() {
			if err := render.SVG(io.Discard, size, page); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("Raster", func(b *testing.B) {
		for b.Loop() {
			must(render.Raster(size, page, 50))
		}
	})
}

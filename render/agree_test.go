package render_test

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"testing"

	"golang.org/x/image/draw"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/pdftest"
	"github.com/mazebook/mazebook/render"
)

// whole is a page of a whole number of pixels at testDPI, which no viewer has to stretch.
var whole = drawing.Size{W: 8.5 * drawing.Inch, H: 11.75 * drawing.Inch}

const testDPI = 144

// difference returns the largest difference in any channel, from 0 to 255,
// once both pictures are blurred enough to hide how each smooths its edges.
func difference(a, b image.Image) (worst int) {
	const shrink = 4
	small := a.Bounds().Size().Div(shrink)
	var blurred [2]*image.RGBA
	for i, picture := range []image.Image{a, b} {
		blurred[i] = image.NewRGBA(image.Rectangle{Max: small})
		draw.BiLinear.Scale(blurred[i], blurred[i].Rect, picture, image.Rectangle{Max: small.Mul(shrink)}, draw.Src, nil)
	}
	for i, value := range blurred[0].Pix {
		d := int(value) - int(blurred[1].Pix[i])
		worst = max(worst, d, -d)
	}
	return worst
}

// alike allows an edge to be one pixel out, as those of images are in PDFium.
const alike = 70

func TestFormatsAgree(t *testing.T) {
	for name, page := range map[string]drawing.Page{"scripts": scriptsPage(), "shapes": shapesPage(), "maze": must(book(2).Draw(1))} {
		page.Links = nil
		ours := must(render.Raster(whole, page, testDPI))
		t.Run(name+" in PDFium", func(t *testing.T) {
			doc := document(page)
			doc.Size = whole
			theirs := pdftest.Render(t, pdfOf(t, doc, render.PDFOptions{}), 0, testDPI)
			if d := difference(ours, theirs); d > alike {
				t.Errorf("the PDF differs from the raster by %d", d)
			}
			page := drawing.Page{Items: page.Items[1:]}
			if d := difference(must(render.Raster(whole, page, testDPI)), theirs); d <= alike {
				t.Errorf("a missing item makes a difference of only %d", d)
			}
		})
		t.Run(name+" in librsvg", func(t *testing.T) {
			theirs := pdftest.Run(t, svgOf(t, whole, page), "rsvg-convert", "--dpi-x=144", "--dpi-y=144")
			if d := difference(ours, must(png.Decode(bytes.NewReader(theirs)))); d > alike {
				t.Errorf("the SVG differs from the raster by %d", d)
			}
		})
	}
}

func TestBoundsHoldExactlyTheInk(t *testing.T) {
	const pixelsPerMillimetre, slack = 4, 0.5
	for i, item := range append(shapesPage().Items, scriptsPage().Items[:4]...) {
		picture := must(render.Raster(a4, drawing.Page{Items: []drawing.Item{item}}, 25.4*pixelsPerMillimetre))
		var ink image.Rectangle
		for n := 2; n < len(picture.Pix); n += 4 {
			if x, y := n%picture.Stride/4, n/picture.Stride; picture.Pix[n] != 0xff {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		box := drawing.Bounds(item).Intersect(drawing.Rect{W: a4.W, H: a4.H})
		shape, _ := item.(drawing.Shape)
		group, _ := item.(drawing.Group)
		loose := shape.Dashed() || group.Degrees == 20 // A gap or a slanted clip may leave room.
		for _, room := range []float64{
			float64(ink.Min.X)/pixelsPerMillimetre - float64(box.X), float64(box.Right()) - float64(ink.Max.X)/pixelsPerMillimetre,
			float64(ink.Min.Y)/pixelsPerMillimetre - float64(box.Y), float64(box.Bottom()) - float64(ink.Max.Y)/pixelsPerMillimetre,
		} {
			if room < -slack || !loose && math.Abs(room) > slack {
				t.Errorf("item %d has bounds %v, but ink in pixels %v", i, box, ink)
			}
		}
	}
}

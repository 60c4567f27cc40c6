// Package silhouette turns pictograms, text and images into bitmaps that mazes can be cut to.
//
// Nothing here is frozen: an archive stores the cells that a bitmap gave.
package silhouette

import (
	"image"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/render"
)

// paint fills outlines on a bitmap that has a pixel to each millimetre.
func paint(width, height int, outlines ...drawing.Item) (*generators.Bitmap, error) {
	size := drawing.Size{W: drawing.Length(width), H: drawing.Length(height)}
	picture, err := render.Raster(size, drawing.Page{Items: outlines}, float64(drawing.Inch))
	if err != nil {
		return nil, err
	}
	return generators.NewBitmap(width, height, func(x, y int) bool { return picture.RGBAAt(x, y).R < 128 }), nil
}

// cropped returns the least part of a bitmap that holds its ink, and where that lay.
func cropped(b *generators.Bitmap) (*generators.Bitmap, image.Rectangle) {
	box := inkBox(b)
	return generators.NewBitmap(box.Dx(), box.Dy(), func(x, y int) bool { return b.At(box.Min.X+x, box.Min.Y+y) != 0 }), box
}

func inkBox(b *generators.Bitmap) (box image.Rectangle) {
	for i, pixel := range b.Pixels {
		if pixel != 0 {
			x, y := i%b.Width, i/b.Width
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}

// fattened spreads the ink by so many pixels to each side, and so many up and down.
func fattened(b *generators.Bitmap, across, down int) *generators.Bitmap {
	spread := func(b *generators.Bitmap, dx, dy int) *generators.Bitmap {
		return generators.NewBitmap(b.Width, b.Height, func(x, y int) bool {
			return b.At(x-dx, y-dy)|b.At(x, y)|b.At(x+dx, y+dy) != 0
		})
	}
	for range across {
		b = spread(b, 1, 0)
	}
	for range down {
		b = spread(b, 0, 1)
	}
	return b
}

// filled inks whatever a line drawing encloses, apart from lines that stand
// free inside it, such as eyes. The top left pixel must lie outside the drawing.
func filled(lines *generators.Bitmap) *generators.Bitmap {
	const outside, outline = 1, 2
	zone := &generators.Bitmap{Width: lines.Width, Height: lines.Height, Pixels: make([]byte, len(lines.Pixels))}
	zone.Pixels[0] = outside
	for queue := []image.Point{{}}; len(queue) > 0; queue = queue[1:] {
		for _, step := range [4]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			p := queue[0].Add(step)
			if !p.In(image.Rect(0, 0, zone.Width, zone.Height)) || zone.At(p.X, p.Y) != 0 {
				continue
			}
			if ink := lines.At(p.X, p.Y); ink != 0 || zone.At(queue[0].X, queue[0].Y) == outside {
				zone.Pixels[p.Y*zone.Width+p.X] = outside + ink
				queue = append(queue, p)
			}
		}
	}
	return generators.NewBitmap(zone.Width, zone.Height, func(x, y int) bool {
		return zone.At(x, y) == outline || zone.At(x, y) == 0 && lines.At(x, y) == 0
	})
}

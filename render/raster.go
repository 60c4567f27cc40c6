package render

import (
	"image"
	"io"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/vector"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
)

// MaxPixels is the size of the largest picture that Raster makes.
const MaxPixels = 120_000_000

// Raster paints a page on white, anti-aliased.
func Raster(size drawing.Size, page drawing.Page, dotsPerInch float64) (*image.RGBA, error) {
	if err := checkSize(size); err != nil {
		return nil, err
	}
	scale := dotsPerInch / float64(drawing.Inch)
	width, height := max(1, math.Round(float64(size.W)*scale)), max(1, math.Round(float64(size.H)*scale))
	if sound := dotsPerInch > 0 && width*height <= MaxPixels; !sound {
		return nil, fault.Errorf("a picture of %.0f x %.0f mm at %g dots an inch cannot be made (the limit is %d million pixels): choose a smaller page, or the svg or pdf format",
			size.W, size.H, dotsPerInch, MaxPixels/1_000_000)
	}
	picture := image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	new(painter).items(picture, page.Items, drawing.Scaling(scale))
	return picture, nil
}

// PNG writes a page as a picture that knows its size on paper.
func PNG(w io.Writer, size drawing.Size, page drawing.Page, dotsPerInch float64) error {
	picture, err := Raster(size, page, dotsPerInch)
	if err != nil {
		return err
	}
	return encodePNG(w, picture, dotsPerInch)
}

// An outline calls edge for each side of an area, in pixels.
type outline func(edge func(from, to drawing.Point))

// A painter keeps its buffers from one shape to the next.
type painter struct {
	rasteriser vector.Rasterizer
	coverage   []uint8
}

func (p *painter) items(to *image.RGBA, items []drawing.Item, t drawing.Transform) {
	for _, item := range items {
		switch item := item.(type) {
		case drawing.Shape:
			p.shape(to, item, t)
		case drawing.Text:
			for glyph := range item.Shapes() {
				p.shape(to, glyph, t)
			}
		case drawing.Group:
			p.group(to, item, t)
		case drawing.Image:
			paintImage(to, item, t)
		}
	}
}

func (p *painter) shape(to *image.RGBA, s drawing.Shape, t drawing.Transform) {
	const tolerance = 0.05 // of a pixel
	if !s.Visible() {
		return
	}
	area := pixels(reach(s, t)).Intersect(to.Rect)
	if s.Fill.Inked {
		edges := func(edge func(from, to drawing.Point)) { s.FillEdges(t, tolerance, edge) }
		p.cover(area, edges, func(mask *image.Alpha) { blend(to, mask, s.Fill) })
	}
	if s.Stroked() {
		edges := func(edge func(from, to drawing.Point)) { s.StrokeEdges(t, tolerance, edge) }
		p.cover(area, edges, func(mask *image.Alpha) { blend(to, mask, s.Stroke) })
	}
}

// reach returns a box that is sure to hold a shape's ink.
func reach(s drawing.Shape, t drawing.Transform) drawing.Rect {
	s.Style = drawing.Style{Stroke: drawing.Black, Width: max(s.Width*drawing.MitreLimit, 0.1)}
	return t.Box(drawing.Bounds(s))
}

// group paints a clipped group on a copy, and takes back the part in the clip.
func (p *painter) group(to *image.RGBA, g drawing.Group, t drawing.Transform) {
	if g.Clip.Empty() {
		p.items(to, g.Items, g.Transform().Then(t))
		return
	}
	layer := image.NewRGBA(pixels(t.Box(g.Clip)).Intersect(to.Rect))
	draw.Draw(layer, layer.Rect, to, layer.Rect.Min, draw.Src)
	p.items(layer, g.Items, g.Transform().Then(t))
	edges := func(edge func(from, to drawing.Point)) {
		corners := g.Clip.Corners()
		for i, corner := range corners {
			edge(t.Apply(corner), t.Apply(corners[(i+1)%len(corners)]))
		}
	}
	p.cover(layer.Rect, edges, func(mask *image.Alpha) {
		draw.DrawMask(to, mask.Rect, layer, mask.Rect.Min, mask, mask.Rect.Min, draw.Over)
	})
}

// cover finds how much of each pixel in area the outline covers, in bands so
// that a huge picture needs little more memory than its own.
func (p *painter) cover(area image.Rectangle, edges outline, use func(*image.Alpha)) {
	const bandPixels = 16 << 20
	if area.Empty() {
		return
	}
	rows := max(1, bandPixels/area.Dx())
	for top := area.Min.Y; top < area.Max.Y; top += rows {
		band := image.Rect(area.Min.X, top, area.Max.X, min(top+rows, area.Max.Y))
		width, height := drawing.Length(band.Dx()), drawing.Length(band.Dy())
		p.rasteriser.Reset(band.Dx(), band.Dy())
		p.rasteriser.DrawOp = draw.Src
		edges(func(from, to drawing.Point) {
			dx, dy := drawing.Length(-band.Min.X), drawing.Length(-band.Min.Y)
			p.edge(from.Add(dx, dy), to.Add(dx, dy), width, height)
		})
		if need := band.Dx() * band.Dy(); need > cap(p.coverage) {
			p.coverage = make([]uint8, need)
		}
		mask := &image.Alpha{Pix: p.coverage[:band.Dx()*band.Dy()], Stride: band.Dx(), Rect: band.Sub(band.Min)}
		p.rasteriser.Draw(mask, mask.Rect, image.Opaque, image.Point{})
		mask.Rect = band
		use(mask)
	}
}

// edge adds the part of a side that bears on the band. The rasteriser's time
// and its fixed-point numbers both suffer from points far outside.
func (p *painter) edge(from, to drawing.Point, width, height drawing.Length) {
	top, bottom := min(max(from.Y, 0), height), min(max(to.Y, 0), height)
	if top == bottom {
		return
	}
	slope := (to.X - from.X) / (to.Y - from.Y)
	x0, x1 := from.X+slope*(top-from.Y), from.X+slope*(bottom-from.Y)
	left, right := min(max(x0, 0), width), min(max(x1, 0), width)
	p.rasteriser.MoveTo(float32(left), float32(top))
	if left != right && (left != x0 || right != x1) {
		p.rasteriser.LineTo(float32(left), float32(top+(left-x0)/slope))
		p.rasteriser.LineTo(float32(right), float32(bottom+(right-x1)/slope))
	}
	p.rasteriser.LineTo(float32(right), float32(bottom))
}

func blend(to *image.RGBA, mask *image.Alpha, ink drawing.Colour) {
	// The rasteriser's rounding errors add up along a picture, and would tint the paper.
	const noise = 3
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		row := to.Pix[to.PixOffset(mask.Rect.Min.X, y):]
		for x, cover := range mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Rect.Dx()] {
			if cover <= noise {
				continue
			}
			if cover >= 0xff-noise {
				cover = 0xff
			}
			pixel := row[4*x : 4*x+3]
			pixel[0], pixel[1], pixel[2] = mix(pixel[0], ink.R, cover), mix(pixel[1], ink.G, cover), mix(pixel[2], ink.B, cover)
		}
	}
}

func mix(under, over, cover uint8) uint8 {
	return uint8((uint32(under)*uint32(0xff-cover) + uint32(over)*uint32(cover) + 0x7f) / 0xff)
}

func paintImage(to *image.RGBA, item drawing.Image, t drawing.Transform) {
	if !hasPixels(item) {
		return
	}
	from := item.Picture.Bounds()
	sx, sy := float64(item.Box.W)/float64(from.Dx()), float64(item.Box.H)/float64(from.Dy())
	origin := t.Apply(drawing.Point{X: item.Box.X - drawing.Length(sx*float64(from.Min.X)), Y: item.Box.Y - drawing.Length(sy*float64(from.Min.Y))})
	matrix := f64.Aff3{t.Cos * sx, -t.Sin * sy, float64(origin.X), t.Sin * sx, t.Cos * sy, float64(origin.Y)}
	draw.BiLinear.Transform(to, matrix, onWhite(item.Picture), from, draw.Src, nil)
}

// pixels returns the pixels that a box touches.
func pixels(r drawing.Rect) image.Rectangle {
	const far = 1 << 29
	whole := func(v drawing.Length) int { return int(math.Floor(float64(min(max(v, -far), far)))) }
	return image.Rect(whole(r.X), whole(r.Y), whole(r.Right())+1, whole(r.Bottom())+1)
}

package canvas

import (
	"math"
	"slices"

	"github.com/mazebook/mazebook/drawing"
)

// Stroke returns the style of a plain line with round ends.
func Stroke(ink drawing.Colour, width drawing.Length) drawing.Style {
	return drawing.Style{Stroke: ink, Width: width}
}

// Fill returns the style of a solid area.
func Fill(ink drawing.Colour) drawing.Style { return drawing.Style{Fill: ink} }

// penUnit is how finely a Pen places its points.
const penUnit = drawing.Millimetre / 100

// A Pen traces a free path in millimetres. The zero value is ready to use.
type Pen struct{ path drawing.Path }

func dot(p drawing.Point) drawing.Dot {
	return drawing.Dot{X: int32(math.Round(float64(p.X / penUnit))), Y: int32(math.Round(float64(p.Y / penUnit)))}
}

// MoveTo starts a new subpath.
func (p *Pen) MoveTo(end drawing.Point) { p.path.MoveTo(dot(end)) }

// LineTo adds a straight line.
func (p *Pen) LineTo(end drawing.Point) { p.path.LineTo(dot(end)) }

// QuadTo adds a quadratic Bézier curve.
func (p *Pen) QuadTo(control, end drawing.Point) { p.path.QuadTo(dot(control), dot(end)) }

// CubicTo adds a cubic Bézier curve.
func (p *Pen) CubicTo(first, second, end drawing.Point) {
	p.path.CubicTo(dot(first), dot(second), dot(end))
}

// ArcTo adds a circular arc of less than a full turn.
func (p *Pen) ArcTo(centre, end drawing.Point, clockwise bool) {
	p.path.ArcTo(dot(centre), dot(end), clockwise)
}

// Close joins the subpath's end to its start.
func (p *Pen) Close() { p.path.Close() }

// Polyline adds a subpath of straight lines through the points.
func (p *Pen) Polyline(points ...drawing.Point) {
	p.path.Verbs, p.path.Dots = slices.Grow(p.path.Verbs, len(points)+1), slices.Grow(p.path.Dots, len(points))
	for i, point := range points {
		if i == 0 {
			p.MoveTo(point)
		} else {
			p.LineTo(point)
		}
	}
}

// Circle adds a whole circle.
func (p *Pen) Circle(centre drawing.Point, radius drawing.Length) {
	// Rounding the centre and the radius apart keeps both halves on one circle.
	middle, r := dot(centre), dot(drawing.Point{X: radius}).X
	left, right := drawing.Dot{X: middle.X - r, Y: middle.Y}, drawing.Dot{X: middle.X + r, Y: middle.Y}
	p.path.MoveTo(left)
	p.path.ArcTo(middle, right, true)
	p.path.ArcTo(middle, left, true)
	p.Close()
}

// Path paints what a pen has traced. The pen must not be used again.
func (c *Canvas) Path(pen *Pen, style drawing.Style) {
	c.Shape(drawing.Shape{Path: &pen.path, Unit: penUnit, Style: style})
}

// Line paints straight lines through the points.
func (c *Canvas) Line(style drawing.Style, points ...drawing.Point) {
	var pen Pen
	pen.Polyline(points...)
	c.Path(&pen, style)
}

// Polygon paints the closed figure with the given corners.
func (c *Canvas) Polygon(style drawing.Style, corners ...drawing.Point) {
	var pen Pen
	pen.Polyline(corners...)
	pen.Close()
	c.Path(&pen, style)
}

// Circle paints a circle.
func (c *Canvas) Circle(centre drawing.Point, radius drawing.Length, style drawing.Style) {
	var pen Pen
	pen.Circle(centre, radius)
	c.Path(&pen, style)
}

// Box paints a box whose corners are rounded by radius, which may be zero.
func (c *Canvas) Box(box drawing.Rect, radius drawing.Length, style drawing.Style) {
	corners := [4]drawing.Point{{X: box.X, Y: box.Y}, {X: box.Right(), Y: box.Y}, {X: box.Right(), Y: box.Bottom()}, {X: box.X, Y: box.Bottom()}}
	radius = min(radius, box.W/2, box.H/2)
	if radius <= 0 {
		c.Polygon(style, corners[:]...)
		return
	}
	var pen Pen
	pen.MoveTo(corners[0].Add(radius, 0))
	dx, dy := radius, drawing.Length(0) // along the side that leads to the corner
	for i := range corners {
		corner := corners[(i+1)%4]
		pen.LineTo(corner.Add(-dx, -dy))
		pen.ArcTo(corner.Add(-dx-dy, dx-dy), corner.Add(-dy, dx), true)
		dx, dy = -dy, dx
	}
	pen.Close()
	c.Path(&pen, style)
}

// Arrow paints a solid arrow whose head is width across.
func (c *Canvas) Arrow(tail, tip drawing.Point, width drawing.Length, ink drawing.Colour) {
	length := drawing.Length(math.Hypot(float64(tip.X-tail.X), float64(tip.Y-tail.Y)))
	if length == 0 {
		return
	}
	dx, dy := (tip.X-tail.X)/length, (tip.Y-tail.Y)/length
	at := func(back, aside drawing.Length) drawing.Point { return tip.Add(-back*dx-aside*dy, aside*dx-back*dy) }
	head, shaft := min(0.8*width, 0.62*length), max(0.17*width, c.LeastLine/2)
	c.Polygon(Fill(ink), tip, at(head, width/2), at(head, shaft), at(length, shaft), at(length, -shaft), at(head, -shaft), at(head, -width/2))
}

// Star paints a five-pointed star that stands upright within a circle.
func (c *Canvas) Star(centre drawing.Point, radius drawing.Length, style drawing.Style) {
	c.Polygon(style, StarCorners(centre, radius)...)
}

// StarCorners returns the ten corners of a star, clockwise from its top.
func StarCorners(centre drawing.Point, radius drawing.Length) []drawing.Point {
	corners := make([]drawing.Point, 10)
	for i := range corners {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		reach := radius * [2]drawing.Length{1, 0.48}[i%2]
		corners[i] = centre.Add(reach*drawing.Length(sin), -reach*drawing.Length(cos))
	}
	return corners
}

// Square returns the square with the given centre and side.
func Square(centre drawing.Point, side drawing.Length) drawing.Rect {
	return drawing.Rect{X: centre.X - side/2, Y: centre.Y - side/2, W: side, H: side}
}

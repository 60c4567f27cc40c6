package figure

import (
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

// A stamp draws a symbol in a square, in hundredths of its side from its middle.
type stamp struct {
	*canvas.Canvas
	centre drawing.Point
	side   drawing.Length
	ink    drawing.Colour
}

func (s stamp) at(x, y drawing.Length) drawing.Point { return s.centre.Add(x*s.side/100, y*s.side/100) }

// points reads pairs of x and y.
func (s stamp) points(xy ...drawing.Length) []drawing.Point {
	points := make([]drawing.Point, len(xy)/2)
	for i := range points {
		points[i] = s.at(xy[2*i], xy[2*i+1])
	}
	return points
}

func (s stamp) box(left, top, right, bottom drawing.Length) drawing.Rect {
	corner := s.at(left, top)
	return drawing.Rect{X: corner.X, Y: corner.Y, W: (right - left) * s.side / 100, H: (bottom - top) * s.side / 100}
}

// outlined is the style of a line in the stamp's ink, around a fill if one is given.
func (s stamp) outlined(fill drawing.Colour, width drawing.Length) drawing.Style {
	return drawing.Style{Fill: fill, Stroke: s.ink, Width: width * s.side / 100}
}

// numeral draws a Roman numeral between two bars, as on a clock, so that I never passes for a wall.
func (s stamp) numeral(name string, middle, height, widest drawing.Length, ink drawing.Colour) {
	const advanceI, advanceV, serif = 0.4, 0.78, 0.06
	width := height * (advanceI*drawing.Length(strings.Count(name, "I")) + advanceV*drawing.Length(strings.Count(name, "V")))
	em := height * min(1, widest/width)
	top, bottom, x := middle-height/2, middle+height/2, -min(width, widest)/2
	var pen canvas.Pen
	for _, y := range [...]drawing.Length{top, bottom} {
		pen.Polyline(s.points(x-serif*em, y, serif*em-x, y)...)
	}
	for _, letter := range name {
		if letter == 'V' {
			pen.Polyline(s.points(x+0.14*em, top, x+advanceV*em/2, bottom, x+(advanceV-0.14)*em, top)...)
			x += advanceV * em
		} else {
			pen.Polyline(s.points(x+advanceI*em/2, top, x+advanceI*em/2, bottom)...)
			x += advanceI * em
		}
	}
	s.Path(&pen, drawing.Style{Stroke: ink, Width: 0.17 * height * s.side / 100, Ends: drawing.Butt})
}

// plate is what a key or the boat lies on, which makes it easy to spot.
func (s stamp) plate(tint drawing.Colour) {
	s.Box(s.box(-50, -50, 50, 50), 0.2*s.side, s.outlined(tint, 2))
}

func (s stamp) key(name string) {
	s.numeral(name, -20, 40, 68, s.ink)
	line := s.outlined(drawing.Colour{}, 8.5)
	s.Circle(s.at(-27, 26), 0.125*s.side, line)
	var pen canvas.Pen
	pen.Polyline(s.points(-13, 22, 38, 22, 38, 38)...)
	pen.Polyline(s.points(21, 22, 21, 35)...)
	s.Path(&pen, line)
}

func (s stamp) door(name string) {
	var pen canvas.Pen
	pen.Polyline(s.points(42, -8, 42, 48, -42, 48, -42, -8)...)
	pen.ArcTo(s.at(0, -8), s.at(42, -8), true)
	pen.Close()
	s.Path(&pen, canvas.Fill(s.ink))
	s.numeral(name, 8, 46, 62, drawing.White)
}

func (s stamp) boat() {
	s.Polygon(s.outlined(s.ink, 4), s.points(-42, 20, 42, 20, 27, 39, -29, 39)...)
	s.Polygon(s.outlined(drawing.White, 5), s.points(2, -42, 36, 9, 2, 9)...)
	s.Polygon(s.outlined(s.ink, 4), s.points(-9, -28, -9, 9, -33, 9)...)
	s.Line(s.outlined(drawing.Colour{}, 5), s.points(2, 9, 2, 20)...)
}

// chest draws a treasure chest with its lid thrown back on a heap of coins.
func (s stamp) chest(wood, gold drawing.Colour) {
	const line = 2.6
	s.Polygon(s.outlined(wood, line), s.points(-42, 4, -48, -26, -38, -42, 38, -42, 48, -26, 42, 4)...)
	s.Polygon(canvas.Fill(s.ink), s.points(-35, 4, -40, -24, -33, -35, 33, -35, 40, -24, 35, 4)...)
	for _, coin := range s.points(-3, -20, 11, -15, -16, -12, 23, -6, -28, -2, 2, -7, -12, 1, 14, 1, 31, 3) {
		s.Circle(coin, 0.085*s.side, s.outlined(gold, line*0.7))
	}
	s.Box(s.box(-44, 4, 44, 48), 0.03*s.side, s.outlined(wood, line))
	for _, y := range [...]drawing.Length{24, 36} {
		s.Line(s.outlined(drawing.Colour{}, line/2), s.points(-44, y, 44, y)...)
	}
	for _, x := range [...]drawing.Length{-30, 30} {
		s.Box(s.box(x-5, 4, x+5, 48), 0, s.outlined(gold, line))
	}
	s.Box(s.box(-47, 3, 47, 12), 0.02*s.side, s.outlined(gold, line))
	s.Box(s.box(-11, 8, 11, 33), 0.05*s.side, s.outlined(gold, line))
	s.Circle(s.at(0, 17), 0.038*s.side, canvas.Fill(s.ink))
	s.Polygon(canvas.Fill(s.ink), s.points(0, 16, 3.5, 27, -3.5, 27)...)
}

// gateTower is the width of each of a gate's towers, in hundredths of its height.
const gateTower = 40

// gate draws two towers and an arch with its portcullis up. The opening reaches so far either side of the middle.
func (s stamp) gate(opening drawing.Length, stone drawing.Colour) {
	const line = 2.8
	var bars, arch canvas.Pen
	teeth := int(opening / 5)
	for i := 1; i < teeth; i++ {
		x := opening * (2*drawing.Length(i)/drawing.Length(teeth) - 1)
		bars.Polyline(s.points(x, -18, x, 3)...)
	}
	bars.Polyline(s.points(-opening, -3, opening, -3)...)
	s.Path(&bars, s.outlined(drawing.Colour{}, line*0.7))
	arch.Polyline(s.points(-opening, 8, -opening, -27, opening, -27, opening, 8)...)
	arch.CubicTo(s.at(opening, -23), s.at(-opening, -23), s.at(-opening, 8))
	arch.Close()
	s.Path(&arch, s.outlined(stone, line))
	for _, side := range [...]drawing.Length{-1, 1} {
		x := side * (opening + gateTower/2 - 4)
		s.Box(s.box(x-16, -28, x+16, 50), 0, s.outlined(stone, line))
		s.Polygon(s.outlined(stone, line), s.points(x-16, -22, x-21, -29, x-21, -48, x-12, -48, x-12, -39, x-4.5, -39, x-4.5, -48,
			x+4.5, -48, x+4.5, -39, x+12, -39, x+12, -48, x+21, -48, x+21, -29, x+16, -22)...)
		s.Box(s.box(x-4, -12, x+4, 8), 0.04*s.side, canvas.Fill(s.ink))
		var joints canvas.Pen
		joints.Polyline(s.points(x-16, 20, x+4, 20)...)
		joints.Polyline(s.points(x-5, 20, x-5, 30)...)
		joints.Polyline(s.points(x-10, 30, x+16, 30)...)
		joints.Polyline(s.points(x+6, 30, x+6, 40)...)
		joints.Polyline(s.points(x-4, 40, x+12, 40)...)
		s.Path(&joints, s.outlined(drawing.Colour{}, line/2))
	}
}

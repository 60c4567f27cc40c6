package figure

import (
	"math"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

// leastPicture is the size below which a pictogram in a cell is lost among the walls.
const leastPicture = 8.5 * drawing.Millimetre

// An end is the start or the finish, with its arrow and picture, in grid units.
type end struct {
	// inside is set for an end with no gap, whose picture is in its cell.
	inside bool
	// The arrow lies on the line from gap in the direction out, from lead to lead+length.
	gap, out            vector
	lead, length, width float64
	// picture is empty when there is none.
	picture extent
	// legend, unless empty, is room below the maze to say what the mark in a small finish cell stands for.
	legend extent
}

// arrow returns a box around the end's arrow.
func (e end) arrow() extent {
	near, far := e.gap.plus(e.out.times(e.lead)), e.gap.plus(e.out.times(e.lead+e.length))
	return extent{near, near}.union(extent{far, far}).grown(math.Abs(e.out.y)*e.width/2, math.Abs(e.out.x)*e.width/2)
}

// drawEnds paints the arrows and pictures of the start and the finish.
func (s *scene) drawEnds() {
	s.drawEnd(0, s.Look.Start, s.inks.start)
	s.drawEnd(1, s.Look.Finish, s.inks.finish)
}

// drawEnd paints the start, which is end 0, or the finish.
func (s *scene) drawEnd(index int, picture string, ink drawing.Colour) {
	e := s.ends[index]
	box := s.rect(e.picture)
	switch {
	case !e.inside:
		tail, tip := s.onPage(e.gap.plus(e.out.times(e.lead+e.length))), s.onPage(e.gap.plus(e.out.times(e.lead)))
		if index == 1 {
			tail, tip = tip, tail
		}
		s.Arrow(tail, tip, drawing.Length(e.width)*s.Unit, ink)
		if box.W > 0 {
			s.Pictogram(picture, box, ink)
		}
	case picture != "" && box.W >= leastPicture:
		s.Circle(box.Centre(), 0.54*box.W, canvas.Fill(drawing.White))
		s.Pictogram(picture, box, ink)
	case index == 0:
		s.Circle(box.Centre(), 0.42*box.W, canvas.Fill(ink))
	default:
		s.drawGoal(box.Centre(), 0.56*box.W, ink)
		if legend := s.rect(e.legend); legend.W > 0 {
			side, middle := legend.H, drawing.Point{X: legend.X, Y: legend.Centre().Y}
			s.drawGoal(middle.Add(0.3*side, 0), 0.3*side, ink)
			for _, lift := range [...]drawing.Length{-0.06, 0.06} {
				s.Line(canvas.Stroke(ink, 0.05*side), middle.Add(0.76*side, lift*side), middle.Add(1.04*side, lift*side))
			}
			s.Pictogram(picture, canvas.Square(middle.Add(1.7*side, 0), side), ink)
		}
	}
}

// drawGoal paints a star on a solid disc, which stands out among the finest walls.
func (s *scene) drawGoal(centre drawing.Point, radius drawing.Length, ink drawing.Colour) {
	s.Circle(centre, radius, canvas.Fill(ink))
	s.Star(centre, 0.72*radius, canvas.Fill(drawing.White))
}

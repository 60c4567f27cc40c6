package figure

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

func picturePainter() painter { return painter{draw: drawPicture} }

// drawPicture answers a picture maze by shading the route from wall to wall, as its player does.
func drawPicture(c *canvas.Canvas, box drawing.Rect, p Puzzle, answer bool) Placement {
	if !answer || len(p.Route) == 0 {
		return drawPlain(c, box, p, false)
	}
	s, m := newScene(c, box, p), p.Maze
	if p.Look.Walls == Rounded {
		// Tunnels are painted white, so the shade goes on top of them.
		s.drawWalls()
		style := canvas.Stroke(s.inks.route, s.corridor())
		style.Ends = drawing.Butt
		s.Shape(s.ShapeOf(s.routeLine(), style))
	} else {
		var shaded drawing.Path
		for _, cell := range p.Route {
			addCell(&shaded, m.Grid, cell)
		}
		s.Shape(s.ShapeOf(&shaded, canvas.Fill(s.inks.route)))
		s.drawWalls()
	}
	s.drawRouteTails()
	s.drawEnds()
	return s.Placement
}

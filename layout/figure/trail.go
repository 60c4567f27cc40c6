package figure

import (
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

func trailPainter() painter {
	return painter{
		draw: drawTrail,
		corridor: func(p Puzzle, box drawing.Size) drawing.Length {
			return maze.TrailWidth * place(drawing.Rect{W: box.W, H: box.H}, p).Unit
		},
	}
}

// drawTrail paints a road along the route, in place of walls, with a dashed line to trace.
func drawTrail(c *canvas.Canvas, box drawing.Rect, p Puzzle, answer bool) Placement {
	s := newScene(c, box, p)
	m, width := s.Maze, maze.TrailWidth*s.Unit
	verge := max(min(s.wall, 0.08*s.pitch()), c.LeastLine)
	path := routePath(m.Grid, s.Route, m.Entrance, m.Exit)
	if m.Grid.Plan().Tiling == maze.Square {
		roundBends(path)
	}
	route := s.ShapeOf(path, drawing.Style{})
	for _, layer := range [...]drawing.Style{canvas.Stroke(s.inks.wall, width+2*verge), canvas.Stroke(drawing.White, width)} {
		route.Style, route.Ends = layer, drawing.Butt
		s.Shape(route)
		for _, end := range s.ends {
			if end.inside {
				s.Circle(s.onPage(end.gap), layer.Width/2, canvas.Fill(layer.Stroke))
			} else if layer.Stroke == drawing.White {
				// This wipes the hairline that two strokes of one length leave across an open end.
				s.Line(route.Style, s.onPage(end.gap.minus(end.out.times(4))), s.onPage(end.gap.plus(end.out.times(4))))
			}
		}
	}
	if answer {
		route.Style = s.routeStyle()
		s.Shape(route)
		s.drawRouteTails()
	} else {
		dash := min(0.2*width, 4)
		route.Style = drawing.Style{Stroke: s.inks.route, Width: dash / 4, Dash: 0.8 * dash, Gap: dash}
		s.Shape(route)
	}
	s.drawScenery()
	s.drawEnds()
	return s.Placement
}

// roundBends turns a path's right-angled curves into quarter circles, so that a wide road keeps round on the inside too.
func roundBends(path *drawing.Path) {
	next := 0
	for i, verb := range path.Verbs {
		if verb == drawing.Quad {
			from, bend, to := vectorOf(maze.Point(path.Dots[next-1])), vectorOf(maze.Point(path.Dots[next])), vectorOf(maze.Point(path.Dots[next+1]))
			path.Verbs[i], path.Dots[next] = drawing.Anticlockwise, from.plus(to).minus(bend).dot()
			if bend.minus(from).cross(to.minus(bend)) > 0 {
				path.Verbs[i] = drawing.Clockwise
			}
		}
		next += verb.Dots()
	}
}

// drawScenery plants something to colour in on the cells that the trail passes by.
func (s *scene) drawScenery() {
	plants := [...]string{"🌳", "🌷", "🍄", "🌼", "🌲"}
	g, planted := s.Maze.Grid, len(s.Route)
	for c := range maze.Cell(g.Cells()) {
		if s.Look.Start != "" && !slices.ContainsFunc(g.Sides(c), s.Maze.IsOpen) {
			side := 1.2 * drawing.Length(elbowRoom(g, c)) * s.Unit
			s.Pictogram(plants[planted%len(plants)], canvas.Square(s.At(g.Centre(c)), side), s.inks.route)
			planted++
		}
	}
}

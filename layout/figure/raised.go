package figure

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

// The raised view is oblique: the floor keeps its plan, and the top of each
// wall lies up and to the left of its foot, by so many times its thickness.
// With a lean of less than one, a face that looks south can hide one that
// looks east but never the other way round, so three layers remove every hidden line.
const (
	raisedRise = 1.4
	raisedLean = 0.85
)

// Check refuses a look in which mazes of some kind and tiling cannot be drawn.
func (l Look) Check(kind maze.Kind, tiling maze.Tiling) error {
	styled := l.Walls != "" && l.Walls != Lines
	switch {
	case l.View == Raised && !canRaise(kind, tiling):
		return fault.In("view", "the raised view is for classic and quest mazes on the square grid; leave it out, or choose those")
	case l.View == Raised && styled:
		return fault.In("walls", "the raised view has walls of its own, so it cannot use %s; leave out the walls or the view", l.Walls)
	case kind == maze.Quest && styled:
		return fault.In("walls", "a quest needs the room in its corridors for keys and doors, so it cannot use %s; choose %s", l.Walls, Lines)
	case styled && ribbonWidth(kind) > 0:
		return fault.In("walls", "the kind %s draws its ways as ribbons, so it cannot use the walls %s; choose %s", kind, l.Walls, Lines)
	case kind == maze.Rings && styled, kind == maze.Trail && l.Walls == Blocks:
		return fault.In("walls", "the kind %s has lines of its own, so it cannot use %s; leave out the walls", kind, l.Walls)
	}
	return nil
}

func canRaise(kind maze.Kind, tiling maze.Tiling) bool {
	return (kind == "" || kind == maze.Classic || kind == maze.Quest) && (tiling == "" || tiling == maze.Square)
}

func raisedPainter(p Puzzle) painter {
	if plan := p.Maze.Grid.Plan(); p.Kind() != maze.Classic || plan.Tiling != maze.Square || plan.Floors > 1 {
		return kindPainter(p.Kind()) // a quest raises its own walls
	}
	return painter{draw: drawRaised, leastKeyCorridor: 1.6}
}

func drawRaised(c *canvas.Canvas, box drawing.Rect, p Puzzle, answer bool) Placement {
	s := newScene(c, box, p)
	s.shadeSealedCells()
	s.raiseWalls(answer)
	if answer && len(s.Route) > 0 {
		// Grey would be lost among the walls' faces.
		style := canvas.Stroke(s.Look.tints().trail, min(0.36*s.visibleFloor(), s.routeStyle().Width))
		s.Shape(s.ShapeOf(s.routeLine(), style))
		s.drawTail(0, style)
		s.drawTail(1, style)
	}
	for i, e := range s.ends {
		if e.inside {
			s.ends[i].picture = around(e.gap, 0.45*float64(s.visibleFloor()/s.Unit))
		}
	}
	s.drawEnds()
	return s.Placement
}

// drawTail carries the answer out through the entrance, which is end 0, or the exit.
func (s *scene) drawTail(index int, style drawing.Style) {
	if e := s.ends[index]; !e.inside {
		s.Line(style, s.onPage(e.gap), s.onPage(e.gap.plus(e.out.times(max(e.lead-float64(1.2*style.Width/s.Unit), 0)))))
	}
}

// visibleFloor returns the least width of floor that shows between two walls.
func (s *scene) visibleFloor() drawing.Length {
	if s.Look.View == Raised {
		return s.corridor() - raisedRise*s.wall
	}
	return s.corridor()
}

// raiseWalls paints standing walls. Their feet and tops lie equally far from
// the grid's lines, so each cell's centre is the middle of the floor that shows.
func (s *scene) raiseWalls(answer bool) {
	plan, tints := planWalls(s.Maze), s.Look.tints()
	if answer && !s.Look.Colour {
		// Pale walls leave black to the answer.
		tints.top, tints.lit, tints.shaded = drawing.White, drawing.Grey(228), drawing.Grey(205)
	}
	thickness := float64(s.wall / s.Unit)
	drop := vector{raisedLean, raisedRise}.times(thickness / 2)
	outline := max(min(0.08+0.11*s.wall, s.wall/3), s.LeastLine)
	for looking, tint := range [...]drawing.Colour{eastward: tints.lit, southward: tints.shaded} {
		faces := new(drawing.Path)
		plan.faces(looking, thickness/2, func(from, to vector) {
			faces.MoveTo(from.plus(drop).dot())
			faces.LineTo(to.plus(drop).dot())
			faces.LineTo(to.minus(drop).dot())
			faces.LineTo(from.minus(drop).dot())
			faces.Close()
		})
		s.Shape(s.ShapeOf(faces, drawing.Style{Fill: tint, Stroke: s.inks.wall, Width: outline}))
	}
	// A pale stroke on a wider dark one outlines all the tops as one.
	s.Shape(s.ShapeOf(plan.path(drop.times(-1)), drawing.Style{Stroke: s.inks.wall, Width: s.wall + outline, Ends: drawing.Square}))
	s.Shape(s.ShapeOf(plan.path(drop.times(-1)), drawing.Style{Stroke: tints.top, Width: s.wall - outline, Ends: drawing.Square}))
}

// tints are the colours of standing walls and of a quest's scenery.
type tints struct{ top, lit, shaded, trail, lane, water, plate, wood, gold drawing.Colour }

func (l Look) tints() tints {
	if l.Colour {
		return tints{
			top: drawing.RGB(246, 232, 200), lit: drawing.RGB(200, 170, 124), shaded: drawing.RGB(146, 114, 78), trail: drawing.RGB(214, 50, 40),
			lane: l.inks().route, water: drawing.RGB(160, 208, 240), plate: drawing.RGB(255, 220, 110), wood: drawing.RGB(184, 124, 72), gold: drawing.RGB(255, 220, 110),
		}
	}
	return tints{
		top: drawing.Grey(228), lit: drawing.Grey(165), shaded: drawing.Grey(105), trail: drawing.Black,
		lane: drawing.Grey(115), water: drawing.Grey(222), plate: drawing.Grey(222), wood: drawing.Grey(190), gold: drawing.White,
	}
}

package figure

import (
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

// IsRound reports whether a puzzle is a maze that fills a whole circle.
func IsRound(p Puzzle) bool {
	return p.Maze != nil && p.Maze.Grid.Plan().Tiling == maze.Circle && p.Maze.Grid.Plan().Mask == nil
}

// DrawBackdrop covers a box with the walls of a maze of square cells, about
// pitch apart. It shows the part of the maze that has the box's proportions.
func DrawBackdrop(c *canvas.Canvas, box drawing.Rect, m *maze.Maze, pitch drawing.Length, ink drawing.Colour) {
	g := m.Grid
	cells := extentOf(g).size().times(1.0 / maze.Pitch)
	pitch = max(pitch, box.W/drawing.Length(cells.x), box.H/drawing.Length(cells.y))
	wall := 0.2 * pitch
	box = box.Inset(wall / 2)
	columns, rows := max(int32(box.W/pitch+0.5), 1), max(int32(box.H/pitch+0.5), 1)
	hidden := slices.Clone(m.Passages)
	for e := range maze.Edge(g.Edges()) {
		if middle := middleOf(g, e); g.OnRim(e) || middle.x >= float64(columns*maze.Pitch) || middle.y >= float64(rows*maze.Pitch) {
			hidden.Set(int(e))
		}
	}
	// The cells stretch a little, to fill the box exactly.
	var pen canvas.Pen
	path := wallPath(g, hidden)
	dots := path.Dots
	for _, verb := range path.Verbs {
		if verb == drawing.Close {
			pen.Close()
			continue
		}
		d := dots[verb.Dots()-1]
		dots = dots[verb.Dots():]
		point := drawing.Point{
			X: box.X + box.W*min(drawing.Length(d.X)/drawing.Length(columns*maze.Pitch), 1),
			Y: box.Y + box.H*min(drawing.Length(d.Y)/drawing.Length(rows*maze.Pitch), 1),
		}
		if verb == drawing.Move {
			pen.MoveTo(point)
		} else {
			pen.LineTo(point)
		}
	}
	c.Path(&pen, canvas.Stroke(ink, wall))
	c.Box(box, 0, canvas.Stroke(ink, wall))
}

// DrawBegun paints a maze as large as the box, with no arrows, and a dotted trail along the first part of its route.
func DrawBegun(c *canvas.Canvas, box drawing.Rect, p Puzzle) {
	s := newScene(c, box, p)
	grid := extentOf(p.Maze.Grid)
	s.Unit = min((box.W-s.rim)/drawing.Length(grid.size().x), (box.H-s.rim)/drawing.Length(grid.size().y))
	s.Origin = box.Centre().Add(-drawing.Length(grid.centre().x)*s.Unit, -drawing.Length(grid.centre().y)*s.Unit)
	s.drawWalls()
	if len(p.Route) > 2 {
		dot := 0.24 * s.corridor()
		trail := drawing.Style{Stroke: s.inks.route, Width: dot, Gap: 1.7 * dot}
		s.Shape(s.shape(routePath(p.Maze.Grid, p.Route[:len(p.Route)/2+1], p.Maze.Entrance, maze.NoEdge), trail))
	}
	if s.ends[1].inside {
		s.drawEnd(1, p.Look.Finish, s.inks.finish)
	}
}

package figure

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

// DrawFrame paints a band of maze, two cells deep, around the inside of a box, and returns the room within.
// The walls come from a maze of square cells, which are drawn about pitch apart.
func DrawFrame(c *canvas.Canvas, box drawing.Rect, m *maze.Maze, pitch drawing.Length, ink drawing.Colour) drawing.Rect {
	const depth = 2
	g := m.Grid
	cells := extentOf(g).size().times(1.0 / maze.Pitch)
	wall := 0.17 * pitch
	box = box.Inset(wall / 2)
	columns, rows := max(int(box.W/pitch+0.5), 2*depth+1), max(int(box.H/pitch+0.5), 2*depth+1)
	// The cells stretch a little to fill the box, and the maze repeats if it is too small.
	across, down := box.W/drawing.Length(columns), box.H/drawing.Length(rows)
	inBand := func(x, y int) bool { return min(x, y, columns-1-x, rows-1-y) < depth }
	var pen canvas.Pen
	for y := range rows {
		for x := range columns {
			if !inBand(x, y) {
				continue
			}
			// The rim is skipped, so that no seam shows where the maze repeats.
			width := int(cells.x)
			sides := g.Sides(maze.Cell((1+y%max(int(cells.y)-1, 1))*width+1+x%max(width-1, 1)) % maze.Cell(g.Cells()))
			corner := drawing.Point{X: box.X + drawing.Length(x)*across, Y: box.Y + drawing.Length(y)*down}
			if y > 0 && inBand(x, y-1) && !m.IsOpen(sides[0]) {
				pen.Polyline(corner, corner.Add(across, 0))
			}
			if x > 0 && inBand(x-1, y) && !m.IsOpen(sides[len(sides)-1]) {
				pen.Polyline(corner, corner.Add(0, down))
			}
		}
	}
	inner := drawing.Rect{X: box.X + depth*across, Y: box.Y + depth*down, W: box.W - 2*depth*across, H: box.H - 2*depth*down}
	c.Path(&pen, canvas.Stroke(ink, wall))
	c.Box(box, 0, canvas.Stroke(ink, wall))
	c.Box(inner, 0, canvas.Stroke(ink, wall))
	return inner.Inset(wall / 2)
}

// IsOpenAtTop reports whether a puzzle is a whole round maze that is entered from above, and so suits DrawBegun.
func IsOpenAtTop(p Puzzle) bool {
	m := p.Maze
	return m != nil && m.Kind == maze.Classic && m.Grid.Plan().Tiling == maze.Circle && m.Grid.Plan().Mask == nil &&
		m.Entrance != maze.NoEdge && m.Exit == maze.NoEdge && outward(m.Grid, m.Entrance).y < -0.9
}

// DrawBegun paints a round maze as large as the box, with a trail of dots
// that comes from a point outside and stops halfway along the route.
func DrawBegun(c *canvas.Canvas, box drawing.Rect, p Puzzle, from drawing.Point) {
	s := newScene(c, box, p)
	g := p.Maze.Grid
	grid := extentOf(g)
	s.Unit = min((box.W-s.rim)/drawing.Length(grid.size().x), (box.H-s.rim)/drawing.Length(grid.size().y))
	s.Origin = box.Centre().Add(-drawing.Length(grid.centre().x)*s.Unit, -drawing.Length(grid.centre().y)*s.Unit)
	s.drawWalls()
	if len(p.Route) > 2 {
		outside, gap := vector{float64((from.X - s.Origin.X) / s.Unit), float64((from.Y - s.Origin.Y) / s.Unit)}, s.ends[0].gap
		route := routePath(g, p.Route[:len(p.Route)/2+1], p.Maze.Entrance, maze.NoEdge)
		trail := new(drawing.Path)
		trail.MoveTo(outside.dot())
		trail.CubicTo(vector{(outside.x + gap.x) / 2, 1.5*outside.y - 0.5*gap.y}.dot(), vector{gap.x, 1.3*outside.y - 0.3*gap.y}.dot(), gap.dot())
		trail.Verbs, trail.Dots = append(trail.Verbs, route.Verbs[1:]...), append(trail.Dots, route.Dots[1:]...)
		dot := 0.22 * s.corridor()
		s.Shape(s.ShapeOf(trail, drawing.Style{Stroke: s.inks.route, Width: dot, Gap: 1.7 * dot}))
	}
	goal := around(s.ends[1].gap, 0.72*(elbowRoom(g, p.Maze.Finish)-float64(s.wall/s.Unit)/2))
	s.Pictogram(p.Look.Finish, s.rect(goal), s.inks.finish)
}

package figure

import (
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

// Weaves and road maps draw their passages, not their walls: as ribbons with
// two edges, which can pass over one another.

// A bend is the parabola along which a ribbon crosses one cell.
type bend struct{ from, control, to vector }

// at returns the point a share t of the way along, and the unit direction there.
func (b bend) at(t float64) (point, heading vector) {
	first, second := b.from.plus(b.control.minus(b.from).times(t)), b.control.plus(b.to.minus(b.control).times(t))
	return first.plus(second.minus(first).times(t)), second.minus(first).withLength(1)
}

// part returns the bend between two shares of the way along.
func (b bend) part(from, to float64) bend {
	start, _ := b.at(from)
	middle, _ := b.at((from + to) / 2)
	end, _ := b.at(to)
	return bendThrough(start, middle, end)
}

func bendThrough(from, middle, to vector) bend {
	return bend{from, middle.times(2).minus(from.plus(to).times(0.5)), to}
}

// addTo adds the bend to a path in grid units, with no break if the path ends where it begins.
func (b bend) addTo(path *drawing.Path) {
	if n := len(path.Dots); n == 0 || path.Dots[n-1] != b.from.dot() {
		path.MoveTo(b.from.dot())
	}
	b.continues(path)
}

func (b bend) continues(path *drawing.Path) {
	in, out := b.control.minus(b.from), b.to.minus(b.control)
	switch {
	case b.control.distanceToLine(b.from, b.to) < 1:
		path.LineTo(b.to.dot())
	case out == in.right() || in == out.right():
		// A parabola would pinch the inner edge of a square corner.
		path.ArcTo(b.from.plus(out).dot(), b.to.dot(), out == in.right())
	default:
		path.QuadTo(b.control.dot(), b.to.dot())
	}
}

// A ribbonScene is a scene whose passages are ribbons.
type ribbonScene struct{ *scene }

// groundInk is the tint between ribbons, which tells the ground from the way.
func (s ribbonScene) groundInk() drawing.Colour {
	if s.Look.Colour {
		return drawing.RGB(206, 230, 196)
	}
	return drawing.Grey(228)
}

// ribbonEdge returns how thick a ribbon's edges are at a scale.
func ribbonEdge(look Look, unit drawing.Length, box drawing.Size) drawing.Length {
	return look.wallWidth(maze.RoadWidth*unit, box)
}

// ribbonCorridor returns the clear width between a ribbon's edges.
func ribbonCorridor(at placed) drawing.Length { return maze.RoadWidth*at.Unit - at.wall }

// door returns where a ribbon leaves a cell by an open edge.
func (s ribbonScene) door(c maze.Cell, e maze.Edge) vector {
	m := s.Maze
	switch next := m.Grid.Across(e, c); {
	case next != maze.Outside:
		return vectorOf(m.Place(c)).plus(vectorOf(m.Place(next))).times(0.5)
	case e == m.Entrance:
		return s.ends[0].gap
	}
	return s.ends[1].gap
}

// bend returns the way across a cell between two of its edges. NoEdge stands for its middle.
func (s ribbonScene) bend(c maze.Cell, in, out maze.Edge) bend {
	middle := vectorOf(s.Maze.Place(c))
	b := bend{middle, middle, middle}
	if in != maze.NoEdge {
		b.from = s.door(c, in)
	}
	if out != maze.NoEdge {
		b.to = s.door(c, out)
	}
	return b
}

// exits appends a cell's open edges to a list, the entrance and the exit included.
func (s ribbonScene) exits(list []maze.Edge, c maze.Cell) []maze.Edge {
	for _, e := range s.Maze.Grid.Sides(c) {
		if s.Maze.IsOpen(e) {
			list = append(list, e)
		}
	}
	return list
}

// addWays adds to a path every way across a cell between some of its edges.
func (s ribbonScene) addWays(path *drawing.Path, c maze.Cell, edges []maze.Edge) {
	if len(edges) == 1 {
		s.bend(c, edges[0], maze.NoEdge).addTo(path)
	}
	for i, out := range edges {
		for _, in := range edges[:i] {
			s.bend(c, in, out).addTo(path)
		}
	}
}

// drawRibbons paints every passage as a dark line with a white one inside it.
func (s ribbonScene) drawRibbons() {
	m := s.Maze
	// The mouths are cut off square, which leaves them open.
	var roads, mouths drawing.Path
	drawn := maze.NewBits(m.Grid.Cells())
	var exits []maze.Edge
	isPlain := func(c maze.Cell) bool {
		exits = s.exits(exits[:0], c)
		return len(exits) == 2 && c != m.Start && c != m.Finish
	}
	for c := range maze.Cell(m.Grid.Cells()) {
		if isPlain(c) {
			continue
		}
		if slices.ContainsFunc(exits, m.Grid.OnRim) {
			s.addWays(&mouths, c, exits)
		} else {
			s.addWays(&roads, c, exits)
		}
		// Following each road to its end makes one line of it.
		for in, here := range m.Ways(c) {
			for !drawn.Has(int(here)) && isPlain(here) {
				out := exits[0] ^ exits[1] ^ in
				s.bend(here, in, out).addTo(&roads)
				drawn.Set(int(here))
				in, here = out, m.Grid.Across(out, here)
			}
		}
	}
	outside := canvas.Stroke(s.inks.wall, maze.RoadWidth*s.Unit+s.wall)
	inside := canvas.Stroke(drawing.White, ribbonCorridor(s.placed))
	s.paint(&roads, outside)
	outside.Ends = drawing.Butt
	s.paint(&mouths, outside)
	s.paint(&roads, inside)
	// The white runs a little past each mouth, so that no hairline closes it.
	cleared := drawing.Path{Verbs: slices.Clone(mouths.Verbs), Dots: slices.Clone(mouths.Dots)}
	for _, end := range s.ends {
		if !end.inside {
			cleared.MoveTo(end.gap.minus(end.out.times(maze.Pitch / 40)).dot())
			cleared.LineTo(end.gap.plus(end.out.times(maze.Pitch / 40)).dot())
		}
	}
	inside.Ends = drawing.Butt
	s.paint(&cleared, inside)
}

// paint draws a path in grid units, and leaves it as it is.
func (s ribbonScene) paint(path *drawing.Path, style drawing.Style) {
	s.Shape(drawing.Shape{Path: path, Origin: s.Origin, Unit: s.Unit, Style: style})
}

// drawRibbonRoute paints the answer, which breaks off under each bridge.
func (s ribbonScene) drawRibbonRoute() {
	m, style := s.Maze, s.routeStyle()
	style.Width = min(style.Width, 0.45*ribbonCorridor(s.placed))
	hidden := maze.RoadWidth/2 + float64((1.3*s.wall+0.8*style.Width)/s.Unit)
	var line drawing.Path
	in := m.Entrance
	for i, c := range s.Route {
		out := m.Exit
		if i+1 < len(s.Route) {
			out = m.Grid.Between(c, s.Route[i+1])
		}
		way := s.bend(c, in, out)
		if in = out; !m.Grid.IsUnder(c) {
			way.addTo(&line)
			continue
		}
		from, to := lane{way, way.before(), way.after()}.near(s.lane(m.Grid.Upper(c)), 0, hidden)
		way.part(0, max(from, 0)).addTo(&line)
		way.part(min(to, 1), 1).addTo(&line)
	}
	for _, end := range s.ends {
		if !end.inside {
			line.MoveTo(end.gap.dot())
			line.LineTo(end.gap.plus(end.out.times(max(end.lead-float64(0.75*style.Width/s.Unit), 0))).dot())
		}
	}
	s.paint(&line, style)
}

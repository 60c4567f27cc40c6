package figure

import (
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

// Weaves and road maps draw their passages, not their walls: as ribbons with
// two edges, which can pass over one another.

// ribbonWidth returns how wide a kind's ribbons are in grid units, or zero if it has walls instead.
func ribbonWidth(kind maze.Kind) float64 {
	switch kind {
	case maze.Weave:
		return maze.WeaveWidth
	case maze.Roads:
		return maze.RoadWidth
	}
	return 0
}

// ribbonExtent returns a box around a maze of ribbons.
func ribbonExtent(m *maze.Maze) extent {
	if m.Kind == maze.Roads {
		return roadsExtent(m)
	}
	return extentOf(m.Grid)
}

// A ribbonScene is a scene whose passages are ribbons.
type ribbonScene struct {
	*scene
	width float64 // from the middle of one edge to the middle of the other, in grid units
}

// ribbonPainter returns a painter that places a maze, and paints it as a scene of ribbons.
func ribbonPainter(place func(drawing.Rect, Puzzle) placed, paint func(s ribbonScene, answer bool)) painter {
	sceneIn := func(c *canvas.Canvas, box drawing.Rect, p Puzzle) ribbonScene {
		s := ribbonScene{&scene{c, p, place(box, p), p.Look.inks()}, ribbonWidth(p.Kind())}
		s.wall = p.Look.wallWidth(drawing.Length(s.width)*s.Unit, box.Size())
		return s
	}
	return painter{
		draw: func(c *canvas.Canvas, box drawing.Rect, p Puzzle, answer bool) Placement {
			s := sceneIn(c, box, p)
			if answer {
				s.wall *= 0.65 // The edges step back, so that the answer stands out.
			}
			// An edge is what shows of one stroke beside another, which the canvas cannot measure.
			s.wall = max(s.wall, c.LeastLine)
			paint(s, answer)
			if answer {
				s.drawRibbonRoute()
			}
			s.drawEnds()
			return s.Placement
		},
		corridor: func(p Puzzle, box drawing.Size) drawing.Length {
			return sceneIn(nil, drawing.Rect{W: box.W, H: box.H}, p).clear()
		},
	}
}

// clear returns the width between a ribbon's edges.
func (s ribbonScene) clear() drawing.Length { return drawing.Length(s.width)*s.Unit - s.wall }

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
	outside := canvas.Stroke(s.inks.wall, s.clear()+2*s.wall)
	inside := canvas.Stroke(drawing.White, s.clear())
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

// paint draws a path in grid units.
func (s ribbonScene) paint(path *drawing.Path, style drawing.Style) {
	s.Shape(s.ShapeOf(path, style))
}

// drawRibbonRoute paints the answer, which breaks off under each bridge.
func (s ribbonScene) drawRibbonRoute() {
	// Among so many lines and tints, the answer needs to be bolder than between plain walls.
	m, style := s.Maze, canvas.Stroke(s.inks.route, min(0.66*s.clear(), 1.5+0.15*s.clear(), 4))
	if !s.Look.Colour {
		style.Stroke = drawing.Grey(80)
	}
	hidden := s.width/2 + float64((1.3*s.wall+0.8*style.Width)/s.Unit)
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

package figure

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

// A stride is one step of a route, from a cell to the next.
type stride struct {
	from, heading vector // the cell's centre, and a unit direction
	// lane is how far to the right of the corridor's middle the step keeps, in lanes.
	lane float64
}

// stridesOf gives each pass along a corridor a lane of its own. A detour goes
// out on the side to which it turns, so that it need not cross its way back.
func stridesOf(g *maze.Grid, route []maze.Cell) []stride {
	strides := make([]stride, max(len(route)-1, 0))
	passes := map[maze.Edge][]int{}
	for i := range strides {
		from, e := vectorOf(g.Centre(route[i])), g.Between(route[i], route[i+1])
		strides[i] = stride{from: from, heading: vectorOf(g.Centre(route[i+1])).minus(from).withLength(1)}
		passes[e] = append(passes[e], i)
	}
	hand := 1.0
	for i := range strides {
		steps := passes[g.Between(route[i], route[i+1])]
		if len(steps) < 2 || steps[0] != i {
			continue
		}
		if after := steps[1] + 1; i > 0 && after < len(strides) && route[after+1] != route[i-1] {
			before := strides[i-1].heading
			if hand = 1; before.cross(strides[i].heading) < before.cross(strides[after].heading) {
				hand = -1
			}
		}
		for pass, step := range steps {
			strides[step].lane = hand * (float64(len(steps)-1)/2 - float64(pass)) * strides[step].heading.inner(strides[i].heading)
		}
	}
	return strides
}

// drawLanes paints the answer leg by leg, solid and dashed in turn, with arrowheads that show the way.
func (s *scene) drawLanes() {
	strides := stridesOf(s.Maze.Grid, s.Route)
	if len(strides) == 0 {
		return
	}
	spacing := min(0.3*s.visibleFloor(), 1.2+0.15*s.visibleFloor())
	solid := canvas.Stroke(s.Look.tints().lane, 0.62*spacing)
	if s.Look.View == Raised {
		solid = canvas.Stroke(s.Look.tints().trail, 0.58*spacing)
	}
	dashed := solid
	dashed.Ends, dashed.Dash, dashed.Gap = drawing.Butt, 2.2*solid.Width, solid.Width
	first, style := 0, solid
	stops := append(pickups(s.Puzzle), len(strides))
	for leg, last := range stops {
		line := newSmoother(s.Maze.Grid)
		if leg == 0 && !s.ends[0].inside {
			line.add(s.ends[0].gap, false)
		}
		addLane(line, strides[first:last], float64(spacing/s.Unit))
		if last == len(strides) && !s.ends[1].inside {
			line.add(s.ends[1].gap, false)
		}
		line.flush()
		style = [...]drawing.Style{solid, dashed}[leg%2]
		s.Shape(s.ShapeOf(line.path, style))
		s.drawHeadings(strides[first:last], spacing, style.Stroke)
		first = last
	}
	s.drawTail(1, style)
}

// addLane adds the waypoints of some strides, whose lanes are spacing apart.
func addLane(line *smoother, strides []stride, spacing float64) {
	aside := func(s stride) vector { return s.heading.right().times(s.lane * spacing) }
	for i, now := range strides {
		switch before := strides[max(i-1, 0)]; {
		case i == 0:
			line.add(now.from.plus(aside(now)), false)
		case before.heading != now.heading:
			line.add(now.from.plus(aside(before)).plus(aside(now)), false)
		case before.lane != now.lane:
			ease := now.heading.times(maze.Pitch / 4)
			line.add(now.from.plus(aside(before)).minus(ease), false)
			line.add(now.from.plus(aside(now)).plus(ease), false)
		}
		if i == len(strides)-1 {
			line.add(now.from.plus(aside(now)).plus(now.heading.times(maze.Pitch)), false)
		}
	}
}

// drawHeadings paints an arrowhead every few steps along the straight parts of a leg.
func (s *scene) drawHeadings(strides []stride, spacing drawing.Length, ink drawing.Colour) {
	const apart = 7
	size := float64(0.72 * spacing / s.Unit)
	var heads drawing.Path
	for i := 1; i < len(strides); i++ {
		if now := strides[i]; now.heading == strides[i-1].heading && now.lane == strides[i-1].lane {
			middle := now.from.plus(now.heading.right().times(now.lane * float64(spacing/s.Unit)))
			back, wing := middle.minus(now.heading.times(size)), now.heading.right().times(size)
			heads.MoveTo(middle.plus(now.heading.times(1.4 * size)).dot())
			heads.LineTo(back.plus(wing).dot())
			heads.LineTo(back.minus(wing).dot())
			heads.Close()
			i += apart
		}
	}
	s.Shape(s.ShapeOf(&heads, canvas.Fill(ink)))
}

package figure

import (
	"math"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

// A lane is a ribbon's way through a crossing, with the bends on either side,
// into which a slanting bridge reaches.
type lane struct{ own, before, after bend }

// before returns the straight run that leads into the bend.
func (b bend) before() bend {
	step := b.control.minus(b.from)
	return bend{b.from.minus(step.times(2)), b.from.minus(step), b.from}
}

// after returns the straight run that leads out of the bend.
func (b bend) after() bend { return b.reversed().before().reversed() }

func (b bend) reversed() bend { return bend{b.to, b.control, b.from} }

// lane returns the lane through either cell of a crossing.
func (s ribbonScene) lane(c maze.Cell) lane {
	var room [6]maze.Edge
	exits := append(s.exits(room[:0], c), maze.NoEdge, maze.NoEdge)
	ends := [2]maze.Edge(exits)
	own := s.bend(c, ends[0], ends[1])
	onward := [2]bend{own.reversed().after(), own.after()}
	for i, e := range ends {
		if e == maze.NoEdge || s.Maze.Grid.OnRim(e) {
			continue
		}
		next := s.Maze.Grid.Across(e, c)
		if exits = s.exits(room[:0], next); len(exits) == 2 {
			onward[i] = s.bend(next, e, exits[0]^exits[1]^e)
		}
	}
	return lane{own, onward[0].reversed(), onward[1]}
}

// at returns a point so far to the right of the lane's middle. Its own bend runs from 0 to 1.
func (l lane) at(t, right float64) vector {
	b := l.own
	if t < 0 {
		b, t = l.before, t+1
	} else if t > 1 {
		b, t = l.after, t-1
	}
	point, heading := b.at(t)
	return point.plus(heading.right().times(right))
}

// near returns the stretch over which a line, so far to the right of the
// lane's middle, is within reach of the middle of another lane.
func (l lane) near(other lane, right, reach float64) (from, to float64) {
	const first, last, pieces, halvings = -0.4, 1.4, 6, 9
	var course [pieces + 1]vector
	for i := range course {
		course[i] = other.at(first+(last-first)*float64(i)/pieces, 0)
	}
	distance := func(t float64) float64 {
		point, least := l.at(t, right), math.Inf(1)
		for i := range pieces {
			least = min(least, point.distanceToLine(course[i], course[i+1]))
		}
		return least
	}
	nearest := 0.5
	for _, t := range [...]float64{0.2, 0.8} {
		if distance(t) < distance(nearest) {
			nearest = t
		}
	}
	limit := func(within, beyond float64) float64 {
		for range halvings {
			if middle := (within + beyond) / 2; distance(middle) < reach {
				within = middle
			} else {
				beyond = middle
			}
		}
		return within
	}
	return limit(nearest, first), limit(nearest, last)
}

// sides returns the two edges of the lane, so far from its middle, where they
// are within reach of the middle of another. They run round it clockwise.
func (l lane) sides(other lane, aside, reach float64) (sides [2]bend) {
	for i, right := range [2]float64{-aside, aside} {
		from, to := l.near(other, right, reach)
		sides[i] = bendThrough(l.at(from, right), l.at((from+to)/2, right), l.at(to, right))
	}
	return [2]bend{sides[0], sides[1].reversed()}
}

// addPatch adds the area between a lane's two sides to a path.
func addPatch(path *drawing.Path, sides [2]bend) {
	path.MoveTo(sides[0].from.dot())
	sides[0].continues(path)
	path.LineTo(sides[1].from.dot())
	sides[1].continues(path)
	path.Close()
}

// drawBridges paints each crossing's upper lane again, between heavy parapets
// and with a shadow on the lane below. The parapets reach past that lane by
// an overhang, in grid units.
func (s ribbonScene) drawBridges(overhang float64) {
	half, shadow := s.width/2, s.width/5
	g, edge := s.Maze.Grid, float64(s.wall/s.Unit)
	parapet := min(1.8*edge, edge+s.width/12)
	var shadows, decks, parapets drawing.Path
	for i, crossing := range g.Plan().Crossings {
		upper, lower := s.lane(crossing.Cell), s.lane(g.Lower(i))
		addPatch(&shadows, lower.sides(upper, half-edge/2, half+parapet+shadow))
		addPatch(&decks, upper.sides(lower, half-edge/2, half+edge+2))
		// A parapet thickens outward, so that the road keeps its width.
		for _, side := range upper.sides(lower, half+(parapet-edge)/2, half+overhang) {
			side.addTo(&parapets)
		}
	}
	s.paint(&shadows, canvas.Fill(drawing.Grey(180)))
	s.paint(&decks, canvas.Fill(drawing.White))
	s.paint(&parapets, canvas.Stroke(s.inks.wall, drawing.Length(parapet)*s.Unit))
}

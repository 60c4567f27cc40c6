// Package difficulty measures a maze, and scores it from 0 to 100.
//
// All of it is whole-number arithmetic, so a maze has the same level on every
// machine. docs/difficulty.md explains the formula.
package difficulty

import (
	"math/bits"

	"github.com/mazebook/mazebook/maze"
)

// Facts are what can be counted in a maze and its route.
type Facts struct {
	// SolutionLength counts the cells of the route, both ends included.
	SolutionLength int
	// DeadEnds counts the cells with one passage, other than the start and finish.
	DeadEnds int
	// Loops counts the passages that could be closed with nothing cut off.
	Loops int
	// WrongTurnings counts, in a road map only, the roads beyond two at each junction.
	WrongTurnings int
	// Turns counts the route's changes of direction.
	Turns int
	// Forks counts the ways off the route, before its end, that are more than a short stub.
	Forks int
	// DecoyCells counts the cells off the route that cannot be ruled out at a glance.
	DecoyCells int
	// LuredCells is how many of those a solver can expect to enter, when a turning
	// tempts the more for heading toward the goal. One solver in three begins at
	// the start, and the others at the easier end.
	LuredCells int
}

const (
	// glance is how many cells deep a dead end can be and still be seen for what it is.
	glance = 5
	// stub is the depth of a dead end that even a beginner does not take for a choice.
	stub = 2
	// certain is a chance of one, in the units that lure returns.
	certain = 5 * maze.StraightAt
)

// Measure counts the facts of a maze, given its shortest route.
func Measure(m *maze.Maze, route []maze.Cell) Facts {
	f := Facts{SolutionLength: len(route), Turns: turns(m, route)}
	s := newSurvey(m)
	junctions := 0
	for c := range s.cells {
		ways := s.cells[c].ways
		junctions += max(int(ways)-2, 0)
		if ways == 1 && c != int(m.Start) && c != int(m.Finish) {
			f.DeadEnds++
		}
	}
	if m.Kind == maze.Roads {
		f.WrongTurnings = junctions
	}
	if len(route) == 0 {
		return f
	}
	for _, c := range route {
		s.cells[c].onRoute = true
	}
	s.fillDeadEnds()
	s.countDecoys(route, &f)
	s.countLoops(&f)
	return f
}

// A survey holds what is known of each cell while the dead ends are filled in.
type survey struct {
	m     *maze.Maze
	cells []surveyed
}

type surveyed struct {
	// neighbours is the exclusive or of the unfilled cells that this one opens
	// on. When one way is left, it is the cell that the way leads to.
	neighbours maze.Cell
	// deep counts the cells behind this one that lie deeper than a glance.
	deep int32
	// depth is the length of the longest dead end behind this cell, up to a glance.
	depth            uint8
	ways             uint8
	onRoute, counted bool
}

func newSurvey(m *maze.Maze) survey {
	cells := make([]surveyed, m.Grid.Cells())
	clear(cells) // Fresh memory that is read before it is written faults twice.
	for i, eight := range m.Passages {
		for ; eight != 0; eight &= eight - 1 {
			if a, b := m.Grid.Joins(maze.Edge(8*i + bits.TrailingZeros8(eight))); b != maze.Outside {
				cells[a].ways++
				cells[a].neighbours ^= b
				cells[b].ways++
				cells[b].neighbours ^= a
			}
		}
	}
	return survey{m, cells}
}

// fillDeadEnds fills each dead end back to its fork, which leaves the route and any loops.
func (s survey) fillDeadEnds() {
	for first := range s.cells {
		for c := maze.Cell(first); s.cells[c].ways == 1 && !s.cells[c].onRoute; {
			here := &s.cells[c]
			next := &s.cells[here.neighbours]
			here.ways = 0
			next.ways--
			next.neighbours ^= c
			next.deep += here.decoyCells()
			next.depth = max(next.depth, min(here.depth+1, glance))
			c = here.neighbours
		}
	}
}

// decoyCells counts the deep cells of the dead end that begins with a filled cell.
func (c *surveyed) decoyCells() int32 { return c.deep + int32(c.depth/glance) }

// countDecoys weighs each way off the route, as it looks from either end.
func (s survey) countDecoys(route []maze.Cell, f *Facts) {
	var fromStart, fromFinish int64
	last := len(route) - 1
	for i, c := range route {
		here := &s.cells[c]
		// A quest comes by some cells twice, but a decoy deceives only once.
		if here.counted || here.depth == 0 && here.ways <= 2 && i > 0 {
			continue
		}
		here.counted = true
		for _, next := range s.m.Ways(c) {
			decoy := &s.cells[next]
			if i < last && (decoy.onRoute && here.ways > 2 && next != route[i+1] && (i == 0 || next != route[i-1]) ||
				!decoy.onRoute && (decoy.depth >= stub || decoy.ways > 0)) {
				f.Forks++
			}
			if decoy.onRoute || decoy.ways > 0 || decoy.depth < glance {
				continue
			}
			cells := int64(decoy.decoyCells())
			f.DecoyCells += int(cells)
			if i < last {
				fromStart += cells * lure(s.m, c, next, route[i+1], route[last])
			}
			if i > 0 {
				fromFinish += cells * lure(s.m, c, next, route[i-1], route[0])
			}
		}
	}
	f.LuredCells = int((2*min(fromStart, fromFinish) + fromStart) / (3 * certain))
}

// lure is the chance of taking the wrong way at a fork: one half, plus a fifth
// of how much more squarely than the right way it heads for the goal.
func lure(m *maze.Maze, fork, wrong, right, goal maze.Cell) int64 {
	here, target := m.Place(fork), m.Place(goal)
	return int64(certain/2 + here.Heading(m.Place(wrong), target) - here.Heading(m.Place(right), target))
}

// countLoops adds the cells that filling left beside the route. A loop leads
// back out, so a solver wastes half as much on it as on an even-chance dead end.
func (s survey) countLoops(f *Facts) {
	left, ways := 0, 0
	for c := range s.cells {
		left += min(int(s.cells[c].ways), 1)
		ways += int(s.cells[c].ways)
	}
	if ways/2 < max(left, 1) {
		return
	}
	// Cells that are sealed off add nothing to the puzzle.
	_, reached := s.m.Distances(s.m.Start)
	ways, looped := 0, 0
	for _, c := range reached {
		ways += s.m.Degree(c)
		if cell := s.cells[c]; cell.ways > 0 && !cell.onRoute {
			looped += 1 + int(cell.deep)
		}
	}
	f.Loops = ways/2 - len(reached) + 1
	f.DecoyCells += looped
	f.LuredCells += looped / 4
}

// turns counts the bends of more than about 40 degrees. Taking a stair is not one.
func turns(m *maze.Maze, route []maze.Cell) (count int) {
	// Through triangles even a straight corridor zigzags, so a heading spans two steps.
	span := 1
	if m.Grid.Plan().Tiling == maze.Triangle {
		span = 2
	}
	hasStairs := len(m.Grid.Plan().Stairs) > 0
	var beforeX, beforeY int64
	for i := span; i < len(route); i++ {
		from, to := m.Place(route[i-span]), m.Place(route[i])
		x, y := int64(to.X-from.X), int64(to.Y-from.Y)
		if hasStairs && m.Grid.Floor(route[i-span]) != m.Grid.Floor(route[i]) {
			x, y = 0, 0
		}
		ahead, aside := x*beforeX+y*beforeY, x*beforeY-y*beforeX
		if 6*max(aside, -aside) > 5*ahead {
			count++
		}
		beforeX, beforeY = x, y
	}
	return count
}

// Package walker simulates someone solving a maze. Tests use it as a yardstick
// for the score and the generators, neither of which may call it.
package walker

import (
	"math"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// A Walker explores depth first. It skips the dead ends that it can see the
// end of, and at a fork it leans toward the branch that heads for its goal.
type Walker struct {
	// Sight is the depth, in cells, of the deepest dead end that it skips.
	Sight int
	// Pull weighs a branch by exp(Pull x the cosine of its angle to the goal).
	Pull float64
	// Gaze is how many cells along a branch it looks to judge that angle. It looks no further than a fork.
	Gaze int
}

// The walkers that the tests use.
var (
	Typical   = Walker{Sight: 5, Pull: 1, Gaze: 1}
	Hasty     = Walker{Sight: 3, Pull: 2.5, Gaze: 2}
	Careful   = Walker{Sight: 7, Pull: 0.8, Gaze: 2}
	Observant = Walker{Sight: 8, Pull: 0.5, Gaze: 4}
)

// Steps returns the steps that the walker can expect to take through a maze
// without loops, starting from whichever end is easier.
func (w Walker) Steps(m *maze.Maze) float64 {
	return min(w.StepsBetween(m, m.Start, m.Finish), w.StepsBetween(m, m.Finish, m.Start))
}

// StepsBetween returns the expected steps from one cell to another. It is
// exact: a wrong branch is tried before the right one in proportion to their
// weights, and then costs two steps for each cell of it that is not skipped.
func (w Walker) StepsBetween(m *maze.Maze, start, goal maze.Cell) float64 {
	away, order := m.Distances(goal)
	depth, entered := make([]int, len(away)), make([]int, len(away))
	onward := make([]maze.Cell, len(away))
	for _, c := range slices.Backward(order) {
		for _, next := range m.Ways(c) {
			if away[next] < away[c] {
				onward[c] = next
			} else {
				depth[c], entered[c] = max(depth[c], depth[next]), entered[c]+entered[next]
			}
		}
		if depth[c]++; depth[c] > w.Sight {
			entered[c]++
		}
	}
	steps := 0.0
	for before, c := maze.Outside, start; c != goal; before, c = c, onward[c] {
		steps++
		for _, next := range m.Ways(c) {
			if next != before && next != onward[c] {
				wrong, right := w.weight(m, c, next, goal), w.weight(m, c, onward[c], goal)
				steps += 2 * float64(entered[next]) * wrong / (wrong + right)
			}
		}
	}
	return steps
}

// weight says how much the branch from a fork through its first cell tempts the walker.
func (w Walker) weight(m *maze.Maze, fork, first, goal maze.Cell) float64 {
	before, seen := fork, first
	for looked := 1; looked < w.Gaze && seen != goal && m.Degree(seen) == 2; looked++ {
		for _, next := range m.Ways(seen) {
			if next != before {
				before, seen = seen, next
				break
			}
		}
	}
	bearing := func(c maze.Cell) float64 {
		from, to := m.Place(fork), m.Place(c)
		return math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X))
	}
	return math.Exp(w.Pull * math.Cos(bearing(seen)-bearing(goal)))
}

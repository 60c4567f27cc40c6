package generators

import (
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// handsFail reports whether a walker who keeps one hand on any wall of the
// start comes back there without reaching the finish. The other hand makes the
// same walks backward, so it fails too.
func handsFail(m *maze.Maze) bool {
	for came, here := range m.Ways(m.Start) {
		for here != m.Start {
			if here == m.Finish {
				return false
			}
			sides := m.Grid.Sides(here)
			at := (slices.Index(sides, came) + 1) % len(sides)
			for !m.IsOpen(sides[at]) {
				at = (at + 1) % len(sides)
			}
			came = sides[at]
			here = m.Grid.Across(came, here)
		}
	}
	return true
}

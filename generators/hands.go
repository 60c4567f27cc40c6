package generators

import (
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// handsFail reports whether a walker who keeps one hand on the wall comes out
// by the entrance again without reaching the finish. The other hand makes the
// same walk backward, so it fails too.
func handsFail(m *maze.Maze) bool {
	here, came := m.Start, m.Entrance
	for here != maze.Outside && here != m.Finish {
		sides := m.Grid.Sides(here)
		at := (slices.Index(sides, came) + 1) % len(sides)
		for !m.IsOpen(sides[at]) {
			at = (at + 1) % len(sides)
		}
		came = sides[at]
		here = m.Grid.Across(came, here)
	}
	return here == maze.Outside
}

package generators

import (
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// Shapes lists the built-in shapes, in the order that codes number them.
func Shapes() []string { return nil }

// grid returns the Spec's grid, with its seeded geometry and cut to its shape.
func (s Spec) grid(random *rand.Rand) (*maze.Grid, error) {
	plan := s.plan()
	plan.Sites = s.Tiling.Scatter(s.Columns, s.Rows, random)
	return maze.NewGrid(plan)
}

package generators

import (
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// devious carves as the backtracker does until its planner lands.
func devious(m *maze.Maze, random *rand.Rand) { backtracker(m, random) }

package generators

import (
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// generateTrail makes one winding path with no branches. The cells beside it
// stay closed. The larger the grid, the more of it the path covers.
func generateTrail(spec Spec, random *rand.Rand) (*maze.Maze, error) {
	const mostUnused = 5 // cells that a trail leaves free, so that its bends stand apart
	m, w, err := newWinding(spec, random)
	if err != nil {
		return nil, err
	}
	cells := m.Grid.Cells()
	w.wind(cells-min(cells/6+random.IntN(3), mostUnused), w.wobble)
	m.Passages = routeEdges(m.Grid, w.route)
	for _, gap := range []maze.Edge{m.Entrance, m.Exit} {
		if gap != maze.NoEdge {
			m.Open(gap)
		}
	}
	return m, nil
}

// wobble is the blemish of a route that bends at every step or hardly at all.
// A hand learns most from short straights with turns between them.
func (w *winding) wobble(route []maze.Cell) (blemish int) {
	const longestStraight = 2
	straight := 0
	for i := 2; i < len(route); i++ {
		a, b, c := w.grid.Centre(route[i-2]), w.grid.Centre(route[i-1]), w.grid.Centre(route[i])
		// The middle cell of a straight lies half way between its neighbours.
		if b.SquaredDistance(maze.Point{X: (a.X + c.X) / 2, Y: (a.Y + c.Y) / 2}) < maze.Pitch*maze.Pitch/16 {
			if straight++; straight > longestStraight {
				blemish += 2
			}
			continue
		}
		if straight == 0 {
			blemish++
		}
		straight = 0
	}
	return blemish
}

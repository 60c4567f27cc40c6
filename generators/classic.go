package generators

import (
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

func generateClassic(spec Spec, random *rand.Rand) (*maze.Maze, error) {
	if spec.IsImport() {
		return spec.imported()
	}
	g, err := spec.grid(random)
	if err != nil {
		return nil, err
	}
	m := maze.New(g)
	return m, spec.carve(m, random)
}

// carve turns a maze with every wall standing into a finished classic one.
// It keeps the ends if the maze already has an entrance.
func (s Spec) carve(m *maze.Maze, random *rand.Rand) error {
	if m.Entrance == maze.NoEdge {
		s.endInLetters(m)
	}
	plansRoute := s.Algorithm.carver().need == needsEnds
	if plansRoute && m.Entrance == maze.NoEdge {
		placeEnds(m, s.Ends, random)
	}
	// Once in a while a planned route itself draws a swastika, and then only a fresh start will do.
	const attempts = 8
	blank := *m
	for range attempts {
		*m = blank
		m.Passages = slices.Clone(blank.Passages)
		if err := s.carveTree(m, random); err != nil {
			return err
		}
		var planned maze.Bits
		if plansRoute {
			planned = routeEdges(m.Grid, m.Solve())
		}
		repaired := repair(m, planned)
		if m.Entrance == maze.NoEdge {
			placeEnds(m, s.Ends, random)
		}
		if s.Loops > 0 {
			openLoops(m, s.Loops, random)
			repaired = repair(m, planned)
		}
		if repaired {
			return nil
		}
	}
	return ErrUnlucky
}

// routeEdges returns the edges that a route crosses.
func routeEdges(g *maze.Grid, route []maze.Cell) maze.Bits {
	edges := maze.NewBits(g.Edges())
	for i := 1; i < len(route); i++ {
		edges.Set(int(g.Between(route[i-1], route[i])))
	}
	return edges
}

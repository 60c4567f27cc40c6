package generators

import (
	"math/rand/v2"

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
	spec.endInLetters(m)
	return m, spec.carve(m, random)
}

// carve turns a maze with every wall standing into a finished classic one.
// It keeps the ends if the maze already has an entrance.
func (s Spec) carve(m *maze.Maze, random *rand.Rand) error {
	plansRoute := s.Algorithm.carver().need == needsEnds
	if plansRoute && m.Entrance == maze.NoEdge {
		placeEnds(m, s.Ends, random)
	}
	if err := s.carveTree(m, random); err != nil {
		return err
	}
	var planned maze.Bits
	if plansRoute {
		planned = routeEdges(m.Grid, m.Solve())
	}
	repair(m, planned)
	if m.Entrance == maze.NoEdge {
		placeEnds(m, s.Ends, random)
	}
	if s.Loops > 0 {
		openLoops(m, s.Loops, random)
		// Holding the route keeps the repair from lengthening it; new passages can draw new figures.
		repair(m, routeEdges(m.Grid, m.Solve()))
	}
	return nil
}

// routeEdges returns the edges that a route crosses.
func routeEdges(g *maze.Grid, route []maze.Cell) maze.Bits {
	edges := maze.NewBits(g.Edges())
	for i := 1; i < len(route); i++ {
		edges.Set(int(g.Between(route[i-1], route[i])))
	}
	return edges
}

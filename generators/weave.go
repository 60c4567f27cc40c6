package generators

import (
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// The sides of a square cell that a lane joins.
var (
	northSouth = [2]int{0, 2}
	eastWest   = [2]int{1, 3}
)

// generateWeave offers an algorithm as many crossings as fit, and keeps those
// that it carves right through both ways. Every algorithm so keeps its texture.
func generateWeave(spec Spec, random *rand.Rand) (*maze.Maze, error) {
	flat, err := spec.grid(random)
	if err != nil {
		return nil, err
	}
	// The route of a small maze often misses every crossing.
	for range 8 + 2000/flat.Cells() {
		offered := offerCrossings(flat, random)
		if len(offered) == 0 {
			return nil, fault.In("size", "a weave of %dx%d has no room for a crossing; choose a size of 3x3 or more, or a broader shape",
				spec.Columns, spec.Rows)
		}
		m := maze.New(flat)
		spec.endInLetters(m)
		m.Grid = withCrossings(flat, offered)
		if spec.Algorithm.carver().need == needsEnds && m.Entrance == maze.NoEdge {
			placeEnds(m, spec.Ends, random)
		}
		if err := spec.carveTree(m, random); err != nil {
			return nil, err
		}
		m.Grid = withCrossings(flat, finishedCrossings(m))
		if spec.finishWeave(m, flat, random) && dipRoute(m, flat) {
			return m, nil
		}
	}
	return nil, ErrUnlucky
}

// withCrossings is Grid.WithCrossings for crossings that were made to fit.
func withCrossings(flat *maze.Grid, crossings []maze.Crossing) *maze.Grid {
	woven, _ := flat.WithCrossings(crossings)
	return woven
}

// offerCrossings scatters crossings so that no two are side by side, and every cell can still be reached.
func offerCrossings(flat *maze.Grid, random *rand.Rand) (offered []maze.Crossing) {
	crossed := maze.NewBits(flat.Cells())
	for _, i := range random.Perm(flat.Cells()) {
		c := maze.Cell(i)
		if !slices.ContainsFunc(flat.Sides(c), func(e maze.Edge) bool { return flat.OnRim(e) || crossed.Has(int(flat.Across(e, c))) }) {
			crossed.Set(i)
			offered = append(offered, maze.Crossing{Cell: c, Under: [2][2]int{northSouth, eastWest}[random.IntN(2)]})
		}
	}
	woven := withCrossings(flat, offered)
	parts := newUnionFind(woven.Cells())
	for e := range maze.Edge(woven.Edges()) {
		if a, b := woven.Joins(e); b != maze.Outside {
			parts.union(a, b)
		}
	}
	// Where two lanes have no other way to each other, they must meet.
	var kept []maze.Crossing
	for i, crossing := range offered {
		if !parts.union(crossing.Cell, woven.Lower(i)) {
			kept = append(kept, crossing)
		}
	}
	return kept
}

// finishedCrossings returns the crossings whose lanes both run right through.
// At each of the others it walls off a lane that stops short, which was a
// dead end, so that the cell can be whole again without making a loop.
func finishedCrossings(m *maze.Maze) (finished []maze.Crossing) {
	crossings := m.Grid.Plan().Crossings
	for i, crossing := range crossings {
		lanes := []maze.Cell{m.Grid.Lower(i), crossing.Cell}
		short := slices.IndexFunc(lanes, func(lane maze.Cell) bool { return m.Degree(lane) < 2 })
		if short < 0 {
			finished = append(finished, crossing)
			continue
		}
		for _, e := range m.Grid.Sides(lanes[short]) {
			m.Close(e)
		}
	}
	return finished
}

// finishWeave places any missing ends, opens the loops, and reports whether it could repair every unwanted figure.
func (s Spec) finishWeave(m *maze.Maze, flat *maze.Grid, random *rand.Rand) bool {
	if m.Entrance == maze.NoEdge {
		placeEnds(m, s.Ends, random)
	}
	if s.Loops > 0 {
		openLoops(m, s.Loops, random)
	}
	// A small weave is better begun again, but a large one would never come out clear by luck.
	const smallWeave, rounds = 2500, 8
	stuck := repairMost(m, s.fixedInWeave(m))
	for round := 0; len(stuck) > 0 && flat.Cells() > smallWeave && round < rounds; round++ {
		levelCrossings(m, flat, stuck, random)
		stuck = repairMost(m, s.fixedInWeave(m))
	}
	return len(stuck) == 0
}

// fixedInWeave returns the edges of the crossings and of any planned route.
func (s Spec) fixedInWeave(m *maze.Maze) maze.Bits {
	fixed := maze.NewBits(m.Grid.Edges())
	if s.Algorithm.carver().need == needsEnds {
		fixed = routeEdges(m.Grid, m.Solve())
	}
	for i, crossing := range m.Grid.Plan().Crossings {
		for _, e := range slices.Concat(m.Grid.Sides(crossing.Cell), m.Grid.Sides(m.Grid.Lower(i))) {
			fixed.Set(int(e))
		}
	}
	return fixed
}

// levelCrossings turns each crossing on or beside the given cells into a fork, which makes no new loop.
func levelCrossings(m *maze.Maze, flat *maze.Grid, cells []maze.Cell, random *rand.Rand) {
	near := maze.NewBits(flat.Cells())
	for _, c := range cells {
		if c == maze.Outside {
			continue
		}
		if m.Grid.IsUnder(c) {
			c = m.Grid.Upper(c)
		}
		near.Set(int(c))
		for next := range neighbours(flat, c) {
			near.Set(int(next))
		}
	}
	shut := slices.Repeat(maze.Bits{0xff}, len(m.Passages))
	var kept []maze.Crossing
	for i, crossing := range m.Grid.Plan().Crossings {
		if !near.Has(int(crossing.Cell)) {
			kept = append(kept, crossing)
			continue
		}
		for _, e := range m.Grid.Sides(m.Grid.Lower(i)) {
			m.Close(e)
			shut.Clear(int(e))
		}
	}
	m.Grid = withCrossings(flat, kept)
	joinAtRandom(m, shut, random)
}

// dipRoute makes sure that the route goes under a bridge, by turning one over
// if need be. It fails if the route meets no crossing.
func dipRoute(m *maze.Maze, flat *maze.Grid) bool {
	route, crossings := m.Solve(), m.Grid.Plan().Crossings
	if slices.ContainsFunc(route, m.Grid.IsUnder) {
		return true
	}
	onRoute := maze.NewBits(m.Grid.Cells())
	for _, c := range route {
		onRoute.Set(int(c))
	}
	i := slices.IndexFunc(crossings, func(crossing maze.Crossing) bool { return onRoute.Has(int(crossing.Cell)) })
	if i < 0 {
		return false
	}
	crossings = slices.Clone(crossings)
	crossings[i].Under = [2][2]int{eastWest, northSouth}[crossings[i].Under[0]]
	m.Grid = withCrossings(flat, crossings)
	return true
}

package generators_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

func weaveSpec(columns, rows, seed int) generators.Spec {
	return generators.Spec{Kind: maze.Weave, Tiling: maze.Square, Columns: columns, Rows: rows,
		Algorithm: generators.Backtracker, Ends: generators.Corners, Seed: uint64(seed)}
}

func TestWeavesKeepTheirRules(t *testing.T) {
	algorithms := slices.DeleteFunc(generators.Algorithms(), generators.Algorithm.NeedsRows)
	for seed := range 400 {
		spec := weaveSpec(4+seed%13, 5+seed%11, seed)
		spec.Algorithm, spec.Ends = algorithms[seed%len(algorithms)], generators.AllEnds()[seed/len(algorithms)%4]
		if seed%5 == 0 {
			spec.Loops = 40
		}
		if shapes := generators.Shapes(); seed%7 == 0 && len(shapes) > 0 {
			spec.Shape, spec.Columns, spec.Rows = shapes[seed/7%len(shapes)], 24, 24
		}
		m, err := generators.Generate(spec)
		if err == nil {
			err = checkWeave(m, spec.Loops > 0)
		}
		if err != nil {
			t.Errorf("%s: %v", spec.Code(), err)
		}
	}
}

// checkWeave finds the crossings as a reader does: two cells in one place.
func checkWeave(m *maze.Maze, loops bool) error {
	g := m.Grid
	lanes, ways := map[maze.Point][]maze.Cell{}, 0
	for c := range maze.Cell(g.Cells()) {
		lanes[g.Centre(c)] = append(lanes[g.Centre(c)], c)
		ways += m.Degree(c)
	}
	if _, reached := m.Distances(m.Start); len(reached) != g.Cells() || !loops && ways/2 != g.Cells()-1 {
		return fmt.Errorf("%d passages reach %d of %d cells", ways/2, len(reached), g.Cells())
	}
	for at, cells := range lanes {
		if len(cells) == 1 {
			continue
		}
		var across [2]bool
		for i, lane := range cells {
			var ends []maze.Point
			for _, next := range m.Ways(lane) {
				ends = append(ends, g.Centre(next))
			}
			if len(ends) != 2 || ends[0].X != ends[1].X && ends[0].Y != ends[1].Y || len(lanes[ends[0]])+len(lanes[ends[1]]) > 2 {
				return fmt.Errorf("a lane at %v does not run straight from open ground to open ground", at)
			}
			across[i] = ends[0].Y == ends[1].Y
		}
		if across[0] == across[1] || slices.Contains(cells, m.Finish) {
			return fmt.Errorf("the crossing at %v is no plain cross", at)
		}
	}
	if !slices.ContainsFunc(m.Solve(), g.IsUnder) {
		return errors.New("the route goes under no bridge")
	}
	return nil
}

func TestWeavesRefuseWhatTheyCannotDo(t *testing.T) {
	refuses(t, weaveSpec(9, 9, 1), map[string]func(*generators.Spec){
		"grid":      func(s *generators.Spec) { s.Tiling = maze.Hex },
		"algorithm": func(s *generators.Spec) { s.Algorithm = generators.Eller },
		"size":      func(s *generators.Spec) { s.Columns = 2 },
	})
}

func BenchmarkWeave(b *testing.B) {
	spec := weaveSpec(40, 38, 0)
	spec.Algorithm = generators.Devious
	benchmarkSeeds(b, spec)
}

// A large weave always has some figure that only a crossing's removal can break up.
func TestLargeWeavesNeedNoLuck(t *testing.T) {
	for seed, algorithm := range []generators.Algorithm{generators.Backtracker, generators.Devious} {
		spec := weaveSpec(130, 130, seed)
		spec.Algorithm = algorithm
		m, err := generators.Generate(spec)
		if err == nil {
			err = checkWeave(m, false)
		}
		if err != nil {
			t.Errorf("%s: %v", spec.Code(), err)
		}
	}
}

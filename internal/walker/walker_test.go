package walker

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

// wander plays the maze out step by step, and reports whether it reached the finish from c.
func (w Walker) wander(m *maze.Maze, before, c maze.Cell, steps *float64, random *rand.Rand) bool {
	var branches []maze.Cell
	var weights []float64
	for _, next := range m.Ways(c) {
		if next != before && !endsWithin(m, c, next, w.Sight) {
			branches, weights = append(branches, next), append(weights, w.weight(m, c, next, m.Finish))
		}
	}
	for c != m.Finish && len(branches) > 0 {
		// The first of several exponential clocks to ring is a weighted draw.
		times := make([]float64, len(weights))
		for i, weight := range weights {
			times[i] = random.ExpFloat64() / weight
		}
		i := slices.Index(times, slices.Min(times))
		if *steps++; w.wander(m, c, branches[i], steps, random) {
			return true
		}
		*steps++
		branches, weights = slices.Delete(branches, i, i+1), slices.Delete(weights, i, i+1)
	}
	return c == m.Finish
}

func endsWithin(m *maze.Maze, before, c maze.Cell, sight int) bool {
	if sight == 0 || c == m.Finish {
		return false
	}
	for _, next := range m.Ways(c) {
		if next != before && !endsWithin(m, c, next, sight-1) {
			return false
		}
	}
	return true
}

func TestTheClosedFormMatchesWalksPlayedOut(t *testing.T) {
	const walks = 1000
	random := rand.New(rand.NewPCG(1, 2))
	for seed, w := range []Walker{Typical, Hasty, Careful, Observant} {
		m, err := generators.Generate(generators.Spec{Kind: maze.Classic, Tiling: maze.Square, Columns: 12, Rows: 12,
			Algorithm: generators.GrowingTree, Ends: generators.Corners, Seed: uint64(seed)})
		if err != nil {
			t.Fatal(err)
		}
		steps := 0.0
		for range walks {
			w.wander(m, maze.Outside, m.Start, &steps, random)
		}
		if want := w.StepsBetween(m, m.Start, m.Finish); math.Abs(steps/walks/want-1) > 0.05 {
			t.Errorf("%+v took %.1f steps on average, not %.1f", w, steps/walks, want)
		}
	}
}

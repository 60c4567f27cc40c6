package generators

import (
	"math"
	"slices"
	"testing"

	"github.com/mazebook/mazebook/internal/walker"
	"github.com/mazebook/mazebook/maze"
)

func manyMazes(spec Spec, count int) (mazes []*maze.Maze) {
	for seed := range count {
		spec.Seed = uint64(1000 + seed)
		mazes = append(mazes, must(Generate(spec)))
	}
	return mazes
}

func medianSteps(w walker.Walker, mazes []*maze.Maze) float64 {
	var steps []float64
	for _, m := range mazes {
		steps = append(steps, w.Steps(m))
	}
	slices.Sort(steps)
	return steps[len(steps)/2]
}

func TestDeviousOutwitsTheWalkers(t *testing.T) {
	plain := manyMazes(classicSpec(maze.Square, Backtracker, 30, 30, 0), 501)
	cunning := manyMazes(classicSpec(maze.Square, Devious, 30, 30, 0), 101)
	for _, want := range []struct {
		walker.Walker
		times float64
	}{{walker.Typical, 2}, {walker.Hasty, 1.7}, {walker.Careful, 1.7}, {walker.Observant, 1.5}} {
		before, after := medianSteps(want.Walker, plain), medianSteps(want.Walker, cunning)
		t.Logf("%+v: backtracker %.0f steps, devious %.0f, %.2f times", want.Walker, before, after, after/before)
		if after < want.times*before {
			t.Errorf("%+v should need %v times the steps", want.Walker, want.times)
		}
	}
}

func TestDeviousIsHarderOnEveryTilingAndWithAnyEnds(t *testing.T) {
	for i, tiling := range maze.Tilings() {
		columns, rows := tiling.Within(24*maze.Pitch, 28*maze.Pitch)
		spec := classicSpec(tiling, Backtracker, columns, rows, 0)
		spec.Ends = AllEnds()[(i+3)%4]
		before := medianSteps(walker.Typical, manyMazes(spec, 41))
		spec.Algorithm = Devious
		if after := medianSteps(walker.Typical, manyMazes(spec, 9)); after < 1.5*before {
			t.Errorf("%s with %s ends: %.0f steps against the backtracker's %.0f", tiling, spec.Ends, after, before)
		}
	}
}

// If the route ran straighter than the decoys, or kept to the rim, the eye could pick it out.
func TestADeviousRouteLooksLikeItsDecoys(t *testing.T) {
	var cells, straight, onRim [2]float64
	for _, m := range manyMazes(classicSpec(maze.Square, Devious, 30, 30, 0), 30) {
		route := m.Solve()
		for c := range maze.Cell(900) {
			part, sides := 0, m.Grid.Sides(c)
			if slices.Contains(route, c) {
				part = 1
			}
			cells[part]++
			if m.Degree(c) == 2 && m.IsOpen(sides[sideNorth]) == m.IsOpen(sides[sideSouth]) {
				straight[part]++
			}
			if slices.ContainsFunc(sides, m.Grid.OnRim) {
				onRim[part]++
			}
		}
	}
	if off, on := straight[0]/cells[0], straight[1]/cells[1]; math.Abs(on-off) > 0.1 {
		t.Errorf("%.2f of the route's cells are straight, and %.2f of the others", on, off)
	}
	if off, on := onRim[0]/cells[0], onRim[1]/cells[1]; on > off {
		t.Errorf("%.2f of the route's cells are on the rim, and %.2f of the others", on, off)
	}
}

// A solver who knew that the route always calls at the two free corners could go straight there.
func TestDeviousRoutesTakeManyCourses(t *testing.T) {
	const mazes = 100
	byBothCorners := 0
	for _, m := range manyMazes(classicSpec(maze.Square, Devious, 30, 30, 0), mazes) {
		route := m.Solve()
		if slices.ContainsFunc(route, func(c maze.Cell) bool { return c%30 >= 21 && c/30 < 9 }) &&
			slices.ContainsFunc(route, func(c maze.Cell) bool { return c%30 < 9 && c/30 >= 21 }) {
			byBothCorners++
		}
	}
	if byBothCorners > mazes*6/10 {
		t.Errorf("%d of %d routes call at both corners", byBothCorners, mazes)
	}
}

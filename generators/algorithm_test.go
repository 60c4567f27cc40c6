package generators

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

func classicSpec(tiling maze.Tiling, algorithm Algorithm, columns, rows, seed int) Spec {
	if tiling == maze.Circle {
		rows = columns
	}
	return Spec{Kind: maze.Classic, Tiling: tiling, Algorithm: algorithm, Columns: columns, Rows: rows, Ends: Corners, Seed: uint64(seed)}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// bareTree carves a Spec's maze from corner to corner, with no repair.
func bareTree(tb testing.TB, spec Spec) *maze.Maze {
	tb.Helper()
	random := spec.random()
	m := maze.New(must(spec.grid(random)))
	placeEnds(m, Corners, random)
	if err := spec.carveTree(m, random); err != nil {
		tb.Fatal(err)
	}
	return m
}

// checkPerfect fails unless the maze is a spanning tree whose only gaps are its
// ends, and whose solution is legal. In a tree, a legal route that repeats no
// cell is the shortest.
func checkPerfect(t *testing.T, name string, m *maze.Maze) {
	t.Helper()
	g, passages := m.Grid, 0
	neighbours := make([][]maze.Cell, g.Cells())
	for e := range maze.Edge(g.Edges()) {
		switch a, b := g.Joins(e); {
		case b == maze.Outside && m.IsOpen(e) != (e == m.Entrance || e == m.Exit):
			t.Fatalf("%s: the gaps in the rim are not the entrance and exit", name)
		case b != maze.Outside && m.IsOpen(e):
			passages++
			neighbours[a], neighbours[b] = append(neighbours[a], b), append(neighbours[b], a)
		}
	}
	seen := map[maze.Cell]bool{}
	for stack := []maze.Cell{0}; len(stack) > 0; {
		c := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; !seen[c] {
			seen[c], stack = true, append(stack, neighbours[c]...)
		}
	}
	if len(seen) != g.Cells() || passages != g.Cells()-1 {
		t.Fatalf("%s: %d passages join %d of %d cells", name, passages, len(seen), g.Cells())
	}
	route := m.Solve()
	if route[0] != m.Start || route[len(route)-1] != m.Finish {
		t.Fatalf("%s: the route misses an end", name)
	}
	for i, c := range route[1:] {
		if !slices.Contains(neighbours[c], route[i]) || slices.Contains(route[:i+1], c) {
			t.Fatalf("%s: step %d of the route crosses a wall or repeats a cell", name, i)
		}
	}
}

func TestEveryAlgorithmCarvesAPerfectMazeOnEveryTiling(t *testing.T) {
	for _, tiling := range maze.Tilings() {
		for _, algorithm := range Algorithms() {
			for seed, size := range [][2]int{{1, 1}, {1, 5}, {5, 1}, {2, 2}, {3, 2}, {4, 7}, {9, 8}} {
				for _, ends := range AllEnds() {
					spec := classicSpec(tiling, algorithm, size[0], size[1], seed)
					spec.Ends = ends
					if spec.CheckSettings(false) != nil {
						continue
					}
					name := fmt.Sprint(tiling, " ", algorithm, " ", size, " ", ends)
					m := must(Generate(spec))
					checkPerfect(t, name, m)
					if _, err := m.Record().Restore(); err != nil || m.Entrance == m.Exit || m.Start == m.Finish && m.Grid.Cells() > 1 {
						t.Fatalf("%s: the ends coincide or are not in their gaps: %v", name, err)
					}
				}
			}
		}
	}
}

// ringGrid is a 12x12 square with a 6x6 hole in it, nearer to the top left.
func ringGrid() *maze.Grid {
	keep := maze.NewBits(144)
	for c := range 144 {
		if x, y := c%12, c/12; x < 1 || x > 6 || y < 1 || y > 6 {
			keep.Set(c)
		}
	}
	return must(maze.NewGrid(maze.Plan{Tiling: maze.Square, Columns: 12, Rows: 12, Mask: keep}))
}

func TestAlgorithmsCarveMasksCrossingsAndStairsOrRefuseThem(t *testing.T) {
	grids := map[string]*maze.Grid{
		"mask":      ringGrid(),
		"crossings": must(maze.NewGrid(maze.Plan{Tiling: maze.Square, Columns: 6, Rows: 6, Crossings: []maze.Crossing{{Cell: 14, Under: [2]int{0, 2}}, {Cell: 21, Under: [2]int{1, 3}}}})),
		"stairs":    must(maze.NewGrid(maze.Plan{Tiling: maze.Square, Columns: 6, Rows: 6, Floors: 2, FloorsAcross: 2, Stairs: [][2]maze.Cell{{7, 43}, {20, 56}}})),
	}
	for name, g := range grids {
		for _, algorithm := range Algorithms() {
			for seed := range 20 {
				spec, m := classicSpec(maze.Square, algorithm, 6, 6, seed), maze.New(g)
				spec.Ends = AllEnds()[seed%4]
				if err := spec.carve(m, spec.random()); fault.Is(err) != algorithm.NeedsRows() {
					t.Fatalf("%s on %s: %v", algorithm, name, err)
				} else if err == nil {
					checkPerfect(t, fmt.Sprint(algorithm, " on ", name), m)
				}
			}
		}
	}
}

func TestUnsuitableAlgorithmsAreRefusedByName(t *testing.T) {
	shaped := classicSpec(maze.Square, Sidewinder, 20, 20, 1)
	shaped.Shape = "heart"
	for cause, spec := range map[string]Spec{
		"hex":   classicSpec(maze.Hex, Eller, 5, 5, 1),
		"heart": shaped,
		"2000":  classicSpec(maze.Square, Wilson, 1, maze.MaxSide, 1),
	} {
		err := spec.CheckSettings(false)
		if !fault.Is(err) || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), string(spec.Algorithm)) {
			t.Errorf("%s with %s: %v", spec.Algorithm, cause, err)
		}
	}
}

// The figures are percentages of the cells of a 100x100 maze, from Walter
// Pullen's Think Labyrinth table and his program Daedalus.
func TestAlgorithmsMatchThePublishedStatistics(t *testing.T) {
	const mazes = 25
	for _, want := range []struct {
		algorithm                  Algorithm
		deadEnds, deadEndsWithin   float64
		solution, solutionVariesBy float64 // the standard deviation of one maze
	}{
		{Backtracker, 10, 1, 19, 5.8},
		{HuntAndKill, 11, 2.5, 8.9, 2.3},
		{BinaryTree, 25, 1, 2, 0},
		{Sidewinder, 27.7, 1, 2.6, 0.1},
		{Eller, 28, 2.5, 4.2, 0.8},
		{Wilson, 29.3, 1, 4.5, 0.9},
		{AldousBroder, 29.3, 1, 4.5, 0.9},
		{Kruskal, 30.6, 1, 4.1, 0.7},
		{Prim, 32.3, 1, 2.3, 0.2},
	} {
		var deadEnds, solution float64
		for seed := range mazes {
			m := bareTree(t, classicSpec(maze.Square, want.algorithm, 100, 100, seed))
			deadEnds += float64(deadEndsOf(m)) / 100 / mazes
			solution += float64(len(m.Solve())) / 100 / mazes
		}
		t.Logf("%s: dead ends %.1f%%, solution %.2f%%", want.algorithm, deadEnds, solution)
		// Three standard errors, and the rounding of the published figure.
		if math.Abs(deadEnds-want.deadEnds) > want.deadEndsWithin || math.Abs(solution-want.solution) > 3*want.solutionVariesBy/math.Sqrt(mazes)+0.05 {
			t.Errorf("%s should have %v%% dead ends and a solution of %v%%", want.algorithm, want.deadEnds, want.solution)
		}
	}
}

func deadEndsOf(m *maze.Maze) (count int) {
	for c := range maze.Cell(m.Grid.Cells()) {
		if m.Degree(c) == 1 && c != m.Start && c != m.Finish {
			count++
		}
	}
	return count
}

func TestOnlyTheRandomWalksAreUniform(t *testing.T) {
	// A 3x3 grid has 192 spanning trees. With 191 degrees of freedom, chance exceeds 257 once in a thousand.
	const trees, each, critical = 192, 250, 257
	for algorithm, uniform := range map[Algorithm]bool{Wilson: true, AldousBroder: true, Kruskal: false} {
		counts := map[string]float64{}
		for seed := range trees * each {
			counts[string(bareTree(t, classicSpec(maze.Square, algorithm, 3, 3, seed)).Passages)]++
		}
		chiSquare := 0.0
		for _, count := range counts {
			chiSquare += (count - each) * (count - each) / each
		}
		if len(counts) != trees || chiSquare < critical != uniform {
			t.Errorf("%s made %d trees with a chi-square of %.0f", algorithm, len(counts), chiSquare)
		}
	}
}

func TestFinishTreeKeepsThePlanAndTheShutEdges(t *testing.T) {
	for seed := range 30 {
		spec := classicSpec(maze.Square, Backtracker, 9, 9, seed)
		m := bareTree(t, spec)
		route, shut := m.Solve(), maze.NewBits(m.Grid.Edges())
		for e := maze.Edge(0); int(e) < m.Grid.Edges(); e += 2 {
			if !m.IsOpen(e) {
				shut.Set(int(e))
			}
		}
		m.Passages = routeEdges(m.Grid, route)
		setEnds(m, m.Entrance, m.Exit)
		finishTree(m, shut, spec.random())
		checkPerfect(t, spec.Code(), m)
		for i := range shut {
			if shut[i]&m.Passages[i] != 0 || !slices.Equal(m.Solve(), route) {
				t.Fatalf("seed %d: a shut edge was opened, or the route changed", seed)
			}
		}
	}
}

func BenchmarkAlgorithms(b *testing.B) {
	for _, algorithm := range Algorithms() {
		for _, side := range []int{30, 1000} {
			b.Run(fmt.Sprint(algorithm, "/", side), func(b *testing.B) {
				spec := classicSpec(maze.Square, algorithm, side, side, 0)
				m := must(Generate(spec)) // holding a maze keeps its grid shared
				b.ReportAllocs()
				for b.Loop() {
					spec.Seed++
					m = must(Generate(spec))
				}
				b.ReportMetric(float64(len(m.Solve())), "route")
			})
		}
	}
}

package generators_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

func floorsSpec(columns, rows, floors, stairs, circuits int) generators.Spec {
	return generators.Spec{
		Kind: maze.Floors, Tiling: maze.Square, Columns: columns, Rows: rows, Algorithm: generators.Backtracker, Ends: generators.Corners,
		Floors: generators.FloorsOptions{Count: floors, Across: 2, Stairs: stairs, Circuits: circuits},
	}
}

// eachSeed checks a Spec's mazes, as an archive gives them back. One seed in twenty may be unlucky.
func eachSeed(t *testing.T, spec generators.Spec, seeds int, check func(*maze.Maze) error) {
	t.Helper()
	unlucky := 0
	for spec.Seed = 0; spec.Seed < uint64(seeds); spec.Seed++ {
		m, err := generators.Generate(spec)
		if errors.Is(err, generators.ErrUnlucky) {
			unlucky++
			continue
		}
		if err == nil {
			m, err = m.Record().Restore()
		}
		if err == nil {
			err = check(m)
		}
		if err != nil {
			t.Fatalf("maze %s: %v", spec.Code(), err)
		}
	}
	if unlucky > seeds/20 {
		t.Errorf("%d of %d seeds like %s were unlucky", unlucky, seeds, spec.Code())
	}
}

// passageLists returns the cells that each cell has a passage to.
func passageLists(m *maze.Maze) [][]maze.Cell {
	next := make([][]maze.Cell, m.Grid.Cells())
	for e := range maze.Edge(m.Grid.Edges()) {
		if a, b := m.Grid.Joins(e); m.IsOpen(e) && b != maze.Outside {
			next[a], next[b] = append(next[a], b), append(next[b], a)
		}
	}
	return next
}

// stepsFrom counts the steps to every cell that the allowed passages lead to.
func stepsFrom(next [][]maze.Cell, start maze.Cell, allowed func(a, b maze.Cell) bool) map[maze.Cell]int {
	steps := map[maze.Cell]int{start: 0}
	for queue := []maze.Cell{start}; len(queue) > 0; queue = queue[1:] {
		for _, c := range next[queue[0]] {
			if _, seen := steps[c]; !seen && (allowed == nil || allowed(queue[0], c)) {
				steps[c], queue = steps[queue[0]]+1, append(queue, c)
			}
		}
	}
	return steps
}

// spareLinks returns how many more passages there are than a tree has.
func spareLinks(next [][]maze.Cell) int { return len(slices.Concat(next...))/2 - len(next) + 1 }

// handWins walks square floors by the compass, turning clockwise for hand 1
// and the other way for -1. A stair lies between west and north.
func handWins(m *maze.Maze, hand int) bool {
	const stair, exits = 4, 5
	next, g := passageLists(m), m.Grid
	bearing := func(from, to maze.Cell) int {
		if g.Floor(from) != g.Floor(to) {
			return stair
		}
		a, b := g.Centre(from), g.Centre(to)
		return (int(math.Round(math.Atan2(float64(b.Y-a.Y), float64(b.X-a.X))/(math.Pi/2))) + 5) % 4
	}
	for here, facing := m.Start, 0; here != m.Finish; {
		facing = (facing + hand + exits) % exits
		if here == m.Start && facing == 0 {
			return false
		}
		if i := slices.IndexFunc(next[here], func(c maze.Cell) bool { return bearing(here, c) == facing }); i >= 0 {
			here, facing = next[here][i], bearing(next[here][i], here)
		}
	}
	return true
}

func checkStairs(m *maze.Maze, want generators.FloorsOptions) error {
	g, next := m.Grid, passageLists(m)
	perFloor, stairs := maze.Cell(g.Cells()/want.Count), 0
	for c, others := range next {
		for _, other := range others {
			if here := maze.Cell(c); other/perFloor != here/perFloor {
				stairs++
				if max(here-other, other-here) != perFloor || len(others) != 2 || other == m.Start || other == m.Finish {
					return fmt.Errorf("the stair from %d to %d is not straight, or not alone in a dead end", here, other)
				}
			}
		}
	}
	if stairs != 2*want.Stairs {
		return fmt.Errorf("there are %d ends of stairs, want %d", stairs, 2*want.Stairs)
	}
	return nil
}

func checkFloors(m *maze.Maze, want generators.FloorsOptions) error {
	g, next, route := m.Grid, passageLists(m), m.Solve()
	steps := stepsFrom(next, m.Start, nil)
	ups, downs := 0, 0
	for i := 1; i < len(route); i++ {
		climb := g.Floor(route[i]) - g.Floor(route[i-1])
		ups, downs = ups+max(climb, 0), downs+max(-climb, 0)
		if !slices.Contains(next[route[i-1]], route[i]) {
			return errors.New("the route goes through a wall")
		}
	}
	switch {
	case len(steps) != g.Cells() || spareLinks(next) != want.Circuits:
		return fmt.Errorf("%d of %d cells are reached, with %d loops", len(steps), g.Cells(), spareLinks(next))
	case len(route) != steps[m.Finish]+1:
		return errors.New("the route is not a shortest one")
	case downs < 1 || ups-downs != want.Count-1:
		return fmt.Errorf("the route goes up %d times and down %d times", ups, downs)
	case g.Plan().Tiling == maze.Square:
		// Without loops either hand must win, which shows that the walker can.
		if left, right := handWins(m, 1), handWins(m, -1); left != (want.Circuits == 0) || right != left {
			return fmt.Errorf("with %d loops, the left hand wins: %t; the right hand wins: %t", want.Circuits, left, right)
		}
	}
	return checkStairs(m, want)
}

func TestFloorsKeepTheirRules(t *testing.T) {
	for _, spec := range []generators.Spec{
		floorsSpec(5, 4, 2, 3, 0), floorsSpec(7, 4, 2, 4, 0), floorsSpec(10, 4, 3, 7, 1),
		floorsSpec(5, 5, 5, 11, 1), floorsSpec(8, 9, 4, 12, 2), floorsSpec(12, 10, 5, 24, 2),
	} {
		eachSeed(t, spec, 100, func(m *maze.Maze) error { return checkFloors(m, spec.Floors) })
	}
}

func TestFloorsTakeOtherSettings(t *testing.T) {
	spec := floorsSpec(9, 8, 3, 8, 1)
	check := func(m *maze.Maze) error { return checkFloors(m, spec.Floors) }
	for _, spec.Tiling = range slices.DeleteFunc(maze.Tilings(), func(tiling maze.Tiling) bool { return tiling == maze.Circle }) {
		eachSeed(t, spec, 10, check)
	}
	spec.Tiling, spec.Ends = maze.Square, generators.Centre
	for _, spec.Algorithm = range []generators.Algorithm{generators.Prim, generators.Kruskal, generators.Wilson, generators.HuntAndKill} {
		eachSeed(t, spec, 10, check)
	}
}

// refuses checks that each change to a Spec is refused with the name of its setting.
func refuses(t *testing.T, good generators.Spec, changes map[string]func(*generators.Spec)) {
	t.Helper()
	for setting, change := range changes {
		spec := good
		change(&spec)
		_, err := generators.Generate(spec)
		if input, ok := errors.AsType[*fault.Input](err); !ok || input.Setting != setting {
			t.Errorf("a bad %s gave the error %v", setting, err)
		}
	}
}

func TestFloorsRefuseWhatTheyCannotDo(t *testing.T) {
	refuses(t, floorsSpec(8, 8, 3, 7, 1), map[string]func(*generators.Spec){
		"floors":    func(s *generators.Spec) { s.Floors.Count = 6 },
		"size":      func(s *generators.Spec) { s.Columns, s.Rows = 1, 1 },
		"grid":      func(s *generators.Spec) { s.Tiling = maze.Circle },
		"algorithm": func(s *generators.Spec) { s.Algorithm = generators.Devious },
		"loops":     func(s *generators.Spec) { s.Loops = 10 },
		"shape":     func(s *generators.Spec) { s.Shape = "heart" },
		"ends":      func(s *generators.Spec) { s.Ends = generators.Far },
	})
}

func benchmarkSeeds(b *testing.B, spec generators.Spec) {
	for b.Loop() {
		spec.Seed++
		if _, err := generators.Generate(spec); err != nil && !errors.Is(err, generators.ErrUnlucky) {
			b.Fatal(err)
		}
	}
}

func BenchmarkFloors(b *testing.B) { benchmarkSeeds(b, floorsSpec(18, 14, 5, 24, 2)) }

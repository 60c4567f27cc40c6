package difficulty

import (
	"strings"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

// drawn reads a maze from rows of # and blanks, to run from its first cell to its last.
func drawn(tb testing.TB, picture string) *maze.Maze {
	tb.Helper()
	rows := strings.Split(strings.TrimSpace(picture), "\n")
	columns := len(rows[0]) / 2
	g, err := maze.NewGrid(maze.Plan{Tiling: maze.Square, Columns: columns, Rows: len(rows) / 2})
	if err != nil {
		tb.Fatal(err)
	}
	m := maze.New(g)
	m.Finish = maze.Cell(g.Cells() - 1)
	for c := range g.Cells() {
		x, y, sides := 2*(c%columns)+1, 2*(c/columns)+1, g.Sides(maze.Cell(c))
		if rows[y][x+1] != '#' {
			m.Open(sides[1])
		}
		if rows[y+1][x] != '#' {
			m.Open(sides[2])
		}
	}
	return m
}

func specOf(tiling maze.Tiling, algorithm generators.Algorithm, columns, rows, seed int) generators.Spec {
	return generators.Spec{Kind: maze.Classic, Tiling: tiling, Algorithm: algorithm,
		Columns: columns, Rows: rows, Ends: generators.DefaultEnds(tiling), Seed: uint64(seed)}
}

func generated(tb testing.TB, spec generators.Spec) *maze.Maze {
	tb.Helper()
	m, err := generators.Generate(spec)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func factsOf(m *maze.Maze) Facts { return Measure(m, m.Solve()) }

func TestMeasure(t *testing.T) {
	for name, test := range map[string]struct {
		picture string
		want    Facts
	}{
		"one cell": {"###\n# #\n###", Facts{SolutionLength: 1}},
		"a stub is no fork": {`
#######
#     #
# ### #
#   # #
#######`, Facts{SolutionLength: 4, DeadEnds: 1, Turns: 1}},
		"a loop": {`
#######
#     #
# ### #
#     #
#######`, Facts{SolutionLength: 4, Loops: 1, Turns: 1, Forks: 1, DecoyCells: 2}},
		"a sealed loop and a sealed corridor": {`
#########
#       #
####### #
#   # # #
# # # # #
#   # # #
#########`, Facts{SolutionLength: 6, DeadEnds: 2, Turns: 1}},
	} {
		if got := factsOf(drawn(t, test.picture)); got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

func TestADecoyCountsOnceHoweverOftenTheRoutePassesIt(t *testing.T) {
	m := generated(t, specOf(maze.Square, generators.Kruskal, 12, 12, 1))
	route := m.Solve()
	// This route goes out to its last cell but one, back to the start, and out again.
	again := append([]maze.Cell{}, route[:len(route)-1]...)
	for i := len(route) - 3; i > 0; i-- {
		again = append(again, route[i])
	}
	again = append(again, route...)
	once, thrice := Measure(m, route), Measure(m, again)
	if thrice.SolutionLength != len(again) || thrice.DecoyCells != once.DecoyCells || thrice.Forks != once.Forks || thrice.Loops != 0 {
		t.Errorf("once: %+v\nthrice: %+v", once, thrice)
	}
}

func TestCountsAgreeWithTheMazeOnEveryTiling(t *testing.T) {
	for _, tiling := range maze.Tilings() {
		for seed := range 12 {
			spec := specOf(tiling, generators.Algorithms()[seed%3], 8, 8, seed)
			spec.Loops = seed / 3 * 30
			m := generated(t, spec)
			deadEnds, ways := 0, 0
			for c := range maze.Cell(m.Grid.Cells()) {
				if ways += m.Degree(c); m.Degree(c) == 1 && c != m.Start && c != m.Finish {
					deadEnds++
				}
			}
			f := factsOf(m)
			if f.DeadEnds != deadEnds || f.Loops != ways/2-m.Grid.Cells()+1 || f.Turns > f.SolutionLength-2 ||
				f.LuredCells > f.DecoyCells || f.DecoyCells > m.Grid.Cells()-f.SolutionLength {
				t.Errorf("%s has %d dead ends and %d passages, but %+v", spec.Code(), deadEnds, ways/2, f)
			}
		}
	}
}

func TestAStraightCorridorHasNoTurns(t *testing.T) {
	for _, tiling := range []maze.Tiling{maze.Square, maze.Hex, maze.Triangle, maze.Brick} {
		if f := factsOf(generated(t, specOf(tiling, generators.Backtracker, 12, 1, 1))); f.Turns != 0 {
			t.Errorf("%s: %+v", tiling, f)
		}
	}
}

func TestARoadMapCountsWrongTurningsForDeadEnds(t *testing.T) {
	m := drawn(t, `
#########
#       #
### # ###
# #     #
#########`)
	m.Kind = maze.Roads
	if f := factsOf(m); f.WrongTurnings != 3 {
		t.Errorf("%+v", f)
	}
	few, many := Facts{SolutionLength: 60, WrongTurnings: 4}, Facts{SolutionLength: 60, WrongTurnings: 20}
	if few.Score() >= many.Score() {
		t.Errorf("4 wrong turnings score %v and 20 score %v", few.Score(), many.Score())
	}
}

func BenchmarkGenerateSolveAndMeasure(b *testing.B) {
	for name, side := range map[string]int{"30": 30, "1000": 1000} {
		b.Run(name, func(b *testing.B) {
			spec := specOf(maze.Square, generators.Backtracker, side, side, 0)
			m := generated(b, spec) // holding a maze keeps its grid shared
			b.ReportAllocs()
			for b.Loop() {
				spec.Seed++
				m = generated(b, spec)
				factsOf(m).Score()
			}
			factsOf(m)
		})
	}
}

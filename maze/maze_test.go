package maze_test

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazebook/mazebook/maze"
)

func squares(t rapid.TB, plan maze.Plan) *maze.Grid {
	t.Helper()
	plan.Tiling = maze.Square
	g, err := maze.NewGrid(plan)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// through returns a maze with passages along each run of cells, from the first cell named to the last.
func through(g *maze.Grid, runs ...[]maze.Cell) *maze.Maze {
	m := maze.New(g)
	for _, run := range runs {
		for i := range run[1:] {
			m.Open(g.Between(run[i], run[i+1]))
		}
		m.Finish = run[len(run)-1]
	}
	m.Start = runs[0][0]
	return m
}

func TestEdgesAreNumberedAsTheyFirstAppear(t *testing.T) {
	g := squares(t, maze.Plan{Columns: 2, Rows: 2})
	want := [][]maze.Edge{{0, 1, 2, 3}, {4, 5, 6, 1}, {2, 7, 8, 9}, {6, 10, 11, 7}}
	for c, sides := range want {
		if got := g.Sides(maze.Cell(c)); !slices.Equal(got, sides) {
			t.Errorf("cell %d has sides %v, want %v", c, got, sides)
		}
	}
}

func TestRegularGridsAreShared(t *testing.T) {
	first := squares(t, maze.Plan{Columns: 7, Rows: 9})
	if second := squares(t, maze.Plan{Columns: 7, Rows: 9}); first != second {
		t.Error("one size was built twice")
	}
}

// The solver must agree with relaxing every edge until nothing changes, on any set of passages.
func TestSolveFindsAShortestRouteOrNone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := squares(t, maze.Plan{Columns: rapid.IntRange(1, 6).Draw(t, "columns"), Rows: rapid.IntRange(1, 6).Draw(t, "rows")})
		m := maze.New(g)
		m.Finish = maze.Cell(rapid.IntRange(0, g.Cells()-1).Draw(t, "finish"))
		for e := range maze.Edge(g.Edges()) {
			if rapid.IntRange(0, 2).Draw(t, "open") < 2 {
				m.Open(e)
			}
		}
		const far = 1000
		length := slices.Repeat([]int{far}, g.Cells())
		length[m.Start] = 1
		for range g.Cells() {
			for e := range maze.Edge(g.Edges()) {
				if a, b := g.Joins(e); b != maze.Outside && m.IsOpen(e) {
					length[a], length[b] = min(length[a], length[b]+1), min(length[b], length[a]+1)
				}
			}
		}
		route := m.Solve()
		if len(route) != length[m.Finish]%far {
			t.Fatalf("the route has %d cells, want %d", len(route), length[m.Finish]%far)
		}
		for i := 1; i < len(route); i++ {
			if !m.IsOpen(g.Between(route[i-1], route[i])) {
				t.Fatalf("the route passes through a wall after cell %d", route[i-1])
			}
		}
	})
}

func TestSolveFetchesAKeyBeforeItsDoor(t *testing.T) {
	g := squares(t, maze.Plan{Columns: 3, Rows: 2})
	m := through(g, []maze.Cell{0, 3}, []maze.Cell{0, 1, 2})
	m.Doors = []maze.Door{{Edge: g.Between(1, 2), Key: "I"}}
	m.Keys = []maze.Key{{Cell: 3, Name: "I"}}
	if got, want := m.Solve(), []maze.Cell{0, 3, 0, 1, 2}; !slices.Equal(got, want) {
		t.Errorf("route %v, want %v", got, want)
	}
	m.Keys[0].Cell = 2
	if got := m.Solve(); got != nil {
		t.Errorf("route %v reaches a key behind its own door", got)
	}
}

func TestCrossingKeepsItsTwoWaysApart(t *testing.T) {
	g := squares(t, maze.Plan{Columns: 3, Rows: 3, Crossings: []maze.Crossing{{Cell: 4, Under: [2]int{0, 2}}}})
	m := through(g, []maze.Cell{3, 4, 5}, []maze.Cell{1, 9, 7})
	if route := m.Solve(); route != nil {
		t.Errorf("route %v turns off a bridge", route)
	}
	if !g.IsUnder(9) || g.IsUnder(4) || g.Centre(9) != g.Centre(4) {
		t.Error("cell 9 is not under cell 4")
	}
}

func TestStairsJoinFloorsAndComeLast(t *testing.T) {
	g := squares(t, maze.Plan{Columns: 2, Rows: 1, Floors: 2, FloorsAcross: 2, Stairs: [][2]maze.Cell{{1, 3}}})
	if route := through(g, []maze.Cell{0, 1, 3, 2}).Solve(); len(route) != 4 {
		t.Errorf("route %v, want four cells", route)
	}
	if sides := g.Sides(3); len(sides) != 5 || !g.IsStair(sides[4]) || g.Floor(3) != 1 {
		t.Errorf("cell 3, on floor %d, has sides %v", g.Floor(3), sides)
	}
}

func TestRecordRestoresTheMazeAndRefusesContradictions(t *testing.T) {
	g := squares(t, maze.Plan{Columns: 3, Rows: 2, Mask: maze.Bits{0b011111}})
	text, err := json.Marshal(through(g, []maze.Cell{0, 3, 4, 1, 2}).Record())
	if err != nil {
		t.Fatal(err)
	}
	for name, damage := range map[string]func(*maze.Record){
		"":               func(*maze.Record) {},
		"short passages": func(r *maze.Record) { r.Passages = r.Passages[:1] },
		"far finish":     func(r *maze.Record) { r.Finish = 5 },
		"closed exit":    func(r *maze.Record) { r.Exit = 0 },
		"wrong mask":     func(r *maze.Record) { r.Plan.Mask = maze.Bits{0xff} },
		"huge grid":      func(r *maze.Record) { r.Plan.Columns, r.Plan.Rows = 90000, 90000 },
		"stray stair":    func(r *maze.Record) { r.Plan.Stairs = [][2]maze.Cell{{0, 1}} },
		"stray crossing": func(r *maze.Record) { r.Plan.Crossings = []maze.Crossing{{Cell: 1, Under: [2]int{1, 9}}} },
		"stray key":      func(r *maze.Record) { r.Keys = []maze.Key{{Cell: -3}} },
	} {
		var record maze.Record
		if err := json.Unmarshal(text, &record); err != nil {
			t.Fatal(err)
		}
		damage(&record)
		m, err := record.Restore()
		if name == "" && (err != nil || len(m.Solve()) != 5) {
			t.Errorf("a sound record did not come back: %v", err)
		} else if name != "" && err == nil {
			t.Errorf("%s: restored", name)
		}
	}
}

package generators

import (
	"slices"
	"testing"

	"github.com/mazebook/mazebook/maze"
)

// swastikas counts the figures in a maze by matching templates against its
// lines, with none of the repair's code. Arms are one to four cells long.
func swastikas(m *maze.Maze) (count int) {
	g, lines := m.Grid, map[[2]maze.Point]bool{}
	for e := range maze.Edge(g.Edges()) {
		a, b := g.Joins(e)
		var p, q maze.Point
		switch {
		case g.IsStair(e) || m.IsOpen(e) && b == maze.Outside:
			continue
		case m.IsOpen(e):
			p, q = g.Centre(a), g.Centre(b)
		default:
			from, to := g.Wall(e)
			p, q = g.At(from), g.At(to)
		}
		lines[[2]maze.Point{p, q}], lines[[2]maze.Point{q, p}] = true, true
	}
	step := func(p maze.Point, x, y int32) maze.Point {
		return maze.Point{X: p.X + x*maze.Pitch, Y: p.Y + y*maze.Pitch}
	}
	matches := func(centre maze.Point, arm, hand int32) bool {
		for _, d := range [][2]int32{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			p := centre
			for range arm {
				if !lines[[2]maze.Point{p, step(p, d[0], d[1])}] {
					return false
				}
				p = step(p, d[0], d[1])
			}
			if !lines[[2]maze.Point{p, step(p, -hand*d[1], hand*d[0])}] {
				return false
			}
		}
		return true
	}
	for line := range lines {
		for arm := int32(1); arm <= 4 && line[1] == step(line[0], 1, 0); arm++ {
			if matches(line[0], arm, 1) || matches(line[0], arm, -1) {
				count++
			}
		}
	}
	return count
}

func TestNoMazeShowsASwastika(t *testing.T) {
	before := 0
	for _, algorithm := range Algorithms() {
		for seed := range 24 {
			spec := classicSpec(maze.Square, algorithm, 20, 20, seed)
			before += swastikas(bareTree(t, spec))
			spec.Ends, spec.Loops = AllEnds()[seed%4], seed%3*40
			if m := must(Generate(spec)); swastikas(m) > 0 {
				t.Errorf("%s (%s) shows a swastika", spec.Code(), algorithm)
			}
		}
	}
	if before < 50 {
		t.Errorf("only %d figures were there to repair", before)
	}
}

func TestRepairClearsALargeMaze(t *testing.T) {
	m := must(Generate(classicSpec(maze.Square, Kruskal, 200, 200, 1)))
	checkPerfect(t, "200x200", m)
	if n := swastikas(m); n > 0 {
		t.Errorf("%d figures are left", n)
	}
}

// plantedFigure returns a perfect 15x15 maze with a swastika of corridors, or of walls, in its middle.
func plantedFigure(spec Spec, inWalls bool, arm, hand int) *maze.Maze {
	m := maze.New(must(spec.grid(nil)))
	shut := maze.NewBits(m.Grid.Edges())
	cell := func(x, y int) maze.Cell { return maze.Cell(y*15 + x) }
	draw := func(x, y, dx, dy int) {
		left, top := min(x, x+dx), min(y, y+dy)
		switch sides := m.Grid.Sides(cell(left, top)); {
		case !inWalls:
			m.Open(m.Grid.Between(cell(x, y), cell(x+dx, y+dy)))
		case dx != 0:
			shut.Set(int(sides[sideNorth]))
		default:
			shut.Set(int(sides[sideWest]))
		}
	}
	for _, d := range [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		for i := range arm {
			draw(7+i*d[0], 7+i*d[1], d[0], d[1])
			draw(7+arm*d[0]-i*hand*d[1], 7+arm*d[1]+i*hand*d[0], -hand*d[1], hand*d[0])
		}
	}
	finishTree(m, shut, spec.random())
	placeEnds(m, Corners, nil)
	return m
}

func TestRepairBreaksUpPlantedFiguresAndKeepsTheRoute(t *testing.T) {
	for seed := range 320 {
		spec := classicSpec(maze.Square, Kruskal, 15, 15, seed)
		m := plantedFigure(spec, seed%2 == 0, 1+seed/2%4, seed/8%2*2-1)
		route, planted := m.Solve(), swastikas(m)
		repair(m, routeEdges(m.Grid, route))
		checkPerfect(t, spec.Code(), m)
		if left := swastikas(m); planted == 0 || left > 0 || !slices.Equal(m.Solve(), route) {
			t.Errorf("seed %d: %d figures before and %d after, or the route changed", seed, planted, left)
		}
	}
}

func TestRepairLeavesFixedEdgesAlone(t *testing.T) {
	m := plantedFigure(classicSpec(maze.Square, Kruskal, 15, 15, 1), true, 1, 1)
	before := slices.Clone(m.Passages)
	repair(m, slices.Repeat(maze.Bits{0xff}, len(before)))
	if !slices.Equal(m.Passages, before) {
		t.Error("a fixed edge changed")
	}
}

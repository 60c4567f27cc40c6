package generators

import (
	"testing"

	"github.com/mazebook/mazebook/maze"
)

func TestCornersAreTopLeftAndBottomRight(t *testing.T) {
	m := must(Generate(classicSpec(maze.Square, Prim, 7, 5, 1)))
	if m.Entrance != m.Grid.Sides(0)[sideNorth] || m.Exit != m.Grid.Sides(34)[sideSouth] {
		t.Errorf("the maze runs from cell %d to cell %d, or not through their level sides", m.Start, m.Finish)
	}
}

func TestARoundMazeRunsFromTheTopToTheCentre(t *testing.T) {
	for rings := 1; rings < 15; rings++ {
		spec := classicSpec(maze.Circle, Backtracker, rings, rings, 1)
		spec.Ends = DefaultEnds(maze.Circle)
		m := must(Generate(spec))
		gap, centre := wallMiddle(m.Grid, m.Entrance), m.Grid.Centre(0)
		if m.Finish != 0 || m.Exit != maze.NoEdge || gap.Y >= centre.Y || max(gap.X-centre.X, centre.X-gap.X) > maze.Pitch {
			t.Errorf("%d rings: from %v to cell %d", rings, gap, m.Finish)
		}
	}
}

func TestFarEndsHaveTheLongestRouteBetweenRimCells(t *testing.T) {
	for seed := range 20 {
		spec := classicSpec(maze.Square, Kruskal, 8, 6, seed)
		spec.Ends = Far
		m := must(Generate(spec))
		length := len(m.Solve())
		onRim := func(c maze.Cell) bool { return c%8 == 0 || c%8 == 7 || c < 8 || c >= 40 }
		for from := range maze.Cell(48) {
			steps, _ := m.Distances(from)
			for to := range from {
				if onRim(from) && onRim(to) && int(steps[to]) >= length {
					t.Fatalf("seed %d: cells %d and %d are farther apart than the ends", seed, from, to)
				}
			}
		}
	}
}

func TestEndsNeverOpenIntoAHole(t *testing.T) {
	g := ringGrid()
	for seed := range 200 {
		spec, m := classicSpec(maze.Square, Backtracker, 12, 12, seed), maze.New(g)
		spec.Ends = AllEnds()[seed%4]
		if err := spec.carve(m, spec.random()); err != nil {
			t.Fatal(err)
		}
		for _, gap := range []maze.Edge{m.Entrance, m.Exit} {
			if gap == maze.NoEdge {
				continue
			}
			if p := wallMiddle(g, gap); p.X%(12*maze.Pitch) != 0 && p.Y%(12*maze.Pitch) != 0 {
				t.Fatalf("%s ends, seed %d: a gap at %v", spec.Ends, seed, p)
			}
		}
	}
}

func TestLoopsOpenTheirShareOfDeadEndsAndSpareTheRoute(t *testing.T) {
	for _, tiling := range []maze.Tiling{maze.Square, maze.Hex, maze.Triangle} {
		for _, algorithm := range []Algorithm{Backtracker, Kruskal, Devious} {
			for _, percent := range []int{10, 50, 100} {
				before, after := 0, 0
				for seed := range 8 {
					spec := classicSpec(tiling, algorithm, 20, 20, seed)
					perfect := must(Generate(spec))
					spec.Loops = percent
					looped := must(Generate(spec))
					if was, is := len(perfect.Solve()), len(looped.Solve()); !looped.HasLoops() || 3*is < 2*was {
						t.Fatalf("%s: no loops, or a route cut from %d cells to %d", spec.Code(), was, is)
					}
					before, after = before+deadEndsOf(perfect), after+deadEndsOf(looped)
				}
				t.Log(tiling, algorithm, percent, 100*(before-after)/before)
				// A dead end stays if every way out of it is too short a cut.
				if opened := 100 * (before - after) / before; opened < percent*3/4 || opened > percent+6 {
					t.Errorf("%s %s: %d%% of dead ends opened, not %d%%", tiling, algorithm, opened, percent)
				}
			}
		}
	}
}

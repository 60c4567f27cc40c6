package figure

import (
	"math/rand/v2"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/maze"
)

// The larger grid is traced in more than one batch.
func TestEveryWallIsTracedOnceAndNoPassageIs(t *testing.T) {
	for _, side := range []int{1, 2, 9, 200} {
		g, err := maze.NewGrid(maze.Plan{Tiling: maze.Square, Columns: side, Rows: side})
		if err != nil {
			t.Fatal(err)
		}
		for _, percentOpen := range []int{0, 50, 100} {
			m, random := maze.New(g), rand.New(rand.NewPCG(uint64(side), 1))
			untraced := map[drawing.Dot]int{} // by twice the middle of each wall
			for e := range maze.Edge(g.Edges()) {
				if from, to := g.Wall(e); random.IntN(100) < percentOpen {
					m.Open(e)
				} else {
					untraced[drawing.Dot{X: g.At(from).X + g.At(to).X, Y: g.At(from).Y + g.At(to).Y}]++
				}
			}
			path := wallPath(g, m.Passages)
			var here drawing.Dot
			for _, verb := range path.Verbs {
				for verb == drawing.Line && here != path.Dots[0] {
					step := func(from, to int32) int32 { return from + min(max(to-from, -maze.Pitch), maze.Pitch) }
					next := drawing.Dot{X: step(here.X, path.Dots[0].X), Y: step(here.Y, path.Dots[0].Y)}
					untraced[drawing.Dot{X: here.X + next.X, Y: here.Y + next.Y}]--
					here = next
				}
				if verb == drawing.Move {
					here = path.Dots[0]
				}
				path.Dots = path.Dots[verb.Dots():]
			}
			for middle, count := range untraced {
				if count != 0 {
					t.Fatalf("side %d, %d%% open: the edge at %v is %d strokes short", side, percentOpen, middle, count)
				}
			}
		}
	}
}

package figure

import (
	"image"
	"slices"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/render"
)

// Greys darker than inkGrey are edges. The answer is darker than answerGrey, and shadows and centre lines are not.
const inkGrey, answerGrey = 70, 110

func ribbonPuzzle(t *testing.T, kind maze.Kind, seed uint64) Puzzle {
	t.Helper()
	spec := generators.Spec{Kind: kind, Tiling: maze.Square, Columns: 11, Rows: 14, Ends: generators.Corners, Seed: seed}
	if kind == maze.Roads {
		spec.Tiling = maze.Hex
	}
	m, err := generators.Generate(spec)
	if err != nil {
		t.Fatal(err)
	}
	return Puzzle{Maze: m, Route: m.Solve(), Look: Look{Start: "🐭", Finish: "🧀"}}
}

func (s proofSheet) raster(t *testing.T) image.Image {
	t.Helper()
	picture, err := render.Raster(drawing.Size{W: 110, H: 140}, s.page, proofDots*float64(drawing.Inch))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// From a cell to its neighbour the way is clear, unless it goes under a bridge; and no other way is.
func TestRibbonsReadBackFromPixels(t *testing.T) {
	kit := proofKit(t)
	for seed := range uint64(6) {
		p := ribbonPuzzle(t, []maze.Kind{maze.Weave, maze.Roads}[seed%2], seed)
		m, sheet := p.Maze, proofOf(t, kit, p, false)
		picture := sheet.raster(t)
		for e := range maze.Edge(m.Grid.Edges()) {
			a, b := m.Grid.Joins(e)
			if b == maze.Outside {
				continue
			}
			want := m.IsOpen(e) && !m.Grid.IsUnder(a) && !m.Grid.IsUnder(b)
			if got := sheet.darkest(picture, vectorOf(m.Place(a)), vectorOf(m.Place(b))) > inkGrey; got != want {
				t.Errorf("%s %d: the way from %v to %v is clear: %t, want %t", m.Kind, seed, m.Place(a), m.Place(b), got, want)
			}
		}
	}
}

func TestAnswerKeepsToItsRouteAndDipsUnderBridges(t *testing.T) {
	kit, dips := proofKit(t), 0
	for seed := range uint64(6) {
		p := ribbonPuzzle(t, []maze.Kind{maze.Weave, maze.Roads}[seed%2], seed)
		m, sheet := p.Maze, proofOf(t, kit, p, true)
		picture := sheet.raster(t)
		for c := range maze.Cell(m.Grid.Cells()) {
			step := slices.Index(p.Route, c)
			if m.Grid.IsUnder(c) {
				// Its place shows the lane above, which is checked in its turn.
				dips += min(step+1, 1)
				continue
			}
			// The line cuts corners, so it is looked for a little toward the inside of the bend.
			here := vectorOf(m.Place(c))
			inside := here
			if step > 0 && step < len(p.Route)-1 {
				inside = here.times(0.7).plus(vectorOf(m.Place(p.Route[step-1])).plus(vectorOf(m.Place(p.Route[step+1]))).times(0.15))
			}
			if got := sheet.darkest(picture, here, inside) < answerGrey; got != (step >= 0) && c != m.Start && c != m.Finish {
				t.Errorf("%s %d: the answer shows at %v: %t", m.Kind, seed, m.Place(c), got)
			}
		}
	}
	if dips == 0 {
		t.Error("no route went under a bridge")
	}
}

func TestRibbonsGetTheCorridorTheirBoxWasMadeFor(t *testing.T) {
	for _, kind := range []maze.Kind{maze.Weave, maze.Roads} {
		p := ribbonPuzzle(t, kind, 1)
		if got := Corridor(p, BoxFor(p, 6)); got < 5.95 || got > 6.3 {
			t.Errorf("%s has corridors of %.2f mm, want 6", kind, got)
		}
	}
}

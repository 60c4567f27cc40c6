package poster

import (
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/render"
)

func dotsIn(items []drawing.Item) (dots int) {
	for leaf := range drawing.Leaves(items...) {
		if shape, ok := leaf.Item.(drawing.Shape); ok && !shape.Shared {
			dots += len(shape.Path.Dots)
		}
	}
	return dots
}

func TestEachSheetShowsItsWholePartAndHoldsLittleMore(t *testing.T) {
	faces, err := fonts.NewSet(fonts.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	tiling := Tiling{Page: drawing.Size{W: 148, H: 210}, Margin: 5, Across: 3, Down: 2}
	for walls, grid := range map[figure.Walls]maze.Tiling{figure.Lines: maze.Circle, figure.Blocks: maze.Square, figure.Rounded: maze.Hex} {
		m, err := generators.Generate(generators.Spec{Kind: maze.Classic, Tiling: grid, Columns: 24, Rows: 24, Algorithm: generators.Backtracker, Ends: generators.DefaultEnds(grid)})
		if err != nil {
			t.Fatal(err)
		}
		p := Poster{Kit: canvas.Kit{Fonts: faces}, Maze: m, Route: m.Solve(), Look: figure.Look{Walls: walls}}
		picture, err := p.picture(tiling, "A title across the sheets", true)
		if err != nil {
			t.Fatal(err)
		}
		total := 0
		for sheet, items := range tiling.split(picture) {
			total += dotsIn(items)
			if wrong := pixelsThatDiffer(t, tiling.part(sheet), items, picture); wrong > 0 {
				t.Errorf("%s: sheet %s has %d wrong pixels", walls, tiling.name(sheet), wrong)
			}
		}
		if whole := dotsIn(picture); total > 2*whole {
			t.Errorf("%s: six sheets hold %d points of a picture with %d", walls, total, whole)
		}
	}
}

func pixelsThatDiffer(t *testing.T, part drawing.Rect, a, b []drawing.Item) (wrong int) {
	t.Helper()
	var pixels [2][]uint8
	for i, items := range [...][]drawing.Item{a, b} {
		moved := drawing.Group{Items: items, Shift: drawing.Point{X: -part.X, Y: -part.Y}}
		picture, err := render.Raster(part.Size(), drawing.Page{Items: []drawing.Item{moved}}, 50)
		if err != nil {
			t.Fatal(err)
		}
		pixels[i] = picture.Pix
	}
	for i, level := range pixels[0] {
		// Two line ends that meet are shaded a little differently from one join.
		if gap := int(level) - int(pixels[1][i]); max(gap, -gap) > 127 {
			wrong++
		}
	}
	return wrong
}

func TestNeighboursOverlapAndTheLastSheetEndsThePicture(t *testing.T) {
	tiling := Tiling{Page: drawing.Size{W: 210, H: 297}, Margin: 12.7, Across: 3, Down: 2}
	near := func(a, b drawing.Length) bool { return max(a-b, b-a) < 1e-6 }
	first, last := tiling.part(0), tiling.part(5)
	if !near(first.Intersect(tiling.part(1)).W, 10) || !near(first.Intersect(tiling.part(3)).H, 10) ||
		!near(last.Right(), tiling.Size().W) || !near(last.Bottom(), tiling.Size().H) || !near(first.W, tiling.window().W) {
		t.Errorf("the parts run from %v to %v in %v", first, last, tiling.Size())
	}
}

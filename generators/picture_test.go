package generators

import (
	"testing"

	"github.com/mazebook/mazebook/maze"
)

func TestAPictureRouteFillsItsShapeAndHidesItsOutline(t *testing.T) {
	for _, tiling := range maze.Tilings() {
		var inShape, filled, strays, outline, outlineOpen int
		for _, name := range []string{"heart", "cat", "house", "star", "whale", "pumpkin"} {
			spec, _ := shapedSpec(t, maze.Picture, tiling, 40, ShapeBitmap(name))
			m := luckyTree(t, spec)
			if int64(m.Grid.Cells()) != tiling.Cells(spec.Columns, spec.Rows) {
				t.Fatalf("%s %s: the grid is not whole", tiling, name)
			}
			shape, _ := spec.shapeCells()
			inShape += shape.Count()
			for _, c := range m.Solve() {
				if shape.Has(int(c)) {
					filled++
				} else {
					strays++
				}
			}
			for e := range maze.Edge(m.Grid.Edges()) {
				if a, b := m.Grid.Joins(e); b != maze.Outside && shape.Has(int(a)) != shape.Has(int(b)) {
					outline++
					if m.IsOpen(e) {
						outlineOpen++
					}
				}
			}
		}
		leastFilled := 95
		if tiling == maze.Triangle {
			leastFilled = 85
		}
		report := t.Logf
		if 100*filled < leastFilled*inShape || 100*strays > 8*inShape || 100*outlineOpen < 10*outline {
			report = t.Errorf
		}
		report("%s: the route fills %d%% of the shape and strays by %d%%, and %d%% of the outline is open",
			tiling, 100*filled/inShape, 100*strays/inShape, 100*outlineOpen/outline)
	}
}

func TestPicturesWorkAtEverySmallSize(t *testing.T) {
	for _, tiling := range maze.Tilings() {
		for size := range 49 {
			spec := Spec{Kind: maze.Picture, Tiling: tiling, Columns: 1 + size%7, Rows: 1 + size/7, Ends: Corners, Seed: uint64(size)}
			luckyTree(t, spec)
			spec, _, _ = spec.CutTo(sketch(twoLines...))
			luckyTree(t, spec)
		}
	}
}

func BenchmarkPicture(b *testing.B) {
	spec, _ := shapedSpec(b, maze.Picture, maze.Square, 56, ShapeBitmap("pumpkin"))
	for b.Loop() {
		luckyTree(b, spec)
	}
}

// A large route is sure to draw a swastika somewhere at first.
func TestALargePictureNeedsNoLuck(t *testing.T) {
	spec, _ := shapedSpec(t, maze.Picture, maze.Square, 140, ShapeBitmap("apple"))
	if m, err := Generate(spec); err != nil || showsSwastika(m) {
		t.Errorf("the figure stayed: %v", err)
	}
}

package generators

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// sketch reads a bitmap from rows in which # is ink and a digit is a letter.
func sketch(rows ...string) *Bitmap {
	b := NewBitmap(len(rows[0]), len(rows), func(x, y int) bool { return rows[y][x] == '#' })
	for i, pixel := range strings.Join(rows, "") {
		if '1' <= pixel && pixel <= '9' {
			b.Pixels[i] = byte(pixel - '0')
			b.Letters = max(b.Letters, int(b.Pixels[i]))
		}
	}
	return b
}

func shapedSpec(t testing.TB, kind maze.Kind, tiling maze.Tiling, corridors int, b *Bitmap) (Spec, int) {
	t.Helper()
	spec := Spec{Kind: kind, Tiling: tiling, Ends: Corners}
	spec.Columns, spec.Rows = tiling.Within(corridors*maze.Pitch, corridors*maze.Pitch)
	spec.Columns, spec.Rows = max(spec.Columns, 1), max(spec.Rows, 1)
	spec, likeness, err := spec.CutTo(b)
	if err != nil {
		t.Fatal(err)
	}
	return spec, likeness
}

// luckyTree generates from the Spec's seed or a later one, and checks that the maze is a spanning tree.
func luckyTree(t testing.TB, spec Spec) *maze.Maze {
	t.Helper()
	m, err := Generate(spec)
	for tries := 0; errors.Is(err, ErrUnlucky) && tries < 10; tries++ {
		spec.Seed++
		m, err = Generate(spec)
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, reached := m.Distances(m.Start); len(reached) != m.Grid.Cells() || m.HasLoops() || m.Passages.Count() != len(reached)+1 {
		t.Fatalf("%s is not a spanning tree with two gaps", spec.Code())
	}
	return m
}

func TestEveryShapeIsOneMazeOnEveryGrid(t *testing.T) {
	files, _ := shapeFiles.ReadDir("shapes")
	if len(files) != len(Shapes()) {
		t.Errorf("%d shapes have %d pictures", len(Shapes()), len(files))
	}
	for i, name := range Shapes() {
		for j, tiling := range maze.Tilings() {
			for _, corridors := range []int{1 + (i+j)%5, 8 + (i+j)%20} {
				spec, _ := shapedSpec(t, maze.Classic, tiling, corridors, ShapeBitmap(name))
				if parsed, err := ParseCode(spec.Code()); err != nil || parsed != spec || spec.NeedsArchive() {
					t.Fatalf("the code of %s does not hold it: %v", name, err)
				}
				luckyTree(t, spec)
			}
		}
		if _, likeness := shapedSpec(t, maze.Classic, maze.Square, 24, ShapeBitmap(name)); likeness < 80 {
			t.Errorf("%s has a likeness of %d at 24 columns", name, likeness)
		}
	}
}

// Codes depend on the pictures, the tilings and the cut, so this digest must never change.
func TestShapesAreFrozen(t *testing.T) {
	digest := sha256.New()
	for i, name := range Shapes()[:53] {
		digest.Write(ShapeBitmap(name).Pixels)
		spec, _ := shapedSpec(t, maze.Classic, maze.Tilings()[i%8], 21, ShapeBitmap(name))
		cells, err := spec.shapeCells()
		if err != nil {
			t.Fatal(err)
		}
		digest.Write(cells)
	}
	if got := fmt.Sprintf("%x", digest.Sum(nil)[:8]); got != "199838a1b571108d" {
		t.Errorf("the digest is %s", got)
	}
}

func TestCutKeepsProportionsBridgesIslandsAndDropsSpecks(t *testing.T) {
	spec, _ := shapedSpec(t, maze.Classic, maze.Square, 12, sketch(
		"####....####",
		"####....####",
		"####........",
		"...........#"))
	g := luckyTree(t, spec).Grid
	if topLeft, bottomRight := g.Bounds(); g.Cells() != 12+4+8 ||
		bottomRight.X-topLeft.X != 12*maze.Pitch || bottomRight.Y-topLeft.Y != 3*maze.Pitch {
		t.Errorf("%d cells from %v to %v, want two islands and a bridge of four in 12x3", g.Cells(), topLeft, bottomRight)
	}
}

// Letter 4 lies nearer to letter 1 than to letter 3, and letter 2 has a dot.
var twoLines = []string{
	"......22......",
	"..............",
	"1111..22..3333",
	"1111..22..3333",
	"1111..22..3333",
	"..............",
	"..............",
	"..............",
	"4444..5555....",
	"4444..5555....",
}

func TestTheRouteRunsThroughEveryLetterInOrder(t *testing.T) {
	for _, tiling := range maze.Tilings() {
		for seed, algorithm := range []Algorithm{Backtracker, Kruskal, Wilson, Devious} {
			spec, _ := shapedSpec(t, maze.Classic, tiling, 42, sketch(twoLines...))
			spec.Algorithm, spec.Seed = algorithm, uint64(seed)
			if spec.Input.Letters == nil {
				t.Fatalf("%s: the letters ran together", tiling)
			}
			var met []byte
			for _, c := range luckyTree(t, spec).Solve() {
				if letter := spec.Input.Letters[c]; letter != 0 {
					met = append(met, letter)
				}
			}
			if met = slices.Compact(met); !slices.Equal(met, []byte{1, 2, 3, 4, 5}) {
				t.Errorf("%s %s: the route meets letters %v", tiling, algorithm, met)
			}
		}
	}
}

func TestLettersThatTouchAreIllegible(t *testing.T) {
	spec, likeness := shapedSpec(t, maze.Classic, maze.Square, 4, sketch("1122", "1122"))
	if likeness != 0 {
		t.Errorf("likeness is %d", likeness)
	}
	luckyTree(t, spec)
}

func TestAnInputSurvivesItsArchiveAndDamageIsRefused(t *testing.T) {
	spec, _ := shapedSpec(t, maze.Classic, maze.Organic, 30, sketch(twoLines...))
	text, _ := json.Marshal(spec.Input)
	var in Input
	if err := json.Unmarshal(text, &in); err != nil || spec.WithInput(&in).Code() != spec.Code() {
		t.Fatalf("the input changed on its way through %s: %v", text, err)
	}
	apart := maze.NewBits(spec.Columns * spec.Rows)
	apart.Set(0)
	apart.Set(5)
	for name, damaged := range map[string]Input{
		"short cells":   {Cells: in.Cells[1:]},
		"islands":       {Cells: apart},
		"short letters": {Cells: in.Cells, Letters: in.Letters[1:]},
		"no letters":    {Cells: in.Cells, Letters: make([]byte, len(in.Letters))},
		"import":        {Import: &Import{Start: 9999}},
	} {
		if _, err := Generate(spec.WithInput(&damaged)); !fault.Is(err) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// The figure comes from an independent SHA-256 of the bytes that docs/shapes.md describes.
func TestTheInputHashIsFrozen(t *testing.T) {
	in := Input{Cells: maze.Bits{7}, Letters: []byte{1, 0, 2}, Words: []string{"ab", "c"}, Import: &Import{maze.Bits{9}, 0, 1, -1, 2}}
	if got := in.hash(); got != 294035 {
		t.Errorf("the hash is %d", got)
	}
}

func BenchmarkShape(b *testing.B) {
	spec, _ := shapedSpec(b, maze.Classic, maze.Square, 52, ShapeBitmap("octopus"))
	for b.Loop() {
		luckyTree(b, spec)
	}
}

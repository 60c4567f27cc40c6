package generators

import (
	"bytes"
	"embed"
	"image/color"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// Shapes lists the built-in shapes, in the order that codes number them.
func Shapes() []string {
	return strings.Fields(`
		heart star moon sun cloud diamond cat dog rabbit elephant turtle fish whale butterfly duck bird owl
		snail octopus giraffe dinosaur bear bat car truck bus train tractor plane rocket boat balloon house
		castle crown key trophy tree flower tulip leaf apple mushroom cactus umbrella egg pumpkin ghost
		snowman snowflake bell ice-cream christmas-tree`)
}

// shapeFiles holds a black-and-white picture of each built-in shape. Codes depend on every pixel.
//
//go:embed shapes/*.png
var shapeFiles embed.FS

// shapeBitmaps holds the pictures decoded so far, by name.
var shapeBitmaps sync.Map

// ShapeBitmap returns a built-in shape, which must not be changed, or nil if there is none of that name.
func ShapeBitmap(name string) *Bitmap {
	if known, ok := shapeBitmaps.Load(name); ok {
		return known.(*Bitmap)
	}
	file, _ := shapeFiles.ReadFile("shapes/" + name + ".png") // a missing file fails to decode
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil
	}
	b := NewBitmap(picture.Bounds().Dx(), picture.Bounds().Dy(), func(x, y int) bool {
		return color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y == 0
	})
	b.name = name
	shapeBitmaps.Store(name, b)
	return b
}

// CutTo gives a Spec that has its size the shape of a bitmap. Likeness says,
// from 0 to 100, how well cells of that size show the shape.
func (s Spec) CutTo(b *Bitmap) (shaped Spec, likeness int, err error) {
	whole, err := maze.NewGrid(s.plan())
	if err != nil {
		return s, 0, fault.In("size", "%w; choose a size within them", err)
	}
	c := cut(whole, b, s.Kind)
	if s.Shape = b.name; b.name != "" {
		return s, c.likeness(), nil
	}
	var in Input
	if s.Input != nil {
		in = *s.Input
	}
	in.Cells, in.Letters = c.cells(), c.letters()
	return s.WithInput(&in), c.likeness(), nil
}

// Canvas returns the width and height, in grid units, of the part of a Spec's grid that a shape may cover.
func (s Spec) Canvas() (width, height int) {
	whole, err := maze.NewGrid(s.plan())
	if err != nil {
		return 0, 0
	}
	_, size := canvas(whole, s.Kind)
	return int(size.X), int(size.Y)
}

// Cells returns how many cells are left of a Spec's grid once it is cut to any shape.
func (s Spec) Cells() int64 {
	if kept, _ := s.shapeCells(); kept != nil && s.Kind != maze.Picture { // Generate reports a bad shape
		return int64(kept.Count())
	}
	return s.Tiling.Cells(s.Columns, s.Rows)
}

func (s Spec) hasShape() bool { return s.Shape != "" || s.Input != nil && s.Input.Cells != nil }

// shapeCells returns the cells that the Spec's shape covers, or nil if it has none.
// They are chosen on the plain grid, so that the seed does not change them.
func (s Spec) shapeCells() (maze.Bits, error) {
	if !s.hasShape() {
		return nil, nil
	}
	whole, err := maze.NewGrid(s.plan())
	if err != nil {
		return nil, err
	}
	if s.Shape != "" {
		b := ShapeBitmap(s.Shape)
		if b == nil {
			return nil, fault.In("shape", "there is no shape called %q; %s", s.Shape, fault.Suggest(s.Shape, Shapes()))
		}
		return cut(whole, b, s.Kind).cells(), nil
	}
	if g, err := whole.Masked(s.Input.Cells); err != nil || !s.Input.suits(g) {
		return nil, fault.Errorf("the stored shape of maze %s is damaged; use another copy of the archive", s.Code())
	}
	return s.Input.Cells, nil
}

// suits reports whether the grid cut to the input's cells is in one piece, and agrees with its letters.
func (in *Input) suits(g *maze.Grid) bool {
	return !slices.Contains(waysFrom(g, []maze.Cell{0}, nil).steps, maze.Unreached) &&
		(in.Letters == nil || len(in.Letters) == g.Cells() && slices.Contains(in.Letters, 1) && slices.Max(in.Letters) > 1)
}

// grid returns the Spec's grid, with its seeded geometry and cut to its shape.
func (s Spec) grid(random *rand.Rand) (g *maze.Grid, err error) {
	plan := s.seededPlan(random)
	if plan.Mask, err = s.shapeCells(); err != nil {
		return nil, err
	}
	return maze.NewGrid(plan)
}

func (s Spec) seededPlan(random *rand.Rand) maze.Plan {
	plan := s.plan()
	plan.Sites = s.Tiling.Scatter(s.Columns, s.Rows, random)
	return plan
}

// levelGaps returns the edges of a rim that face up or down, since
// pages leave room above and below a maze for its arrows and pictures.
func levelGaps(g *maze.Grid, rim []maze.Edge) []maze.Edge {
	if hasRows(g) {
		return rim
	}
	level := slices.DeleteFunc(slices.Clone(rim), func(e maze.Edge) bool {
		from, to := g.Wall(e)
		dx, dy := g.At(to).X-g.At(from).X, g.At(to).Y-g.At(from).Y
		return max(dx, -dx) <= max(dy, -dy)
	})
	if len(level) < 2 {
		return rim
	}
	return level
}

// endInLetters starts a maze of several letters at the far end of the first
// and finishes it at the far end of the last, so that its route passes
// through them all. It leaves any other maze alone.
func (s Spec) endInLetters(m *maze.Maze) {
	if s.Input == nil || s.Input.Letters == nil {
		return
	}
	g, letters := m.Grid, s.Input.Letters
	rim, last := outerRim(g), slices.Max(letters)
	farthestIn := func(letter byte, from maze.Cell) maze.Edge {
		gaps := slices.DeleteFunc(slices.Clone(rim), func(e maze.Edge) bool { return letters[rimCell(g, e)] != letter })
		if len(gaps) == 0 {
			gaps = slices.Clone(rim)
		}
		// At the top or foot of a letter, an end's picture has room beside it.
		gaps = levelGaps(g, gaps)
		height := func(e maze.Edge) int64 { return int64(wallMiddle(g, e).Y) }
		top, foot := height(highest(gaps, func(e maze.Edge) int64 { return -height(e) })), height(highest(gaps, height))
		gaps = slices.DeleteFunc(gaps, func(e maze.Edge) bool { return min(height(e)-top, foot-height(e)) > maze.Pitch })
		steps := waysFrom(g, []maze.Cell{from}, nil).steps
		return highest(gaps, func(e maze.Edge) int64 { return int64(steps[rimCell(g, e)]) })
	}
	entrance := farthestIn(1, maze.Cell(slices.Index(letters, last)))
	rim = awayFrom(g, rim, entrance)
	setEnds(m, entrance, farthestIn(last, rimCell(g, entrance)))
}

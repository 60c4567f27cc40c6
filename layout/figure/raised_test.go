package figure

import (
	"image"
	"math"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/render"
	"github.com/mazebook/mazebook/templates"
)

// A proofSheet is a puzzle drawn on a small page.
type proofSheet struct {
	Placement
	page drawing.Page
}

var proofBox = drawing.Rect{X: 5, Y: 5, W: 100, H: 130}

func proofKit(t *testing.T) canvas.Kit {
	t.Helper()
	faces, err := fonts.NewSet(fonts.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	return canvas.Kit{Fonts: faces, Labels: templates.Labels("en")}
}

func proofPuzzle(t *testing.T, kind maze.Kind, seed uint64, view View) Puzzle {
	t.Helper()
	spec := generators.Spec{Kind: kind, Tiling: maze.Square, Columns: 13, Rows: 15, Ends: generators.Corners, Seed: seed}
	spec.Quest.Keys = 3
	if kind == maze.Floors {
		spec.Columns, spec.Rows = 7, 6
		spec.Floors = generators.FloorsOptions{Count: 5, Across: 2, Stairs: 12, Circuits: 1}
	}
	m, err := generators.Generate(spec)
	if err != nil {
		t.Fatal(err)
	}
	return Puzzle{Maze: m, Route: m.Solve(), Look: Look{View: view, Start: "🐭", Finish: "🧀"}}
}

func proofOf(t *testing.T, kit canvas.Kit, p Puzzle, answer bool) proofSheet {
	t.Helper()
	c := canvas.New(kit)
	at := Draw(c, proofBox, p, answer)
	page, err := c.Page("")
	if err != nil {
		t.Fatal(err)
	}
	if ink := drawing.Bounds(page.Items...); ink.Union(proofBox).W > proofBox.W+0.5 || ink.Union(proofBox).H > proofBox.H+0.5 {
		t.Errorf("the drawing takes %v, outside its box %v", ink, proofBox)
	}
	return proofSheet{at, page}
}

const proofDots = 6 // to the millimetre

// darkest returns the darkest grey on a straight line between two points of the grid.
func (s proofSheet) darkest(picture image.Image, from, to vector) uint32 {
	least := uint32(math.MaxUint32)
	for i := range 65 {
		p := s.onPage(from.plus(to.minus(from).times(float64(i) / 64)))
		grey, _, _, _ := picture.At(int(p.X*proofDots), int(p.Y*proofDots)).RGBA()
		least = min(least, grey>>8)
	}
	return least
}

// Every passage must show clear floor from centre to centre, and every wall and bank must cut it.
func TestRaisedWallsAndRiversHideNoOpening(t *testing.T) {
	kit := proofKit(t)
	for seed := range uint64(3) {
		for _, p := range []Puzzle{
			proofPuzzle(t, maze.Classic, seed, Raised), proofPuzzle(t, maze.Quest, seed, Raised), proofPuzzle(t, maze.Quest, seed, Flat),
		} {
			m, g := p.Maze, p.Maze.Grid
			m.Keys, m.Doors = nil, nil
			sheet := proofOf(t, kit, p, false)
			picture, err := render.Raster(drawing.Size{W: 110, H: 140}, sheet.page, proofDots*25.4)
			if err != nil {
				t.Fatal(err)
			}
			for e := range maze.Edge(g.Edges()) {
				a, b := g.Joins(e)
				if b == maze.Outside || m.River != nil && m.River.Side(g.Centre(a))*m.River.Side(g.Centre(b)) == 0 {
					continue
				}
				if grey := sheet.darkest(picture, vectorOf(g.Centre(a)), vectorOf(g.Centre(b))); (grey > 240) != m.IsOpen(e) {
					t.Errorf("%s %s, seed %d: the way from cell %d to %d is open: %t, but its darkest grey is %d",
						p.Look.View, m.Kind, seed, a, b, m.IsOpen(e), grey)
				}
			}
		}
	}
}

func TestLooksThatCannotBeDrawnAreRefused(t *testing.T) {
	for _, test := range []struct {
		look    Look
		kind    maze.Kind
		tiling  maze.Tiling
		refused bool
	}{
		{Look{View: Raised}, maze.Classic, maze.Square, false},
		{Look{View: Raised, Walls: Lines}, maze.Quest, maze.Square, false},
		{Look{Walls: Blocks}, maze.Floors, maze.Hex, false},
		{Look{View: Raised}, maze.Classic, maze.Hex, true},
		{Look{View: Raised}, maze.Floors, maze.Square, true},
		{Look{View: Raised, Walls: Rounded}, maze.Classic, maze.Square, true},
		{Look{Walls: Blocks}, maze.Quest, maze.Square, true},
	} {
		if err := test.look.Check(test.kind, test.tiling); fault.Is(err) != test.refused {
			t.Errorf("%+v gave the error %v", test, err)
		}
	}
}

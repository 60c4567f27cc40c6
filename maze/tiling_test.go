package maze

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func scattered(t testing.TB, tiling Tiling, columns, rows int) *Grid {
	t.Helper()
	sites := tiling.Scatter(columns, rows, rand.New(rand.NewPCG(uint64(columns), uint64(rows))))
	g, err := NewGrid(Plan{Tiling: tiling, Columns: columns, Rows: rows, Sites: sites})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func forEachTiling(t *testing.T, check func(*testing.T, *Grid)) {
	sizes := []int{1, 2, 3, 4, 5, 8, 13, 30}
	for _, tiling := range Tilings() {
		for _, columns := range sizes {
			for _, rows := range sizes {
				t.Run(fmt.Sprintf("%s/%dx%d", tiling, columns, rows), func(t *testing.T) {
					check(t, scattered(t, tiling, columns, rows))
				})
			}
		}
	}
}

func TestTilingsAreConnectedPlaneGraphs(t *testing.T) {
	forEachTiling(t, func(t *testing.T, g *Grid) {
		plan := g.Plan()
		if want := plan.Tiling.Cells(plan.Columns, plan.Rows); int64(g.Cells()) != want {
			t.Errorf("%d cells, but Cells says %d", g.Cells(), want)
		}
		m, corners := New(g), map[Point]bool{}
		for e := range Edge(g.Edges()) {
			m.Open(e)
			from, to := g.Wall(e)
			corners[g.At(from)], corners[g.At(to)] = true, true
			if a, b := g.Joins(e); b != Outside && g.Between(a, b) != e {
				t.Errorf("cells %d and %d share two sides", a, b)
			}
		}
		if euler := len(corners) - g.Edges() + g.Cells(); euler != 1 {
			t.Errorf("corners - edges + cells = %d, want 1", euler)
		}
		if _, reached := m.Distances(0); len(reached) != g.Cells() {
			t.Errorf("%d of %d cells are connected", len(reached), g.Cells())
		}
	})
}

func TestSidesRunClockwiseAndAdmitAPencil(t *testing.T) {
	forEachTiling(t, func(t *testing.T, g *Grid) {
		for c := range Cell(g.Cells()) {
			sides, centre := g.Sides(c), g.Centre(c)
			for i, e := range sides {
				from, to := g.Side(e, c)
				if next, _ := g.Side(sides[(i+1)%len(sides)], c); next != to {
					t.Fatalf("the sides of cell %d do not join up", c)
				}
				p, q := g.At(from), g.At(to)
				length := math.Sqrt(float64(p.SquaredDistance(q)))
				room := float64((p.X-centre.X)*(q.Y-centre.Y)-(p.Y-centre.Y)*(q.X-centre.X)) / length
				if _, arc := g.Arc(e); length < 0.75*Pitch || room <= 0 || room < 0.375*Pitch && !arc {
					t.Fatalf("cell %d has a side %.0f long, %.0f to the left of its centre", c, length, room)
				}
			}
		}
	})
}

func TestWithinGivesTheLargestSizeThatFits(t *testing.T) {
	extent := func(tiling Tiling, columns, rows int) (width, height int) {
		g, err := NewGrid(Plan{Tiling: tiling, Columns: columns, Rows: rows})
		if err != nil {
			t.Fatal(err)
		}
		topLeft, bottomRight := g.Bounds()
		return int(bottomRight.X - topLeft.X), int(bottomRight.Y - topLeft.Y)
	}
	for _, tiling := range Tilings() {
		for width := 0; width < 16*Pitch; width += 53 {
			height := 1000 + width*7%3000
			columns, rows := tiling.Within(width, height)
			if columns < 1 || rows < 1 {
				continue
			}
			if w, h := extent(tiling, columns, rows); w > width || h > height {
				t.Errorf("%s %dx%d is %dx%d, in a box of %dx%d", tiling, columns, rows, w, h, width, height)
			}
			w, h := extent(tiling, columns+1, rows+1)
			if tiling == Circle && w <= min(width, height) || tiling != Circle && (w <= width || h <= height) {
				t.Errorf("%s has room for more than %dx%d in %dx%d", tiling, columns, rows, width, height)
			}
		}
	}
}

func TestCircleCellsAreEvenAndItsArcsTrue(t *testing.T) {
	g := scattered(t, Circle, 60, 60)
	var widths []float64
	for e := range Edge(g.Edges()) {
		from, to := g.Wall(e)
		pivot, arc := g.Arc(e)
		radius := func(c Corner) float64 { return math.Sqrt(float64(pivot.SquaredDistance(g.At(c)))) }
		if off := math.Abs(math.Remainder(radius(from), Pitch)); off > 1 || arc != (math.Abs(radius(from)-radius(to)) < 2) {
			t.Fatalf("edge %d runs from radius %.1f to %.1f, and arc is %t", e, radius(from), radius(to), arc)
		}
		if arc {
			widths = append(widths, math.Sqrt(float64(g.At(from).SquaredDistance(g.At(to)))))
		}
	}
	if spread := slices.Max(widths) / slices.Min(widths); spread > 2 {
		t.Errorf("the widest cell is %.2f times the narrowest", spread)
	}
}

func TestOrganicRefusesDamagedSites(t *testing.T) {
	good := scattered(t, Organic, 4, 4).Plan()
	middle := 12 * numbersPerJoint
	for name, damage := range map[string]func([]int32) []int32{
		"too few":       func(s []int32) []int32 { return s[1:] },
		"unknown split": func(s []int32) []int32 { s[middle] = 3; return s },
		"split rim":     func(s []int32) []int32 { s[0] = falling; return s },
		"far corner":    func(s []int32) []int32 { s[middle+1] = math.MaxInt32; return s },
		"short side":    func(s []int32) []int32 { copy(s[middle:], []int32{falling, 0, 0, 1, 1}); return s },
	} {
		plan := good
		plan.Sites = damage(slices.Clone(good.Sites))
		if _, err := NewGrid(plan); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

func BenchmarkTilings(b *testing.B) {
	for _, tiling := range Tilings() {
		b.Run(string(tiling), func(b *testing.B) {
			known, _ := tiling.tiler()
			random := rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				if _, err := known.build(Plan{Columns: 30, Rows: 30, Sites: tiling.Scatter(30, 30, random)}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestTheBoundsOfACutCircleHoldItsArcs(t *testing.T) {
	whole := scattered(t, Circle, 1, 1)
	top := NewBits(whole.Cells())
	top.Set(1)
	g, err := whole.Masked(top)
	if err != nil {
		t.Fatal(err)
	}
	if topLeft, _ := g.Bounds(); topLeft.Y != 0 {
		t.Errorf("the top cell reaches up to %d, want 0", topLeft.Y)
	}
}

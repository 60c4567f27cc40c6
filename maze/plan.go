package maze

import (
	"errors"
	"fmt"
	"sync"
	"weak"
)

// The limits of one grid.
const (
	MaxCells = 10_000_000
	MaxSide  = 100_000 // columns or rows; it keeps every coordinate within 32 bits
)

// A Plan is everything that decides a grid. Its steps apply in the order of
// its fields, and each names cells as the step before it numbered them.
type Plan struct {
	Tiling  Tiling `json:"tiling"`
	Columns int    `json:"columns"`
	Rows    int    `json:"rows"`
	// Sites is the geometry of a seeded tiling.
	Sites []int32 `json:"sites,omitempty"`
	// Mask, if present, holds the cells to keep.
	Mask Bits `json:"mask,omitempty"`
	// Floors, if more than one, repeats the cells side by side, FloorsAcross to a row.
	Floors       int        `json:"floors,omitempty"`
	FloorsAcross int        `json:"floors_across,omitempty"`
	Stairs       [][2]Cell  `json:"stairs,omitempty"`
	Crossings    []Crossing `json:"crossings,omitempty"`
}

// Check reports whether the plan's tiling is known and its size within the limits.
func (p Plan) Check() error {
	if _, ok := p.Tiling.tiler(); !ok {
		return fmt.Errorf("there is no grid called %q", p.Tiling)
	}
	if min(p.Columns, p.Rows) < 1 || max(p.Columns, p.Rows) > MaxSide || p.Floors < 0 || p.Floors > MaxFloors ||
		p.Tiling.Cells(p.Columns, p.Rows)*int64(max(p.Floors, 1)) > MaxCells {
		return fmt.Errorf("the %s grid of %dx%d is outside the limits of 1 to %d cells, and %d along a side",
			p.Tiling, p.Columns, p.Rows, MaxCells, MaxSide)
	}
	return nil
}

// NewGrid builds the grid of a plan, which must not change afterwards.
func NewGrid(plan Plan) (*Grid, error) {
	if err := plan.Check(); err != nil {
		return nil, err
	}
	g, err := wholeGrid(Plan{Tiling: plan.Tiling, Columns: plan.Columns, Rows: plan.Rows, Sites: plan.Sites})
	if err == nil && plan.Mask != nil {
		g, err = g.Masked(plan.Mask)
	}
	if err == nil && plan.Floors > 1 {
		g, err = g.Stacked(plan.Floors, plan.FloorsAcross)
	}
	if err == nil && len(plan.Stairs) > 0 {
		g, err = g.WithStairs(plan.Stairs)
	}
	if err == nil && len(plan.Crossings) > 0 {
		g, err = g.WithCrossings(plan.Crossings)
	}
	return g, err
}

type regularSize struct {
	tiling        Tiling
	columns, rows int
}

// regularGrids finds a grid again for as long as some maze is using it.
var regularGrids sync.Map // regularSize to weak.Pointer[Grid]

func wholeGrid(plan Plan) (*Grid, error) {
	size, regular := regularSize{plan.Tiling, plan.Columns, plan.Rows}, plan.Sites == nil
	if shared, ok := regularGrids.Load(size); ok && regular {
		if g := shared.(weak.Pointer[Grid]).Value(); g != nil {
			return g, nil
		}
	}
	known, _ := plan.Tiling.tiler()
	g, err := known.build(plan)
	if err != nil {
		return nil, err
	}
	g.plan = plan
	if regular {
		regularGrids.Store(size, weak.Make(g))
	}
	return g, nil
}

// Masked returns the part of a whole grid that keep holds. Cells keep their
// order, and corners their numbers.
func (g *Grid) Masked(keep Bits) (*Grid, error) {
	if !keep.fits(g.Cells()) || keep.Count() == 0 {
		return nil, errors.New("the shape's cells do not match its grid")
	}
	b := newBuilder(g.corners, keep.Count(), len(g.sides.all)/g.Cells()*keep.Count())
	b.plan, b.cornerRing, b.pivot = g.plan, g.cornerRing, g.pivot
	b.plan.Mask = keep
	var outline []Corner
	for c := range Cell(g.Cells()) {
		if keep.Has(int(c)) {
			outline = g.outline(outline[:0], c, 0)
			b.addCell(g.centres[c], outline...)
		}
	}
	return b.finish(), nil
}

// holds reports whether every one of the cells is in the grid.
func (g *Grid) holds(cells ...Cell) bool {
	for _, c := range cells {
		if c < 0 || int(c) >= g.Cells() {
			return false
		}
	}
	return true
}

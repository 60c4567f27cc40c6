package maze

import (
	"errors"
	"slices"
)

// WeaveWidth is the width of a weave's corridors in grid units. The rest of
// a Pitch is the gap that shows which of two passes over the other.
const WeaveWidth = 184

// A Crossing splits a cell in two at one position. The lower cell takes the
// two sides that Under counts out, and the upper cell keeps the rest.
type Crossing struct {
	Cell  Cell   `json:"cell"`
	Under [2]int `json:"under"`
}

// WithCrossings returns the grid with one more cell for each crossing. The
// new cells follow the old ones, and edges keep their numbers.
func (g *Grid) WithCrossings(crossings []Crossing) (*Grid, error) {
	woven := *g
	woven.plan.Crossings = crossings
	woven.edges, woven.pairs, woven.centres = slices.Clone(g.edges), slices.Clone(g.pairs), slices.Clone(g.centres)
	split := NewBits(g.Cells())
	var lowerSides []Edge
	for _, crossing := range crossings {
		upper, lower := crossing.Cell, Cell(len(woven.centres))
		if !g.holds(upper) || split.Has(int(upper)) || crossing.Under[0] < 0 ||
			crossing.Under[0] >= crossing.Under[1] || crossing.Under[1] >= len(g.Sides(upper)) {
			return nil, errors.New("a crossing does not fit its cell")
		}
		split.Set(int(upper))
		woven.centres = append(woven.centres, g.centres[upper])
		for _, side := range crossing.Under {
			e := g.Sides(upper)[side]
			lowerSides = append(lowerSides, e)
			woven.pairs[e] ^= upper ^ lower
			if woven.edges[e].a == upper {
				woven.edges[e].a = lower
			}
		}
	}
	woven.sides = newSideLists(len(g.sides.all))
	for c := range Cell(g.Cells()) {
		for _, e := range g.Sides(c) {
			if a, b := woven.Joins(e); a == c || b == c {
				woven.sides.all = append(woven.sides.all, e)
			}
		}
		woven.sides.endCell()
	}
	for pair := range slices.Chunk(lowerSides, 2) {
		woven.sides.all = append(woven.sides.all, pair...)
		woven.sides.endCell()
	}
	return &woven, nil
}

// IsUnder reports whether a cell is the lower one of a crossing.
func (g *Grid) IsUnder(c Cell) bool { return int(c) >= g.Cells()-len(g.plan.Crossings) }

// Lower returns the lower cell of the plan's crossing number i.
func (g *Grid) Lower(i int) Cell { return Cell(g.Cells() - len(g.plan.Crossings) + i) }

// Upper returns the cell that lies over the lower cell of a crossing.
func (g *Grid) Upper(lower Cell) Cell { return g.plan.Crossings[lower-g.Lower(0)].Cell }

package maze

import (
	"errors"
	"slices"
)

// MaxFloors is the most floors that a grid can have.
const MaxFloors = 5

// StairLetters name a maze's stairs in turn, and so limit their number. I and O would pass for digits.
const StairLetters = "ABCDEFGHJKLMNPQRSTUVWXYZ"

// FloorGap is the space between neighbouring floors, in grid units.
const FloorGap = 2 * Pitch

// Stacked returns floors copies of the grid side by side, across to a row.
// Cells are numbered floor by floor.
func (g *Grid) Stacked(floors, across int) (*Grid, error) {
	if across < 1 || across > floors || g.cornerRing != nil {
		return nil, errors.New("the floors cannot be set side by side")
	}
	shift := func(floor int, p Point) Point {
		return Point{
			p.X + int32(floor%across)*(g.max.X-g.min.X+FloorGap),
			p.Y + int32(floor/across)*(g.max.Y-g.min.Y+FloorGap),
		}
	}
	corners := make([]Point, 0, floors*len(g.corners))
	for floor := range floors {
		for _, corner := range g.corners {
			corners = append(corners, shift(floor, corner))
		}
	}
	b := newBuilder(corners, floors*g.Cells(), floors*len(g.sides.all))
	b.plan = g.plan
	b.plan.Floors, b.plan.FloorsAcross = floors, across
	var outline []Corner
	for floor := range floors {
		for c := range Cell(g.Cells()) {
			outline = g.outline(outline[:0], c, Corner(floor*len(g.corners)))
			b.addCell(shift(floor, g.centres[c]), outline...)
		}
	}
	return b.finish(), nil
}

// Floor returns the floor that a cell is on, from 0.
func (g *Grid) Floor(c Cell) int { return int(c) * max(g.plan.Floors, 1) / g.Cells() }

// WithStairs returns the grid with one more edge for each pair of cells, the
// lower first. The new edges follow the old ones.
func (g *Grid) WithStairs(stairs [][2]Cell) (*Grid, error) {
	if len(stairs) > len(StairLetters) {
		return nil, errors.New("there are more stairs than letters to name them")
	}
	joined := *g
	joined.plan.Stairs = stairs
	joined.edges, joined.pairs = slices.Clone(g.edges), slices.Clone(g.pairs)
	added := make(map[Cell][]Edge, 2*len(stairs))
	for _, stair := range stairs {
		lower, upper := stair[0], stair[1]
		if !g.holds(lower, upper) || g.Floor(upper) != g.Floor(lower)+1 {
			return nil, errors.New("a stair does not lead to the next floor")
		}
		added[lower] = append(added[lower], Edge(len(joined.edges)))
		added[upper] = append(added[upper], Edge(len(joined.edges)))
		joined.edges = append(joined.edges, edge{lower, noCorner, noCorner})
		joined.pairs = append(joined.pairs, lower^upper)
	}
	joined.sides = newSideLists(len(g.sides.all) + 2*len(stairs))
	for c := range Cell(g.Cells()) {
		joined.sides.all = append(append(joined.sides.all, g.Sides(c)...), added[c]...)
		joined.sides.endCell()
	}
	return &joined, nil
}

// IsStair reports whether an edge joins two floors.
func (g *Grid) IsStair(e Edge) bool { return g.edges[e].from == noCorner }

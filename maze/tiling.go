package maze

import "slices"

// A Tiling is a pattern of cells.
type Tiling string

// The tilings.
const (
	Square   Tiling = "square"
	Hex      Tiling = "hex"
	Triangle Tiling = "triangle"
	Circle   Tiling = "circle"
	Octagon  Tiling = "octagon"
	Brick    Tiling = "brick"
	Cairo    Tiling = "cairo"
	Organic  Tiling = "organic"
)

// narrowestOpening is the shortest side that two cells of any tiling share.
const narrowestOpening = Pitch * 3 / 4

// A tiler is what one tiling knows.
type tiler struct {
	name Tiling
	// build makes the whole grid of a plan, before any mask.
	build func(Plan) (*Grid, error)
	// cells counts a grid's cells without building it.
	cells func(columns, rows int) int64
	// within returns the largest size that fits a box, in grid units.
	within func(width, height int) (columns, rows int)
}

// Codes hold an index into this table, so it only ever grows at its end.
var tilers = []tiler{
	{Square, squareGrid, product, squaresWithin},
	{Hex, hexGrid, product, hexesWithin},
	{Triangle, triangleGrid, product, trianglesWithin},
	{Circle, circleGrid, circleCells, ringsWithin},
	{Octagon, octagonGrid, product, octagonsWithin},
	{Brick, brickGrid, product, bricksWithin},
	{Cairo, cairoGrid, cairoCells, cairoWithin},
	{Organic, organicGrid, product, organicWithin},
}

func product(columns, rows int) int64 { return int64(columns) * int64(rows) }

// Tilings lists every tiling, in the order that codes number them.
func Tilings() []Tiling {
	names := make([]Tiling, len(tilers))
	for i, t := range tilers {
		names[i] = t.name
	}
	return names
}

func (t Tiling) tiler() (tiler, bool) {
	i := slices.IndexFunc(tilers, func(known tiler) bool { return known.name == t })
	return tilers[max(i, 0)], i >= 0
}

// Cells returns how many cells the tiling has at a size.
func (t Tiling) Cells(columns, rows int) int64 {
	known, _ := t.tiler()
	return known.cells(columns, rows)
}

// Within returns the largest size that fits a box, which is given in grid
// units. In a box too small for any, a number is zero or less.
func (t Tiling) Within(width, height int) (columns, rows int) {
	known, _ := t.tiler()
	return known.within(width, height)
}

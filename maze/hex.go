package maze

// A hexagon stands on a point, and its sides are four fifths of a Pitch.
const (
	hexHalfWidth = 168
	hexHalfSide  = 96
)

// hexGrid numbers its cells row by row. Odd rows are shifted half a cell to the right.
func hexGrid(plan Plan) (*Grid, error) {
	const w, s = hexHalfWidth, hexHalfSide
	columns, rows := int32(plan.Columns), int32(plan.Rows)
	m := newMosaic(Point{(2*columns + 1) * w, (3*rows + 1) * s}, plan.Columns*plan.Rows, 6)
	for row := range rows {
		for column := range columns {
			x, y := (2*column+1+row%2)*w, (3*row+2)*s
			m.addTile(Point{x, y}, Point{x, y - 2*s}, Point{x + w, y - s}, Point{x + w, y + s},
				Point{x, y + 2*s}, Point{x - w, y + s}, Point{x - w, y - s})
		}
	}
	return m.finish(), nil
}

func hexesWithin(width, height int) (columns, rows int) {
	return (width - hexHalfWidth) / (2 * hexHalfWidth), (height - hexHalfSide) / (3 * hexHalfSide)
}

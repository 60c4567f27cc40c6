package maze

// An octagon is a square of side 2*octagonHalfWidth with its corners cut off.
const (
	octagonHalfSide  = 96
	octagonHalfWidth = 228
	octagonStep      = octagonHalfSide + octagonHalfWidth
)

// octagonGrid is a chequerboard of octagons and small squares, numbered row
// by row. The first cell is an octagon.
func octagonGrid(plan Plan) (*Grid, error) {
	const s, w = octagonHalfSide, octagonHalfWidth
	columns, rows := int32(plan.Columns), int32(plan.Rows)
	m := newMosaic(Point{columns*octagonStep + w - s, rows*octagonStep + w - s}, plan.Columns*plan.Rows, 6)
	for row := range rows {
		for column := range columns {
			x, y := column*octagonStep+w, row*octagonStep+w
			if (row+column)%2 == 1 {
				m.addTile(Point{x, y}, Point{x - s, y - s}, Point{x + s, y - s}, Point{x + s, y + s}, Point{x - s, y + s})
				continue
			}
			m.addTile(Point{x, y}, Point{x - s, y - w}, Point{x + s, y - w}, Point{x + w, y - s}, Point{x + w, y + s},
				Point{x + s, y + w}, Point{x - s, y + w}, Point{x - w, y + s}, Point{x - w, y - s})
		}
	}
	return m.finish(), nil
}

func octagonsWithin(width, height int) (columns, rows int) {
	const overhang = octagonHalfWidth - octagonHalfSide
	return (width - overhang) / octagonStep, (height - overhang) / octagonStep
}

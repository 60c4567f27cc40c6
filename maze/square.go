package maze

// squareGrid numbers its cells, and its corners, row by row. A cell's sides
// are north, east, south and west.
func squareGrid(plan Plan) (*Grid, error) {
	columns, rows := int32(plan.Columns), int32(plan.Rows)
	corners := make([]Point, 0, (columns+1)*(rows+1))
	for y := range rows + 1 {
		for x := range columns + 1 {
			corners = append(corners, Point{x * Pitch, y * Pitch})
		}
	}
	b := newBuilder(corners, plan.Columns*plan.Rows, 4*plan.Columns*plan.Rows)
	for y := range rows {
		for x := range columns {
			above, below := Corner(y*(columns+1)+x), Corner((y+1)*(columns+1)+x)
			b.addCell(Point{x*Pitch + Pitch/2, y*Pitch + Pitch/2}, above, above+1, below+1, below)
		}
	}
	return b.finish(), nil
}

func squaresWithin(width, height int) (columns, rows int) { return width / Pitch, height / Pitch }

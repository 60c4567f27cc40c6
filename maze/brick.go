package maze

// halfBrick is how far each course of bricks is shifted from the last. A brick is one Pitch high.
const halfBrick = 216

// brickGrid numbers its cells row by row. Odd rows begin with a half brick and even rows end with one.
func brickGrid(plan Plan) (*Grid, error) {
	columns, rows := int32(plan.Columns), int32(plan.Rows)
	width := (2*columns - 1) * halfBrick
	m := newMosaic(Point{width, rows * Pitch}, plan.Columns*plan.Rows, 6)
	var outline []Point
	for row := range rows {
		top, bottom := row*Pitch, (row+1)*Pitch
		for column := range columns {
			start := (2*column - row%2) * halfBrick
			left, right := max(start, 0), min(start+2*halfBrick, width)
			middle, whole := (left+right)/2, right-left > halfBrick
			outline = append(outline[:0], Point{left, top})
			if whole && row > 0 {
				outline = append(outline, Point{middle, top})
			}
			outline = append(outline, Point{right, top}, Point{right, bottom})
			if whole && row < rows-1 {
				outline = append(outline, Point{middle, bottom})
			}
			outline = append(outline, Point{left, bottom})
			m.addTile(Point{middle, top + Pitch/2}, outline...)
		}
	}
	return m.finish(), nil
}

func bricksWithin(width, height int) (columns, rows int) {
	return (width/halfBrick + 1) / 2, height / Pitch
}

package maze

import "slices"

// A circle one Pitch across just fits in a triangle.
const (
	triangleHalfBase = 210
	triangleHeight   = 360
)

// triangleGrid numbers its cells row by row, and the first points up. The
// cells at the ends of a row are squared off, so that the rim is a rectangle.
func triangleGrid(plan Plan) (*Grid, error) {
	const w, h = triangleHalfBase, triangleHeight
	columns, rows := int32(plan.Columns), int32(plan.Rows)
	m := newMosaic(Point{(columns + 1) * w, rows * h}, plan.Columns*plan.Rows, 3)
	var outline []Point
	for row := range rows {
		for column := range columns {
			x, tip, base := (column+1)*w, row*h, (row+1)*h
			pointsDown := (row+column)%2 == 1
			if pointsDown {
				tip, base = base, tip
			}
			centre := Point{x, (tip + 2*base) / 3}
			outline = outline[:0]
			if column == 0 {
				outline = append(outline, Point{x - w, tip})
				centre = Point{centre.X - w/7*2, (tip + base) / 2}
			}
			if columns > 1 {
				outline = append(outline, Point{x, tip})
			}
			if column == columns-1 {
				outline = append(outline, Point{x + w, tip})
				centre = Point{centre.X + w/7*2, (tip + base) / 2}
			}
			outline = append(outline, Point{x + w, base}, Point{x - w, base})
			if pointsDown {
				slices.Reverse(outline)
			}
			m.addTile(centre, outline...)
		}
	}
	return m.finish(), nil
}

func trianglesWithin(width, height int) (columns, rows int) {
	return width/triangleHalfBase - 1, height / triangleHeight
}

package maze

// Cairo pentagons come in pairs, back to back on a short spine in the middle
// of a square block. The spines alternate between lying and standing, and the
// tip of each pentagon reaches the end of the spine in the next block.
const (
	cairoBlock     = 400
	cairoHalfSpine = 100
	cairoCentre    = 140 // from the spine
)

// cairoBlocks returns how many blocks stand for n columns or rows. With two
// cells to a block, five for seven gives about columns times rows cells.
func cairoBlocks(n int) int { return (5*n + 3) / 7 }

// cairoGrid numbers its cells block by block, row by row, the upper or left
// one first. At the rim tips are cut off and spines run on, leaving a rectangle.
func cairoGrid(plan Plan) (*Grid, error) {
	across, down := int32(cairoBlocks(plan.Columns)), int32(cairoBlocks(plan.Rows))
	extent := Point{across * cairoBlock, down * cairoBlock}
	m := newMosaic(extent, 2*int(across*down), 5)
	for row := range down {
		for column := range across {
			middle := Point{column*cairoBlock + cairoBlock/2, row*cairoBlock + cairoBlock/2}
			standing := (row + column) % 2
			m.addPentagon(middle, Point{-standing, standing - 1}, extent)
			m.addPentagon(middle, Point{standing, 1 - standing}, extent)
		}
	}
	return m.finish(), nil
}

// addPentagon adds the cell whose tip points along a unit vector from the middle of a block.
func (m *mosaic) addPentagon(middle, tip, extent Point) {
	const half = cairoBlock / 2
	at := func(forward, right int32) Point {
		return Point{middle.X + forward*tip.X - right*tip.Y, middle.Y + forward*tip.Y + right*tip.X}
	}
	onRim := func(p Point) bool { return p.X == 0 || p.Y == 0 || p.X == extent.X || p.Y == extent.Y }
	spineEnd := func(side int32) Point {
		if end := at(0, side*half); onRim(end) {
			return end
		}
		return at(0, side*cairoHalfSpine)
	}
	if onRim(at(half, 0)) {
		m.addTile(at(half/2, 0), at(half, -half), at(half, half), spineEnd(1), spineEnd(-1))
		return
	}
	m.addTile(at(cairoCentre, 0), at(half, -half), at(cairoBlock-cairoHalfSpine, 0), at(half, half), spineEnd(1), spineEnd(-1))
}

func cairoCells(columns, rows int) int64 { return 2 * product(cairoBlocks(columns), cairoBlocks(rows)) }

func cairoWithin(width, height int) (columns, rows int) {
	most := func(length int) int { return (7*(length/cairoBlock) + 3) / 5 }
	return most(width), most(height)
}

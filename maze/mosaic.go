package maze

// A mosaic builds a grid from the places of its cells' corners, and numbers
// those corners as they first appear.
type mosaic struct {
	*builder
	// seen has a slot for each square of side slotSide, holding the number of its corner plus one.
	seen        []Corner
	slotsAcross int
	outline     []Corner
}

// slotSide is small enough that no two corners fall in one slot.
const slotSide = narrowestOpening * 2 / 3

// newMosaic starts a grid that reaches from the origin to extent, with room
// for so many cells of about so many sides each.
func newMosaic(extent Point, cells, sidesEach int) *mosaic {
	across, down := int(extent.X/slotSide)+1, int(extent.Y/slotSide)+1
	return &mosaic{
		builder:     newBuilder(make([]Point, 0, cells*(sidesEach-2)/2+across+down), cells, cells*sidesEach),
		seen:        make([]Corner, across*down),
		slotsAcross: across,
	}
}

// addTile adds a cell with corners at the given places, clockwise.
func (m *mosaic) addTile(centre Point, places ...Point) {
	m.outline = m.outline[:0]
	for _, p := range places {
		slot := &m.seen[int(p.Y/slotSide)*m.slotsAcross+int(p.X/slotSide)]
		if *slot == 0 {
			m.corners, m.leaving = append(m.corners, p), append(m.leaving, 0)
			*slot = Corner(len(m.corners))
		}
		m.outline = append(m.outline, *slot-1)
	}
	m.addCell(centre, m.outline...)
}

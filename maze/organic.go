package maze

import "errors"

// An organic grid is a lattice of squares pushed out of shape. Each lattice
// point is a joint, which is either one corner of four cells or is split into
// two corners, with a new side between them.
const (
	organicStep  = 320
	organicGrain = 4  // sites count in these, which keeps archives and drawings short
	organicDrift = 60 // the farthest that a corner strays from its joint, in grains
	rimDrift     = 10 // the same, inward from the rim
	// organicRoom is the least distance from the centre of a cell to its sides.
	organicRoom = narrowestOpening / 2
)

// Sites holds five numbers for each joint, row by row: how it is split, then
// the x and y offsets of its left (or only) corner, then those of its right one.
const numbersPerJoint = 5

// The ways to split a joint.
const (
	unsplit = iota
	falling // the new side runs from upper left to lower right
	rising  // from lower left to upper right
)

// A web reads and changes the sites of an organic grid. Joint j has corners 2j and 2j+1.
type web struct {
	columns, rows int
	sites         []int32
}

func plainWeb(columns, rows int) web {
	return web{columns, rows, make([]int32, (columns+1)*(rows+1)*numbersPerJoint)}
}

func (w web) joint(x, y int) int    { return y*(w.columns+1) + x }
func (w web) split(joint int) int32 { return w.sites[joint*numbersPerJoint] }

func (w web) offset(c Corner) []int32 {
	return w.sites[int(c/2)*numbersPerJoint+1+int(c%2)*2:][:2]
}

// places returns where every corner is.
func (w web) places() []Point {
	places := make([]Point, 0, 2*len(w.sites)/numbersPerJoint)
	for y := range int32(w.rows + 1) {
		for x := range int32(2 * (w.columns + 1)) {
			offset := w.offset(Corner(len(places)))
			places = append(places, Point{x/2*organicStep + offset[0]*organicGrain, y*organicStep + offset[1]*organicGrain})
		}
	}
	return places
}

// outline appends the corners of the cell at x, y to list, clockwise.
func (w web) outline(list []Corner, x, y int) []Corner {
	// A joint split toward the cell gives it the nearer corner, and one split past it gives it both.
	add := func(joint int, toward int32, nearer, first Corner) {
		switch left := Corner(2 * joint); w.split(joint) {
		case unsplit:
			list = append(list, left)
		case toward:
			list = append(list, left+nearer)
		default:
			list = append(list, left+first, left+1-first)
		}
	}
	add(w.joint(x, y), falling, 1, 0)
	add(w.joint(x+1, y), rising, 0, 0)
	add(w.joint(x+1, y+1), falling, 0, 1)
	add(w.joint(x, y+1), rising, 1, 1)
	return list
}

// allows reports whether a corner of the joint at x, y may have an offset.
func (w web) allows(x, y int, offset []int32) bool {
	within := func(n int32, at, last int) bool {
		switch at {
		case 0:
			return 0 <= n && n <= rimDrift
		case last:
			return -rimDrift <= n && n <= 0
		}
		return -organicDrift <= n && n <= organicDrift
	}
	return within(offset[0], x, w.columns) && within(offset[1], y, w.rows)
}

// centreOf returns the middle of a polygon, and whether it is roomy enough for a pencil.
func centreOf(outline []Corner, places []Point) (centre Point, roomy bool) {
	var sumX, sumY int32
	for _, c := range outline {
		sumX, sumY = sumX+places[c].X, sumY+places[c].Y
	}
	grains := int32(len(outline)) * organicGrain
	centre = Point{sumX / grains * organicGrain, sumY / grains * organicGrain}
	from := places[outline[len(outline)-1]]
	for _, c := range outline {
		to := places[c]
		squaredLength := from.SquaredDistance(to)
		twiceArea := int64(from.X-centre.X)*int64(to.Y-centre.Y) - int64(from.Y-centre.Y)*int64(to.X-centre.X)
		if squaredLength < narrowestOpening*narrowestOpening ||
			twiceArea <= 0 || twiceArea*twiceArea < organicRoom*organicRoom*squaredLength {
			return centre, false
		}
		from = to
	}
	return centre, true
}

var errSites = errors.New("the sites do not make an organic grid")

// organicGrid numbers its cells row by row. Without sites it is the plain
// lattice, whose neighbours stay neighbours whatever the sites.
func organicGrid(plan Plan) (*Grid, error) {
	w := web{plan.Columns, plan.Rows, plan.Sites}
	if plan.Sites == nil {
		w = plainWeb(plan.Columns, plan.Rows)
	}
	if !w.wellFormed() {
		return nil, errSites
	}
	b := newBuilder(w.places(), w.columns*w.rows, 6*w.columns*w.rows)
	var outline []Corner
	for y := range w.rows {
		for x := range w.columns {
			outline = w.outline(outline[:0], x, y)
			centre, roomy := centreOf(outline, b.corners)
			if !roomy {
				return nil, errSites
			}
			b.addCell(centre, outline...)
		}
	}
	return b.finish(), nil
}

func (w web) wellFormed() bool {
	if len(w.sites) != (w.columns+1)*(w.rows+1)*numbersPerJoint {
		return false
	}
	for c := range Corner(2 * len(w.sites) / numbersPerJoint) {
		joint := int(c / 2)
		x, y, split := joint%(w.columns+1), joint/(w.columns+1), w.split(joint)
		onRim := x%w.columns == 0 || y%w.rows == 0
		if split < unsplit || split > rising || onRim && split != unsplit || !w.allows(x, y, w.offset(c)) {
			return false
		}
	}
	return true
}

func organicWithin(width, height int) (columns, rows int) {
	return width / organicStep, height / organicStep
}

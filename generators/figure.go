package generators

import "github.com/mazebook/mazebook/maze"

// longestArm is the longest arm, in cells, of a figure that the eye picks out.
const longestArm = 6

// latticeMargin is the width of the blank squares around a lattice.
const latticeMargin = 2

// A lattice is a maze of square cells as it lies on the page: one byte for
// each square, row by row, with a blank margin so that no look falls off it.
type lattice struct {
	m      *maze.Maze
	origin maze.Point
	width  int
	marks  []uint8
	// layers are the two drawings that a maze makes: its walls and its corridors.
	layers [2]layer
}

// The marks of a square, which tell of its top and left sides.
const (
	wallAbove = 1 << iota
	wallBeside
	openAbove
	openBeside
)

// A layer says where to find the line that leaves a node in each direction of
// the compass. The node of a square is its top left corner for walls, and its
// middle for corridors.
type layer [4]struct {
	step   int // to the next node
	square int // to the square that holds the mark
	mark   uint8
}

func newLattice(m *maze.Maze) *lattice {
	topLeft, bottomRight := m.Grid.Bounds()
	width := int(bottomRight.X-topLeft.X)/maze.Pitch + 2*latticeMargin
	height := int(bottomRight.Y-topLeft.Y)/maze.Pitch + 2*latticeMargin
	l := &lattice{
		m:      m,
		origin: maze.Point{X: topLeft.X - latticeMargin*maze.Pitch, Y: topLeft.Y - latticeMargin*maze.Pitch},
		width:  width,
		marks:  make([]uint8, width*height),
		layers: [2]layer{
			{{-width, -width, wallBeside}, {1, 0, wallAbove}, {width, 0, wallBeside}, {-1, -1, wallAbove}},
			{{-width, 0, openAbove}, {1, 1, openBeside}, {width, width, openAbove}, {-1, 0, openBeside}},
		},
	}
	if hasRows(m.Grid) {
		l.drawRows(tableOf(m))
		return l
	}
	for e := range maze.Edge(m.Grid.Edges()) {
		if !m.Grid.IsStair(e) {
			l.draw(e)
		}
	}
	return l
}

// drawRows draws a plain rectangle, which most mazes are, without looking up any corner.
func (l *lattice) drawRows(t table) {
	g, passages := t.m.Grid, t.m.Passages
	twiceOpen := func(e maze.Edge) uint8 { return passages[uint32(e)/8] >> (uint32(e) % 8) & 1 * 2 }
	for y := range t.rows {
		row := l.marks[(y+latticeMargin)*l.width+latticeMargin:][:t.columns]
		for x := range row {
			sides := g.Sides(t.cell(x, y))
			row[x] = wallAbove<<twiceOpen(sides[sideNorth]) | wallBeside<<twiceOpen(sides[sideWest])
		}
	}
	for _, e := range t.rim() {
		l.draw(e)
	}
}

func (l *lattice) squareAt(x, y int32) int {
	return int(uint32(y-l.origin.Y)/maze.Pitch)*l.width + int(uint32(x-l.origin.X)/maze.Pitch)
}

// draw marks an edge as it now stands, and returns its square. Gaps in the rim count as walls.
func (l *lattice) draw(e maze.Edge) (square int) {
	g := l.m.Grid
	from, to := g.Wall(e)
	p, q := g.At(from), g.At(to)
	var mark, other uint8 = wallAbove, openAbove
	if p.X == q.X {
		mark, other = wallBeside, openBeside
	}
	if l.m.IsOpen(e) && !g.OnRim(e) {
		mark, other = other, mark
	}
	square = l.squareAt(min(p.X, q.X), min(p.Y, q.Y))
	l.marks[square] = l.marks[square]&^other | mark
	return square
}

// crossAt reports whether four walls, or four corridors, meet at a square's node.
func (l *lattice) crossAt(square int) bool {
	marks := l.marks
	walls := marks[square] & (marks[square-1]&wallAbove | marks[square-l.width]&wallBeside)
	corridors := marks[square] & (marks[square+l.width]&openAbove | marks[square+1]&openBeside)
	both := walls | corridors
	return both&(both>>1)&(wallAbove|openAbove) != 0
}

// swastikaAt reports whether four lines leave a square's node and all hook the
// same way: either at one distance, whatever else joins them, or each at the
// plain bend where it ends.
func (l *lattice) swastikaAt(square int) bool {
	if square < l.width || square >= len(l.marks)-l.width || !l.crossAt(square) {
		return false
	}
	for i := range l.layers {
		layer := &l.layers[i]
		left, right := ^uint(0), ^uint(0)
		for direction := range layer {
			hooksLeft, hooksRight := l.hooks(layer, square, direction)
			left, right = left&hooksLeft, right&hooksRight
		}
		if left|right != 0 {
			return true
		}
	}
	return false
}

// hooks follows the straight line from a node. Bit n of a result is set if a
// line branches to that hand after n steps, and bit 0 if it ends by bending that way.
func (l *lattice) hooks(layer *layer, node, direction int) (left, right uint) {
	line := func(quarterTurns int) uint {
		if way := &layer[(direction+quarterTurns)%4]; l.marks[node+way.square]&way.mark != 0 {
			return 1
		}
		return 0
	}
	for steps := 1; steps <= longestArm && line(0) == 1; steps++ {
		node += layer[direction].step
		toLeft, toRight, ahead := line(3), line(1), line(0)
		left |= toLeft<<steps | toLeft&^toRight&^ahead
		right |= toRight<<steps | toRight&^toLeft&^ahead
	}
	return left, right
}

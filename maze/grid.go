// Package maze holds grids, the mazes on them, and the solver.
//
// All geometry is in whole numbers, so that a maze is the same on every
// machine. The y axis points down the page.
package maze

// Pitch is the width of a corridor, from the middle of one wall to the middle
// of the next, in grid units. Every tiling is scaled to it.
const Pitch = 240

// A Point is a place in grid units.
type Point struct{ X, Y int32 }

// SquaredDistance returns the square of the distance from p to q.
func (p Point) SquaredDistance(q Point) int64 {
	dx, dy := int64(p.X-q.X), int64(p.Y-q.Y)
	return dx*dx + dy*dy
}

// A Cell is the index of a cell in its grid.
type Cell int32

// Outside is the cell beyond a grid's rim.
const Outside Cell = -1

// An Edge is the index of a boundary between two cells, or between a cell and
// the outside. In a maze it is either a wall or a passage.
type Edge int32

// NoEdge stands where an edge is absent.
const NoEdge Edge = -1

// A Corner is the index of a point where walls can meet.
type Corner int32

// noCorner ends the edges that are stairs, since those have no wall.
const noCorner Corner = -1

// An edge runs from one corner to another, clockwise around cell a.
type edge struct {
	a        Cell
	from, to Corner
}

// A Grid is cells, the edges between them and their geometry. It never
// changes, so any number of mazes can share it.
type Grid struct {
	plan     Plan
	min, max Point
	centres  []Point
	corners  []Point
	edges    []edge
	// pairs holds the exclusive or of each edge's two cells. Walking a maze needs
	// nothing else of an edge, and on a huge one goes as fast as this fits the cache.
	pairs []Cell
	sides sideLists
	// An edge whose corners lie on one ring is an arc about the pivot. Only round grids have rings.
	cornerRing []int32
	pivot      Point
}

// Plan returns what the grid was made from.
func (g *Grid) Plan() Plan { return g.plan }

// Cells returns the number of cells.
func (g *Grid) Cells() int { return len(g.centres) }

// Edges returns the number of edges, those on the rim included.
func (g *Grid) Edges() int { return len(g.edges) }

// Corners returns a number greater than every corner's index.
func (g *Grid) Corners() int { return len(g.corners) }

// Bounds returns the top left and bottom right of the box around the cells.
func (g *Grid) Bounds() (topLeft, bottomRight Point) { return g.min, g.max }

// Centre returns the middle of a cell.
func (g *Grid) Centre(c Cell) Point { return g.centres[c] }

// At returns where a corner is.
func (g *Grid) At(c Corner) Point { return g.corners[c] }

// Sides returns a cell's edges in clockwise order, with any stairs last.
// The caller must not change them.
func (g *Grid) Sides(c Cell) []Edge { return g.sides.of(c) }

// Across returns the cell that lies over edge e from cell c, or Outside.
func (g *Grid) Across(e Edge, c Cell) Cell { return g.pairs[e] ^ c }

// Joins returns the cells on either side of an edge. On the rim, b is Outside.
func (g *Grid) Joins(e Edge) (a, b Cell) { return g.edges[e].a, g.Across(e, g.edges[e].a) }

// OnRim reports whether an edge has the outside on one side.
func (g *Grid) OnRim(e Edge) bool { return g.Across(e, g.edges[e].a) == Outside }

// Between returns the edge that two cells share, or NoEdge.
func (g *Grid) Between(a, b Cell) Edge {
	for _, e := range g.Sides(a) {
		if g.Across(e, a) == b {
			return e
		}
	}
	return NoEdge
}

// Wall returns the corners that an edge runs between, clockwise around the
// first cell that it joins. A stair has no wall.
func (g *Grid) Wall(e Edge) (from, to Corner) { return g.edges[e].from, g.edges[e].to }

// Side returns the corners that an edge runs between, clockwise around cell c.
func (g *Grid) Side(e Edge, c Cell) (from, to Corner) {
	from, to = g.Wall(e)
	if g.edges[e].a != c {
		return to, from
	}
	return from, to
}

// Arc reports whether an edge's wall is an arc, of less than half a turn, and about which point.
func (g *Grid) Arc(e Edge) (pivot Point, ok bool) {
	if g.cornerRing == nil || g.IsStair(e) {
		return Point{}, false
	}
	from, to := g.Wall(e)
	return g.pivot, g.cornerRing[from] == g.cornerRing[to]
}

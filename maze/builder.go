package maze

import "math"

// A builder makes a grid out of polygons. It numbers the edges as they first
// appear, cell by cell and side by side, which is the order that archives use.
type builder struct {
	*Grid
	// The edges that leave each corner form a linked list, in which zero is
	// the end and n stands for edge n-1.
	leaving, next []Edge
}

// newBuilder starts a grid on the given corners, with room for about so many cells and sides.
func newBuilder(corners []Point, cells, sides int) *builder {
	edges := sides/2 + 4*int(math.Sqrt(float64(sides)))
	return &builder{
		Grid: &Grid{
			min:     Point{math.MaxInt32, math.MaxInt32},
			corners: corners,
			centres: make([]Point, 0, cells),
			edges:   make([]edge, 0, edges),
			pairs:   make([]Cell, 0, edges),
			sides:   newSideLists(sides),
		},
		leaving: make([]Edge, len(corners)),
		next:    make([]Edge, 0, edges),
	}
}

// addCell adds a cell with the given corners, clockwise. Two cells may share one side at most.
func (b *builder) addCell(centre Point, outline ...Corner) {
	cell := Cell(len(b.centres))
	b.centres = append(b.centres, centre)
	for i, from := range outline {
		to := outline[0]
		if i+1 < len(outline) {
			to = outline[i+1]
		}
		b.sides.all = append(b.sides.all, b.claimSide(cell, from, to))
	}
	b.sides.endCell()
}

// claimSide returns the edge that a neighbour drew the other way, or else a new one.
func (b *builder) claimSide(cell Cell, from, to Corner) Edge {
	for link := b.leaving[to]; link != 0; link = b.next[link-1] {
		if twin := &b.edges[link-1]; twin.to == from {
			b.pairs[link-1] = twin.a ^ cell
			return link - 1
		}
	}
	b.edges = append(b.edges, edge{cell, from, to})
	b.pairs = append(b.pairs, cell^Outside)
	b.next = append(b.next, b.leaving[from])
	b.leaving[from] = Edge(len(b.edges))
	return Edge(len(b.edges) - 1)
}

// finish returns the grid, with its bounds taken from the corners of the rim.
func (b *builder) finish() *Grid {
	for i, e := range b.edges {
		if b.OnRim(Edge(i)) {
			b.include(b.corners[e.from])
			b.includeBulge(e)
		}
	}
	return b.Grid
}

// include grows the bounds to hold p.
func (g *Grid) include(p Point) {
	g.min = Point{min(g.min.X, p.X), min(g.min.Y, p.Y)}
	g.max = Point{max(g.max.X, p.X), max(g.max.Y, p.Y)}
}

// outline appends a cell's corners to list, clockwise, each raised by offset.
func (g *Grid) outline(list []Corner, c Cell, offset Corner) []Corner {
	for _, e := range g.Sides(c) {
		from, _ := g.Side(e, c)
		list = append(list, from+offset)
	}
	return list
}

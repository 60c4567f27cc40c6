package generators

import (
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// repair breaks up every swastika in the walls and corridors of a maze of
// square cells. It opens a wall nearby and closes a passage on the loop that
// this makes, so a tree stays a tree. It leaves alone the edges that fixed
// holds, which may be nil, and so any figure that cannot change without them;
// it reports whether the maze is clear.
func repair(m *maze.Maze, fixed maze.Bits) bool { return len(repairMost(m, fixed)) == 0 }

// repairMost is repair, but returns the cell at the middle of each figure that had to stay.
func repairMost(m *maze.Maze, fixed maze.Bits) (stuck []maze.Cell) {
	if m.Grid.Plan().Tiling != maze.Square {
		return nil
	}
	l := newLattice(m)
	r := repairer{lattice: l, fixed: fixed, looped: m.Passages.Count() > m.Grid.Cells()+1}
	for square := l.width; square < len(l.marks)-l.width; square++ {
		if l.crossAt(square) && l.swastikaAt(square) && !r.breakUp(square) {
			r.stuck = append(r.stuck, square)
		}
	}
	for _, square := range r.stuck {
		if l.swastikaAt(square) {
			stuck = append(stuck, r.cellOn(square))
		}
	}
	return stuck
}

type repairer struct {
	*lattice
	fixed  maze.Bits
	looped bool
	// cells is cellOn's memory, which a plain rectangle does without.
	cells []maze.Cell
	// stuck lists, in order, the squares whose figures had to stay.
	stuck []int
	trail []footstep
}

// A footstep is one entry of a breadth-first search.
type footstep struct {
	cell   maze.Cell
	by     maze.Edge
	before int32
}

// breakUp tries the shortest loops first, since those change the maze least.
func (r *repairer) breakUp(square int) bool {
	const widestSearch = 1 << 12
	near := r.edgesAround(square)
	for reach := 16; reach <= widestSearch; reach *= 4 {
		for _, e := range near {
			loop := r.loopThrough(e, reach)
			// A passage that is on a loop already can simply be closed.
			if r.m.IsOpen(e) && loop != nil {
				loop = []maze.Edge{e}
			}
			for _, passage := range loop {
				if r.movable(passage) && r.exchange(e, passage, square) {
					return true
				}
			}
		}
	}
	return false
}

func (r *repairer) movable(e maze.Edge) bool {
	return !r.m.Grid.OnRim(e) && !r.m.Grid.IsStair(e) && (r.fixed == nil || !r.fixed.Has(int(e)))
}

// edgesAround returns the movable edges of the nine cells about a square: its
// walls and, if the maze has too many passages for a tree, those as well.
func (r *repairer) edgesAround(square int) (edges []maze.Edge) {
	g := r.m.Grid
	for row := square - r.width; row <= square+r.width; row += r.width {
		for aside := -1; aside <= 1; aside++ {
			c := r.cellOn(row + aside)
			if c == maze.Outside {
				continue
			}
			for _, e := range g.Sides(c) {
				if (r.looped || !r.m.IsOpen(e)) && r.movable(e) && !slices.Contains(edges, e) {
					edges = append(edges, e)
				}
			}
		}
	}
	return edges
}

// cellOn returns the cell on a square, or Outside.
func (r *repairer) cellOn(square int) maze.Cell {
	g := r.m.Grid
	if t := tableOf(r.m); hasRows(g) {
		x, y := square%r.width-latticeMargin, square/r.width-latticeMargin
		if min(x, y) < 0 || x >= t.columns || y >= t.rows {
			return maze.Outside
		}
		return t.cell(x, y)
	}
	if r.cells == nil {
		r.cells = slices.Repeat([]maze.Cell{maze.Outside}, len(r.marks))
		for c := range maze.Cell(g.Cells()) {
			r.cells[r.squareAt(g.Centre(c).X, g.Centre(c).Y)] = c
		}
	}
	return r.cells[square]
}

// loopThrough returns the passages from one side of an edge round to the
// other, or nil if a search of so many footsteps does not get there.
func (r *repairer) loopThrough(edge maze.Edge, reach int) (loop []maze.Edge) {
	from, to := r.m.Grid.Joins(edge)
	r.trail = append(r.trail[:0], footstep{from, maze.NoEdge, 0})
	for head := 0; head < min(len(r.trail), reach); head++ {
		here := r.trail[head]
		if here.cell == to {
			for ; here.by != maze.NoEdge; here = r.trail[here.before] {
				loop = append(loop, here.by)
			}
			return loop
		}
		for e, next := range r.m.Ways(here.cell) {
			if e != here.by && e != edge {
				r.trail = append(r.trail, footstep{next, e, int32(head)})
			}
		}
	}
	return nil
}

// exchange opens a wall and closes a passage, if that leaves no figure on the
// given square or before it. The scan will come to any that it makes further on.
// If the two edges are one, it only closes.
func (r *repairer) exchange(wall, passage maze.Edge, square int) bool {
	r.m.Open(wall)
	r.m.Close(passage)
	first, second := r.draw(wall), r.draw(passage)
	if !r.swastikaAt(square) && r.clearAround(first, square) && r.clearAround(second, square) {
		return true
	}
	r.m.Close(wall)
	r.m.Open(passage)
	r.draw(wall)
	r.draw(passage)
	return false
}

// clearAround reports whether no new figure before the square end reaches a changed square.
func (r *repairer) clearAround(changed, end int) bool {
	const reach = longestArm + 1
	for along := -reach; along <= reach; along++ {
		for aside := -1; aside <= 1; aside++ {
			for _, square := range [2]int{changed + along + aside*r.width, changed + along*r.width + aside} {
				if square < end && r.swastikaAt(square) {
					if _, old := slices.BinarySearch(r.stuck, square); !old {
						return false
					}
				}
			}
		}
	}
	return true
}

package generators

import (
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// repair breaks up every swastika in the walls and corridors of a maze of
// square cells. It opens a wall nearby and closes a passage on the loop that
// this makes, so a tree stays a tree. It leaves alone the edges that fixed
// holds, which may be nil, and so any figure that cannot change without them.
func repair(m *maze.Maze, fixed maze.Bits) {
	if m.Grid.Plan().Tiling != maze.Square {
		return
	}
	l := newLattice(m)
	r := repairer{lattice: l, fixed: fixed}
	for square := l.width; square < len(l.marks)-l.width; square++ {
		if l.crossAt(square) && l.swastikaAt(square) && !r.breakUp(square) {
			r.stuck = append(r.stuck, square)
		}
	}
}

type repairer struct {
	*lattice
	fixed maze.Bits
	// cells holds the cell on each square, or Outside. Most mazes never need it.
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
	walls := r.wallsAround(square)
	for reach := 16; reach <= widestSearch; reach *= 4 {
		for _, wall := range walls {
			for _, passage := range r.loopThrough(wall, reach) {
				if r.movable(passage) && r.exchange(wall, passage, square) {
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

// wallsAround returns the movable walls of the nine cells about a square.
func (r *repairer) wallsAround(square int) (walls []maze.Edge) {
	g := r.m.Grid
	if r.cells == nil {
		r.cells = slices.Repeat([]maze.Cell{maze.Outside}, len(r.marks))
		for c := range maze.Cell(g.Cells()) {
			r.cells[r.squareAt(g.Centre(c).X, g.Centre(c).Y)] = c
		}
	}
	for row := square - r.width; row <= square+r.width; row += r.width {
		for _, c := range r.cells[row-1 : row+2] {
			if c == maze.Outside {
				continue
			}
			for _, e := range g.Sides(c) {
				if !r.m.IsOpen(e) && r.movable(e) && !slices.Contains(walls, e) {
					walls = append(walls, e)
				}
			}
		}
	}
	return walls
}

// loopThrough returns the passages from one side of a wall round to the
// other, or nil if a search of so many footsteps does not get there.
func (r *repairer) loopThrough(wall maze.Edge, reach int) (loop []maze.Edge) {
	from, to := r.m.Grid.Joins(wall)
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
			if e != here.by {
				r.trail = append(r.trail, footstep{next, e, int32(head)})
			}
		}
	}
	return nil
}

// exchange opens a wall and closes a passage, if that leaves no figure on the
// given square or before it. The scan will come to any that it makes further on.
func (r *repairer) exchange(wall, passage maze.Edge, square int) bool {
	swap := func(opened, closed maze.Edge) (int, int) {
		r.m.Open(opened)
		r.m.Close(closed)
		return r.draw(opened, opened+1), r.draw(closed, closed+1)
	}
	first, second := swap(wall, passage)
	if !r.swastikaAt(square) && r.clearAround(first, square) && r.clearAround(second, square) {
		return true
	}
	swap(passage, wall)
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

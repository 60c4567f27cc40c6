package generators

import (
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// A compass names a side of a square cell, in the order that the grid lists them.
type compass int

const (
	sideNorth compass = iota
	sideEast
	sideSouth
	sideWest
)

// hasRows reports whether a grid is a plain rectangle of square cells.
func hasRows(g *maze.Grid) bool {
	plan := g.Plan()
	return plan.Tiling == maze.Square && plan.Mask == nil && g.Cells() == plan.Columns*plan.Rows
}

// A table is a maze on such a grid, addressed by column and row.
type table struct {
	m             *maze.Maze
	columns, rows int
}

func tableOf(m *maze.Maze) table { return table{m, m.Grid.Plan().Columns, m.Grid.Plan().Rows} }

func (t table) cell(x, y int) maze.Cell     { return maze.Cell(y*t.columns + x) }
func (t table) open(x, y int, side compass) { t.m.Open(t.m.Grid.Sides(t.cell(x, y))[side]) }

// rim returns the edges of the rim, in order.
func (t table) rim() []maze.Edge {
	g, rim := t.m.Grid, make([]maze.Edge, 0, 2*(t.columns+t.rows))
	for y := range t.rows {
		step := max(t.columns-1, 1)
		if y == 0 || y == t.rows-1 {
			step = 1
		}
		for x := 0; x < t.columns; x += step {
			for _, e := range g.Sides(t.cell(x, y)) {
				if g.OnRim(e) {
					rim = append(rim, e)
				}
			}
		}
	}
	return rim
}

// binaryTree opens every cell to the north or the west.
func binaryTree(m *maze.Maze, random *rand.Rand) {
	t := tableOf(m)
	for y := range t.rows {
		for x := range t.columns {
			switch {
			case y > 0 && (x == 0 || random.IntN(2) == 0):
				t.open(x, y, sideNorth)
			case x > 0:
				t.open(x, y, sideWest)
			}
		}
	}
}

// sidewinder cuts each row into runs, and opens one cell of each run to the north.
func sidewinder(m *maze.Maze, random *rand.Rand) {
	t := tableOf(m)
	for y := range t.rows {
		runStart := 0
		for x := range t.columns {
			switch {
			case x < t.columns-1 && (y == 0 || random.IntN(2) == 0):
				t.open(x, y, sideEast)
			case y > 0:
				t.open(runStart+random.IntN(x-runStart+1), y, sideNorth)
				runStart = x + 1
			}
		}
	}
}

// eller joins the cells of a row at random, and carries every set of joined cells down to the next.
func eller(m *maze.Maze, random *rand.Rand) {
	t := tableOf(m)
	sets := newUnionFind(m.Grid.Cells())
	// carried[set] is one more than the last row that the set has gone down from.
	carried := make([]int32, m.Grid.Cells())
	for y := range t.rows {
		lastRow := y == t.rows-1
		for x := range t.columns - 1 {
			if (lastRow || random.IntN(2) == 0) && sets.union(t.cell(x, y), t.cell(x+1, y)) {
				t.open(x, y, sideEast)
			}
		}
		if lastRow {
			return
		}
		for _, x := range random.Perm(t.columns) {
			if set := sets.find(t.cell(x, y)); carried[set] <= int32(y) || random.IntN(5) < 2 {
				sets.union(set, t.cell(x, y+1))
				carried[sets.find(set)] = int32(y + 1)
				t.open(x, y, sideSouth)
			}
		}
	}
}

// division splits each room with a cross of walls, and puts a door in three of its four arms.
func division(m *maze.Maze, random *rand.Rand) {
	// A room runs up to its right and bottom, without them.
	type room struct{ left, top, right, bottom int }
	t := tableOf(m)
	within := func(low, high int) int { return low + random.IntN(high-low) }
	for rooms := []room{{0, 0, t.columns, t.rows}}; len(rooms) > 0; {
		r := rooms[len(rooms)-1]
		rooms = rooms[:len(rooms)-1]
		if r.right-r.left == 1 || r.bottom-r.top == 1 {
			for x := r.left + 1; x < r.right; x++ {
				t.open(x, r.top, sideWest)
			}
			for y := r.top + 1; y < r.bottom; y++ {
				t.open(r.left, y, sideNorth)
			}
			continue
		}
		x, y := within(r.left+1, r.right), within(r.top+1, r.bottom)
		solidArm := compass(random.IntN(4))
		if solidArm != sideNorth {
			t.open(x, within(r.top, y), sideWest)
		}
		if solidArm != sideEast {
			t.open(within(x, r.right), y, sideNorth)
		}
		if solidArm != sideSouth {
			t.open(x, within(y, r.bottom), sideWest)
		}
		if solidArm != sideWest {
			t.open(within(r.left, x), y, sideNorth)
		}
		rooms = append(rooms, room{r.left, r.top, x, y}, room{x, r.top, r.right, y},
			room{r.left, y, x, r.bottom}, room{x, y, r.right, r.bottom})
	}
}

package generators

import (
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// A grower extends a tree into the cells that it has not reached yet.
type grower struct {
	m      *maze.Maze
	random *rand.Rand
	// free[c+1] is 1 until cell c is reached, so that Outside is never free.
	// It is a number so that exits can add it up without a branch.
	free []uint8
	// shut, if not nil, holds edges that must stay walls.
	shut    maze.Bits
	scratch []maze.Edge
}

func newGrower(m *maze.Maze, random *rand.Rand) *grower {
	t := &grower{m: m, random: random}
	t.freeAll()
	return t
}

func (t *grower) freeAll() {
	t.free = slices.Repeat([]uint8{1}, t.m.Grid.Cells()+1)
	t.reach(maze.Outside)
}

func (t *grower) isFree(c maze.Cell) bool { return t.free[c+1] != 0 }
func (t *grower) reach(c maze.Cell)       { t.free[c+1] = 0 }

// plant starts the tree at a random cell.
func (t *grower) plant() maze.Cell {
	root := randomCell(t.m.Grid, t.random)
	t.reach(root)
	return root
}

// exits returns the edges from a cell to free ones. The next call overwrites them.
func (t *grower) exits(c maze.Cell) []maze.Edge {
	g, free := t.m.Grid, t.free
	sides := g.Sides(c)
	if len(sides) > len(t.scratch) {
		t.scratch = make([]maze.Edge, len(sides))
	}
	exits, count := t.scratch, 0
	for _, e := range sides {
		exits[count] = e
		count += int(free[g.Across(e, c)+1])
	}
	if t.shut != nil {
		return slices.DeleteFunc(exits[:count], func(e maze.Edge) bool { return t.shut.Has(int(e)) })
	}
	return exits[:count]
}

// dig opens an edge from a cell and returns the cell that it reaches.
func (t *grower) dig(from maze.Cell, e maze.Edge) maze.Cell {
	to := t.m.Grid.Across(e, from)
	t.m.Open(e)
	t.reach(to)
	return to
}

// backtrack digs depth first from each of some reached cells, the last first,
// into all that it can get to. It uses the list as its stack.
func (t *grower) backtrack(stack []maze.Cell) {
	for len(stack) > 0 {
		here := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for exits := t.exits(here); len(exits) > 0; exits = t.exits(here) {
			e := exits[0]
			if len(exits) > 1 {
				stack, e = append(stack, here), oneOf(exits, t.random)
			}
			here = t.dig(here, e)
		}
	}
}

func randomCell(g *maze.Grid, random *rand.Rand) maze.Cell { return maze.Cell(random.IntN(g.Cells())) }

func oneOf[T any](choices []T, random *rand.Rand) T { return choices[random.IntN(len(choices))] }

func shuffled[T any](items []T, random *rand.Rand) []T {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// backtracker digs on for as long as it can, and then backs up: long, winding corridors.
func backtracker(m *maze.Maze, random *rand.Rand) {
	t := newGrower(m, random)
	t.backtrack(append(make([]maze.Cell, 0, m.Grid.Cells()/3), t.plant()))
}

// prim opens a random wall of the frontier each step: many short dead ends.
func prim(m *maze.Maze, random *rand.Rand) {
	t := newGrower(m, random)
	frontier := slices.Clone(t.exits(t.plant()))
	for len(frontier) > 0 {
		i, last := random.IntN(len(frontier)), len(frontier)-1
		e := frontier[i]
		frontier[i], frontier = frontier[last], frontier[:last]
		from, to := m.Grid.Joins(e)
		if t.isFree(from) {
			from, to = to, from
		}
		if t.isFree(to) {
			frontier = append(frontier, t.exits(t.dig(from, e))...)
		}
	}
}

// growingTree digs from its newest cell three times in four, and otherwise from any.
func growingTree(m *maze.Maze, random *rand.Rand) {
	t := newGrower(m, random)
	for active := []maze.Cell{t.plant()}; len(active) > 0; {
		newest := len(active) - 1
		i := newest
		if random.IntN(4) == 0 {
			i = random.IntN(len(active))
		}
		switch exits := t.exits(active[i]); {
		case len(exits) > 0:
			active = append(active, t.dig(active[i], oneOf(exits, random)))
		case i == newest:
			active = active[:newest]
		default:
			// The oldest cell fills the gap, so that the newest stay in order.
			active[i], active = active[0], active[1:]
		}
	}
}

// huntAndKill digs until it is stuck, and then hunts both ways from there, in
// reading order, for the nearest cell of the tree that it can dig from.
func huntAndKill(m *maze.Maze, random *rand.Rand) {
	t, cells := newGrower(m, random), maze.Cell(m.Grid.Cells())
	hopeful := make([]bool, cells) // reached, and not yet found to be shut in
	hunt := func(from maze.Cell) maze.Cell {
		for after, before := from+1, from-1; after < cells || before >= 0; after, before = after+1, before-1 {
			if after < cells && hopeful[after] {
				return after
			}
			if before >= 0 && hopeful[before] {
				return before
			}
		}
		return maze.Outside
	}
	for here := t.plant(); here != maze.Outside; {
		exits := t.exits(here)
		hopeful[here] = len(exits) > 1
		if len(exits) > 0 {
			here = t.dig(here, oneOf(exits, random))
		} else {
			here = hunt(here)
		}
	}
}

// finishTree completes a partly planned maze. Winding decoys grow from the
// cells that have a passage, and then everything is joined into one tree. It
// opens no edge that shut holds; shut may be nil.
func finishTree(m *maze.Maze, shut maze.Bits, random *rand.Rand) {
	t := newGrower(m, random)
	t.shut = shut
	var planned []maze.Cell
	for c := range maze.Cell(m.Grid.Cells()) {
		if m.Degree(c) > 0 {
			t.reach(c)
			planned = append(planned, c)
		}
	}
	t.backtrack(shuffled(planned, random))
	joinAtRandom(m, shut, random)
}

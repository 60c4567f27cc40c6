package generators

import (
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// A locksmith works back from the treasure. It shuts the way to a goal and
// hides the key on the gate's side, where it becomes the next goal. So every
// key is needed, and none lies behind its own door.
type locksmith struct {
	m *maze.Maze
	// The maze is a tree that hangs from the gate. Parents come before their children in order.
	order, parent []maze.Cell
	depth         []int32
	// free marks the cells that are behind no door yet, and overseas those that need the boat.
	free, overseas []bool
	// passes counts how often the route from the goal on walks the passage from each cell's parent.
	passes []uint8
	goal   maze.Cell
	detour int32 // the least depth of the dead end that holds a key
}

// lock puts keys, their doors and the boat in a flooded maze, and reports whether all found a place.
func lock(m *maze.Maze, keys int, random *rand.Rand) bool {
	l := newLocksmith(m, keys)
	names := maze.Numerals()[:keys]
	// With three keys or more, finding their order is part of the puzzle.
	if slices.Reverse(names); keys > 2 {
		names = shuffled(names, random)
	}
	far := (keys + 1) / 2 // how many keys lie over the river
	for i, name := range names[:far] {
		if !l.shut(name, far-i, true) || !l.hide(name, true) {
			return false
		}
	}
	for c, overseas := range l.overseas {
		l.free[c] = l.free[c] && !overseas
	}
	if !l.hide(maze.Boat, false) {
		return false
	}
	for i, name := range names[far:] {
		if !l.shut(name, keys-far-i, false) || !l.hide(name, false) {
			return false
		}
	}
	slices.Reverse(m.Keys)
	return l.detoursAreReal()
}

func newLocksmith(m *maze.Maze, keys int) *locksmith {
	cells := m.Grid.Cells()
	l := &locksmith{
		m: m, goal: m.Finish, parent: make([]maze.Cell, cells), passes: make([]uint8, cells),
		free: slices.Repeat([]bool{true}, cells), overseas: make([]bool, cells),
		detour: int32(min(3+cells/(keys+1)/40, 8)),
	}
	l.depth, l.order = m.Distances(m.Start)
	for _, c := range l.order {
		for _, next := range m.Ways(c) {
			if l.depth[next] > l.depth[c] {
				l.parent[next] = c
				l.overseas[next] = l.overseas[c] || m.River.Side(m.Grid.Centre(next)) == 0
			}
		}
	}
	return l
}

// shut puts a door on the way to the goal, where it leaves the doors still to
// come on its side of the river an even share of the cells.
func (l *locksmith) shut(name string, toCome int, overseas bool) bool {
	behind, total := make([]int32, len(l.order)), int32(0)
	for _, c := range slices.Backward(l.order[1:]) {
		if l.free[c] && l.overseas[c] == overseas {
			behind[c]++
			total++
		}
		behind[l.parent[c]] += behind[c]
	}
	var places []maze.Cell
	for c := l.goal; c != l.m.Start; c = l.parent[c] {
		if l.depth[l.goal]-l.depth[c] >= l.detour-1 && l.overseas[c] == overseas && l.takesDoor(c) && l.takesDoor(l.parent[c]) {
			places = append(places, c)
		}
	}
	if len(places) == 0 {
		return false
	}
	// A little less than an even share, since the rest must also hold a detour.
	share := total * 2 / int32(2*toCome+3)
	beyond := highest(places, func(c maze.Cell) int64 {
		// A door looks best between two straight walls.
		return -int64(max(behind[c]-share, share-behind[c]) + (l.bend(c)+l.bend(l.parent[c]))*(share/4+1))
	})
	l.m.Doors = append(l.m.Doors, maze.Door{Edge: l.m.Grid.Between(l.parent[beyond], beyond), Key: name})
	l.free[beyond] = false
	for _, c := range l.order[1:] {
		l.free[c] = l.free[c] && l.free[l.parent[c]]
	}
	return true
}

// takesDoor is false at a fork, where a door's symbol would not show which way it shuts.
func (l *locksmith) takesDoor(c maze.Cell) bool { return l.m.Degree(c) == 2 && l.isClear(c) }

// bend returns 1 if the corridor turns in a cell with two passages, and otherwise 0.
func (l *locksmith) bend(c maze.Cell) int32 {
	if sides := l.m.Grid.Sides(c); l.m.IsOpen(sides[0]) != l.m.IsOpen(sides[2]) {
		return 1
	}
	return 0
}

// isClear reports whether a cell has room for a key or half a door: it is no
// end, holds nothing yet, and the river's bank does not cut into it.
func (l *locksmith) isClear(c maze.Cell) bool {
	m, centre := l.m, l.m.Grid.Centre(c)
	for _, dy := range [...]int32{-maze.Pitch / 2, 0, maze.Pitch / 2} {
		if m.River.Side(maze.Point{X: centre.X, Y: centre.Y + dy}) == 0 {
			return false
		}
	}
	return c != m.Start && c != m.Finish && m.KeysAt(c) == 0 && !slices.ContainsFunc(m.Doors, func(door maze.Door) bool {
		a, b := m.Grid.Joins(door.Edge)
		return a == c || b == c
	})
}

// hide puts a key in the free dead end that lies farthest off the route so
// far. No passage comes to be walked more than three times, so that an answer
// has room to draw them all side by side.
func (l *locksmith) hide(name string, overseas bool) bool {
	toGoal := make([]bool, len(l.order))
	for c := l.goal; c != l.m.Start; c = l.parent[c] {
		toGoal[c] = true
	}
	const crowded = -1
	aside, best := make([]int32, len(l.order)), l.m.Start
	for _, c := range l.order[1:] {
		switch parent := l.parent[c]; {
		case toGoal[c]:
		case aside[parent] == crowded || l.passes[c] > 1:
			aside[c] = crowded
		case l.passes[c] == 0:
			aside[c] = aside[parent] + 1
		}
		if aside[c] > aside[best] && l.free[c] && l.overseas[c] == overseas && l.m.Degree(c) == 1 && l.isClear(c) {
			best = c
		}
	}
	if aside[best] < l.detour {
		return false
	}
	for a, b := best, l.goal; a != b; a = l.parent[a] {
		if l.depth[a] < l.depth[b] {
			a, b = b, a
		}
		l.passes[a]++
	}
	l.m.Keys, l.goal = append(l.m.Keys, maze.Key{Cell: best, Name: name}), best
	return true
}

// detoursAreReal reports whether each key still has a dead end to itself, now that all are placed.
func (l *locksmith) detoursAreReal() bool {
	goals := make([]uint8, len(l.order)) // how many lie at or behind each cell
	goals[l.m.Finish]++
	for _, key := range l.m.Keys {
		goals[key.Cell]++
	}
	for _, c := range slices.Backward(l.order[1:]) {
		goals[l.parent[c]] += goals[c]
	}
	return !slices.ContainsFunc(l.m.Keys, func(key maze.Key) bool {
		mouth := key.Cell
		for goals[mouth] == 1 {
			mouth = l.parent[mouth]
		}
		return l.depth[key.Cell]-l.depth[mouth] < l.detour
	})
}

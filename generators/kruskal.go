package generators

import (
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// A unionFind keeps cells in disjoint sets. An entry is a cell's parent or,
// for the cell that names a set, minus the size of the set.
type unionFind []maze.Cell

// newUnionFind puts each of n cells in a set of its own.
func newUnionFind(n int) unionFind { return slices.Repeat(unionFind{-1}, n) }

// find returns the cell that names c's set.
func (u unionFind) find(c maze.Cell) maze.Cell {
	for u[c] >= 0 {
		parent := u[c]
		if u[parent] >= 0 {
			u[c] = u[parent]
		}
		c = parent
	}
	return c
}

// union merges the sets of two cells, and reports whether they were apart.
func (u unionFind) union(a, b maze.Cell) bool {
	a, b = u.find(a), u.find(b)
	if a == b {
		return false
	}
	if u[a] > u[b] {
		a, b = b, a
	}
	u[a], u[b] = u[a]+u[b], a
	return true
}

// kruskal opens walls in a random order, wherever that makes no loop.
func kruskal(m *maze.Maze, random *rand.Rand) { joinAtRandom(m, nil, random) }

// joinAtRandom is Kruskal's algorithm on top of the passages that a maze
// already has. It opens no edge that shut holds; shut may be nil.
func joinAtRandom(m *maze.Maze, shut maze.Bits, random *rand.Rand) {
	g := m.Grid
	sets := newUnionFind(g.Cells())
	walls := make([]maze.Edge, 0, g.Edges())
	for e := range maze.Edge(g.Edges()) {
		switch {
		case g.OnRim(e):
		case m.IsOpen(e):
			sets.union(g.Joins(e))
		case shut == nil || !shut.Has(int(e)):
			walls = append(walls, e)
		}
	}
	for _, e := range shuffled(walls, random) {
		if sets.union(g.Joins(e)) {
			m.Open(e)
		}
	}
}

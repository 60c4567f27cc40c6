package generators

import (
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// rejoin grows the passages that a maze has into a spanning tree, from as many
// of the carved edges as make no loop, and then from any others. It changes no
// fixed edge, shuffles carved, and reports whether the result is one tree.
func rejoin(m *maze.Maze, carved []maze.Edge, fixed maze.Bits, random *rand.Rand) bool {
	g := m.Grid
	sets, parts := newUnionFind(g.Cells()), g.Cells()
	for e := range maze.Edge(g.Edges()) {
		if m.IsOpen(e) && !g.OnRim(e) {
			if parts--; !sets.union(g.Joins(e)) {
				return false
			}
		}
	}
	open := func(edges []maze.Edge) {
		for _, e := range shuffled(edges, random) {
			if !fixed.Has(int(e)) && sets.union(g.Joins(e)) {
				m.Open(e)
				parts--
			}
		}
	}
	open(carved)
	var seams []maze.Edge
	for e := range maze.Edge(g.Edges()) {
		if a, b := g.Joins(e); b != maze.Outside && sets.find(a) != sets.find(b) {
			seams = append(seams, e)
		}
	}
	open(seams)
	return parts == 1
}

// showsSwastika reports whether a maze has a figure that repair could not break up, or did not see.
func showsSwastika(m *maze.Maze) bool {
	if m.Grid.Plan().Tiling != maze.Square {
		return false
	}
	l := newLattice(m)
	for square := l.width; square < len(l.marks)-l.width; square++ {
		if l.crossAt(square) && l.swastikaAt(square) {
			return true
		}
	}
	return false
}

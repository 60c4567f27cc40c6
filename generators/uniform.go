package generators

import (
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// These two algorithms give every spanning tree the same chance.

// randomStep returns an edge from a cell to a random neighbour, which must exist.
func randomStep(g *maze.Grid, c maze.Cell, random *rand.Rand) maze.Edge {
	for sides := g.Sides(c); ; {
		if e := sides[random.IntN(len(sides))]; !g.OnRim(e) {
			return e
		}
	}
}

// aldousBroder wanders at random, and opens the way by which it first enters each cell.
func aldousBroder(m *maze.Maze, random *rand.Rand) {
	t, g := newGrower(m, random), m.Grid
	for here, left := t.plant(), g.Cells()-1; left > 0; {
		e := randomStep(g, here, random)
		next := g.Across(e, here)
		if t.isFree(next) {
			t.dig(here, e)
			left--
		}
		here = next
	}
}

// wilson wanders from each free cell until it meets the tree, and opens the walk without its loops.
func wilson(m *maze.Maze, random *rand.Rand) {
	t, g := newGrower(m, random), m.Grid
	t.plant()
	// Keeping only the last way out of each cell erases the loops.
	leftBy := make([]maze.Edge, g.Cells())
	for first := range maze.Cell(g.Cells()) {
		for c := first; t.isFree(c); c = g.Across(leftBy[c], c) {
			leftBy[c] = randomStep(g, c, random)
		}
		for c := first; t.isFree(c); c = g.Across(leftBy[c], c) {
			t.reach(c)
			m.Open(leftBy[c])
		}
	}
}

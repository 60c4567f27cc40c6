package generators

import (
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// joinIslands bridges the islands of one part, the smallest first, each to
// the nearest that it is not yet joined to. It reports whether there was room.
func (c *cutting) joinIslands(islands [][]maze.Cell, part byte) bool {
	if len(islands) < 2 {
		return true
	}
	sets := newUnionFind(c.g.Cells())
	for _, island := range islands {
		for _, cell := range island {
			sets.union(island[0], cell)
		}
	}
	for _, island := range slices.Backward(islands[1:]) {
		span := c.cheapestSpan([][]maze.Cell{island}, part, part, func(cell maze.Cell) bool {
			return c.part[cell] == part && sets.find(cell) != sets.find(island[0])
		})
		if span == nil {
			return false
		}
		for _, cell := range span {
			c.part[cell] = part
			sets.union(island[0], cell)
		}
	}
	return true
}

// joinLetters makes each letter one piece and bridges it to the next letter
// and to no other. It reports whether the letters were distinct enough.
func (c *cutting) joinLetters() bool {
	pieces := make([][][]maze.Cell, c.letterCount+1)
	for _, island := range c.islands() {
		letter := c.part[island[0]]
		if slices.ContainsFunc(island, func(cell maze.Cell) bool { return !c.touchesOnly(cell, letter, letter) }) {
			return false
		}
		pieces[letter] = append(pieces[letter], island)
	}
	for letter := 1; letter <= c.letterCount; letter++ {
		if len(pieces[letter]) == 0 || !c.joinIslands(pieces[letter], byte(letter)) {
			return false
		}
	}
	// Bridges run between the letters' bodies, since one from a dot or accent would change the letter.
	arrival := slices.Min(pieces[1][0])
	for letter := byte(1); int(letter) < c.letterCount; letter++ {
		nextBody := maze.NewBits(c.g.Cells())
		for _, cell := range pieces[letter+1][0] {
			nextBody.Set(int(cell))
		}
		span := c.cheapestSpan(c.byHeightFrom(arrival, pieces[letter][0]), letter, letter+1,
			func(cell maze.Cell) bool { return nextBody.Has(int(cell)) })
		if span == nil {
			return false
		}
		for _, cell := range span {
			if c.part[cell] == 0 {
				c.part[cell] = betweenLetters
			}
		}
		arrival = span[0]
	}
	return true
}

// byHeightFrom ranks a letter's cells as places to leave it. The farthest
// above or below the way in come first, so that the route must cross the letter.
// The very farthest are passed over, since a flush bridge would blur the letter's outline.
func (c *cutting) byHeightFrom(arrival maze.Cell, body []maze.Cell) [][]maze.Cell {
	const ranks = 2 * blankCost
	height := func(cell maze.Cell) int64 {
		dy := int64(c.g.Centre(cell).Y - c.g.Centre(arrival).Y)
		return max(dy, -dy)
	}
	ideal := max(height(highest(body, height))-maze.Pitch, maze.Pitch)
	ranked := make([][]maze.Cell, ranks+1)
	for _, cell := range body {
		rank := (ideal - height(cell)) * ranks / ideal
		if rank < 0 {
			rank = ranks / 2
		}
		ranked[rank] = append(ranked[rank], cell)
	}
	return ranked
}

// touchesOnly reports whether a cell and its neighbours belong to no part but two.
func (c *cutting) touchesOnly(cell maze.Cell, a, b byte) bool {
	allowed := func(cell maze.Cell) bool { return c.part[cell] == 0 || c.part[cell] == a || c.part[cell] == b }
	for next := range neighbours(c.g, cell) {
		if !allowed(next) {
			return false
		}
	}
	// Organic cells that meet only at a corner here may share a side once they are scattered.
	if plan := c.g.Plan(); plan.Tiling == maze.Organic {
		x, y := int(cell)%plan.Columns, int(cell)/plan.Columns
		for row := max(y-1, 0); row <= min(y+1, plan.Rows-1); row++ {
			if !allowed(maze.Cell(row*plan.Columns+max(x-1, 0))) || !allowed(maze.Cell(row*plan.Columns+min(x+1, plan.Columns-1))) {
				return false
			}
		}
	}
	return allowed(cell)
}

// blankCost is what a bridge pays for a cell with no ink. It pays less where
// there is some, and so follows strokes that were too thin to keep.
const blankCost = fullInk + 2

// cheapestSpan returns the cells of a bridge, from its goal back to its
// start, that touches no part but a and b, or nil if there is none. It may
// start, at a cost of n, from any cell of byCost[n].
func (c *cutting) cheapestSpan(byCost [][]maze.Cell, a, b byte, isGoal func(maze.Cell) bool) (span []maze.Cell) {
	cameFrom := map[maze.Cell]maze.Cell{}
	for cost, starts := range byCost {
		byCost[cost] = slices.Clip(starts)
		for _, cell := range starts {
			cameFrom[cell] = maze.Outside
		}
	}
	for cost := 0; cost < len(byCost); cost++ {
		for _, here := range byCost[cost] {
			if isGoal(here) {
				for ; here != maze.Outside; here = cameFrom[here] {
					span = append(span, here)
				}
				return span
			}
			for next := range neighbours(c.g, here) {
				if _, seen := cameFrom[next]; seen || !c.touchesOnly(next, a, b) {
					continue
				}
				cameFrom[next] = here
				total := cost + blankCost - int(c.ink[next])
				for len(byCost) <= total {
					byCost = append(byCost, nil)
				}
				byCost[total] = append(byCost[total], next)
			}
		}
	}
	return nil
}

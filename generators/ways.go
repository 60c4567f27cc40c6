package generators

import (
	"iter"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// neighbours yields the cells that share a side with a cell.
func neighbours(g *maze.Grid, cell maze.Cell) iter.Seq[maze.Cell] {
	return func(yield func(maze.Cell) bool) {
		for _, e := range g.Sides(cell) {
			if next := g.Across(e, cell); next != maze.Outside && !yield(next) {
				return
			}
		}
	}
}

// A wayMap holds the shortest ways across a grid with no walls.
type wayMap struct {
	// steps says how far each cell is from the nearest source, or is maze.Unreached.
	steps    []int32
	cameFrom []maze.Cell
}

// waysFrom spreads from some cells. It reaches, but does not pass, a cell that through refuses; through may be nil.
func waysFrom(g *maze.Grid, sources []maze.Cell, through func(maze.Cell) bool) wayMap {
	f := wayMap{slices.Repeat([]int32{maze.Unreached}, g.Cells()), make([]maze.Cell, g.Cells())}
	queue := append(make([]maze.Cell, 0, g.Cells()), sources...)
	for _, c := range sources {
		f.steps[c] = 0
	}
	for head := 0; head < len(queue); head++ {
		here := queue[head]
		if through != nil && !through(here) {
			continue
		}
		for next := range neighbours(g, here) {
			if f.steps[next] == maze.Unreached {
				f.steps[next], f.cameFrom[next] = f.steps[here]+1, here
				queue = append(queue, next)
			}
		}
	}
	return f
}

// back returns the way from a cell to its source, both included.
func (f wayMap) back(c maze.Cell) []maze.Cell {
	way := []maze.Cell{c}
	for f.steps[c] > 0 {
		c = f.cameFrom[c]
		way = append(way, c)
	}
	return way
}

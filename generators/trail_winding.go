package generators

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// A winding is a route that is being bent, a stretch at a time, toward a length and a look.
type winding struct {
	grid   *maze.Grid
	random *rand.Rand
	route  []maze.Cell
	taken  maze.Bits // the cells of the route
	tried  []int32   // the last search that entered each cell
	search int32
}

// newWinding carves a rough maze for the sake of its ends, and of a first route between them.
func newWinding(spec Spec, random *rand.Rand) (*maze.Maze, *winding, error) {
	spec.Algorithm = Backtracker
	m, err := generateClassic(spec, random)
	if err != nil {
		return nil, nil, err
	}
	g := m.Grid
	w := &winding{grid: g, random: random, route: m.Solve(), taken: maze.NewBits(g.Cells()), tried: make([]int32, g.Cells())}
	w.take(w.route)
	return m, w, nil
}

// wind brings the route as near to a length as it can, and among routes of
// that length prefers those with less blemish.
func (w *winding) wind(length int, blemish func(route []maze.Cell) int) {
	const (
		triesPerCell   = 12
		longestStretch = 12
		costOfACell    = 16
	)
	cost := func(route []maze.Cell) int {
		return costOfACell*max(len(route)-length, length-len(route)) + blemish(route)
	}
	best := cost(w.route)
	var detour, spare []maze.Cell
	for range triesPerCell * max(length, len(w.route)) {
		if len(w.route) < 2 {
			return
		}
		from := w.random.IntN(len(w.route) - 1)
		to := min(from+1+w.random.IntN(longestStretch), len(w.route)-1)
		stretch := w.route[from+1 : to]
		room := min(max(len(stretch)+length-len(w.route), len(stretch)/2)+2, 2*longestStretch)
		w.release(stretch)
		if detour = w.detour(detour, w.route[from], w.route[to], room); len(detour) > 0 {
			w.take(detour[1:])
			spare = append(append(append(spare[:0], w.route[:from]...), detour...), w.route[to:]...)
			if now := cost(spare); now <= best {
				best, w.route, spare = now, spare, w.route
				continue
			}
			w.release(detour[1:])
		}
		w.take(stretch)
	}
}

// detour wanders from one cell through at most room free cells to the side of
// another. It returns its steps, the first cell included, or none if it gives up.
func (w *winding) detour(steps []maze.Cell, from, to maze.Cell, room int) []maze.Cell {
	w.search++
	steps = append(steps[:0], from)
	var ways []maze.Cell
	for patience := 4 * room; len(steps) > 0 && patience > 0; patience-- {
		here := steps[len(steps)-1]
		ways = ways[:0]
		for _, e := range w.grid.Sides(here) {
			next := w.grid.Across(e, here)
			if next == to || next != maze.Outside && len(steps) <= room && !w.taken.Has(int(next)) && w.tried[next] != w.search {
				ways = append(ways, next)
			}
		}
		if len(ways) == 0 {
			steps = steps[:len(steps)-1]
			continue
		}
		next := ways[w.random.IntN(len(ways))]
		// Once half its room is used, the detour makes for its goal.
		if 2*len(steps) > room {
			next = w.nearest(ways, to)
		}
		if next == to {
			return steps
		}
		w.tried[next] = w.search
		steps = append(steps, next)
	}
	return steps[:0]
}

func (w *winding) nearest(cells []maze.Cell, to maze.Cell) maze.Cell {
	goal := w.grid.Centre(to)
	return slices.MinFunc(cells, func(a, b maze.Cell) int {
		return cmp.Compare(w.grid.Centre(a).SquaredDistance(goal), w.grid.Centre(b).SquaredDistance(goal))
	})
}

func (w *winding) take(cells []maze.Cell) {
	for _, c := range cells {
		w.taken.Set(int(c))
	}
}

func (w *winding) release(cells []maze.Cell) {
	for _, c := range cells {
		w.taken.Clear(int(c))
	}
}

// hemmedIn is the blemish of a route that runs beside itself or along the
// rim, and so leaves little room for wrong turnings.
func (w *winding) hemmedIn(route []maze.Cell) (sides int) {
	for _, c := range route {
		for _, e := range w.grid.Sides(c) {
			if next := w.grid.Across(e, c); next == maze.Outside || w.taken.Has(int(next)) {
				sides++
			}
		}
	}
	// Every route touches itself twice a cell, which must not count against a long one.
	return sides - 2*len(route)
}

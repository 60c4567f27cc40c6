package generators

import (
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// A reach says how a cell is joined to the route.
type reach struct {
	fork          int32 // the step of the route at which its branch leaves
	steps, stairs int32 // from there
}

// climbs returns how many stairs a route has taken by each of its steps.
func climbs(g *maze.Grid, route []maze.Cell) []int32 {
	taken := make([]int32, len(route))
	for i := 1; i < len(route); i++ {
		if taken[i] = taken[i-1]; g.Floor(route[i]) != g.Floor(route[i-1]) {
			taken[i]++
		}
	}
	return taken
}

// climbsEnough reports whether the route takes more stairs than there are
// floors, and so goes down at least once, and half of all the stairs.
func (h *house) climbsEnough(m *maze.Maze) bool {
	route := m.Solve()
	return int(climbs(m.Grid, route)[len(route)-1]) >= max(h.Count+1, h.Stairs/2)
}

// divert joins two branches of a tree and shuts the route between their forks,
// where that takes the route over more stairs and lengthens it most. It
// reports whether there was such a place.
func (h *house) divert(m *maze.Maze, fixed maze.Bits) bool {
	g, route := m.Grid, m.Solve()
	taken, reaches := climbs(g, route), reachesOf(m, route)
	var best maze.Edge
	var bypassed []maze.Cell
	most := int32(-1)
	for e := range maze.Edge(g.Edges()) {
		if a, b := g.Joins(e); b != maze.Outside && !m.IsOpen(e) && !fixed.Has(int(e)) {
			p, q := reaches[a], reaches[b]
			first, last := min(p.fork, q.fork), max(p.fork, q.fork)
			if gain := p.steps + q.steps - (last - first); gain > most && first < last && p.stairs+q.stairs > taken[last]-taken[first] {
				best, bypassed, most = e, route[first:last+1], gain
			}
		}
	}
	var passages []maze.Edge
	for i := 1; i < len(bypassed); i++ {
		if e := g.Between(bypassed[i-1], bypassed[i]); !fixed.Has(int(e)) {
			passages = append(passages, e)
		}
	}
	if len(passages) == 0 {
		return false
	}
	m.Open(best)
	m.Close(oneOf(passages, h.random))
	return true
}

func reachesOf(m *maze.Maze, route []maze.Cell) []reach {
	reaches := slices.Repeat([]reach{{fork: maze.Unreached}}, m.Grid.Cells())
	for i, c := range route {
		reaches[c].fork = int32(i)
	}
	queue := append(make([]maze.Cell, 0, len(reaches)), route...)
	for head := 0; head < len(queue); head++ {
		from := reaches[queue[head]]
		for e, next := range m.Ways(queue[head]) {
			if reaches[next].fork == maze.Unreached {
				reaches[next], queue = reach{from.fork, from.steps + 1, from.stairs}, append(queue, next)
				if m.Grid.IsStair(e) {
					reaches[next].stairs++
				}
			}
		}
	}
	return reaches
}

// openCircuits opens walls between wings that only stairs join, such that both
// hand rules fail and every new way to the finish is longer than the route.
func (h *house) openCircuits(m *maze.Maze, fixed maze.Bits) bool {
	if h.Circuits == 0 {
		return true
	}
	g := m.Grid
	wings := newUnionFind(g.Cells())
	var walls []maze.Edge
	for e := range maze.Edge(g.Edges()) {
		switch {
		case g.OnRim(e) || g.IsStair(e):
		case m.IsOpen(e):
			wings.union(g.Joins(e))
		case !fixed.Has(int(e)):
			walls = append(walls, e)
		}
	}
	// Each try walks the whole maze, so there are only so many.
	tries, wanted := 40*h.Circuits, h.Circuits
	fromStart, _ := m.Distances(m.Start)
	toFinish, _ := m.Distances(m.Finish)
	for _, e := range shuffled(walls, h.random) {
		a, b := g.Joins(e)
		if wings.find(a) == wings.find(b) || min(fromStart[a]+toFinish[b], fromStart[b]+toFinish[a]) < fromStart[m.Finish] {
			continue
		}
		if m.Open(e); handsFail(m) {
			wings.union(a, b)
			fromStart, _ = m.Distances(m.Start)
			toFinish, _ = m.Distances(m.Finish)
			wanted--
		} else {
			m.Close(e)
		}
		if tries--; wanted == 0 || tries == 0 {
			break
		}
	}
	return wanted == 0
}

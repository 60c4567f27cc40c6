package generators

import (
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// openLoops opens a percentage of a maze's dead ends into loops. Together they
// cut at most a third off the route, and a dead end that would cut more stays.
func openLoops(m *maze.Maze, percent int, random *rand.Rand) {
	g, route := m.Grid, m.Solve()
	isDeadEnd := func(c maze.Cell) bool { return c != m.Start && c != m.Finish && m.Degree(c) == 1 }
	var deadEnds []maze.Cell
	for c := range maze.Cell(g.Cells()) {
		if isDeadEnd(c) {
			deadEnds = append(deadEnds, c)
		}
	}
	leaves := leavingPoints(m, route)
	// saving is the most steps that opening an edge can save, whatever else is opened.
	saving := func(e maze.Edge) int {
		a, b := g.Joins(e)
		return int(max(leaves[a]-leaves[b], leaves[b]-leaves[a], 1) - 1)
	}
	wanted, allowance := (len(deadEnds)*percent+99)/100, (len(route)-1)/3
	var walls []maze.Edge
	for _, c := range shuffled(deadEnds, random) {
		walls = walls[:0]
		for _, e := range g.Sides(c) {
			if !m.IsOpen(e) && !g.OnRim(e) && !g.IsStair(e) {
				walls = append(walls, e)
			}
		}
		if wanted <= 0 || !isDeadEnd(c) || len(walls) == 0 {
			continue
		}
		// Any wall within a fair share of the allowance will do; failing that, the least harmful.
		share := allowance / wanted
		e := highest(shuffled(walls, random), func(e maze.Edge) int64 { return -int64(max(saving(e), share)) })
		if saving(e) > min(allowance, 4*share+2) {
			continue
		}
		if isDeadEnd(g.Across(e, c)) {
			wanted--
		}
		wanted, allowance = wanted-1, allowance-saving(e)
		m.Open(e)
	}
}

// leavingPoints returns, for each cell, how many cells of the route lie up to
// the one where the way to that cell leaves it.
func leavingPoints(m *maze.Maze, route []maze.Cell) []int32 {
	leaves := make([]int32, m.Grid.Cells())
	for i, c := range route {
		leaves[c] = int32(i + 1)
	}
	queue := append(make([]maze.Cell, 0, len(leaves)), route...)
	for head := 0; head < len(queue); head++ {
		for _, next := range m.Ways(queue[head]) {
			if leaves[next] == 0 {
				leaves[next] = leaves[queue[head]]
				queue = append(queue, next)
			}
		}
	}
	return leaves
}

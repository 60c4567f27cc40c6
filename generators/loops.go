package generators

import (
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// openLoops opens a percentage of a maze's dead ends into loops. Together they
// cut at most a quarter off the route, and a dead end that would cut more stays.
func openLoops(m *maze.Maze, percent int, random *rand.Rand) {
	route := m.Solve()
	b := braider{m: m, random: random, leaves: leavingPoints(m, route)}
	var deadEnds, risky []maze.Cell
	for c := range maze.Cell(m.Grid.Cells()) {
		if b.isDeadEnd(c) {
			deadEnds = append(deadEnds, c)
		}
	}
	b.wanted = (len(deadEnds)*percent + 99) / 100
	allowance := (len(route) - 1) / 4
	shortest := len(route) - allowance
	for _, c := range shuffled(deadEnds, random) {
		share := allowance / max(b.wanted, 1)
		switch e := b.wayOut(c, share); {
		case e == maze.NoEdge:
		case b.saving(e) > min(allowance, 4*share+2):
			risky = append(risky, c)
		default:
			allowance -= b.saving(e)
			b.open(e)
		}
	}
	b.tryRisky(risky, shortest)
}

// A braider opens dead ends.
type braider struct {
	m      *maze.Maze
	random *rand.Rand
	leaves []int32 // from leavingPoints
	wanted int     // how many more to open
	walls  []maze.Edge
}

func (b *braider) isDeadEnd(c maze.Cell) bool {
	return c != b.m.Start && c != b.m.Finish && b.m.Degree(c) == 1
}

// saving is the most steps that opening an edge can save, whatever else is opened.
func (b *braider) saving(e maze.Edge) int {
	one, other := b.m.Grid.Joins(e)
	return int(max(b.leaves[one]-b.leaves[other], b.leaves[other]-b.leaves[one], 1) - 1)
}

// wayOut returns any wall of a dead end that saves no more than its share of
// steps, or else the one that saves least. It returns NoEdge if there is nothing to open.
func (b *braider) wayOut(c maze.Cell, share int) maze.Edge {
	g := b.m.Grid
	b.walls = b.walls[:0]
	for _, e := range g.Sides(c) {
		if !b.m.IsOpen(e) && !g.OnRim(e) && !g.IsStair(e) {
			b.walls = append(b.walls, e)
		}
	}
	if b.wanted <= 0 || !b.isDeadEnd(c) || len(b.walls) == 0 {
		return maze.NoEdge
	}
	return highest(shuffled(b.walls, b.random), func(e maze.Edge) int64 { return -int64(max(b.saving(e), share)) })
}

func (b *braider) open(e maze.Edge) {
	one, other := b.m.Grid.Joins(e)
	if b.isDeadEnd(one) && b.isDeadEnd(other) {
		b.wanted--
	}
	b.wanted--
	b.m.Open(e)
}

// tryRisky opens dead ends that might cut the route too short, and solves the
// maze to find out. Taking them in a few batches keeps the time linear.
func (b *braider) tryRisky(risky []maze.Cell, shortest int) {
	const mostBatches, solvedCells = 24, 1 << 20
	batches := min(solvedCells/b.m.Grid.Cells()+1, mostBatches)
	for batch := range slices.Chunk(risky, len(risky)/batches+1) {
		if b.wanted <= 0 {
			return
		}
		before, wanted := slices.Clone(b.m.Passages), b.wanted
		for _, c := range batch {
			if e := b.wayOut(c, 0); e != maze.NoEdge {
				b.open(e)
			}
		}
		if len(b.m.Solve()) < shortest {
			b.m.Passages, b.wanted = before, wanted
		}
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

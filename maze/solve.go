package maze

import "slices"

// Solve returns the cells of a shortest legal route, both ends included, or
// nil if there is none.
func (m *Maze) Solve() []Cell { return m.SolveFrom(m.Start, 0) }

// A position is a cell together with the keys held there.
type position int32

func positionOf(c Cell, held Keyring) position { return position(uint32(c)<<MaxKeys | uint32(held)) }
func (p position) cell() Cell                  { return Cell(uint32(p) >> MaxKeys) }
func (p position) held() Keyring               { return Keyring(p) }

// SolveFrom is Solve for a player who stands in a cell and holds some keys.
func (m *Maze) SolveFrom(start Cell, held Keyring) []Cell {
	// cameFrom[held][cell] is the position before, plus one so that zero means unseen.
	cameFrom := make([][]position, 1<<len(m.Keys))
	queue := make([]position, 0, m.Grid.Cells())
	held |= m.KeysAt(start)
	cameFrom[held] = make([]position, m.Grid.Cells())
	clear(cameFrom[held]) // Fresh memory that is read before it is written faults twice.
	cameFrom[held][start] = 1
	queue = append(queue, positionOf(start, held))
	isQuest := len(m.Keys)+len(m.Doors) > 0
	for head := 0; head < len(queue); head++ {
		here := queue[head]
		if here.cell() == m.Finish {
			return traceBack(cameFrom, queue[0], here, queue[:0])
		}
		for e, next := range m.Ways(here.cell()) {
			held := here.held()
			if isQuest {
				if m.Locked(e, held) {
					continue
				}
				if held |= m.KeysAt(next); cameFrom[held] == nil {
					cameFrom[held] = make([]position, m.Grid.Cells())
				}
			}
			if before := &cameFrom[held][next]; *before == 0 {
				*before = here + 1
				queue = append(queue, positionOf(next, held))
			}
		}
	}
	return nil
}

// traceBack returns the cells from first to last. It gathers them in scratch,
// so that the route, which a book keeps, takes no more room than it needs.
func traceBack(cameFrom [][]position, first, last position, scratch []position) []Cell {
	for ; last != first; last = cameFrom[last.held()][last.cell()] - 1 {
		scratch = append(scratch, last)
	}
	route := append(make([]Cell, 0, len(scratch)+1), first.cell())
	for _, p := range slices.Backward(scratch) {
		route = append(route, p.cell())
	}
	return route
}

// Unreached is the distance to a cell that no passage leads to.
const Unreached = -1

// Distances returns how many steps each cell is from one cell, doors aside,
// and the cells reached, nearest first.
func (m *Maze) Distances(from Cell) (steps []int32, reached []Cell) {
	steps = slices.Repeat([]int32{Unreached}, m.Grid.Cells())
	steps[from] = 0
	reached = append(make([]Cell, 0, len(steps)), from)
	for head := 0; head < len(reached); head++ {
		here := reached[head]
		for _, next := range m.Ways(here) {
			if steps[next] == Unreached {
				steps[next] = steps[here] + 1
				reached = append(reached, next)
			}
		}
	}
	return steps, reached
}

// HasLoops reports whether some cell can be reached from the start in two ways.
func (m *Maze) HasLoops() bool {
	_, reached := m.Distances(m.Start)
	ways := 0
	for _, c := range reached {
		ways += m.Degree(c)
	}
	return ways/2 >= len(reached)
}

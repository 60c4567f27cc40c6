package generators

import (
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// QuestOptions are the numbers that shape a quest.
type QuestOptions struct {
	Keys int // besides the boat, from 1 to maze.MaxKeys-1
}

func (o *QuestOptions) fields() []*int { return []*int{&o.Keys} }

// The smallest quest has room for a river and some land on either side.
const (
	LeastQuestColumns = 5
	LeastQuestRows    = 7
)

// LeastCells returns the smallest grid that has room for the keys and their detours.
func (o QuestOptions) LeastCells() int64 { return int64(o.Keys) * int64(32+3*o.Keys) }

func (s Spec) checkQuest() error {
	switch keys := s.Quest.Keys; {
	case keys < 1 || keys >= maze.MaxKeys:
		return fault.In("keys", "keys is %d; give a number from 1 to %d", keys, maze.MaxKeys-1)
	case s.Ends != Corners && s.Ends != Random:
		return fault.In("ends", "a quest runs from one side of its river to the other, so it cannot use the ends %s; choose %s or %s",
			s.Ends, Corners, Random)
	case s.Columns < LeastQuestColumns || s.Rows < LeastQuestRows:
		return fault.In("size", "a quest of %dx%d has no room for its river; use %dx%d or more", s.Columns, s.Rows, LeastQuestColumns, LeastQuestRows)
	case s.Tiling.Cells(s.Columns, s.Rows) < s.Quest.LeastCells():
		return fault.In("keys", "%d keys need %d cells, and %dx%d has fewer; use fewer keys, or a larger size or level",
			s.Quest.Keys, s.Quest.LeastCells(), s.Columns, s.Rows)
	}
	return nil
}

func generateQuest(spec Spec, random *rand.Rand) (*maze.Maze, error) {
	const attempts = 400
	if err := spec.checkQuest(); err != nil {
		return nil, err
	}
	whole, err := spec.grid(random)
	if err != nil {
		return nil, err
	}
	for range attemptsOn(whole, attempts) {
		land := maze.New(whole)
		if err := spec.carveTree(land, random); err != nil {
			return nil, err
		}
		m, err := flood(land, spec.Ends, random)
		if err != nil {
			return nil, err
		}
		if m != nil && lock(m, spec.Quest.Keys, random) {
			return m, nil
		}
	}
	return nil, ErrUnlucky
}

// meander lays a river across the middle of a grid, in bends that ease from one side to the other.
func meander(columns, rows int, random *rand.Rand) *maze.River {
	const pitch, dryRows = maze.Pitch, 2
	width := min(pitch+min(columns, rows)*pitch/40, 2*pitch)
	bend := min(max(columns/3, 4), 12) // columns from one extreme to the next
	// The slope stays under two thirds, which leaves every corridor on the bank most of its width.
	swing := max(min(bend*pitch*2/9, (rows*pitch-width)/2-dryRows*pitch-maze.Shore), 2)
	side := 1 - 2*random.IntN(2)
	extreme := func() int {
		side = -side
		return rows*pitch/2 + side*(swing-random.IntN(swing/2))
	}
	river := &maze.River{Width: int32(width)}
	from, to := extreme(), extreme()
	for step := random.IntN(bend); len(river.Course) <= columns; step++ {
		if step == bend {
			step, from, to = 0, to, extreme()
		}
		river.Course = append(river.Course, int32(from+(to-from)*step*step*(3*bend-2*step)/(bend*bend*bend)))
	}
	return river
}

// crossingColumns picks one column in each stretch of the river, away from the rims and from each other.
func crossingColumns(columns int, random *rand.Rand) (chosen []int32) {
	count := min(1+columns/7, 5)
	stretch := (columns - 1) / count
	for i := range count {
		chosen = append(chosen, int32(1+i*stretch+random.IntN(stretch-2)))
	}
	return chosen
}

// flood runs a river through a carved maze, and joins what is left into one
// tree by way of the crossings. It returns nil if that breaks a rule.
func flood(land *maze.Maze, ends Ends, random *rand.Rand) (*maze.Maze, error) {
	whole, columns := land.Grid, land.Grid.Plan().Columns
	river, crossings := meander(columns, whole.Plan().Rows, random), crossingColumns(columns, random)
	keep := maze.NewBits(whole.Cells())
	var was []maze.Cell // each kept cell's number in the whole grid
	for c := range maze.Cell(whole.Cells()) {
		if centre := whole.Centre(c); river.Side(centre) != 0 || slices.Contains(crossings, centre.X/maze.Pitch) {
			keep.Set(int(c))
			was = append(was, c)
		}
	}
	g, err := whole.Masked(keep)
	if err != nil {
		return nil, err
	}
	m := maze.New(g)
	m.River = river
	const north, south = 0, 2
	// The gate stands a little way in from the corner, which leaves room for its towers.
	inset := 1 + columns/16
	first, last := maze.Cell(inset), maze.Cell(g.Cells()-1)
	if ends == Random {
		first, last = first+maze.Cell(random.IntN(columns-2*inset)), last-maze.Cell(random.IntN(columns))
	}
	setEnds(m, g.Sides(first)[north], g.Sides(last)[south])

	var carved []maze.Edge
	fixed := maze.NewBits(g.Edges())
	for e := range maze.Edge(g.Edges()) {
		a, b := g.Joins(e)
		if b == maze.Outside {
			continue
		}
		switch sideA, sideB := river.Side(g.Centre(a)), river.Side(g.Centre(b)); {
		case sideA == 0 || sideB == 0:
			fixed.Set(int(e))
			if g.Centre(a).X != g.Centre(b).X {
				continue
			}
			// The gate is in the north, so one door there guards the whole crossing.
			if m.Open(e); sideA < 0 {
				m.Doors = append(m.Doors, maze.Door{Edge: e, Key: maze.Boat})
			}
		case land.IsOpen(whole.Between(was[a], was[b])):
			carved = append(carved, e)
		}
	}
	if !rejoin(m, carved, fixed, random) {
		return nil, nil
	}
	if repair(m, fixed); showsSwastika(m) {
		return nil, nil
	}
	return m, nil
}

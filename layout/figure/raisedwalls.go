package figure

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/maze"
)

// The two ways that the walls of square cells run.
const (
	eastward = iota
	southward
)

// A wallPlan is the walls of a maze of square cells, as straight runs. Where
// there is a river, walls stop at its banks and none runs along them.
type wallPlan struct {
	// leaves holds, for each way, the corners from which a wall runs that way.
	leaves [2]maze.Bits
	// stride is, for each way, what leads from one corner's number to the next.
	stride [2]int
	runs   []wallRun
}

// A wallRun is a straight wall at its full length.
type wallRun struct {
	way         int
	first, last int // corners
	from, to    vector
}

func planWalls(m *maze.Maze) *wallPlan {
	g := m.Grid
	plan := &wallPlan{leaves: [2]maze.Bits{maze.NewBits(g.Corners()), maze.NewBits(g.Corners())}, stride: [2]int{1, g.Plan().Columns + 1}}
	for e := range maze.Edge(g.Edges()) {
		if m.IsOpen(e) {
			continue
		}
		from, to := g.Wall(e)
		corner, way := min(from, to), southward
		if max(from, to)-corner == 1 {
			way = eastward
		}
		if m.River == nil || !isDrowned(m, g.At(corner), way) {
			plan.leaves[way].Set(int(corner))
		}
	}
	for way, stride := range plan.stride {
		for first := range g.Corners() {
			if !plan.leaves[way].Has(first) || plan.arrives(way, first) {
				continue
			}
			last := first + stride
			for plan.leaves[way].Has(last) {
				last += stride
			}
			run := wallRun{way, first, last, vectorOf(g.At(maze.Corner(first))), vectorOf(g.At(maze.Corner(last)))}
			if m.River != nil && way == southward {
				run.meetBanks(m, first%stride)
			}
			plan.runs = append(plan.runs, run)
		}
	}
	return plan
}

// arrives reports whether a wall comes to a corner, running one way.
func (p *wallPlan) arrives(way, corner int) bool {
	return corner >= p.stride[way] && p.leaves[way].Has(corner-p.stride[way])
}

// isDrowned reports whether the river takes the place of the wall that would run one way from a corner.
func isDrowned(m *maze.Maze, corner maze.Point, way int) bool {
	const half = maze.Pitch / 2
	width := int32(m.Grid.Plan().Columns) * maze.Pitch
	wet := func(dx, dy int32) bool {
		return m.River.Side(maze.Point{X: min(max(corner.X+dx, half), width-half), Y: corner.Y + dy}) == 0
	}
	if way == eastward {
		return wet(half, -half) || wet(half, half)
	}
	return wet(-half, half) && wet(half, half)
}

// meetBanks moves whichever end of a run comes to the river onto its bank.
func (r *wallRun) meetBanks(m *maze.Maze, line int) {
	if isDrowned(m, maze.Point(r.from.minus(vector{0, maze.Pitch}).dot()), southward) {
		r.from.y = bankAt(m.River, line, southBank)
	}
	if isDrowned(m, maze.Point(r.to.dot()), southward) {
		r.to.y = bankAt(m.River, line, northBank)
	}
}

// path returns the middle lines of the walls, moved by shift.
func (p *wallPlan) path(shift vector) *drawing.Path {
	path := new(drawing.Path)
	for _, run := range p.runs {
		path.MoveTo(run.from.plus(shift).dot())
		path.LineTo(run.to.plus(shift).dot())
	}
	return path
}

// faces calls add with the foot of every upright face that looks one way,
// for walls that reach half to either side of their middle lines.
func (p *wallPlan) faces(looking int, half float64, add func(from, to vector)) {
	units := [2]vector{eastward: {1, 0}, southward: {0, 1}}
	way := 1 - looking
	out, along := units[looking].times(half), units[way].times(half)
	for _, run := range p.runs {
		if run.way == looking {
			// A wall's end shows, unless it is part of the side of another.
			if end := run.to.plus(out); !p.leaves[way].Has(run.last) && !p.arrives(way, run.last) {
				add(end.minus(along), end.plus(along))
			}
			continue
		}
		from := run.from.plus(out).minus(along)
		for corner := run.first; corner <= run.last; corner += p.stride[way] {
			if !p.leaves[looking].Has(corner) {
				continue
			}
			joint := vector{float64(corner % p.stride[southward]), float64(corner / p.stride[southward])}.times(maze.Pitch).plus(out)
			if corner > run.first {
				add(from, joint.minus(along))
			}
			from = joint.plus(along)
		}
		if !p.leaves[looking].Has(run.last) {
			add(from, run.to.plus(out).plus(along))
		}
	}
}

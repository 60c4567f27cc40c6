package generators

import (
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// A bearing is one of a hexagon's sides, in the order of Grid.Sides.
type bearing int8

const bearings = 6

// roadSpacing is the distance between the centres of neighbouring hexagons.
const roadSpacing = 336

// turned returns the bearing so many sixths of a turn clockwise.
func (b bearing) turned(sixths int8) bearing { return (b + bearing(sixths) + bearings) % bearings }

func (b bearing) reversed() bearing { return b.turned(bearings / 2) }

// A use is what has been built on a plot.
type use uint8

const (
	vacant use = iota
	plainRoad
	overpass
	fork
)

// A facing is the end of the route that a wrong road sends drivers back to.
type facing uint8

const (
	facesStart facing = iota
	facesFinish
	facesBoth // the route itself
)

// noTangle marks a road that nothing may join.
const noTangle = -1

// mile is one step along the route. A road's mileage changes by less than a
// mile a step everywhere else, which is why the route stays the shortest way.
const mile = 256

// A plot is what a road map has in one cell of its lattice.
type plot struct {
	use use
	// road holds the sides that the plot's first road joins. On the route the
	// first of them leads to the start. At a fork it is the stem.
	road [2]bearing
	// other holds the sides of a crossing road, or a fork's stem and second branch.
	other      [2]bearing
	otherUnder bool
	looped     bool // part of a loop
	barred     bool // kept for the word
	facing     facing
	tangle     int32
	mileage    int32
}

// A roadMap is roads being laid on a lattice of hexagons.
type roadMap struct {
	grid          *maze.Grid
	random        *rand.Rand
	plots         []plot
	beyond        [][bearings]maze.Cell
	start, finish maze.Cell
	// down is the side by which the route leaves the start, and the map.
	down bearing
	// route lists the cells of the route that wrong roads may join. A cell's mileage is its place in the list.
	route []maze.Cell
	// wrong counts each tangle's plots of wrong road, by their facing.
	wrong [][2]int
	// lures counts the forks on the route, by their facing.
	lures [2]int
	// drawn holds the places of a word's cells, and lettering the links that make its letters.
	drawn     map[maze.Cell]maze.Point
	lettering [][2]maze.Cell
	// failed holds, for each cell and bearing, the last trip that found no way on from there.
	failed [][bearings]int32
	trips  int32
	steps  []step
}

func newRoadMap(g *maze.Grid, random *rand.Rand) *roadMap {
	r := &roadMap{
		grid: g, random: random,
		plots:  make([]plot, g.Cells()),
		beyond: make([][bearings]maze.Cell, g.Cells()),
		failed: make([][bearings]int32, g.Cells()),
	}
	for c := range maze.Cell(g.Cells()) {
		for b, e := range g.Sides(c) {
			r.beyond[c][b] = g.Across(e, c)
		}
	}
	r.start, r.finish = r.cellAt(1, 0), r.cellAt(g.Plan().Columns-2, g.Plan().Rows-1)
	r.down = r.bearingTo(r.cellAt(0, 0), r.cellAt(0, 1))
	r.addSide(r.start, r.down.reversed())
	r.addSide(r.finish, r.down)
	r.plots[r.start].barred, r.plots[r.finish].barred = true, true
	return r
}

func (r *roadMap) cellAt(column, row int) maze.Cell {
	return maze.Cell(row*r.grid.Plan().Columns + column)
}

func (r *roadMap) bearingTo(from, to maze.Cell) bearing {
	return bearing(slices.Index(r.beyond[from][:], to))
}

// useBeyond returns what is built over one side of a cell.
func (r *roadMap) useBeyond(c maze.Cell, side bearing) use {
	if next := r.beyond[c][side]; next != maze.Outside {
		return r.plots[next].use
	}
	return vacant
}

// canCross reports whether a road may pass over or under the one in a cell.
func (r *roadMap) canCross(c maze.Cell, in, out bearing) bool {
	p := &r.plots[c]
	if p.use != plainRoad || slices.Contains(p.road[:], in) || slices.Contains(p.road[:], out) {
		return false
	}
	between := func(b bearing) bool { return (b > p.road[0]) != (b > p.road[1]) }
	if between(in) == between(out) {
		return false
	}
	// The eye loses a road at a bridge beside a fork.
	return r.useBeyond(c, p.road[0]) != fork && r.useBeyond(c, p.road[1]) != fork && !r.cramped(c, in)
}

// cramped reports whether a road that met the one in a cell, coming by the
// given side, would enclose a scrap of ground too small to open out.
func (r *roadMap) cramped(c maze.Cell, side bearing) bool {
	const shortestBorder = 6
	return r.leadsTo(r.beyond[c][side], c, side, shortestBorder-2)
}

// leadsTo reports whether the edges of roads lead from a cell, which they
// enter by the given side, to a target within a few steps.
func (r *roadMap) leadsTo(target, c maze.Cell, entered bearing, steps int) bool {
	p := &r.plots[c]
	for _, side := range p.sides() {
		next := r.beyond[c][side]
		if side != entered && next != maze.Outside &&
			(next == target || steps > 1 && r.leadsTo(target, next, side.reversed(), steps-1)) {
			return true
		}
	}
	return false
}

// stemFor returns which end of a cell's road would be the stem of a fork with
// a new branch on the given side. It fails where no fork would look like a Y.
func (r *roadMap) stemFor(c maze.Cell, branch bearing) (end int, ok bool) {
	p := &r.plots[c]
	if p.use != plainRoad || p.tangle == noTangle ||
		r.useBeyond(c, p.road[0]) != plainRoad || r.useBeyond(c, p.road[1]) != plainRoad {
		return 0, false
	}
	for end, side := range p.road {
		if branch == side.turned(1) || branch == side.turned(-1) {
			stem := p.road[1-end]
			return 1 - end, branch != stem.turned(1) && branch != stem.turned(-1)
		}
	}
	return 0, false
}

// facingAt returns the facing of a wrong road that forks from a plot with the given end as its stem.
func (p *plot) facingAt(stem int) facing {
	if p.facing == facesBoth {
		return facing(stem)
	}
	return p.facing
}

func (p *plot) addBranch(stem int, branch bearing) {
	p.use, p.road, p.other = fork, [2]bearing{p.road[stem], p.road[1-stem]}, [2]bearing{p.road[stem], branch}
}

// maze returns the roads as a maze, and for each of its cells the lattice cell that it came from.
func (r *roadMap) maze() (m *maze.Maze, sources []maze.Cell) {
	keep := maze.NewBits(len(r.plots))
	var crossings []maze.Crossing
	var crossed []maze.Cell
	for c, p := range r.plots {
		if p.use == vacant {
			continue
		}
		if p.use == overpass {
			under := p.road
			if p.otherUnder {
				under = p.other
			}
			crossings = append(crossings, maze.Crossing{
				Cell: maze.Cell(len(sources)), Under: [2]int{int(min(under[0], under[1])), int(max(under[0], under[1]))}})
			crossed = append(crossed, maze.Cell(c))
		}
		keep.Set(c)
		sources = append(sources, maze.Cell(c))
	}
	// This cannot fail, since the mask was made from the grid.
	flat, _ := r.grid.Masked(keep)
	woven := withCrossings(flat, crossings)
	m = maze.New(woven)
	for c, source := range sources {
		sides, p := flat.Sides(maze.Cell(c)), r.plots[source]
		for _, road := range p.roads() {
			m.Open(sides[road[0]])
			m.Open(sides[road[1]])
		}
		switch source {
		case r.start:
			m.Start, m.Entrance = maze.Cell(c), sides[p.road[0]]
		case r.finish:
			m.Finish, m.Exit = maze.Cell(c), sides[p.road[0]]
		}
	}
	if r.lettering != nil {
		m.Lettering = maze.NewBits(woven.Edges())
	}
	for _, link := range r.lettering {
		c, _ := slices.BinarySearch(sources, link[0])
		m.Lettering.Set(int(flat.Sides(maze.Cell(c))[r.bearingTo(link[0], link[1])]))
	}
	return m, append(sources, crossed...)
}

// roads returns the pairs of sides between which a driver passes without a sharp turn.
func (p *plot) roads() [][2]bearing {
	return [][2]bearing{p.road, p.other}[:min(p.use, 2)]
}

// sides returns the sides by which roads leave a plot.
func (p *plot) sides() []bearing {
	return []bearing{p.road[0], p.road[1], p.other[1], p.other[0]}[:[...]int{vacant: 0, plainRoad: 2, overpass: 4, fork: 3}[p.use]]
}

package generators

import (
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// lessonDecoys are the wrong turnings of a lesson: trees that hang from its
// route and fill the grid. They are annealed by giving cells new parents.
type lessonDecoys struct {
	maze    *maze.Maze
	route   []maze.Cell
	onRoute maze.Bits
	parent  []maze.Cell
	ways    []int // how many ways on each cell has
	// forks counts the ways on beyond each cell's first, off the route and on it.
	forks, wantedForks [2]int
	sums               bool
}

// growDecoys carves a route into a maze and fills the grid around it with wrong
// turnings. It returns the cell before each cell, or nil if the result breaks a rule.
func growDecoys(m *maze.Maze, route []maze.Cell, sums bool, random *rand.Rand) []maze.Cell {
	const (
		firstRounds, laterRounds = 60, 6
		firstHeat, laterHeat     = 24, 2
		passes                   = 8
	)
	g := m.Grid
	d := &lessonDecoys{maze: m, route: route, onRoute: maze.NewBits(g.Cells()), sums: sums}
	spare := g.Cells() - len(route)
	turnings := max(min(len(route), spare)/3, 2)
	d.wantedForks = [2]int{spare / 6, turnings}
	if sums {
		// A fork of the route puts two labels on it and one off it, and any
		// other fork puts three off it. Both parts must be as thickly labelled.
		turnings = max(min(len(route)+2, spare)/4, 2)
		d.wantedForks = [2]int{(2*turnings*spare/len(route) - turnings + 2) / 3, turnings}
	}
	d.anneal(d.trace(func(maze.Edge) bool { return true }), firstRounds, firstHeat, random)
	// Repairing a figure can crowd two forks, and parting those can draw a new figure.
	for range passes {
		d.carve()
		repaired := repair(m, routeEdges(g, route))
		cells := d.trace(m.IsOpen)
		if !d.crowded() {
			// The way out is a way on from the finish, but no wrong turning.
			if d.forks[1] < d.ways[m.Finish] || !repaired {
				return nil
			}
			return d.parent
		}
		d.anneal(cells, laterRounds, laterHeat, random)
	}
	return nil
}

// trace hangs every cell from the route by way of the allowed edges, and returns those off the route.
func (d *lessonDecoys) trace(allowed func(maze.Edge) bool) []maze.Cell {
	g := d.maze.Grid
	d.parent, d.ways, d.forks = make([]maze.Cell, g.Cells()), make([]int, g.Cells()), [2]int{}
	d.parent[d.route[0]], d.ways[d.maze.Finish] = maze.Outside, 1
	for i, c := range d.route {
		if d.onRoute.Set(int(c)); i > 0 {
			d.hang(c, d.route[i-1])
		}
	}
	joined, cells := slices.Clone(d.onRoute), append(make([]maze.Cell, 0, g.Cells()), d.route...)
	for i := 0; i < len(cells); i++ {
		for _, e := range g.Sides(cells[i]) {
			if next := g.Across(e, cells[i]); next != maze.Outside && !joined.Has(int(next)) && allowed(e) {
				joined.Set(int(next))
				d.hang(next, cells[i])
				cells = append(cells, next)
			}
		}
	}
	return cells[len(d.route):]
}

func (d *lessonDecoys) anneal(spare []maze.Cell, rounds, hottest int, random *rand.Rand) {
	g := d.maze.Grid
	for round := rounds; round > 0; round-- {
		heat := 1 + hottest*round/rounds
		for _, c := range spare {
			sides := g.Sides(c)
			from, to := d.parent[c], g.Across(sides[random.IntN(len(sides))], c)
			if to == maze.Outside || to == from || d.leadsTo(c, to) {
				continue
			}
			before := d.strain(c, from, to)
			d.move(c, to)
			if d.strain(c, from, to)-before >= random.IntN(heat) {
				d.move(c, from)
			}
		}
	}
}

// leadsTo reports whether a cell off the route lies on the way to another cell.
func (d *lessonDecoys) leadsTo(c, other maze.Cell) bool {
	for other != c && !d.onRoute.Has(int(other)) {
		other = d.parent[other]
	}
	return other == c
}

func (d *lessonDecoys) forksLike(c maze.Cell) *int {
	if d.onRoute.Has(int(c)) {
		return &d.forks[1]
	}
	return &d.forks[0]
}

func (d *lessonDecoys) hang(c, parent maze.Cell) {
	d.parent[c] = parent
	if d.ways[parent]++; d.ways[parent] > 1 {
		*d.forksLike(parent)++
	}
}

func (d *lessonDecoys) move(c, parent maze.Cell) {
	old := d.parent[c]
	if d.ways[old]--; d.ways[old] > 0 {
		*d.forksLike(old)--
	}
	d.hang(c, parent)
}

// strain is what is wrong with the numbers of forks, and around some cells.
func (d *lessonDecoys) strain(cells ...maze.Cell) int {
	const (
		perDecoyFork, perTurning = 3, 7 // for each too many or too few
		perStub, perRouteStub    = 2, 9 // a wrong way of one cell fools nobody
		perCrowding, perOverlap  = 1, 11
		perWayPastFinish         = 60
	)
	off, on := d.forks[0]-d.wantedForks[0], d.forks[1]-d.wantedForks[1]
	strain := perDecoyFork*max(off, -off) + perTurning*max(on, -on) + perWayPastFinish*d.ways[d.maze.Finish]
	for _, c := range cells {
		stubs, crowding := d.around(c)
		if d.onRoute.Has(int(c)) || d.onRoute.Has(int(d.parent[c])) && d.ways[c] == 0 {
			strain += perRouteStub * stubs
		} else {
			strain += perStub * stubs
		}
		if d.sums {
			strain += perOverlap * crowding
		} else {
			strain += perCrowding * crowding
		}
	}
	return strain
}

// around counts the stubs of one cell that a cell is or has, and for a fork
// the other forks within two steps.
func (d *lessonDecoys) around(c maze.Cell) (stubs, crowding int) {
	if d.ways[c] == 0 && d.isFork(d.parent[c]) {
		return 1, 0
	}
	if !d.isFork(c) {
		return 0, 0
	}
	g := d.maze.Grid
	for _, e := range g.Sides(c) {
		next := g.Across(e, c)
		switch {
		case !d.linked(c, next):
			continue
		case d.ways[next] == 0:
			stubs++
		case d.isFork(next):
			crowding += 2
		}
		for _, e := range g.Sides(next) {
			if beyond := g.Across(e, next); beyond != c && d.linked(next, beyond) && d.isFork(beyond) {
				crowding++
			}
		}
	}
	return stubs, crowding
}

func (d *lessonDecoys) isFork(c maze.Cell) bool { return d.ways[c] > 1 }

func (d *lessonDecoys) linked(c, other maze.Cell) bool {
	return other != maze.Outside && (d.parent[c] == other || d.parent[other] == c)
}

// crowded reports whether two forks that pose sums are less than three steps apart.
func (d *lessonDecoys) crowded() bool {
	for c := range maze.Cell(len(d.parent)) {
		if _, crowding := d.around(c); d.sums && crowding > 0 {
			return true
		}
	}
	return false
}

// carve makes the maze's passages those of the route and the decoys.
func (d *lessonDecoys) carve() {
	m := d.maze
	for e := range maze.Edge(m.Grid.Edges()) {
		switch a, b := m.Grid.Joins(e); {
		case d.linked(a, b):
			m.Open(e)
		case b != maze.Outside:
			m.Close(e)
		}
	}
}

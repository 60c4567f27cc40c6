package generators

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// A painter winds a route until it fills a shape. Its one move works on every
// tiling: where the route passes a corner, it goes round the other way instead.
type painter struct {
	g      *maze.Grid
	random *rand.Rand
	// rings holds the cells about each corner, in order. On the rim it is empty.
	rings [][]maze.Cell
	// worth is what the picture gains when the route has a cell.
	worth []int8
	// next is the cell that follows each one on the route.
	next  []maze.Cell
	start maze.Cell
}

// In place of a next cell.
const (
	offRoute maze.Cell = -1 - iota
	routeEnd
)

// A gap is less plain at the shape's edge than inside it, and a stray cell is worse than either.
const (
	worthInside  = 4
	worthOnEdge  = 3
	worthOutside = -5
)

func newPainter(g *maze.Grid, shape maze.Bits, route []maze.Cell, random *rand.Rand) *painter {
	p := &painter{
		g: g, random: random, rings: cornerRings(g), start: route[0],
		worth: slices.Repeat([]int8{worthOutside}, g.Cells()), next: slices.Repeat([]maze.Cell{offRoute}, g.Cells()),
	}
	p.link(route)
	p.next[route[len(route)-1]] = routeEnd
	for c := range maze.Cell(g.Cells()) {
		if !shape.Has(int(c)) {
			continue
		}
		p.worth[c] = worthInside
		for next := range neighbours(g, c) {
			if !shape.Has(int(next)) {
				p.worth[c] = worthOnEdge
			}
		}
	}
	p.widenLimbs(shape)
	return p
}

// cornerRings returns the cells about each corner that is not on the rim.
func cornerRings(g *maze.Grid) [][]maze.Cell {
	rings := make([][]maze.Cell, g.Corners())
	store := make([]maze.Cell, 0, 2*g.Edges())
	for e := range maze.Edge(g.Edges()) {
		first, second := g.Joins(e)
		for _, here := range [2]maze.Cell{first, second} {
			if here == maze.Outside {
				continue
			}
			corner, _ := g.Side(e, here)
			if rings[corner] != nil {
				continue
			}
			start := len(store)
			for side := e; here != maze.Outside && (len(store) == start || here != store[start]); {
				store = append(store, here)
				if here = g.Across(side, here); here != maze.Outside {
					sides := g.Sides(here)
					side = sides[(slices.Index(sides, side)+1)%len(sides)]
				}
			}
			if here == maze.Outside {
				store = store[:start]
			}
			rings[corner] = store[start:]
		}
	}
	return rings
}

// cornersOf appends the corners of a cell to list.
func (p *painter) cornersOf(list []maze.Corner, c maze.Cell) []maze.Corner {
	for _, e := range p.g.Sides(c) {
		corner, _ := p.g.Side(e, c)
		list = append(list, corner)
	}
	return list
}

// widenLimbs lets the route stray beside the parts of the shape that are too
// thin for it to enter and leave again.
func (p *painter) widenLimbs(shape maze.Bits) {
	missing := func(corner maze.Corner) (count int64) {
		if len(p.rings[corner]) == 0 {
			return maze.MaxCells
		}
		for _, c := range p.rings[corner] {
			if p.worth[c] < 0 {
				count++
			}
		}
		return count
	}
	var corners []maze.Corner
	for c := range maze.Cell(p.g.Cells()) {
		if !shape.Has(int(c)) || p.next[c] != offRoute {
			continue
		}
		corners = p.cornersOf(corners[:0], c)
		for _, beside := range p.rings[highest(corners, func(corner maze.Corner) int64 { return -missing(corner) })] {
			p.worth[beside] = max(p.worth[beside], 0)
		}
	}
}

func (p *painter) link(cells []maze.Cell) {
	for i, c := range cells[1:] {
		p.next[cells[i]] = c
	}
}

func (p *painter) route() (route []maze.Cell) {
	for c := p.start; c != routeEnd; c = p.next[c] {
		route = append(route, c)
	}
	return route
}

func (p *painter) cornersOfShape() (corners []maze.Corner) {
	for corner, ring := range p.rings {
		if slices.ContainsFunc(ring, func(c maze.Cell) bool { return p.worth[c] >= 0 }) {
			corners = append(corners, maze.Corner(corner))
		}
	}
	return corners
}

// anneal allows moves that lose a little at some corners, ever more rarely,
// so that gaps wander until they meet and can be filled.
func (p *painter) anneal(corners []maze.Corner) {
	const sweeps, warmest, coldest = 160, 2, 12
	for sweep := range sweeps {
		chill := warmest + (coldest-warmest)*sweep/sweeps
		for _, corner := range corners {
			p.turn(corner, bits.TrailingZeros32(p.random.Uint32())*8/chill-1)
		}
	}
	p.spread()
}

// spread makes moves that gain, in a random order, until none is left.
func (p *painter) spread() {
	waiting := make([]maze.Corner, len(p.rings))
	for i := range waiting {
		waiting[i] = maze.Corner(i)
	}
	for len(waiting) > 0 {
		i, last := p.random.IntN(len(waiting)), len(waiting)-1
		corner := waiting[i]
		waiting[i], waiting = waiting[last], waiting[:last]
		if p.turn(corner, -1) {
			for _, c := range p.rings[corner] {
				waiting = p.cornersOf(waiting, c)
			}
		}
	}
}

// turn takes the route round the other side of a corner, if that is free and
// loses no more than some worth. It reports whether it did.
func (p *painter) turn(corner maze.Corner, mostLost int) bool {
	ring := p.rings[corner]
	taken, n := 0, len(ring)
	for _, c := range ring {
		if p.next[c] != offRoute {
			taken++
		}
	}
	if taken < 2 {
		return false
	}
	for first, c := range ring {
		if p.next[c] < 0 {
			continue
		}
		for _, step := range [2]int{1, -1} {
			// This goes round the ring at most once, so it needs no division.
			at := func(k int) maze.Cell {
				switch i := first + k*step; {
				case i < 0:
					return ring[i+n]
				case i >= n:
					return ring[i-n]
				default:
					return ring[i]
				}
			}
			run := 1
			for run < taken && p.next[at(run-1)] == at(run) {
				run++
			}
			if run == taken {
				return p.swapSides(at, run, n, mostLost)
			}
		}
	}
	return false
}

// swapSides moves the route from the first run cells of a ring of n to the rest of it.
func (p *painter) swapSides(at func(int) maze.Cell, run, n, mostLost int) bool {
	lost := 0
	for k := 1; k < n; k++ {
		switch {
		case k < run-1:
			lost += int(p.worth[at(k)])
		case k >= run:
			lost -= int(p.worth[at(k)])
		}
	}
	if lost > mostLost {
		return false
	}
	for k := 1; k < run-1; k++ {
		p.next[at(k)] = offRoute
	}
	for k := n; k >= run; k-- {
		p.next[at(k)] = at(k - 1)
	}
	return true
}

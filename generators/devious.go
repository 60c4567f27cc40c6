package generators

import (
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// How many times likelier a path is to step toward its aim than away from it.
const (
	routeLean = 5
	trailLean = 3
	noLean    = 1
)

// devious draws a maze as a person would. First comes a route that doubles
// back across the page. Then long false trails leave it at the very places
// where it looks wrong, whichever end a solver starts from. Route and trails
// wind by one rule, so that their look does not tell them apart. The most
// cunning of several drafts is kept.
func devious(m *maze.Maze, random *rand.Rand) {
	// Large mazes get fewer drafts, which keeps the time near-linear.
	const mostDrafts, draftedCells = 36, 1 << 15
	blank := slices.Clone(m.Passages)
	best, mostCunning := slices.Clone(blank), int64(-1)
	d := newDraft(m, random)
	for range min(max(draftedCells/m.Grid.Cells(), 1), mostDrafts) {
		copy(m.Passages, blank)
		d.layRoute()
		d.layTrails()
		if cunning := d.cunning(); cunning > mostCunning {
			mostCunning = cunning
			copy(best, m.Passages)
		}
	}
	copy(m.Passages, best)
}

// A draft is one attempt at a devious maze.
type draft struct {
	*grower
	// goals are what a solver makes for: the finish, or from the other end the start.
	goals [2]maze.Point
	// side is how many cells wide the maze would be if it were square.
	side  int
	route []maze.Cell
	// wasted adds up lure times cells over the trails, for each goal.
	wasted [2]int64
	// forks lists the places along the route where a trail of some length leaves it.
	forks   []int32
	weights []int
}

func newDraft(m *maze.Maze, random *rand.Rand) *draft {
	d := &draft{grower: newGrower(m, random), goals: [2]maze.Point{m.Grid.Centre(m.Finish), m.Grid.Centre(m.Start)}}
	for d.side*d.side < m.Grid.Cells() {
		d.side++
	}
	return d
}

// cunning estimates the steps of a solver who starts from the easier end, less a
// third of the longest stretch of the route that asks nothing of them.
func (d *draft) cunning() int64 {
	var before, idle int32
	d.forks = append(d.forks, int32(len(d.route)))
	slices.Sort(d.forks)
	for _, along := range d.forks {
		before, idle = along, max(idle, along-before)
	}
	return int64(len(d.route)) - int64(idle)/3 + 2*min(d.wasted[0], d.wasted[1])/sureLure
}

// layRoute opens a winding route by way of some far-flung places, and frees every other cell.
func (d *draft) layRoute() {
	const patience = 40 // the steps back that the scout takes before it gives a place up
	m, g := d.m, d.m.Grid
	places, setbacks := d.waypoints(), 0
	d.freeAll()
	d.reach(m.Start)
	d.route = append(d.route[:0], m.Start)
	for here := m.Start; here != m.Finish; here = d.route[len(d.route)-1] {
		if len(places) > 1 && (setbacks > patience || isNear(g.Centre(here), places[0])) {
			places, setbacks = places[1:], 0
		}
		if exits := d.exits(here); len(exits) > 0 {
			next := g.Across(d.wind(here, exits, places[0], routeLean, true), here)
			d.reach(next)
			d.route = append(d.route, next)
		} else if len(d.route) > 1 {
			d.route, setbacks = d.route[:len(d.route)-1], setbacks+1
		} else {
			break // the grid is in pieces
		}
	}
	d.freeAll()
	d.reach(m.Start)
	for i, c := range d.route[1:] {
		d.dig(d.route[i], g.Between(d.route[i], c))
	}
}

// waypoints returns the places that the route makes for in turn, the finish
// last. Each is the loneliest of three random ones: of many, it would always be
// a far corner, and every route would be an N or a Z.
func (d *draft) waypoints() []maze.Point {
	g := d.m.Grid
	topLeft, bottomRight := g.Bounds()
	places := []maze.Point{d.goals[0], d.goals[1]}
	for range 2 + d.random.IntN(2) {
		choices := make([]maze.Point, 3)
		for i := range choices {
			// Drawing it in from the rim leaves room for a trail to pass outside.
			p := g.Centre(randomCell(g, d.random))
			choices[i] = maze.Point{X: (14*p.X + topLeft.X + bottomRight.X) / 16, Y: (14*p.Y + topLeft.Y + bottomRight.Y) / 16}
		}
		places = append(places, highest(choices, func(p maze.Point) int64 {
			return p.SquaredDistance(highest(places, func(q maze.Point) int64 { return -p.SquaredDistance(q) }))
		}))
	}
	return append(places[2:], d.goals[0])
}

func isNear(p, q maze.Point) bool { return p.SquaredDistance(q) < 9*maze.Pitch*maze.Pitch }

// wind chooses an exit at random. It favours cells that are nearly shut in,
// which would otherwise be left as stubs that deceive nobody, and it favours
// those nearer to an aim by the factor lean. A shy path keeps off the rim.
func (d *draft) wind(c maze.Cell, exits []maze.Edge, aim maze.Point, lean int, shy bool) maze.Edge {
	if len(exits) == 1 {
		return exits[0]
	}
	byWaysOn := [...]int{1, 1000, 12, 2, 1}
	g, total := d.m.Grid, 0
	away := g.Centre(c).SquaredDistance(aim)
	d.weights = d.weights[:0]
	for _, e := range exits {
		next, waysOn := g.Across(e, c), 0
		for _, side := range g.Sides(next) {
			waysOn += int(d.free[g.Across(side, next)+1])
			if shy && g.OnRim(side) {
				waysOn += 2
			}
		}
		weight := byWaysOn[min(waysOn, len(byWaysOn)-1)]
		if g.Centre(next).SquaredDistance(aim) < away {
			weight *= lean
		}
		total += weight
		d.weights = append(d.weights, total)
	}
	chosen, drawn := 0, d.random.IntN(total)
	for d.weights[chosen] <= drawn {
		chosen++
	}
	return exits[chosen]
}

package generators

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// A devious maze is drawn as a person would draw it: first the route, and then
// long false trails from the very places where the route looks wrong, whichever
// end a solver starts from. The trails wind as the route does, so that nothing
// tells them apart. The best of several drafts is kept.
const (
	mostDrafts = 16
	// draftedCells bounds the work on all drafts together, unless one draft is more.
	draftedCells = 1 << 16
	// obviousTrail is the size of a false trail too small to deceive.
	obviousTrail = 6
	// sureLure is the lure of a turning that every solver takes.
	sureLure = 16 * maze.StraightAt
)

// The ends that a solver can be making for.
const (
	towardFinish = iota
	towardStart
)

func devious(m *maze.Maze, random *rand.Rand) {
	blank := slices.Clone(m.Passages)
	best, mostCunning := slices.Clone(blank), int64(-1)
	for range min(max(draftedCells/m.Grid.Cells(), 1), mostDrafts) {
		copy(m.Passages, blank)
		d := newDraft(m, random)
		d.layTrails(d.turnings())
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
	route []maze.Cell
	goals [2]maze.Point
	// wasted adds up lure times cells over the trails, for a solver making for each goal.
	wasted [2]int64
}

// newDraft opens a winding route and leaves every other cell free.
func newDraft(m *maze.Maze, random *rand.Rand) *draft {
	g, scout := m.Grid, newGrower(m, random)
	scout.reach(m.Start)
	route := []maze.Cell{m.Start}
	for here := m.Start; here != m.Finish; here = route[len(route)-1] {
		if exits := scout.exits(here); len(exits) > 0 {
			next := g.Across(oneOf(exits, random), here)
			scout.reach(next)
			route = append(route, next)
		} else if route = route[:len(route)-1]; len(route) == 0 {
			route = append(route, m.Start) // the grid is in pieces, so there is no route to plan
			break
		}
	}
	d := &draft{grower: newGrower(m, random), route: route, goals: [2]maze.Point{g.Centre(m.Finish), g.Centre(m.Start)}}
	d.reach(m.Start)
	for i, c := range route[1:] {
		d.dig(route[i], g.Between(route[i], c))
	}
	return d
}

// cunning estimates the steps of a solver who starts from the easier end. The
// route counts half as much again, so that it is not starved to feed the trails.
func (d *draft) cunning() int64 {
	return int64(len(d.route))*3/2 + 2*min(d.wasted[towardFinish], d.wasted[towardStart])/sureLure
}

// A turning is a place where a false trail could leave the route.
type turning struct {
	along int32 // the index in the route
	edge  maze.Edge
	lure  [2]int32 // for a solver making for each goal, out of sureLure
}

func (t turning) worth() int32 { return t.lure[0] + t.lure[1] + min(t.lure[0], t.lure[1]) }

// turnings lists every way off the route, the most tempting first.
func (d *draft) turnings() []turning {
	g, last := d.m.Grid, len(d.route)-1
	turnings := make([]turning, 0, len(d.route))
	for i, c := range d.route {
		exits := d.exits(c)
		if len(exits) == 0 {
			continue
		}
		here := g.Centre(c)
		// The true way is judged by its first step, and by where it is a little later.
		var trueWay [2]int
		for goal, step := range [2]int{towardFinish: 1, towardStart: -1} {
			trueWay[goal] = 2*here.Heading(g.Centre(d.route[min(max(i+step, 0), last)]), d.goals[goal]) +
				here.Heading(g.Centre(d.route[min(max(i+3*step, 0), last)]), d.goals[goal])
		}
		for _, e := range exits {
			t := turning{along: int32(i), edge: e}
			for goal, at := range d.goals {
				if at != here { // nobody turns off at their own goal
					t.lure[goal] = int32(sureLure/2 + 3*here.Heading(g.Centre(g.Across(e, c)), at) - trueWay[goal])
				}
			}
			turnings = append(turnings, t)
		}
	}
	slices.SortFunc(turnings, func(a, b turning) int { return cmp.Or(int(b.worth()-a.worth()), int(a.edge-b.edge)) })
	return turnings
}

// layTrails fills the maze with false trails. Several grow at once from the
// best turnings and share the open ground; the rest fill what those cannot reach.
func (d *draft) layTrails(turnings []turning) {
	atOnce := 2
	for atOnce*atOnce*atOnce*2 < d.m.Grid.Cells() {
		atOnce++
	}
	var growing []*falseTrail
	for next := 0; next < len(turnings) || len(growing) > 0; {
		for ; next < len(turnings) && (len(growing) == 0 || len(growing) < atOnce && next < len(turnings)/6); next++ {
			if t := turnings[next]; d.isFree(d.m.Grid.Across(t.edge, d.route[t.along])) {
				growing = append(growing, d.beginTrail(t))
			}
		}
		growing = slices.DeleteFunc(growing, func(trail *falseTrail) bool { return !d.extend(trail) })
	}
}

// A falseTrail is a decoy while it grows, depth first.
type falseTrail struct {
	turning
	stack []maze.Cell
	cells int64
	// The trail leans toward its goal until it is nearly there or has met too many setbacks.
	goal     maze.Point
	patience int
}

// beginTrail aims a trail at the end that is farther off, so that it has a long way to go before it fails.
func (d *draft) beginTrail(t turning) *falseTrail {
	const setbacks = 12
	fork := d.route[t.along]
	goal, here := d.goals[towardFinish], d.m.Grid.Centre(fork)
	if here.SquaredDistance(d.goals[towardStart]) > here.SquaredDistance(goal) {
		goal = d.goals[towardStart]
	}
	return &falseTrail{t, append(make([]maze.Cell, 0, 16), d.dig(fork, t.edge)), 1, goal, setbacks}
}

// extend adds a cell to a trail. If there is no room, it books the trail's worth and returns false.
func (d *draft) extend(t *falseTrail) bool {
	for len(t.stack) > 0 {
		here := t.stack[len(t.stack)-1]
		if exits := d.exits(here); len(exits) > 0 {
			t.stack = append(t.stack, d.dig(here, d.steer(t, here, exits)))
			t.cells++
			return true
		}
		t.stack = t.stack[:len(t.stack)-1]
		t.patience--
	}
	for goal, lure := range t.lure {
		d.wasted[goal] += int64(lure) * max(t.cells-obviousTrail, 0)
	}
	return false
}

// steer chooses a trail's next step. Its first steps look promising from both
// ends. After that it leans only now and then, since a beeline would show.
func (d *draft) steer(t *falseTrail, c maze.Cell, exits []maze.Edge) maze.Edge {
	const openingSteps, nearlyThere = 3, 3 * maze.Pitch
	if len(exits) == 1 {
		return exits[0]
	}
	g := d.m.Grid
	here := g.Centre(c)
	heading := func(e maze.Edge, goal maze.Point) int64 { return int64(here.Heading(g.Centre(g.Across(e, c)), goal)) }
	switch {
	case t.cells < openingSteps:
		return highest(exits, func(e maze.Edge) int64 { return heading(e, d.goals[0]) + heading(e, d.goals[1]) + heading(e, t.goal)/4 })
	case t.patience <= 0:
	case here.SquaredDistance(t.goal) < nearlyThere*nearlyThere:
		t.patience = 0
	case d.random.IntN(3) == 0:
		return highest(exits, func(e maze.Edge) int64 { return heading(e, t.goal) })
	}
	return oneOf(exits, d.random)
}

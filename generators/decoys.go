package generators

import (
	"cmp"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

const (
	// sureLure is the lure of a turning that every solver takes.
	sureLure = 16 * maze.StraightAt
	// obviousTrail is the size of a false trail too small to deceive.
	obviousTrail = 6
	// nearlyAsGood is how far a turning's worth can be below another's and still share its ground.
	nearlyAsGood = 400
)

// A turning is a place where a false trail could leave a devious maze's route.
type turning struct {
	along int32 // the index in the route
	edge  maze.Edge
	lure  [2]int32 // for a solver making for each goal, out of sureLure
}

// worth is highest for a turning that tempts from both ends.
func (t turning) worth() int { return int(t.lure[0] + t.lure[1] + min(t.lure[0], t.lure[1])) }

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
		for goal, step := range [2]int{1, -1} {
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
	slices.SortFunc(turnings, func(a, b turning) int { return cmp.Or(b.worth()-a.worth(), int(a.edge-b.edge)) })
	return turnings
}

// crowds reports whether a trail from the turning would run side by side with another, which shows.
func (t turning) crowds(other *falseTrail) bool {
	return max(t.along-other.along, other.along-t.along) < 4
}

// A falseTrail is a decoy while it grows, depth first.
type falseTrail struct {
	turning
	stack []maze.Cell
	cells int
	// limit is the size at which the trail stops of itself.
	limit int
	// The trail leans toward its aim until it is nearly there or has run out of patience.
	aim      maze.Point
	patience int
}

// layTrails fills the rest of the maze with false trails. The best few turnings
// grow at once and share the open ground, and lesser ones take what is left.
func (d *draft) layTrails() {
	d.wasted, d.forks = [2]int64{}, d.forks[:0]
	turnings := d.turnings()
	var growing []*falseTrail
	lesser := d.beginLesserTrails(turnings)
	paused := slices.Clone(lesser)
	for len(turnings) > 0 || len(growing)+len(lesser) > 0 {
		for len(turnings) > 0 && (len(growing) == 0 ||
			len(growing) < 2+d.side/8 && growing[0].worth()-turnings[0].worth() < nearlyAsGood) {
			if d.isOpenTo(turnings[0]) && !slices.ContainsFunc(growing, turnings[0].crowds) {
				growing = append(growing, d.beginTrail(turnings[0], d.m.Grid.Cells()))
			}
			turnings = turnings[1:]
		}
		growing = slices.DeleteFunc(growing, d.stalls)
		lesser = slices.DeleteFunc(lesser, d.stalls)
	}
	// Cells can be left behind a trail that stopped of itself, or a turning that was passed over.
	for _, t := range paused {
		d.backtrack(t.stack)
	}
	d.backtrack(slices.Clone(d.route))
}

// beginLesserTrails starts a short trail in each stretch of the route that has
// no first-rate turning, so that a solver is never long without a choice.
func (d *draft) beginLesserTrails(turnings []turning) (trails []*falseTrail) {
	stretches := 2 + d.side/10
	served := make([]bool, stretches)
	for _, t := range turnings {
		stretch := int(int64(t.along) * int64(stretches) / int64(len(d.route)))
		if served[stretch] || !d.isOpenTo(t) {
			continue
		}
		served[stretch] = true
		if turnings[0].worth()-t.worth() >= nearlyAsGood {
			trails = append(trails, d.beginTrail(t, max(d.side/2, obviousTrail+2)))
		}
	}
	return trails
}

func (d *draft) isOpenTo(t turning) bool { return d.isFree(d.m.Grid.Across(t.edge, d.route[t.along])) }

// beginTrail aims a trail at the end that is farther off, so that it has a long way to go before it fails.
func (d *draft) beginTrail(t turning, limit int) *falseTrail {
	fork := d.route[t.along]
	return &falseTrail{
		turning:  t,
		stack:    append(make([]maze.Cell, 0, 32), d.dig(fork, t.edge)),
		cells:    1,
		limit:    limit,
		aim:      highest(d.goals[:], d.m.Grid.Centre(fork).SquaredDistance),
		patience: d.side / 2,
	}
}

// stalls adds a cell to a trail. If it cannot, it books what the trail is worth and returns true.
func (d *draft) stalls(t *falseTrail) bool {
	for len(t.stack) > 0 && t.cells < t.limit {
		here := t.stack[len(t.stack)-1]
		if exits := d.exits(here); len(exits) > 0 {
			t.stack = append(t.stack, d.dig(here, d.steer(t, here, exits)))
			t.cells++
			return false
		}
		t.stack = t.stack[:len(t.stack)-1]
		t.patience--
	}
	if t.cells > obviousTrail {
		// One vast trail is a single gamble, so beyond a third of the maze it counts half.
		cells := t.cells - obviousTrail - max(t.cells-d.m.Grid.Cells()/3, 0)/2
		for goal, lure := range t.lure {
			d.wasted[goal] += int64(lure) * int64(cells)
		}
		d.forks = append(d.forks, t.along)
	}
	return true
}

// steer chooses a trail's next step. Its first steps look promising from both ends.
func (d *draft) steer(t *falseTrail, c maze.Cell, exits []maze.Edge) maze.Edge {
	const openingSteps = 3
	g := d.m.Grid
	here := g.Centre(c)
	if t.cells < openingSteps {
		return highest(exits, func(e maze.Edge) int64 {
			step := g.Centre(g.Across(e, c))
			return int64(4*here.Heading(step, d.goals[0]) + 4*here.Heading(step, d.goals[1]) + here.Heading(step, t.aim))
		})
	}
	if t.patience <= 0 || isNear(here, t.aim) {
		t.patience = 0
		return d.wind(c, exits, t.aim, noLean, false)
	}
	return d.wind(c, exits, t.aim, trailLean, false)
}

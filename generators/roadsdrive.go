package generators

import (
	"github.com/mazebook/mazebook/maze"
)

// A trip is the laying of one road.
type trip struct {
	// goals are the places to pass near, in order. The road circles the last.
	goals []maze.Point
	// ends reports whether the road may end in a cell, which it enters by the
	// given side, after the steps so far.
	ends func(c maze.Cell, side bearing, steps []step) bool
	// longest bounds the road, and patience the search.
	longest, patience int
}

// A step is a trip's visit to one cell.
type step struct {
	cell    maze.Cell
	heading bearing // on the way in
	turns   [3]int8 // from the most wanted to the least
	tried   int8
	// goal is the index of the goal ahead, and chase how many steps it has been so.
	goal, chase int32
	fresh       int32 // the vacant plots taken before this one
	curl        int32 // how far the road has turned lately
}

// longestChase keeps a road that cannot get to its goal from plaiting itself round it.
const longestChase = 24

// tightestCurl lets a road turn the same way in three cells running, but not in four.
const tightestCurl = 160

// drive lays a road out of a cell by a depth-first search, turning a sixth at
// most in each cell. It returns the steps, whose plots are then built, and
// the cell and side where the road ends. If it fails it builds nothing.
func (r *roadMap) drive(first maze.Cell, heading bearing, t trip) (steps []step, last maze.Cell, side bearing) {
	r.trips++
	steps = r.steps[:0]
	steps = append(steps, r.steer(step{cell: first, heading: heading}, int8(r.random.IntN(3)-1), t))
	defer func() { r.steps = steps[:0] }()
	for len(steps) > 0 {
		here := &steps[len(steps)-1]
		if int(here.tried) == len(here.turns) || t.patience == 0 {
			r.failed[here.cell][here.heading] = r.trips
			if steps = steps[:len(steps)-1]; len(steps) > 0 {
				r.plots[steps[len(steps)-1].cell].use--
			}
			continue
		}
		turn := here.turns[here.tried]
		here.tried++
		out := here.heading.turned(turn)
		next := r.beyond[here.cell][out]
		curl := here.curl*3/4 + 64*int32(turn)
		if next == maze.Outside || max(curl, -curl) > tightestCurl || !r.build(here.cell, here.heading.reversed(), out) {
			continue
		}
		if t.ends(next, out.reversed(), steps) {
			return steps, next, out.reversed()
		}
		if len(steps) == t.longest || here.chase > longestChase || r.failed[next][out] == r.trips || r.plots[next].use > plainRoad || r.plots[next].barred {
			r.plots[here.cell].use--
			continue
		}
		t.patience--
		ahead := step{cell: next, heading: out, goal: here.goal, chase: here.chase + 1, fresh: here.fresh, curl: curl}
		if r.plots[here.cell].use == plainRoad {
			ahead.fresh++
		}
		steps = append(steps, r.steer(ahead, turn, t))
	}
	return steps, maze.Outside, 0
}

// build lays one cell of road, if the plot allows it. Taking one from the plot's use undoes it.
func (r *roadMap) build(c maze.Cell, in, out bearing) bool {
	switch p := &r.plots[c]; {
	case p.use == vacant:
		*p = plot{use: plainRoad, road: [2]bearing{in, out}, tangle: noTangle}
	case r.canCross(c, in, out):
		p.use, p.other = overpass, [2]bearing{in, out}
	default:
		return false
	}
	return true
}

// steer ranks the turns that a step may take. A road likes to head for its
// goal and to find empty ground, and dislikes a wiggle.
func (r *roadMap) steer(s step, lastTurn int8, t trip) step {
	const reached = 3 * roadSpacing / 2
	here := r.grid.Centre(s.cell)
	if int(s.goal) < len(t.goals)-1 && (here.SquaredDistance(t.goals[s.goal]) <= reached*reached || s.chase >= longestChase) {
		s.goal, s.chase = s.goal+1, 0
	}
	goal := t.goals[s.goal]
	distance := isqrt(here.SquaredDistance(goal))
	var appeal [3]int64
	s.turns = [3]int8{-1, 0, 1}
	for i, turn := range s.turns {
		next := r.beyond[s.cell][s.heading.turned(turn)]
		if next == maze.Outside {
			continue
		}
		appeal[i] = (distance-isqrt(r.grid.Centre(next).SquaredDistance(goal)))/3 + int64(r.random.IntN(100))
		if turn*lastTurn < 0 {
			appeal[i] -= 70
		}
		if r.plots[next].use == vacant {
			appeal[i] += 40
		}
	}
	for _, i := range [...]int{0, 1, 0} {
		if appeal[i] < appeal[i+1] {
			appeal[i], appeal[i+1] = appeal[i+1], appeal[i]
			s.turns[i], s.turns[i+1] = s.turns[i+1], s.turns[i]
		}
	}
	return s
}

// claim gives a new road's plots their marks, and takes it over and under by turns.
func (r *roadMap) claim(steps []step, mark func(p *plot, step int)) {
	under := r.random.IntN(2) == 0
	for i, s := range steps {
		if p := &r.plots[s.cell]; p.road[0] == s.heading.reversed() {
			mark(p, i)
		} else {
			p.otherUnder, under = under, !under
		}
	}
}

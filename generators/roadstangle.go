package generators

import (
	"math"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// tour returns places all over the rows between two cells, in an order that
// wanders from the one to the other.
func (r *roadMap) tour(from, to maze.Cell) []maze.Point {
	const block = 4
	const stride = block * roadSpacing
	columns := r.grid.Plan().Columns
	top := int(from) / columns
	rows := int(to)/columns - top + 1
	across, down := max(2, columns/block), max(1, rows/block)
	if rows == r.grid.Plan().Rows {
		down = max(2, down)
	}
	var places []maze.Point
	for i := range across * down {
		column := (i%across*columns + columns/4 + r.random.IntN(columns/2)) / across
		row := (i/across*rows + rows/4 + r.random.IntN(rows/2)) / down
		places = append(places, r.grid.Centre(r.cellAt(column, top+row)))
	}
	here, end := r.grid.Centre(from), r.grid.Centre(to)
	places = slices.DeleteFunc(places, func(p maze.Point) bool {
		const tooNear = 5 * roadSpacing / 2
		return min(p.SquaredDistance(here), p.SquaredDistance(end)) < tooNear*tooNear
	})
	for i := range places {
		// Leaning away from the end leaves fewer places to go back for.
		nearest, least := i, int64(math.MaxInt64)
		for j := i; j < len(places); j++ {
			cost := isqrt(here.SquaredDistance(places[j])) - isqrt(end.SquaredDistance(places[j]))/4 + int64(r.random.IntN(4*roadSpacing))
			if cost < least {
				nearest, least = j, cost
			}
		}
		places[i], places[nearest] = places[nearest], places[i]
		here = places[i]
	}
	// The way back from a far corner is cut up, since no goal is chased for long.
	for gap := isqrt(here.SquaredDistance(end)); gap > 2*stride; gap -= stride {
		here.X += int32(int64(end.X-here.X) * stride / gap)
		here.Y += int32(int64(end.Y-here.Y) * stride / gap)
		places = append(places, here)
	}
	return append(places, end)
}

// layRoute lays the route down the map from one open end to another, and
// shares it among so many new tangles.
func (r *roadMap) layRoute(from, to maze.Cell, tangles int) bool {
	goals, first := r.tour(from, to), from+maze.Cell(r.grid.Plan().Columns)
	r.addSide(from, r.bearingTo(from, first))
	steps, _, side := r.drive(first, r.bearingTo(from, first), trip{
		goals: goals, longest: len(r.plots), patience: 2 * len(r.plots),
		ends: func(c maze.Cell, _ bearing, steps []step) bool {
			last := steps[len(steps)-1]
			return c == to && r.grid.Centre(last.cell).Y < r.grid.Centre(c).Y && int(last.goal) == len(goals)-1
		},
	})
	if len(steps) == 0 {
		return false
	}
	r.addSide(to, side)
	r.claim(steps, func(p *plot, i int) {
		p.facing, p.mileage = facesBoth, int32(len(r.route)+i)*mile
		// No loop spans two shares, so the road from one to the next is a bottleneck.
		p.tangle = int32(len(r.wrong) + i*tangles/len(steps))
	})
	for _, s := range steps {
		r.route = append(r.route, s.cell)
	}
	r.wrong = append(r.wrong, make([][2]int, tangles)...)
	return true
}

// layWrongRoads fills the ground that is left, with long roads first. It
// fails if a tangle gets no loop, or one end of the route is favoured.
func (r *roadMap) layWrongRoads() bool {
	side := int(isqrt(int64(len(r.plots))))
	r.weld(min(side, 22))
	order := r.random.Perm(len(r.plots))
	for _, shortest := range []int{min(side, 13), min(side, 9), 7, 5, 4} {
		for _, c := range order {
			if from := maze.Cell(c); r.plots[from].looped {
				r.layWrongRoad(from, detour{shortest: shortest, home: from})
			}
		}
	}
	less, more := r.balance()
	return !slices.Contains(r.wrong, [2]int{}) && 2*more <= 3*less
}

// weld lays loops that overlap along the route, like the links of a chain, so
// that a tangle is one knot and not a string of small ones.
func (r *roadMap) weld(shortest int) {
	const overlap, tries = 8, 2
	// reach is how far along the route the loops go, and origins are where the next may begin.
	reach, origins := 0, r.route[:1]
	for reach < len(r.route)-1 {
		d := detour{shortest, r.route[min(reach+shortest*2/3, len(r.route)-1)], int32(reach+2) * mile}
		var road []maze.Cell
		for try := 0; try < tries*len(origins) && road == nil; try++ {
			road = r.layWrongRoad(origins[try%len(origins)], d)
		}
		if road == nil {
			reach++
			origins = r.route[reach : reach+1]
			continue
		}
		reach = int(r.plots[road[len(road)-1]].mileage / mile)
		origins = shuffled(append(road[len(road)/2:], r.route[max(reach-overlap, 0):reach]...), r.random)
	}
}

// balance returns how much wrong road lies in wait for the one end and for the other, the less first.
func (r *roadMap) balance() (less, more int) {
	for _, wrong := range r.wrong {
		less, more = less+wrong[facesStart], more+wrong[facesFinish]
	}
	return min(less, more), max(less, more)
}

// fullness rates a map by its roads, bridges and forks, the length of its route, and its balance.
func (r *roadMap) fullness() int {
	less, more := r.balance()
	fullness := less - more - 5*max(r.lures[0]-r.lures[1], r.lures[1]-r.lures[0])
	for _, p := range r.plots {
		if fullness += int(p.use); p.use != vacant && p.facing == facesBoth {
			fullness++
		}
	}
	return fullness
}

// A detour says what is wanted of a wrong road.
type detour struct {
	shortest int
	// home is the cell that the road makes for, and leastMileage the least of the plot that it joins.
	home         maze.Cell
	leastMileage int32
}

// layWrongRoad tries for a road out of a cell, and returns its cells, up to the one that it joins.
func (r *roadMap) layWrongRoad(from maze.Cell, d detour) []maze.Cell {
	for branch, first := range r.beyond[from] {
		if first == maze.Outside || r.plots[first].use != vacant || r.plots[first].barred {
			continue
		}
		if road := r.layBranch(from, bearing(branch), d); road != nil {
			a, b := r.plots[from].mileage, r.plots[road[len(road)-1]].mileage
			for _, c := range r.route[(min(a, b)+mile-1)/mile : max(a, b)/mile+1] {
				r.plots[c].looped = r.plots[c].looped || r.plots[c].tangle == r.plots[from].tangle
			}
			return road
		}
	}
	return nil
}

// layBranch tries for a road out of one side of a cell. It must join its own
// tangle again, with the facing that it left by, and be no short cut.
func (r *roadMap) layBranch(from maze.Cell, branch bearing, d detour) (road []maze.Cell) {
	origin, first, shortest := r.plots[from], r.beyond[from][branch], d.shortest
	stem, ok := r.stemFor(from, branch)
	if !ok {
		return nil
	}
	facing, wrong := origin.facingAt(stem), &r.wrong[origin.tangle]
	if wrong[facing] > wrong[1-facing]*5/4+shortest/2 {
		return nil
	}
	r.plots[from].addBranch(stem, branch)
	steps, to, side := r.drive(first, branch, trip{
		goals: []maze.Point{r.emptyGroundNear(first, shortest/2), r.grid.Centre(d.home)}, longest: 2*shortest + 4, patience: 5 * shortest,
		ends: func(c maze.Cell, side bearing, steps []step) bool {
			p, last := &r.plots[c], steps[len(steps)-1]
			if len(steps) < shortest || p.use != plainRoad || p.tangle != origin.tangle || p.mileage < d.leastMileage ||
				r.plots[last.cell].use != plainRoad ||
				2*int(last.fresh) < len(steps) || max(p.mileage-origin.mileage, origin.mileage-p.mileage) >= int32(len(steps))*mile {
				return false
			}
			stem, ok := r.stemFor(c, side)
			return ok && p.facingAt(stem) == facing && !r.cramped(c, side)
		},
	})
	if len(steps) == 0 {
		r.plots[from] = origin
		return nil
	}
	stem, _ = r.stemFor(to, side)
	r.plots[to].addBranch(stem, side)
	wrong[facing] += len(steps)
	for _, end := range [...]maze.Cell{from, to} {
		if r.plots[end].facing == facesBoth {
			r.lures[facing]++
		}
	}
	rise := r.plots[to].mileage - origin.mileage
	r.claim(steps, func(p *plot, i int) {
		p.facing, p.tangle, p.mileage = facing, origin.tangle, origin.mileage+rise*int32(i+1)/int32(len(steps)+1)
		p.looped, road = true, append(road, steps[i].cell)
	})
	return append(road, to)
}

// emptyGroundNear returns the emptiest of a few places within reach of a cell.
func (r *roadMap) emptyGroundNear(c maze.Cell, reach int) maze.Point {
	plan := r.grid.Plan()
	best, most := c, -1
	for range 4 {
		column := min(max(int(c)%plan.Columns+r.random.IntN(2*reach+1)-reach, 0), plan.Columns-1)
		row := min(max(int(c)/plan.Columns+r.random.IntN(2*reach+1)-reach, 0), plan.Rows-1)
		place, room := r.cellAt(column, row), 0
		for side := range bearing(bearings) {
			if r.useBeyond(place, side) == vacant {
				room++
			}
		}
		if room > most {
			best, most = place, room
		}
	}
	return r.grid.Centre(best)
}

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
	for gap := isqrt(here.SquaredDistance(end)); gap > 2*block*roadSpacing; gap -= block * roadSpacing {
		here.X += int32(int64(end.X-here.X) * block * roadSpacing / gap)
		here.Y += int32(int64(end.Y-here.Y) * block * roadSpacing / gap)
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
		p.facing, p.mileage = facesBoth, int32(i)*mile
		// No loop spans two shares, so the road from one to the next is a bottleneck.
		p.tangle = int32(len(r.wrong) + i*tangles/len(steps))
	})
	r.wrong = append(r.wrong, make([][2]int, tangles)...)
	return true
}

// layWrongRoads fills the ground that is left, with long roads first. It
// fails if a tangle gets no loop, or one end of the route is favoured.
func (r *roadMap) layWrongRoads() bool {
	order := r.random.Perm(len(r.plots))
	side := int(isqrt(int64(len(r.plots))))
	for _, shortest := range []int{min(side, 13), min(side, 9), 7, 7, 5} {
		for _, c := range order {
			for branch := range bearing(bearings) {
				r.layWrongRoad(maze.Cell(c), branch, shortest)
			}
		}
	}
	var total [2]int
	for _, wrong := range r.wrong {
		total[0], total[1] = total[0]+wrong[0], total[1]+wrong[1]
	}
	return !slices.Contains(r.wrong, [2]int{}) && max(total[0], total[1]) <= 2*min(total[0], total[1])
}

// layWrongRoad tries for a road out of one side of a cell. It must join its
// own tangle again, with the facing that it left by, and be no short cut.
func (r *roadMap) layWrongRoad(from maze.Cell, branch bearing, shortest int) {
	origin, first := r.plots[from], r.beyond[from][branch]
	if origin.use != plainRoad || first == maze.Outside || r.plots[first].use != vacant || r.plots[first].barred {
		return
	}
	stem, ok := r.stemFor(from, branch)
	if !ok {
		return
	}
	facing, wrong := origin.facingAt(stem), &r.wrong[origin.tangle]
	if wrong[facing] > wrong[1-facing]*5/4+shortest/2 {
		return
	}
	r.plots[from].addBranch(stem, branch)
	steps, to, side := r.drive(first, branch, trip{
		goals: []maze.Point{r.emptyGroundNear(first, shortest/2), r.grid.Centre(from)}, longest: 2*shortest + 4, patience: 5 * shortest,
		ends: func(c maze.Cell, side bearing, steps []step) bool {
			p, last := &r.plots[c], steps[len(steps)-1]
			if len(steps) < shortest || p.use != plainRoad || p.tangle != origin.tangle || r.plots[last.cell].use != plainRoad ||
				2*int(last.fresh) < len(steps) || max(p.mileage-origin.mileage, origin.mileage-p.mileage) >= int32(len(steps))*mile {
				return false
			}
			stem, ok := r.stemFor(c, side)
			return ok && p.facingAt(stem) == facing && !r.cramped(c, side)
		},
	})
	if len(steps) == 0 {
		r.plots[from] = origin
		return
	}
	stem, _ = r.stemFor(to, side)
	r.plots[to].addBranch(stem, side)
	wrong[facing] += len(steps)
	rise := r.plots[to].mileage - origin.mileage
	r.claim(steps, func(p *plot, i int) {
		p.facing, p.tangle, p.mileage = facing, origin.tangle, origin.mileage+rise*int32(i+1)/int32(len(steps)+1)
	})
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

package plan

import (
	"cmp"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/rings"
)

func ringsProfile() profile {
	p := plannedProfile()
	p.lowest, p.highest = rings.LowestLevel, rings.HighestLevel
	p.tune, p.size = tuneRings, checkRingsSlot
	// The gates that were drawn may all be smaller than the level allowed.
	p.dull = func(pick *Pick, level int) bool { return pick.Rings.Level() != level }
	return p
}

// tuneRings picks one of the arrangements of gates that make a level.
func tuneRings(spec *generators.Spec, level int) {
	tunePlanned(spec)
	divisor := cmp.Or(spec.Rings.Divisor, rings.DefaultDivisor)
	var choices []generators.RingsOptions
	for _, gates := range [...][3]int{{2, 2, 2}, {2, 2, 3}, {3, 2, 2}, {2, 3, 3}, {3, 2, 3}, {2, 3, 4}, {3, 2, 4}, {3, 3, 3}, {3, 3, 4}, {3, 4, 3}} {
		routes := gates[0] * gates[1] * gates[2]
		for _, largest := range [...]int{9, 12, 15, 20} {
			// Larger numbers come with larger trees.
			if largest <= max(9, routes*3/4) && rings.LevelOf(routes, largest, divisor) == max(level, rings.LowestLevel) {
				choices = append(choices, generators.RingsOptions{Gates: gates, Largest: largest, Divisor: spec.Rings.Divisor})
			}
		}
	}
	spec.Rings = variant(spec, choices)
}

// checkRingsSlot refuses a slot that cannot hold the rings, the questions and lines to answer on.
func checkRingsSlot(_ *generators.Spec, r Request, _ box) error {
	const leastSide, leastArea drawing.Length = 80, 110 * 95
	if r.Spec.Tiling != "" {
		return fault.In("grid", "number rings have no grid; leave it out, or choose another kind")
	}
	if room := r.Slot.Room; !r.Slot.Grows && (min(room.W, room.H) < leastSide || room.W*room.H < leastArea) {
		return fault.In("per-page", "number rings and their questions need most of a page, and do not fit in %.0f x %.0f mm; "+
			"%s", room.W, room.H, r.Slot.MoreRoom())
	}
	return nil
}

package generators

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/rings"
)

// RingsOptions are the numbers that shape a number-rings puzzle.
type RingsOptions struct {
	// Gates holds how many gates each ring has, the outermost first.
	Gates [3]int
	// Largest bounds the numbers on the gates, other than factors of the divisor.
	Largest int
	// Divisor is zero for rings.DefaultDivisor.
	Divisor int
}

func (o *RingsOptions) fields() []*int {
	return []*int{&o.Gates[0], &o.Gates[1], &o.Gates[2], &o.Largest, &o.Divisor}
}

// GenerateRings makes the number-rings puzzle that a Spec names.
func GenerateRings(spec Spec) (*rings.Puzzle, error) {
	const (
		attempts = 20_000
		fairOdds = 5 // one puzzle in so many is fair as it stands, so that the question is a real one
	)
	if err := spec.checkRings(); err != nil {
		return nil, err
	}
	random := spec.random()
	p := &rings.Puzzle{
		Divisor: cmp.Or(spec.Rings.Divisor, rings.DefaultDivisor),
		Limit:   rings.LowestLimit + random.IntN(rings.HighestLimit-rings.LowestLimit+1),
	}
	var numbers []int
	for n := 1; n <= max(spec.Rings.Largest, p.Divisor); n++ {
		if n <= spec.Rings.Largest || p.Divisor%n == 0 {
			numbers = append(numbers, n)
		}
	}
	fair := random.IntN(fairOdds) == 0
	for attempt := range attempts {
		for ring, gates := range spec.Rings.Gates {
			p.Rings[ring] = append(p.Rings[ring][:0], drawGates(numbers, gates, random)...)
		}
		tally := p.Tally()
		// A centre that is nearly always reached leaves little to count, so it is a last resort.
		if 3*tally.Centre > 2*tally.Routes() && attempt < attempts/2 {
			continue
		}
		// Both players must be able to win a round, or the game is unfair at a glance.
		if tally.Fair() == fair && min(tally.Odd, tally.Even) > 0 && p.Check() == nil {
			for _, gates := range p.Rings {
				slices.Sort(gates)
			}
			return p, nil
		}
	}
	return nil, ErrUnlucky
}

// drawGates moves count different numbers, chosen at random, to the front and returns them.
func drawGates(numbers []int, count int, random *rand.Rand) []int {
	for i := range count {
		j := i + random.IntN(len(numbers)-i)
		numbers[i], numbers[j] = numbers[j], numbers[i]
	}
	return numbers[:count]
}

func (s Spec) checkRings() error {
	const leastLargest = 2 * rings.MostGates
	o := s.Rings
	switch {
	case s.Kind != maze.Rings:
		return fault.In("kind", "a %s maze is not a number-rings puzzle", s.Kind)
	case s.Columns != 0 || s.Rows != 0:
		return fault.In("size", "number rings have no size; leave size out and choose a level")
	case o.Divisor != 0 && (o.Divisor < rings.LeastDivisor || o.Divisor > rings.LargestNumber):
		return fault.In("divisor", "the divisor %d gives no game that can be fair; choose one from %d to %d",
			o.Divisor, rings.LeastDivisor, rings.LargestNumber)
	case slices.Min(o.Gates[:]) < rings.FewestGates || slices.Max(o.Gates[:]) > rings.MostGates ||
		o.Gates[0]*o.Gates[1]*o.Gates[2] > rings.MostRoutes || o.Largest < leastLargest || o.Largest > rings.LargestNumber:
		return fault.Errorf("number rings cannot have %v gates numbered up to %d; compare the code with the page", o.Gates, o.Largest)
	}
	return s.CheckSettings(false)
}

package rings

import (
	"math/big"
	"slices"
)

// The scoring of the game.
const (
	Rounds       = 10 // in the third question
	CentrePoints = 1  // for each of the two players
	MissPoints   = 3  // for one of them
)

// An Outcome is how a round ends.
type Outcome int

// A round ends in the centre, or else with an odd or an even product.
const (
	Centre Outcome = iota
	Odd
	Even
)

// Outcome returns how a round with some product ends.
func (p *Puzzle) Outcome(product int) Outcome {
	switch {
	case product%p.Divisor == 0:
		return Centre
	case product%2 == 1:
		return Odd
	}
	return Even
}

// A Tally counts the equally likely routes by their outcome.
type Tally struct{ Centre, Odd, Even int }

// Routes returns how many routes there are in all.
func (t Tally) Routes() int { return t.Centre + t.Odd + t.Even }

// Fair reports whether the two players can expect the same score.
func (t Tally) Fair() bool { return t.Odd == t.Even }

// Tally counts the puzzle's routes.
func (p *Puzzle) Tally() Tally {
	var counts [3]int
	for _, first := range p.Rings[0] {
		for _, second := range p.Rings[1] {
			for _, third := range p.Rings[2] {
				counts[p.Outcome(first*second*third)]++
			}
		}
	}
	return Tally{counts[Centre], counts[Odd], counts[Even]}
}

// Probability answers the first question: the chance of reaching the centre
// through gates chosen at random. It prints in lowest terms, as 1/3.
func (p *Puzzle) Probability() *big.Rat {
	tally := p.Tally()
	return big.NewRat(int64(tally.Centre), int64(tally.Routes()))
}

// A Change gives one gate of the second ring a new number.
type Change struct {
	From, To int
	// Tally counts the routes after the change.
	Tally Tally
}

// largestChange is the largest new number that Changes tries.
const largestChange = 12

// Changes answers the second question: every change to a number that the
// second ring lacks, up to largestChange, that makes the game fair and still
// lets a round end either way. Those that alter the chance of reaching the
// centre come last.
func (p *Puzzle) Changes() []Change {
	centre, changed := p.Tally().Centre, *p
	var same, other []Change
	for i, from := range p.Rings[1] {
		changed.Rings[1] = slices.Clone(p.Rings[1])
		for to := 1; to <= largestChange; to++ {
			changed.Rings[1][i] = to
			switch tally := changed.Tally(); {
			case slices.Contains(p.Rings[1], to) || !tally.Fair() || tally.Odd == 0 || tally.Centre == 0:
			case tally.Centre == centre:
				same = append(same, Change{from, to, tally})
			default:
				other = append(other, Change{from, to, tally})
			}
		}
	}
	return append(same, other...)
}

// LeastCentres answers the third question. A round that reaches the centre
// adds one point less to the total than a round that misses it.
func (p *Puzzle) LeastCentres() int { return Rounds*MissPoints - p.Limit }

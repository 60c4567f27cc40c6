// Package rings is the number-rings puzzle and its exact mathematics.
//
// A player starts as 1, passes one gate in each of three rings and multiplies
// by its number. Only a multiple of the divisor may enter the centre.
package rings

import (
	"errors"
	"fmt"
	"slices"
)

// The limits of a puzzle.
const (
	FewestGates    = 2 // in one ring
	MostGates      = 4
	MostRoutes     = 36 // the tree diagram has a line for each
	LargestNumber  = 99 // on a gate, or as the divisor
	LeastDivisor   = 3  // with 2, an even product never misses the centre
	DefaultDivisor = 5
	LowestLimit    = 21
	HighestLimit   = 29
)

// A Puzzle is three rings of numbered gates, and the numbers in its questions.
type Puzzle struct {
	// Rings holds the numbers on the gates, the outermost ring first.
	Rings   [3][]int `json:"rings"`
	Divisor int      `json:"divisor"`
	// Limit is the most that the two players' scores total in the third question.
	Limit int `json:"limit"`
}

// Check reports whether the puzzle is within the limits and each of its
// questions has an answer. The other methods need a puzzle that passes.
func (p *Puzzle) Check() error {
	for i, gates := range p.Rings {
		if len(gates) < FewestGates || len(gates) > MostGates || slices.Min(gates) < 1 || slices.Max(gates) > LargestNumber {
			return fmt.Errorf("ring %d does not have %d to %d gates numbered from 1 to %d", i+1, FewestGates, MostGates, LargestNumber)
		}
	}
	if p.Divisor < LeastDivisor || p.Divisor > LargestNumber || p.Limit < LowestLimit || p.Limit > HighestLimit {
		return errors.New("the divisor or the limit of the scores is out of range")
	}
	switch tally := p.Tally(); {
	case tally.Routes() > MostRoutes:
		return fmt.Errorf("the rings have more than %d routes", MostRoutes)
	case tally.Centre == 0 || tally.Centre == tally.Routes():
		return errors.New("reaching the centre is not a matter of chance")
	case !tally.Fair() && len(p.Changes()) == 0:
		return errors.New("no change to one gate of the second ring makes the game fair")
	}
	return nil
}

// The levels that puzzles have.
const (
	LowestLevel  = 3
	HighestLevel = 10
)

// Level grades the puzzle by its number of routes, its largest gate and its divisor.
func (p *Puzzle) Level() int {
	largest := 0
	for _, gate := range slices.Concat(p.Rings[:]...) {
		// A large factor of the divisor is paid for with the divisor.
		if p.Divisor%gate != 0 {
			largest = max(largest, gate)
		}
	}
	return LevelOf(p.Tally().Routes(), largest, p.Divisor)
}

// LevelOf returns the level of a puzzle with so many routes, whose largest
// gate is given without regard to the factors of its divisor.
func LevelOf(routes, largest, divisor int) int {
	moreRoutes, _ := slices.BinarySearch([]int{8, 12, 18, 24, 27}, routes)
	largerGates, _ := slices.BinarySearch([]int{9, 12, 15}, largest)
	level := LowestLevel - 1 + moreRoutes + largerGates
	// A small prime shows on a single gate. Any other divisor takes working out.
	if !slices.Contains([]int{3, 5, 7}, divisor) {
		level++
	}
	return min(max(level, LowestLevel), HighestLevel)
}

package studio

import (
	"math"
	"strconv"
)

var arrows = [4]struct {
	key     string
	heading point
}{{"ArrowUp", point{0, -1}}, {"ArrowRight", point{1, 0}}, {"ArrowDown", point{0, 1}}, {"ArrowLeft", point{-1, 0}}}

// steer returns the keys for each of the ways out of a cell, given where they
// head. Four arrows must serve every grid, so they are shared out to reach as
// many ways as they can, and a way that is left over gets a digit.
func steer(headings []point) [][]string {
	// An arrow must lead at least a little its own way, and a spare one mostly so.
	const leastLikeness, spareLikeness = 0.1, 0.45
	likeness := make([][len(arrows)]float64, len(headings))
	for way, heading := range headings {
		for i, arrow := range arrows {
			likeness[way][i] = (heading[0]*arrow.heading[0] + heading[1]*arrow.heading[1]) / math.Hypot(heading[0], heading[1])
		}
	}
	_, chosen := shareArrows(likeness, leastLikeness, 0, 0)
	keys := make([][]string, len(headings))
	for i, way := range chosen {
		if way >= 0 {
			keys[way] = []string{arrows[i].key}
		}
	}
	for i, way := range chosen {
		nearest, best := -1, spareLikeness
		for other := range headings {
			if way < 0 && likeness[other][i] > best {
				nearest, best = other, likeness[other][i]
			}
		}
		if nearest >= 0 {
			keys[nearest] = append(keys[nearest], arrows[i].key)
		}
	}
	digit := 0
	for way := range keys {
		if keys[way] == nil {
			digit++
			keys[way] = []string{strconv.Itoa(digit)}
		}
	}
	return keys
}

// shareArrows gives each arrow from the first on a way of its own, or -1, and returns the best such sharing and its worth.
func shareArrows(likeness [][len(arrows)]float64, least float64, first int, taken uint64) (worth float64, ways [len(arrows)]int) {
	if first == len(arrows) {
		return 0, ways
	}
	worth, ways = shareArrows(likeness, least, first+1, taken)
	ways[first] = -1
	for way := range likeness {
		if taken&(1<<way) != 0 || likeness[way][first] < least {
			continue
		}
		// One more way reached is worth more than any gain in likeness.
		rest, others := shareArrows(likeness, least, first+1, taken|1<<way)
		if total := rest + float64(len(arrows)) + likeness[way][first]; total > worth {
			worth, ways = total, others
			ways[first] = way
		}
	}
	return worth, ways
}

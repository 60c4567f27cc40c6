package generators

import (
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// clear reports whether there is ground between any two roads that do not
// meet, and every fork and bridge is as the lattice had it.
func (n *roadNet) clear() bool {
	const apart, branchesApart = fine * maze.RoadWidth * 4 / 3, fine * maze.RoadWidth
	for _, pair := range n.near {
		at, a, b := n.beads[pair.bead].at, n.beads[pair.a].at, n.beads[pair.b].at
		least := int64(apart)
		// A letter's points are closer than other beads, and so is the road that leads out of it.
		if pair.forked || n.beads[pair.bead].pinned && (n.beads[pair.a].pinned || n.beads[pair.b].pinned) {
			least = branchesApart
		}
		if gap, _ := gapTo(at, a, b); gap.dot(gap) < least*least {
			return false
		}
		for _, side := range n.roads.plots[pair.bead].sides() {
			if next := n.roads.beyond[pair.bead][side]; next != maze.Outside && cuts(at, n.beads[next].at, a, b) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(n.live, n.twisted) && !slices.ContainsFunc(n.forks, n.splayed) && !slices.ContainsFunc(n.crosses, n.slanted)
}

// slanted reports whether two roads cross at less than half a right angle.
func (n *roadNet) slanted(cross [4]maze.Cell) bool {
	first, second := n.arms(cross)
	along, across := first.dot(second), first.cross(second)
	return max(along, -along)*21/20 > max(across, -across)
}

// splayed reports whether a fork no longer looks like a Y, with its branches closer to each other than to its stem.
func (n *roadNet) splayed(fork wye) bool {
	arm := func(c maze.Cell) vector {
		line := n.beads[c].at.minus(n.beads[fork.middle].at)
		return line.times(whole * whole / (isqrt(line.dot(line)) + 1))
	}
	stem, left, right := arm(fork.stem), arm(fork.left), arm(fork.right)
	return left.dot(right) < max(stem.dot(left), stem.dot(right))+whole*whole/10
}

// twisted reports whether the roads out of a fork or a crossing have left
// their clockwise order, on which the hand rules depend.
func (n *roadNet) twisted(c maze.Cell) bool {
	p := &n.roads.plots[c]
	if p.use == plainRoad {
		return false
	}
	sides := slices.Sorted(slices.Values(p.sides()))
	arm := func(i int) vector { return n.beads[n.roads.beyond[c][sides[i%len(sides)]]].at.minus(n.beads[c].at) }
	for i := range sides {
		// Three arms are in order if at least two of their three gaps are under half a turn.
		if arm(i).cross(arm(i+1)) < 0 && (p.use == overpass || arm(i+1).cross(arm(i+2)) < 0) {
			return true
		}
	}
	return false
}

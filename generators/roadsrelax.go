package generators

import (
	"github.com/mazebook/mazebook/maze"
)

// Roads relax in units finer than the grid's, so that small forces count.
const (
	fine        = 12
	fineSpacing = fine * roadSpacing
)

// The strengths of the forces, in 1024ths. Much stronger ones make the wires shudder.
const (
	wireStiffness = 105
	wireSpring    = 60
	forkSpring    = 200
	crossSpring   = 30
	gentlePush    = 24
	firmPush      = 220
	momentum      = 880
)

// The distances that the forces work toward.
const (
	longestWire = fineSpacing * 140 / 100
	gentleReach = fineSpacing * 145 / 100
	firmReach   = fineSpacing * 92 / 100
	frameGive   = fineSpacing * 8 / 100 // how far a bead may press into the frame
	forkSpan    = fineSpacing * 80 / 100
	forkGap     = fineSpacing * 74 / 100
)

// A bead is a plot of road that is free to move.
type bead struct {
	at, speed, force vector
	pinned           bool
}

// A neighbour is a bead and a link that are near each other.
type neighbour struct {
	bead, a, b maze.Cell
	// forked is set for the two branches of a fork, which are meant to be close.
	forked bool
}

// A wye is a fork's bead and the three around it.
type wye struct{ middle, stem, left, right maze.Cell }

// A roadNet is a road map as springy wires that push each other apart. Its
// beads are numbered as the lattice's cells, and two roads that cross share one.
type roadNet struct {
	roads *roadMap
	beads []bead
	live  []maze.Cell
	links [][2]maze.Cell
	bends [][3]maze.Cell
	forks []wye
	// crosses holds the beads before and after each crossing, on one road and then the other.
	crosses [][4]maze.Cell
	near    []neighbour
	// wireLength is the length at which a link is at rest.
	wireLength int64
	// The beads keep within this box, whose corners are rounded.
	min, max vector
}

func fineVector(p maze.Point) vector { return vector{fine * int64(p.X), fine * int64(p.Y)} }

func newRoadNet(r *roadMap) *roadNet {
	n := &roadNet{roads: r, beads: make([]bead, len(r.plots))}
	topLeft, bottomRight := r.grid.Bounds()
	inset := vector{fine*maze.RoadVerge + frameGive, fine*maze.RoadVerge + frameGive}
	n.min, n.max = fineVector(topLeft).plus(inset), fineVector(bottomRight).minus(inset)
	for c := range maze.Cell(len(r.plots)) {
		p := &r.plots[c]
		if p.use == vacant {
			continue
		}
		n.live = append(n.live, c)
		n.beads[c].at = fineVector(r.grid.Centre(c))
		if place, ok := r.drawn[c]; ok {
			n.beads[c].at = fineVector(place)
		}
		for _, road := range p.roads() {
			if a, b := r.beyond[c][road[0]], r.beyond[c][road[1]]; a != maze.Outside && b != maze.Outside {
				n.bends = append(n.bends, [3]maze.Cell{a, c, b})
			}
		}
		switch around := &r.beyond[c]; {
		case p.use == fork && !p.barred:
			n.forks = append(n.forks, wye{c, around[p.road[0]], around[p.road[1]], around[p.other[1]]})
		case p.use == overpass:
			n.crosses = append(n.crosses, [4]maze.Cell{around[p.road[0]], around[p.road[1]], around[p.other[0]], around[p.other[1]]})
		}
		for _, side := range p.sides() {
			if next := r.beyond[c][side]; next > c {
				n.links = append(n.links, [2]maze.Cell{c, next})
			}
		}
	}
	// Where there is little road, it grows to fill the ground.
	n.wireLength = min(fineSpacing*95/100*int64(len(r.plots))/int64(len(n.links)), longestWire)
	for _, link := range r.lettering {
		n.beads[link[0]].pinned, n.beads[link[1]].pinned = true, true
	}
	n.beads[r.start].pinned, n.beads[r.finish].pinned = true, true
	n.beads[r.start].at.y, n.beads[r.finish].at.y = n.min.y-frameGive, n.max.y+frameGive
	return n
}

func (n *roadNet) place(c maze.Cell) [2]int32 {
	return [2]int32{int32(n.beads[c].at.x / fine), int32(n.beads[c].at.y / fine)}
}

// relax lets the roads settle, and reports whether they then keep clear of each other.
func (n *roadNet) relax() bool {
	const leastRounds, mostRounds, stepsInRound = 7, 14, 8
	stiffness := int64(wireStiffness)
	for round := 1; round <= mostRounds; round++ {
		// In the end smoothness and even spacing give way, wherever they hold two roads too close.
		if round >= leastRounds {
			stiffness = stiffness * 7 / 10
		}
		if round <= leastRounds {
			n.findNeighbours()
		}
		for range stepsInRound {
			n.straighten(stiffness)
			n.repel(gentlePush * stiffness / wireStiffness)
			n.move()
		}
		if round >= leastRounds {
			if n.findNeighbours(); n.clear() {
				return true
			}
		}
	}
	return false
}

// findNeighbours lists the beads and links that may come within reach of each other in one round.
func (n *roadNet) findNeighbours() {
	const reach, bucket = gentleReach, fineSpacing * 2
	across := (n.max.x-n.min.x)/bucket + 5
	bucketOf := func(at vector) int64 {
		return (at.y-n.min.y+2*bucket)/bucket*across + (at.x-n.min.x+2*bucket)/bucket
	}
	// Each bucket's beads form a linked list, in which zero is the end and c+1 stands for bead c.
	first, next := make([]maze.Cell, across*((n.max.y-n.min.y)/bucket+5)), make([]maze.Cell, len(n.beads))
	for _, c := range n.live {
		b := bucketOf(n.beads[c].at)
		first[b], next[c] = c+1, first[b]
	}
	n.near = n.near[:0]
	for _, link := range n.links {
		a, b := n.beads[link[0]].at, n.beads[link[1]].at
		fixed := n.beads[link[0]].pinned && n.beads[link[1]].pinned
		middle := bucketOf(a.plus(b).times(whole / 2))
		for i := range int64(9) {
			for entry := first[middle+(i/3-1)*across+i%3-1]; entry != 0; entry = next[entry-1] {
				c := entry - 1
				if gap, _ := gapTo(n.beads[c].at, a, b); gap.dot(gap) < reach*reach && c != link[0] && c != link[1] && (!fixed || !n.beads[c].pinned) {
					n.near = append(n.near, neighbour{c, link[0], link[1], n.branches(link[0], link[1], c) || n.branches(link[1], link[0], c)})
				}
			}
		}
	}
}

// branches reports whether a and b are the first beads on the two branches of a fork.
func (n *roadNet) branches(stem, a, b maze.Cell) bool {
	p := &n.roads.plots[stem]
	left, right := n.roads.beyond[stem][p.road[1]], n.roads.beyond[stem][p.other[1]]
	return p.use == fork && !p.barred && (a == left && b == right || a == right && b == left)
}

func (n *roadNet) push(c maze.Cell, force vector) { n.beads[c].force = n.beads[c].force.plus(force) }

// straighten adds the forces that a wire has in itself: against bending,
// toward an even length, holding forks in a Y and squaring up crossings.
func (n *roadNet) straighten(stiffness int64) {
	for _, bend := range n.bends {
		middle := n.beads[bend[1]].at
		sag := n.beads[bend[0]].at.minus(middle).plus(n.beads[bend[2]].at.minus(middle))
		n.push(bend[0], sag.times(-stiffness))
		n.push(bend[1], sag.times(2*stiffness))
		n.push(bend[2], sag.times(-stiffness))
	}
	for _, link := range n.links {
		n.spring(link[0], link[1], n.wireLength, wireSpring)
	}
	for _, fork := range n.forks {
		n.spring(fork.left, fork.right, forkSpan, forkSpring)
	}
	for _, cross := range n.crosses {
		first, second := n.arms(cross)
		slant := crossSpring * first.dot(second) / (4 * fineSpacing * fineSpacing)
		for i, force := range [...]vector{second.times(slant), second.times(-slant), first.times(slant), first.times(-slant)} {
			n.push(cross[i], force)
		}
	}
}

// arms returns the directions of the two roads through a crossing.
func (n *roadNet) arms(cross [4]maze.Cell) (first, second vector) {
	return n.beads[cross[1]].at.minus(n.beads[cross[0]].at), n.beads[cross[3]].at.minus(n.beads[cross[2]].at)
}

func (n *roadNet) spring(a, b maze.Cell, rest, strength int64) {
	line := n.beads[b].at.minus(n.beads[a].at)
	length := isqrt(line.dot(line)) + 1
	pull := line.times(strength * (length - rest) / length)
	n.push(a, pull)
	n.push(b, vector{}.minus(pull))
}

// repel adds the forces between wires: gentle ones that spread them evenly, and firm ones that keep them apart.
func (n *roadNet) repel(gentle int64) {
	for _, pair := range n.near {
		gap, along := gapTo(n.beads[pair.bead].at, n.beads[pair.a].at, n.beads[pair.b].at)
		squared := gap.dot(gap)
		if squared >= gentleReach*gentleReach {
			continue
		}
		distance := isqrt(squared) + 1
		strength := gentle*(gentleReach-distance) + firmPush*max(firmReach-distance, 0)
		if pair.forked {
			strength = firmPush * max(forkGap-distance, 0)
		}
		force := gap.times(strength / distance)
		share := force.times(along)
		n.push(pair.bead, force)
		n.push(pair.a, share.minus(force))
		n.push(pair.b, vector{}.minus(share))
	}
}

// move lets the forces act for one step, which is too short for a bead to jump a road.
func (n *roadNet) move() {
	const fastest = fineSpacing / 10
	radius := min(3*fineSpacing, (n.max.x-n.min.x)/5, (n.max.y-n.min.y)/5)
	corner, give := vector{radius, radius}, vector{frameGive, frameGive}
	for _, c := range n.live {
		b := &n.beads[c]
		inner := b.at.within(n.min.plus(corner), n.max.minus(corner))
		if out := b.at.minus(inner); out.dot(out) > radius*radius {
			distance := isqrt(out.dot(out))
			b.force = b.force.minus(out.times(whole / 5 * (distance - radius) / distance))
		}
		b.speed = b.speed.times(momentum).plus(b.force)
		b.speed, b.force = b.speed.within(vector{-fastest, -fastest}, vector{fastest, fastest}), vector{}
		if !b.pinned {
			b.at = b.at.plus(b.speed).within(n.min.minus(give), n.max.plus(give))
		}
	}
	// The two ends slide along the frame, so that their roads meet it squarely.
	for _, end := range [...]maze.Cell{n.roads.start, n.roads.finish} {
		next := n.roads.beyond[end][n.roads.plots[end].road[1]]
		n.beads[end].at.x += (n.beads[next].at.x-n.beads[end].at.x)/8 + n.beads[end].speed.x/4
	}
}

package figure

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/maze"
)

// traceBatch is how many bytes of an edge set are traced at a time. Lines do
// not join across batches, and in return a huge maze needs little memory.
const traceBatch = 1 << 13

// A tracer joins walls into as few polylines as can be. It pairs off the
// wall ends that meet at each corner, and then follows the pairs.
type tracer struct {
	grid  *maze.Grid
	pivot vector
	round bool
	// Tips 2n and 2n+1 are the two ends of one wall. Tip 0 stands for none.
	tips []tip
	// latest holds for each corner its unpaired tip, or else one of its last pair.
	latest []int32
	path   drawing.Path
}

type tip struct {
	at        maze.Point
	corner    maze.Corner
	partner   int32
	done, arc bool
}

var tracers = sync.Pool{New: func() any { return new(tracer) }}

// wallPath returns, in grid units, the walls of every edge that is not in open.
func wallPath(g *maze.Grid, open maze.Bits) *drawing.Path {
	t := tracers.Get().(*tracer)
	defer tracers.Put(t)
	t.grid = g
	t.pivot, t.round = pivotOf(g)
	if len(t.latest) < g.Corners() {
		t.latest = make([]int32, g.Corners())
	}
	path := new(drawing.Path)
	for start := 0; start < len(open); start += traceBatch {
		t.collect(open[start:min(start+traceBatch, len(open))], start*8)
		t.traceAll()
		if start == 0 && len(open) > traceBatch {
			// The first batch foretells the rest, which saves copying a long path as it grows.
			batches := len(open)/traceBatch + 2
			path.Verbs, path.Dots = slices.Grow(path.Verbs, batches*len(t.path.Verbs)), slices.Grow(path.Dots, batches*len(t.path.Dots))
		}
		path.Verbs, path.Dots = append(path.Verbs, t.path.Verbs...), append(path.Dots, t.path.Dots...)
	}
	t.grid = nil
	return path
}

// collect lists the walls among a batch of edges, of which the first is numbered offset.
func (t *tracer) collect(open maze.Bits, offset int) {
	g, n := t.grid, int32(2)
	room := 2 + 2*(8*len(open)-open.Count())
	t.tips = slices.Grow(t.tips[:0], room)[:room]
	tips := t.tips
	tips[0] = tip{}
	for i, eight := range open {
		for closed := ^eight; closed != 0; closed &= closed - 1 {
			e := maze.Edge(offset + 8*i + bits.TrailingZeros8(closed))
			if int(e) >= g.Edges() || g.IsStair(e) {
				continue
			}
			from, to := g.Wall(e)
			arc := false
			if t.round {
				_, arc = g.Arc(e)
			}
			tips[n], tips[n+1] = tip{at: g.At(from), corner: from, arc: arc}, tip{at: g.At(to), corner: to, arc: arc}
			for range 2 {
				other := t.latest[tips[n].corner]
				t.latest[tips[n].corner] = n
				if tips[other].partner != 0 {
					t.straighten(n, other)
				} else {
					// This needs no test for a corner's first tip, since tip 0 is wiped again.
					tips[n].partner, tips[other].partner = other, n
					tips[0].partner = 0
				}
				n++
			}
		}
	}
	t.tips = tips[:n]
}

// straighten lets a tip take the place of one of a pair, if the line then goes straight on and needs a dot less.
func (t *tracer) straighten(newcomer, paired int32) {
	tips := t.tips
	here, far := tips[newcomer].at, tips[newcomer^1].at
	opposite := maze.Point{X: 2*here.X - far.X, Y: 2*here.Y - far.Y}
	for _, kept := range [...]int32{paired, tips[paired].partner} {
		if tips[kept^1].at == opposite {
			freed := tips[kept].partner
			tips[kept].partner, tips[newcomer].partner, tips[freed].partner = newcomer, kept, 0
			t.latest[tips[freed].corner] = freed
			return
		}
	}
}

// traceAll draws the collected walls: first the lines with two ends, and then the loops.
func (t *tracer) traceAll() {
	t.path.Verbs, t.path.Dots = slices.Grow(t.path.Verbs[:0], 2*len(t.tips)), slices.Grow(t.path.Dots[:0], 2*len(t.tips))
	for i := 2; i < len(t.tips); i++ {
		t.latest[t.tips[i].corner] = 0
		if t.tips[i].partner == 0 && !t.tips[i].done {
			t.trace(int32(i))
		}
	}
	for i := 2; i < len(t.tips); i += 2 {
		if !t.tips[i].done {
			t.trace(int32(i))
			t.path.Close()
		}
	}
}

// trace follows walls from a tip until they end or come round to it.
func (t *tracer) trace(first int32) {
	tips := t.tips
	// Writing by index keeps this loop, the hottest in drawing a page, free of appends.
	verbs, dots := t.path.Verbs[:cap(t.path.Verbs)], t.path.Dots[:cap(t.path.Dots)]
	v, d := len(t.path.Verbs)+1, len(t.path.Dots)+1
	verbs[v-1], dots[d-1] = drawing.Move, drawing.Dot(tips[first].at)
	var heading maze.Point
	for i := first; ; {
		near, far := &tips[i], &tips[i^1]
		near.done, far.done = true, true
		step := maze.Point{X: far.at.X - near.at.X, Y: far.at.Y - near.at.Y}
		if near.arc {
			t.path.Verbs, t.path.Dots = verbs[:v], dots[:d]
			extendArc(&t.path, t.pivot, drawing.Dot(far.at))
			v, d, step = len(t.path.Verbs), len(t.path.Dots), maze.Point{}
		} else {
			turns := 0
			if (step.X^heading.X)|(step.Y^heading.Y) != 0 {
				turns = 1
			}
			v, d = v+turns, d+turns
			verbs[v-1], dots[d-1] = drawing.Line, drawing.Dot(far.at)
		}
		if heading, i = step, far.partner; i == 0 || i == first {
			t.path.Verbs, t.path.Dots = t.path.Verbs[:v], t.path.Dots[:d]
			return
		}
	}
}

// extendArc goes the short way round the pivot to end. It lengthens the last
// arc instead, if that turned the same way and stays under half a turn.
func extendArc(path *drawing.Path, pivot vector, end drawing.Dot) {
	last := len(path.Dots) - 1
	turn := func(from drawing.Dot) float64 {
		return vectorOf(maze.Point(from)).minus(pivot).cross(vectorOf(maze.Point(end)).minus(pivot))
	}
	step := turn(path.Dots[last])
	verb := drawing.Anticlockwise
	if step > 0 {
		verb = drawing.Clockwise
	}
	if path.Verbs[len(path.Verbs)-1] == verb && turn(path.Dots[last-2])*step > 0 {
		path.Dots[last] = end
		return
	}
	path.ArcTo(pivot.dot(), end, step > 0)
}

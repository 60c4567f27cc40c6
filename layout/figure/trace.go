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

// A tracer joins walls into as few polylines as can be, by following them
// from corner to corner until none is left.
type tracer struct {
	grid  *maze.Grid
	pivot vector
	round bool
	// The strokes that leave each corner form a linked list that ends in zero.
	// Strokes 2n and 2n+1 are one wall in its two directions.
	first   []int32
	odd     []bool // whether an odd number of untraced walls meet at the corner
	strokes []stroke
	path    drawing.Path
}

type stroke struct {
	to        maze.Corner
	next      int32
	done, arc bool
}

var tracers = sync.Pool{New: func() any { return new(tracer) }}

// wallPath returns, in grid units, the walls of every edge that is not in open.
func wallPath(g *maze.Grid, open maze.Bits) *drawing.Path {
	t := tracers.Get().(*tracer)
	defer tracers.Put(t)
	t.grid = g
	t.pivot, t.round = pivotOf(g)
	if len(t.first) < g.Corners() {
		t.first, t.odd = make([]int32, g.Corners()), make([]bool, g.Corners())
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
	t.strokes = append(t.strokes[:0], stroke{}, stroke{})
	for i, eight := range open {
		for closed := ^eight; closed != 0; closed &= closed - 1 {
			e := maze.Edge(offset + 8*i + bits.TrailingZeros8(closed))
			if int(e) >= t.grid.Edges() || t.grid.IsStair(e) {
				continue
			}
			from, to := t.grid.Wall(e)
			arc := false
			if t.round {
				_, arc = t.grid.Arc(e)
			}
			n := int32(len(t.strokes))
			t.strokes = append(t.strokes, stroke{to: to, next: t.first[from], arc: arc}, stroke{to: from, next: t.first[to], arc: arc})
			t.first[from], t.first[to] = n, n+1
			t.odd[from], t.odd[to] = !t.odd[from], !t.odd[to]
		}
	}
}

// traceAll draws the collected walls, and leaves the tables empty again.
// Starting at odd corners means that no line stops where it could have gone on.
func (t *tracer) traceAll() {
	t.path.Verbs, t.path.Dots = t.path.Verbs[:0], t.path.Dots[:0]
	for _, s := range t.strokes[2:] {
		if t.odd[s.to] {
			t.odd[s.to], t.odd[t.trace(s.to)] = false, false
		}
	}
	for i := 2; i < len(t.strokes); i += 2 {
		for !t.strokes[i].done {
			t.trace(t.strokes[i].to)
			t.path.Close()
		}
	}
	for _, s := range t.strokes[2:] {
		t.first[s.to] = 0
	}
}

// trace follows walls from a corner for as long as it can, and returns where it stopped.
func (t *tracer) trace(corner maze.Corner) maze.Corner {
	here := t.grid.At(corner)
	t.path.MoveTo(drawing.Dot(here))
	var heading maze.Point
	for {
		// Going straight on lengthens the last line, so it is preferred.
		chosen, straight := int32(0), false
		for i := t.first[corner]; i != 0 && !straight; i = t.strokes[i].next {
			if s := &t.strokes[i]; !s.done {
				there := t.grid.At(s.to)
				chosen, straight = i, heading == maze.Point{X: there.X - here.X, Y: there.Y - here.Y}
			}
		}
		if chosen == 0 {
			return corner
		}
		t.strokes[chosen].done, t.strokes[chosen^1].done = true, true
		corner = t.strokes[chosen].to
		there := t.grid.At(corner)
		heading = maze.Point{X: there.X - here.X, Y: there.Y - here.Y}
		switch {
		case t.strokes[chosen].arc:
			extendArc(&t.path, t.pivot, drawing.Dot(there))
			heading = maze.Point{}
		case straight:
			t.path.Dots[len(t.path.Dots)-1] = drawing.Dot(there)
		default:
			t.path.LineTo(drawing.Dot(there))
		}
		here = there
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

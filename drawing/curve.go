package drawing

import (
	"iter"
	"math"
)

// Point returns the dot as a point, one unit to the millimetre.
func (d Dot) Point() Point { return Point{Length(d.X), Length(d.Y)} }

// A Step is one verb of a path with its dots.
type Step struct {
	Verb     Verb
	From, To Dot
	// Via holds a curve's controls or an arc's centre.
	Via []Dot
}

// Steps yields the path's steps in order. The first is always a Move.
func (p *Path) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var step Step
		var start Dot
		dots := p.Dots
		for i, verb := range p.Verbs {
			step.Verb, step.From, step.To, step.Via = verb, step.To, start, nil
			if n := verb.Dots(); n > 0 {
				step.To, step.Via, dots = dots[n-1], dots[:n-1], dots[n:]
			}
			if i == 0 || verb == Move {
				step.Verb, step.Via, start = Move, nil, step.To
			}
			if !yield(step) {
				return
			}
		}
	}
}

// Arc returns an arc's radius, and the clockwise angle in radians that it turns through.
func (s Step) Arc() (radius, sweep float64) {
	from, to := s.From.Point().minus(s.Via[0].Point()), s.To.Point().minus(s.Via[0].Point())
	sweep = math.Atan2(from.cross(to), from.dot(to))
	switch {
	case s.Verb == Clockwise && sweep < 0:
		sweep += 2 * math.Pi
	case s.Verb == Anticlockwise && sweep > 0:
		sweep -= 2 * math.Pi
	}
	return (from.length() + to.length()) / 2, sweep
}

// A Bezier is a cubic curve's two controls and its end.
type Bezier [3]Point

// AppendBeziers adds a curve or an arc, in the path's units, as at most four
// cubic curves. Those of an arc turn equally, a quarter or less each.
func (s Step) AppendBeziers(to []Bezier) []Bezier {
	from, via, end := s.From.Point(), s.Via[0].Point(), s.To.Point()
	if s.Verb == Quad {
		return append(to, Bezier{from.toward(via, 2.0/3), end.toward(via, 2.0/3), end})
	}
	if s.Verb == Cubic {
		return append(to, Bezier{via, s.Via[1].Point(), end})
	}
	_, sweep := s.Arc()
	pieces := max(1, math.Ceil(math.Abs(sweep)/(math.Pi/2)-0.01))
	reach := 4.0 / 3 * math.Tan(sweep/pieces/4)
	spoke := from.minus(via)
	for ; pieces > 0; pieces-- {
		next := end.minus(via)
		if pieces > 1 {
			next = spoke.turned(sweep / pieces)
			sweep -= sweep / pieces
		}
		first, second := spoke.plus(spoke.right().times(reach)), next.minus(next.right().times(reach))
		to = append(to, Bezier{via.plus(first), via.plus(second), via.plus(next)})
		spoke = next
	}
	return to
}

// Polylines yields each subpath, moved by t, as straight lines that stray by
// at most tolerance, and whether it is closed. The slice is reused.
func (p *Path) Polylines(t Transform, tolerance Length) iter.Seq2[[]Point, bool] {
	return func(yield func([]Point, bool) bool) {
		var line []Point
		var room [4]Bezier
		for step := range p.Steps() {
			switch step.Verb {
			case Line:
				line = append(line, t.Apply(step.To.Point()))
			case Move, Close:
				if len(line) > 1 && !yield(line, step.Verb == Close) {
					return
				}
				line = append(line[:0], t.Apply(step.To.Point()))
			default:
				for _, b := range step.AppendBeziers(room[:0]) {
					line = flatten(line, Bezier{t.Apply(b[0]), t.Apply(b[1]), t.Apply(b[2])}, tolerance)
				}
			}
		}
		if len(line) > 1 {
			yield(line, false)
		}
	}
}

// flatten continues line along b. The count of pieces is Wang's bound.
func flatten(line []Point, b Bezier, tolerance Length) []Point {
	const mostPieces = 256
	from := line[len(line)-1]
	bend := max(from.plus(b[1]).minus(b[0].times(2)).length(), b[0].plus(b[2]).minus(b[1].times(2)).length())
	pieces := min(math.Ceil(math.Sqrt(0.75*bend/float64(tolerance))), mostPieces)
	for i := 1.0; i < pieces; i++ {
		at := i / pieces
		middle := b[0].toward(b[1], at)
		line = append(line, from.toward(b[0], at).toward(middle, at).toward(middle.toward(b[1].toward(b[2], at), at), at))
	}
	return append(line, b[2])
}

func (p Point) plus(q Point) Point               { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point              { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point            { return Point{p.X * Length(k), p.Y * Length(k)} }
func (p Point) toward(q Point, at float64) Point { return p.plus(q.minus(p).times(at)) }
func (p Point) dot(q Point) float64              { return float64(p.X*q.X + p.Y*q.Y) }
func (p Point) cross(q Point) float64            { return float64(p.X*q.Y - p.Y*q.X) }
func (p Point) length() float64                  { return math.Sqrt(p.dot(p)) }
func (p Point) right() Point                     { return Point{-p.Y, p.X} }

func (p Point) turned(radians float64) Point {
	sin, cos := math.Sincos(radians)
	return Transform{Cos: cos, Sin: sin}.Apply(p)
}

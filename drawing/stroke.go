package drawing

import "math"

// MitreLimit is how many stroke widths a pointed join may span before it is cut off.
const MitreLimit = 4

// FillEdges calls edge for each straight side of the area that the shape
// fills, moved by t. The sides stray from curves by at most tolerance.
func (s Shape) FillEdges(t Transform, tolerance Length, edge func(from, to Point)) {
	for line := range s.Path.Polylines(s.Transform().Then(t), tolerance) {
		from := line[len(line)-1]
		for _, to := range line {
			edge(from, to)
			from = to
		}
	}
}

// StrokeEdges is like FillEdges for the area that the shape's stroke covers
// under the non-zero rule.
func (s Shape) StrokeEdges(t Transform, tolerance Length, edge func(from, to Point)) {
	scale := t.Scale()
	p := pen{radius: float64(s.Width) * scale / 2, ends: s.Ends, edge: edge}
	p.turn = 2 * math.Acos(1-min(float64(tolerance)/p.radius, 0.1))
	p.rotation.Sin, p.rotation.Cos = math.Sincos(p.turn)
	dash, gap := float64(s.Dash)*scale, float64(s.Gap)*scale
	for line, closed := range s.Path.Polylines(s.Transform().Then(t), tolerance) {
		if closed {
			line = append(line, line[0])
		}
		if s.Dashed() && dash+gap > float64(tolerance) {
			p.dashes(line, dash, gap)
		} else {
			p.stroke(line, closed)
		}
	}
}

// A pen outlines strokes. Every piece winds the same way, so overlaps add up and never cancel.
type pen struct {
	radius   float64
	ends     Ends
	turn     float64   // the angle of one side of a round cap
	rotation Transform // by that angle
	edge     func(from, to Point)
}

func (p *pen) dashes(line []Point, dash, gap float64) {
	piece := []Point{line[0]}
	down, left := true, dash
	for i, to := range line[1:] {
		from := line[i]
		length, done := to.minus(from).length(), 0.0
		for length-done > left {
			done += left
			cut := from.toward(to, done/length)
			if left = dash; down {
				p.stroke(append(piece, cut), false)
				left = gap
			}
			down, piece = !down, append(piece[:0], cut)
		}
		left -= length - done
		piece = append(piece, to)
	}
	if down {
		p.stroke(piece, false)
	}
}

func (p *pen) stroke(line []Point, closed bool) {
	// A side is the way from the middle of the stroke to its left edge.
	var first, last Point
	at := line[0]
	for _, to := range line[1:] {
		length := to.minus(at).length()
		if length < 1e-9 {
			continue
		}
		side := at.minus(to).right().times(p.radius / length)
		if first == (Point{}) {
			first = side
		} else {
			p.join(at, last, side)
		}
		p.edge(at.plus(side), to.plus(side))
		p.edge(to.minus(side), at.minus(side))
		at, last = to, side
	}
	switch {
	case first == Point{}:
		p.cap(at, Point{Y: Length(p.radius)})
		p.cap(at, Point{Y: Length(-p.radius)})
	case closed:
		p.join(at, last, first)
	default:
		p.cap(at, last)
		p.cap(line[0], first.times(-1))
	}
}

// cap goes clockwise round the end at, from one side to the other.
func (p *pen) cap(at, side Point) {
	switch p.ends {
	case Round:
		p.round(at, side, side.times(-1), math.Pi)
	case Square:
		beyond := at.plus(side.right())
		p.through(at.plus(side), beyond.plus(side), beyond.minus(side), at.minus(side))
	case Butt:
		p.edge(at.plus(side), at.minus(side))
	}
}

func (p *pen) join(at, before, after Point) {
	angle := math.Atan2(before.cross(after), before.dot(after))
	if angle < 0 { // Seen from the other end, a left turn is a right turn.
		before, after, angle = after.times(-1), before.times(-1), -angle
	}
	p.through(at.minus(after), at, at.minus(before))
	if p.ends != Square {
		p.round(at, before, after, angle)
		return
	}
	if cos := math.Cos(angle / 2); cos*MitreLimit >= 1 {
		p.through(at.plus(before), at.plus(before.plus(after).times(0.5/(cos*cos))), at.plus(after))
	} else {
		p.edge(at.plus(before), at.plus(after))
	}
}

func (p *pen) round(centre, from, to Point, angle float64) {
	for ; angle > p.turn; angle -= p.turn {
		next := p.rotation.Apply(from)
		p.edge(centre.plus(from), centre.plus(next))
		from = next
	}
	p.edge(centre.plus(from), centre.plus(to))
}

func (p *pen) through(points ...Point) {
	for i, to := range points[1:] {
		p.edge(points[i], to)
	}
}

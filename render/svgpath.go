package render

import (
	"math"

	"github.com/mazebook/mazebook/drawing"
)

// An svgPen writes path data in relative commands, leaving out whatever SVG can infer.
type svgPen struct {
	lattice
	data []byte
	last byte // the command that bare numbers would repeat
	bare bool // whether data ends in a command
	// mirror is the control that a "t" command would imply.
	mirror drawing.Dot
}

func (p *svgPen) command(letter byte) {
	if letter != p.last {
		p.data, p.last, p.bare = append(p.data, letter), letter, true
	}
}

func (p *svgPen) number(n int64) {
	if !p.bare && n >= 0 {
		p.data = append(p.data, ' ')
	}
	p.data, p.bare = appendInt(p.data, n), false
}

func (p *svgPen) offset(from, to drawing.Dot) {
	p.number(p.whole(to.X) - p.whole(from.X))
	p.number(p.whole(to.Y) - p.whole(from.Y))
}

// begin starts a path's data at a dot.
func (p *svgPen) begin(at drawing.Dot) {
	p.data, p.last, p.bare = append(p.data, 'M'), 'M', true
	p.offset(drawing.Dot{}, at)
}

func (p *svgPen) step(s drawing.Step) {
	switch s.Verb {
	case drawing.Move:
		p.command('m')
		p.offset(s.From, s.To)
		p.last = 'l'
	case drawing.Line:
		p.line(s.From, s.To)
	case drawing.Quad:
		if (p.last == 'q' || p.last == 't') && s.Via[0] == p.mirror {
			p.command('t')
		} else {
			p.command('q')
			p.offset(s.From, s.Via[0])
		}
		p.offset(s.From, s.To)
		p.mirror = drawing.Dot{X: 2*s.To.X - s.Via[0].X, Y: 2*s.To.Y - s.Via[0].Y}
	case drawing.Cubic:
		p.command('c')
		p.offset(s.From, s.Via[0])
		p.offset(s.From, s.Via[1])
		p.offset(s.From, s.To)
	case drawing.Clockwise, drawing.Anticlockwise:
		p.arc(s)
	case drawing.Close:
		p.command('z')
	}
}

func (p *svgPen) line(from, to drawing.Dot) {
	switch {
	case from.Y == to.Y:
		p.command('h')
		p.number(p.whole(to.X) - p.whole(from.X))
	case from.X == to.X:
		p.command('v')
		p.number(p.whole(to.Y) - p.whole(from.Y))
	default:
		p.command('l')
		p.offset(from, to)
	}
}

// arc writes a wide arc in pieces, since SVG finds the centre from the radius
// and near a half turn the least rounding moves it far.
func (p *svgPen) arc(s drawing.Step) {
	const widestWhole = 2 * math.Pi / 3
	radius, sweep := s.Arc()
	radius *= p.inverse
	places := arcPlaces(radius)
	start := func(letter byte) {
		p.data, p.last, p.bare = append(p.data, letter), letter, true
		p.data = append(appendNumbers(p.data, places, radius, radius), "0 0 0 "...)
		if s.Verb == drawing.Clockwise {
			p.data[len(p.data)-2] = '1'
		}
	}
	if math.Abs(sweep) <= widestWhole {
		start('a')
		p.offset(s.From, s.To)
		return
	}
	var room [4]drawing.Bezier
	for _, piece := range s.AppendBeziers(room[:0]) {
		start('A')
		p.data = appendNumbers(p.data, places, float64(piece[2].X)*p.inverse, float64(piece[2].Y)*p.inverse)
	}
}

// windsOneWay reports whether no subpath can be a hole in another, so that they may be filled apart.
func windsOneWay(p *drawing.Path) bool {
	var area float64
	var start drawing.Point
	var clockwise, anticlockwise bool
	settle := func() { clockwise, anticlockwise, area = clockwise || area > 0, anticlockwise || area < 0, 0 }
	for step := range p.Steps() {
		switch step.Verb {
		case drawing.Move:
			settle()
			start = step.To.Point()
		case drawing.Clockwise:
			clockwise = true
		case drawing.Anticlockwise:
			anticlockwise = true
		}
		from, to := step.From.Point().Add(-start.X, -start.Y), step.To.Point().Add(-start.X, -start.Y)
		area += float64(from.X*to.Y - from.Y*to.X)
	}
	settle()
	return !clockwise || !anticlockwise
}

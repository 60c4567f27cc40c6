package render

import (
	"slices"

	"github.com/mazebook/mazebook/drawing"
)

// A pdfPen writes a path's operators in small whole numbers.
type pdfPen struct {
	lattice
	// thirds is 3 when the path has quadratic curves, whose cubic controls lie a third of the way along, and else 1.
	thirds int64
}

func newPDFPen(p *drawing.Path) pdfPen {
	pen := pdfPen{latticeOf(p), 1}
	if slices.Contains(p.Verbs, drawing.Quad) {
		pen.thirds = 3
	}
	return pen
}

// unit returns how many of the path's dots make one of the pen's units.
func (p pdfPen) unit() float64 { return float64(p.spacing) / float64(p.thirds) }

func (p pdfPen) appendPath(b []byte, path *drawing.Path) []byte {
	for step := range path.Steps() {
		switch step.Verb {
		case drawing.Move:
			b = append(p.appendDot(b, step.To), 'm', ' ')
		case drawing.Line:
			b = append(p.appendDot(b, step.To), 'l', ' ')
		case drawing.Quad:
			b = p.appendThird(p.appendThird(b, step.From, step.Via[0]), step.To, step.Via[0])
			b = append(p.appendDot(b, step.To), 'c', ' ')
		case drawing.Cubic:
			b = append(p.appendDot(p.appendDot(p.appendDot(b, step.Via[0]), step.Via[1]), step.To), 'c', ' ')
		case drawing.Clockwise, drawing.Anticlockwise:
			b = p.appendArc(b, step)
		case drawing.Close:
			b = append(b, 'h', ' ')
		}
	}
	return b
}

func appendPair(b []byte, x, y int64) []byte {
	return append(appendInt(append(appendInt(b, x), ' '), y), ' ')
}

func (p pdfPen) appendDot(b []byte, d drawing.Dot) []byte {
	return appendPair(b, p.thirds*p.whole(d.X), p.thirds*p.whole(d.Y))
}

func (p pdfPen) appendThird(b []byte, end, control drawing.Dot) []byte {
	return appendPair(b, p.whole(end.X)+2*p.whole(control.X), p.whole(end.Y)+2*p.whole(control.Y))
}

func (p pdfPen) appendArc(b []byte, arc drawing.Step) []byte {
	scale := drawing.Length(1 / p.unit())
	across := max(arc.From.X-arc.Via[0].X, arc.Via[0].X-arc.From.X, arc.From.Y-arc.Via[0].Y, arc.Via[0].Y-arc.From.Y)
	places := arcPlaces(float64(across) * float64(scale))
	var room [4]drawing.Bezier
	for _, curve := range arc.AppendBeziers(room[:0]) {
		for _, point := range curve {
			b = appendNumbers(b, places, point.X*scale, point.Y*scale)
		}
		b = append(b, 'c', ' ')
	}
	return b
}

// appendPainted writes a path with its line style and the operator that paints
// it. The style's lengths are in the pen's units, and the colours are set already.
func (p pdfPen) appendPainted(b []byte, path *drawing.Path, style drawing.Style) []byte {
	if !style.Stroked() {
		return append(p.appendPath(b, path), "f\n"...)
	}
	b = append(appendNumbers(b, widthPlaces, style.Width), "w "...)
	switch style.Ends {
	case drawing.Round:
		b = append(b, "1 J 1 j "...)
	case drawing.Square:
		b = append(appendNumbers(append(b, "2 J 0 j "...), 0, float64(drawing.MitreLimit)), "M "...)
	case drawing.Butt:
		b = append(b, "0 J 1 j "...)
	}
	if style.Dashed() {
		// PDFium would stretch a dash of nothing to a tenth of a unit.
		dash := max(style.Dash, min(1e-4, style.Gap/2))
		b = append(appendNumbers(append(b, '['), widthPlaces, dash, style.Dash+style.Gap-dash), "]0 d "...)
	}
	if b = p.appendPath(b, path); style.Fill.Inked {
		return append(b, "B\n"...)
	}
	return append(b, "S\n"...)
}

// inUnits returns a style with its lengths counted in unit.
func inUnits(style drawing.Style, unit drawing.Length) drawing.Style {
	style.Width, style.Dash, style.Gap = style.Width/unit, style.Dash/unit, style.Gap/unit
	return style
}

// appendInks sets the colours of a style. Greys stay in DeviceGray, so that they print in black ink alone.
func appendInks(b []byte, style drawing.Style) []byte {
	if style.Fill.Inked && style.Fill != drawing.Black {
		b = appendInk(b, style.Fill, "g ", "rg ")
	}
	if style.Stroked() && style.Stroke != drawing.Black {
		b = appendInk(b, style.Stroke, "G ", "RG ")
	}
	return b
}

func appendInk(b []byte, c drawing.Colour, grey, colour string) []byte {
	const places = 3
	if c.R == c.G && c.G == c.B {
		return append(appendNumbers(b, places, float64(c.R)/0xff), grey...)
	}
	return append(appendNumbers(b, places, float64(c.R)/0xff, float64(c.G)/0xff, float64(c.B)/0xff), colour...)
}

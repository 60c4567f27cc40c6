package figure

import "github.com/mazebook/mazebook/drawing"

// A bend is the parabola along which a ribbon crosses one cell.
type bend struct{ from, control, to vector }

// at returns the point a share t of the way along, and the unit direction there.
func (b bend) at(t float64) (point, heading vector) {
	first, second := b.from.plus(b.control.minus(b.from).times(t)), b.control.plus(b.to.minus(b.control).times(t))
	return first.plus(second.minus(first).times(t)), second.minus(first).withLength(1)
}

// part returns the bend between two shares of the way along.
func (b bend) part(from, to float64) bend {
	start, _ := b.at(from)
	middle, _ := b.at((from + to) / 2)
	end, _ := b.at(to)
	return bendThrough(start, middle, end)
}

func bendThrough(from, middle, to vector) bend {
	return bend{from, middle.times(2).minus(from.plus(to).times(0.5)), to}
}

// addTo adds the bend to a path in grid units, with no break if the path ends where it begins.
func (b bend) addTo(path *drawing.Path) {
	if n := len(path.Dots); n == 0 || path.Dots[n-1] != b.from.dot() {
		path.MoveTo(b.from.dot())
	}
	b.continues(path)
}

// continues adds the bend to a path that ends where it begins.
func (b bend) continues(path *drawing.Path) {
	in, out := b.control.minus(b.from), b.to.minus(b.control)
	switch {
	case b.control.distanceToLine(b.from, b.to) < 1:
		path.LineTo(b.to.dot())
	case out == in.right() || in == out.right():
		// A parabola would pinch the inner edge of a square corner.
		path.ArcTo(b.from.plus(out).dot(), b.to.dot(), out == in.right())
	default:
		path.QuadTo(b.control.dot(), b.to.dot())
	}
}

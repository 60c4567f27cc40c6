package generators

import "math"

// A vector is a place or a force, in fine units.
type vector struct{ x, y int64 }

func (v vector) plus(w vector) vector  { return vector{v.x + w.x, v.y + w.y} }
func (v vector) minus(w vector) vector { return vector{v.x - w.x, v.y - w.y} }
func (v vector) dot(w vector) int64    { return v.x*w.x + v.y*w.y }
func (v vector) cross(w vector) int64  { return v.x*w.y - v.y*w.x }

// within returns the nearest point of a box.
func (v vector) within(low, high vector) vector {
	return vector{min(max(v.x, low.x), high.x), min(max(v.y, low.y), high.y)}
}

// times returns v multiplied by a number of 1024ths.
func (v vector) times(n int64) vector { return vector{v.x * n / whole, v.y * n / whole} }

// whole is one, in the 1024ths that fractions are counted in.
const whole = 1024

// isqrt returns a square root rounded down. It is the same on every machine,
// because IEEE 754 fixes the result of math.Sqrt.
func isqrt(n int64) int64 { return int64(math.Sqrt(float64(n))) }

// gapTo returns the way to p from the nearest point of the line from a to b,
// and how far along that point is, in 1024ths.
func gapTo(p, a, b vector) (gap vector, along int64) {
	line, offset := b.minus(a), p.minus(a)
	switch shadow, length := offset.dot(line), line.dot(line); {
	case shadow <= 0:
		return offset, 0
	case shadow >= length:
		return p.minus(b), whole
	default:
		along = shadow * whole / length
		return offset.minus(line.times(along)), along
	}
}

// cuts reports whether the line from p to q passes through the line from a to b.
func cuts(p, q, a, b vector) bool {
	parted := func(p, q, a, b vector) bool {
		left, right := b.minus(a).cross(p.minus(a)), b.minus(a).cross(q.minus(a))
		return min(left, right) < 0 && max(left, right) > 0
	}
	return parted(p, q, a, b) && parted(a, b, p, q)
}

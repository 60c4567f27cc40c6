package drawing

import "math"

// A Transform turns and scales about the origin, and then shifts.
type Transform struct {
	// Cos and Sin are those of the clockwise turn, each times the scale.
	Cos, Sin float64
	Shift    Point
}

// Scaling returns the transform that only scales.
func Scaling(factor float64) Transform { return Transform{Cos: factor} }

// Apply returns where p lands.
func (t Transform) Apply(p Point) Point {
	cos, sin := Length(t.Cos), Length(t.Sin)
	return t.Shift.Add(cos*p.X-sin*p.Y, sin*p.X+cos*p.Y)
}

// Then returns the transform that applies t and then outer.
func (t Transform) Then(outer Transform) Transform {
	return Transform{t.Cos*outer.Cos - t.Sin*outer.Sin, t.Sin*outer.Cos + t.Cos*outer.Sin, outer.Apply(t.Shift)}
}

// Scale returns the factor by which lengths grow.
func (t Transform) Scale() float64 { return math.Hypot(t.Cos, t.Sin) }

// Box returns the upright box around where r lands.
func (t Transform) Box(r Rect) Rect {
	var e extent
	for _, corner := range r.Corners() {
		e.add(t.Apply(corner))
	}
	return e.rect()
}

// Transform returns the move from the group's items to its surroundings.
func (g Group) Transform() Transform {
	scale := g.Scale
	if scale == 0 {
		scale = 1
	}
	sin, cos := math.Sincos(g.Degrees * math.Pi / 180)
	if math.Mod(g.Degrees, 90) == 0 { // Quarter turns are exact.
		sin, cos = math.Round(sin), math.Round(cos)
	}
	return Transform{scale * cos, scale * sin, g.Shift}
}

// Transform returns the move from the path's dots to the shape's surroundings.
func (s Shape) Transform() Transform { return Transform{Cos: float64(s.Unit), Shift: s.Origin} }

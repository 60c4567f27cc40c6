// Package drawing describes pages as plain data: paths, text and groups.
// The origin is a page's top left corner, and y grows downward.
package drawing

// A Length is a distance on paper, in millimetres.
type Length float64

// Units of length.
const (
	Millimetre Length = 1
	Inch       Length = 25.4
	Pt                = Inch / 72
)

// A Point is a place on a page.
type Point struct{ X, Y Length }

// Add returns p moved by dx and dy.
func (p Point) Add(dx, dy Length) Point { return Point{p.X + dx, p.Y + dy} }

// A Size is a width and a height.
type Size struct{ W, H Length }

// A Rect is a box given by its top left corner and its size.
type Rect struct{ X, Y, W, H Length }

// Right returns the x of the right side.
func (r Rect) Right() Length { return r.X + r.W }

// Bottom returns the y of the bottom side.
func (r Rect) Bottom() Length { return r.Y + r.H }

// Size returns the width and height.
func (r Rect) Size() Size { return Size{r.W, r.H} }

// Centre returns the middle of the box.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset returns the box made smaller by d on every side.
func (r Rect) Inset(d Length) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// CutTop splits the box into a strip of height h at its top, and the rest.
func (r Rect) CutTop(h Length) (strip, rest Rect) {
	return Rect{r.X, r.Y, r.W, h}, Rect{r.X, r.Y + h, r.W, r.H - h}
}

// CutBottom splits the box into a strip of height h at its bottom, and the rest.
func (r Rect) CutBottom(h Length) (strip, rest Rect) {
	rest, strip = r.CutTop(r.H - h)
	return strip, rest
}

// CutLeft splits the box into a strip of width w at its left, and the rest.
func (r Rect) CutLeft(w Length) (strip, rest Rect) {
	return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w, r.Y, r.W - w, r.H}
}

// CutRight splits the box into a strip of width w at its right, and the rest.
func (r Rect) CutRight(w Length) (strip, rest Rect) {
	rest, strip = r.CutLeft(r.W - w)
	return strip, rest
}

// Band returns the part of the box between two shares of its height.
func (r Rect) Band(from, to Length) Rect { return Rect{r.X, r.Y + from*r.H, r.W, (to - from) * r.H} }

// Empty reports whether the box has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Union returns the least box that holds both. An empty box adds nothing.
func (r Rect) Union(o Rect) Rect {
	switch {
	case o.Empty():
		return r
	case r.Empty():
		return o
	}
	x, y := min(r.X, o.X), min(r.Y, o.Y)
	return Rect{x, y, max(r.Right(), o.Right()) - x, max(r.Bottom(), o.Bottom()) - y}
}

// Intersect returns the part that both boxes cover, or the zero box.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	if both := (Rect{x, y, min(r.Right(), o.Right()) - x, min(r.Bottom(), o.Bottom()) - y}); !both.Empty() {
		return both
	}
	return Rect{}
}

// Corners returns the corners, clockwise from the top left.
func (r Rect) Corners() [4]Point {
	return [4]Point{{r.X, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}}
}

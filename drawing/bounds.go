package drawing

import "iter"

// A Leaf is a Shape, Text or Image, with all that its groups do to it.
type Leaf struct {
	Item Item
	// Transform leads from the item's coordinates to the page's.
	Transform Transform
	// Clipped says that only what lies in Clip, a box on the page, is seen.
	Clipped bool
	Clip    Rect
}

// Leaves yields everything but groups, in the order of painting.
func Leaves(items ...Item) iter.Seq[Leaf] {
	return func(yield func(Leaf) bool) { walk(items, Leaf{Transform: Scaling(1)}, yield) }
}

func walk(items []Item, outer Leaf, yield func(Leaf) bool) bool {
	for _, item := range items {
		leaf := outer
		leaf.Item = item
		group, isGroup := item.(Group)
		if !isGroup {
			if item != nil && !yield(leaf) {
				return false
			}
			continue
		}
		if !group.Clip.Empty() {
			leaf.Clipped, leaf.Clip = true, outer.cut(outer.Transform.Box(group.Clip))
		}
		leaf.Transform = group.Transform().Then(outer.Transform)
		if !walk(group.Items, leaf, yield) {
			return false
		}
	}
	return true
}

// Scale returns the factor by which the item's widths and sizes grow on the page.
func (l Leaf) Scale() float64 { return l.Transform.Scale() }

// Bounds returns the box on the page around the item's ink, which is empty if it has none.
func (l Leaf) Bounds() Rect {
	var box Rect
	switch item := l.Item.(type) {
	case Shape:
		box = item.bounds(l.Transform)
	case Text:
		for shape := range item.Shapes() {
			box = box.Union(shape.bounds(l.Transform))
		}
	case Image:
		box = l.Transform.Box(item.Box)
	}
	return l.cut(box)
}

func (l Leaf) cut(box Rect) Rect {
	if l.Clipped {
		return box.Intersect(l.Clip)
	}
	return box
}

// Bounds returns the box around the ink of the items, to a hundredth of a millimetre.
func Bounds(items ...Item) Rect {
	var box Rect
	for leaf := range Leaves(items...) {
		box = box.Union(leaf.Bounds())
	}
	return box
}

func (s Shape) bounds(t Transform) Rect {
	const tolerance = 0.01 * Millimetre
	if !s.Visible() {
		return Rect{}
	}
	var e extent
	edge := func(from, _ Point) { e.add(from) }
	if s.Stroked() && s.Ends != Round {
		s.Gap = 0
		s.StrokeEdges(t, tolerance, edge)
		return e.rect()
	}
	s.FillEdges(t, tolerance, edge)
	if s.Stroked() && e.begun {
		return e.rect().Inset(-s.Width * Length(t.Scale()) / 2)
	}
	return e.rect()
}

// An extent gathers points into a box.
type extent struct {
	least, most Point
	begun       bool
}

func (e *extent) add(p Point) {
	if !e.begun {
		*e = extent{p, p, true}
	}
	e.least = Point{min(e.least.X, p.X), min(e.least.Y, p.Y)}
	e.most = Point{max(e.most.X, p.X), max(e.most.Y, p.Y)}
}

func (e *extent) rect() Rect {
	return Rect{e.least.X, e.least.Y, e.most.X - e.least.X, e.most.Y - e.least.Y}
}

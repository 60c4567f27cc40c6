package poster

import (
	"math"

	"github.com/mazebook/mazebook/drawing"
)

// split gives each sheet the items that it shows, and of each path only the
// part that it shows, so that all the sheets together weigh little more than the picture.
func (t Tiling) split(items []drawing.Item) [][]drawing.Item {
	sheets := make([][]drawing.Item, t.count())
	for leaf := range drawing.Leaves(items...) {
		shape, isShape := leaf.Item.(drawing.Shape)
		if !isShape || shape.Shared || !shape.Visible() {
			for sheet := range t.showing(leaf.Bounds()) {
				sheets[sheet] = append(sheets[sheet], regrouped(leaf, leaf.Item))
			}
			continue
		}
		for sheet, path := range t.splitPath(shape, leaf.Transform) {
			shape.Path = path
			sheets[sheet] = append(sheets[sheet], regrouped(leaf, shape))
		}
	}
	return sheets
}

// regrouped puts an item where the leaf's groups put the leaf.
func regrouped(leaf drawing.Leaf, item drawing.Item) drawing.Item {
	move := leaf.Transform
	if move == drawing.Scaling(1) && !leaf.Clipped {
		return item
	}
	return drawing.Group{
		Items: []drawing.Item{item}, Clip: leaf.Clip,
		Degrees: math.Atan2(move.Sin, move.Cos) * 180 / math.Pi, Scale: move.Scale(), Shift: move.Shift,
	}
}

// splitPath returns each sheet's part of a shape's path. A solid line is cut between any two steps;
// a fill or a dashed line would change if it were, and so keeps whole subpaths.
func (t Tiling) splitPath(shape drawing.Shape, outer drawing.Transform) map[int]*drawing.Path {
	parts := map[int]*drawing.Path{}
	move := shape.Transform().Then(outer)
	reach := shape.Width*drawing.Length(outer.Scale())*drawing.MitreLimit/2 + 0.01
	var piece []drawing.Step
	flush := func() {
		if len(piece) == 0 {
			return
		}
		for sheet := range t.showing(move.Box(hull(piece)).Inset(-reach)) {
			if parts[sheet] == nil {
				parts[sheet] = new(drawing.Path)
			}
			extend(parts[sheet], piece)
		}
		piece = piece[:0]
	}
	whole := shape.Fill.Inked || shape.Dashed()
	for step := range shape.Path.Steps() {
		if step.Verb == drawing.Move || !whole {
			flush()
		}
		if step.Verb == drawing.Close && !whole {
			step.Verb = drawing.Line
		}
		if step.Verb != drawing.Move || whole {
			piece = append(piece, step)
		}
	}
	flush()
	return parts
}

// hull returns a box, in the path's units, that holds some steps.
func hull(steps []drawing.Step) (box drawing.Rect) {
	add := func(dot drawing.Dot, reach drawing.Length) {
		box = box.Union(drawing.Rect{X: drawing.Length(dot.X), Y: drawing.Length(dot.Y)}.Inset(-reach))
	}
	for _, step := range steps {
		add(step.To, 1)
		switch step.Verb {
		case drawing.Move:
			continue
		case drawing.Clockwise, drawing.Anticlockwise:
			// No point of an arc is farther from an end than half its length.
			radius, sweep := step.Arc()
			reach := drawing.Length(radius*math.Abs(sweep)/2) + 1
			add(step.From, reach)
			add(step.To, reach)
			continue
		}
		add(step.From, 1)
		for _, control := range step.Via {
			add(control, 1)
		}
	}
	return box
}

// extend adds steps to a path, which lifts its pen unless they start where it ends.
func extend(path *drawing.Path, steps []drawing.Step) {
	if first := steps[0]; first.Verb != drawing.Move && (len(path.Dots) == 0 || path.Dots[len(path.Dots)-1] != first.From) {
		path.MoveTo(first.From)
	}
	for _, step := range steps {
		path.Verbs = append(path.Verbs, step.Verb)
		if step.Verb != drawing.Close {
			path.Dots = append(append(path.Dots, step.Via...), step.To)
		}
	}
}

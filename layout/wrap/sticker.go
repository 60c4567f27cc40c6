package wrap

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

// stickerInks gives a pictogram a colour for its larger areas and one for its smaller.
func stickerInks(emoji string) (main, detail drawing.Colour) {
	inks, known := map[string][2]int{
		"🐁": {0xd9d4e4, 0xffb3c1}, "🧀": {0xffd23f, 0xffb020}, "🚀": {0xf2f6ff, 0xff5a4a}, "🪐": {0xffb45c, 0xffe9a8},
		"🐝": {0xffd23f, 0xd8f3ff}, "🌻": {0xffd23f, 0xffc21a}, "🐇": {0xfff3e6, 0xffb3c1}, "🥕": {0xff8a2a, 0x5ccf4a},
		"🐕": {0xe9b070, 0xfff0d6}, "🦴": {0xfff6e0, 0xfff6e0}, "🐒": {0xc98a52, 0xffdcb0}, "🍌": {0xffe04a, 0xfff6c8},
		"⛵": {0xf2f6ff, 0xff5a4a}, "🏝": {0xffdf8a, 0x5ccf4a}, "🚗": {0xff5a4a, 0xc8ecff}, "🏁": {0xffffff, 0xffffff},
		"🦕": {0x6fd66a, 0xb6f09a}, "🌴": {0x5ccf4a, 0xc98a52}, "🐉": {0x6fd66a, 0xffd23f}, "🏰": {0xe4dcf5, 0xff8fa3},
		"🦄": {0xfff5fb, 0xff8fd0}, "🌈": {0xff6a5a, 0x6fd0ff}, "⚽": {0xffffff, 0xffffff}, "🥅": {0xffffff, 0xffffff},
		"🐧": {0xffffff, 0xffb020}, "🐟": {0x6fd0ff, 0xffd23f}, "🐻": {0xc98a52, 0xffdcb0}, "🍯": {0xffb020, 0xffe04a},
		"🐈": {0xffb45c, 0xfff0d6}, "🧶": {0xff7aa8, 0xff9fc0}, "🚌": {0xffd23f, 0xc8ecff}, "🏫": {0xffc9a0, 0xc8ecff},
		"⛄": {0xffffff, 0xff8a2a}, "🎁": {0xff5a4a, 0xffd23f}, "👻": {0xffffff, 0xff9fc0}, "🎃": {0xff8a2a, 0xffd23f},
		"✏": {0xffd23f, 0xffb3c1},
	}[emoji]
	if !known {
		inks = [2]int{0xffd23f, 0xfff6c8}
	}
	return hex(inks[0]), hex(inks[1])
}

// pictures returns the book's first start and finish pictures.
func (a *artist) pictures() (start, finish string) {
	look := a.Entries[0].Look
	return cmp.Or(look.Start, "✏"), cmp.Or(look.Finish, "🏁")
}

const facingRight = "🚀✏"

// sticker colours a pictogram in, and gives it a white edge.
func (a *artist) sticker(emoji string, centre drawing.Point, side drawing.Length, degrees float64) {
	scratch := canvas.New(a.Kit)
	scratch.Pictogram(emoji, canvas.Square(centre, side), hex(0x221a3c))
	page, err := scratch.Page("")
	if a.Fail(err); err != nil {
		return
	}
	lines := page.Items[0].(drawing.Shape)
	// Emoji look to the left, and a start should look toward its maze.
	if start, _ := a.pictures(); emoji == start && !strings.Contains(facingRight, emoji) {
		lines = mirrored(lines, centre.X)
	}
	contours := contoursOf(lines.Path)
	main, detail := stickerInks(emoji)
	paint := func(path *drawing.Path, style drawing.Style) {
		a.Shape(drawing.Shape{Path: path, Origin: lines.Origin, Unit: lines.Unit, Style: style})
	}
	a.tilted(centre, degrees, func() {
		edge, body := 0.075*side, bodyOf(lines, canvas.Square(centre, side))
		paint(lines.Path, canvas.Stroke(drawing.White, edge))
		a.Path(body, canvas.Stroke(drawing.White, edge))
		a.Path(body, canvas.Stroke(main, 2*side/bodyCells))
		// The largest contour is an outer one, and those that wind against it are the areas between the lines.
		largest := 0.0
		for _, c := range contours {
			isArea := c.area*contours[0].area < 0
			if isArea {
				largest = max(largest, math.Abs(c.area))
			}
			if isArea && math.Abs(c.area) < largest/3 {
				paint(c.path, canvas.Fill(detail))
			} else {
				paint(c.path, canvas.Fill(main))
			}
		}
		a.Add(lines)
	})
}

// A contour is one closed line of a glyph. Its area's sign is the way that it winds.
type contour struct {
	path *drawing.Path
	area float64
}

// contoursOf returns a path's contours, the largest first.
func contoursOf(path *drawing.Path) []contour {
	var all []contour
	for step := range path.Steps() {
		if step.Verb == drawing.Move {
			all = append(all, contour{path: new(drawing.Path)})
		}
		c := &all[len(all)-1]
		c.path.Verbs = append(c.path.Verbs, step.Verb)
		if step.Verb != drawing.Close {
			c.path.Dots = append(append(c.path.Dots, step.Via...), step.To)
		}
	}
	for i, c := range all {
		from := c.path.Dots[len(c.path.Dots)-1]
		for _, to := range c.path.Dots {
			all[i].area += float64(from.X)*float64(to.Y) - float64(to.X)*float64(from.Y)
			from = to
		}
	}
	slices.SortStableFunc(all, func(a, b contour) int { return cmp.Compare(math.Abs(b.area), math.Abs(a.area)) })
	return all
}

// mirrored returns a shape that faces the other way about a line down the page.
func mirrored(shape drawing.Shape, x drawing.Length) drawing.Shape {
	shape.Path = &drawing.Path{Verbs: shape.Path.Verbs, Dots: slices.Clone(shape.Path.Dots)}
	for i := range shape.Path.Dots {
		shape.Path.Dots[i].X *= -1
	}
	shape.Origin.X, shape.Shared = 2*x-shape.Origin.X, false
	return shape
}

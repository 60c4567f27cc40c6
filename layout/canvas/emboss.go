package canvas

import (
	"slices"

	"github.com/mazebook/mazebook/drawing"
)

// Emboss gives an outline and a shadow to the text that draw paints, and fills its letters with another ink.
// Text too small to take an outline stays as it is, and so do emoji, which are outlines already.
func (c *Canvas) Emboss(fill drawing.Colour, draw func()) {
	const leastSize = 32 * drawing.Pt
	first := len(c.items)
	draw()
	painted := slices.Clone(c.items[first:])
	c.items = c.items[:first]
	for i, item := range painted {
		text, ok := item.(drawing.Text)
		if !ok || text.Size < leastSize {
			continue
		}
		for _, run := range text.Runs {
			part := text
			part.Runs = []drawing.Run{run}
			for glyph := range part.Shapes() {
				if c.Fonts.IsEmoji(run.Face) {
					painted = append(painted, glyph)
				} else {
					c.shadow(glyph, text.Size)
				}
			}
		}
		text.Colour = fill
		painted[i] = text
	}
	c.Add(painted...)
}

// shadow paints a letter swollen, and again down and to the right.
func (c *Canvas) shadow(letter drawing.Shape, size drawing.Length) {
	letter.Stroke, letter.Width, letter.Shared = letter.Fill, 0.085*size, false
	for range 3 {
		c.Add(letter)
		letter.Origin = letter.Origin.Add(0.016*size, 0.02*size)
	}
}

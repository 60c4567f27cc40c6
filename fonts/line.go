package fonts

import "github.com/mazebook/mazebook/drawing"

// A Line is shaped text that can be drawn at any size. The zero value is empty.
type Line struct {
	text        string
	runs        []drawing.Run
	ems         float64
	rightToLeft bool
}

// String returns the line's text in reading order.
func (l Line) String() string { return l.text }

// RightToLeft reports whether the line is read from its right end.
func (l Line) RightToLeft() bool { return l.rightToLeft }

// Width returns the line's advance at a size of type.
func (l Line) Width(size drawing.Length) drawing.Length { return size * drawing.Length(l.ems) }

// Ascent returns how far the line's ink rises above the baseline.
func (l Line) Ascent(size drawing.Length) drawing.Length {
	top, _ := l.reach()
	return size * drawing.Length(-top)
}

// Descent returns how far the line's ink falls below the baseline.
func (l Line) Descent(size drawing.Length) drawing.Length {
	_, bottom := l.reach()
	return size * drawing.Length(bottom)
}

func (l Line) reach() (top, bottom float64) {
	for _, run := range l.runs {
		f := run.Face.(*face)
		em := float64(f.UnitsPerEm())
		for _, glyph := range run.Glyphs {
			ink := f.ink(glyph.ID)
			top, bottom = min(top, glyph.Y+float64(ink.Min.Y)/em), max(bottom, glyph.Y+float64(ink.Max.Y)/em)
		}
	}
	return top, bottom
}

// At places the line on a page.
func (l Line) At(baselineLeft drawing.Point, size drawing.Length, c drawing.Colour) drawing.Text {
	return drawing.Text{String: l.text, Origin: baselineLeft, Size: size, Width: l.Width(size), Colour: c, Runs: l.runs}
}

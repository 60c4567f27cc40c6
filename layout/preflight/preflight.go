// Package preflight measures laid-out pages against a print shop's rules.
package preflight

import (
	"fmt"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
)

// Rules are what a shop asks of every page. A zero figure asks nothing.
type Rules struct {
	Shop string // its name in messages
	// The margins are measured from the trim, which lies Bleed within the page.
	Bleed, Inside, Outside drawing.Length
	LeastLine, LeastType   drawing.Length
	LeastGrey              int // in percent of black
	MostBlanks             int // in a row
}

// slack forgives rounding, and is far less than a press can show.
const slack = 0.001 * drawing.Millimetre

// Page checks the page at an index, from 0, and reports whether it is blank.
func (r Rules) Page(page drawing.Page, size drawing.Size, index int) (blank bool, err error) {
	var ink drawing.Rect
	for leaf := range drawing.Leaves(page.Items...) {
		if err := r.checkLeaf(leaf); err != nil {
			return false, fmt.Errorf("page %d: %w", index+1, err)
		}
		ink = ink.Union(leaf.Bounds())
	}
	if ink.Empty() {
		return true, nil
	}
	if err := r.checkMargins(ink, size, index); err != nil {
		return false, fmt.Errorf("page %d: %w", index+1, err)
	}
	return false, nil
}

// Marks checks the lines, type and greys of a page that has no margins, such as a cover.
func (r Rules) Marks(page drawing.Page) error {
	for leaf := range drawing.Leaves(page.Items...) {
		if err := r.checkLeaf(leaf); err != nil {
			return err
		}
	}
	return nil
}

func (r Rules) checkLeaf(leaf drawing.Leaf) error {
	const enlarge = "put fewer on a page, or choose a larger trim"
	scale := drawing.Length(leaf.Scale())
	switch item := leaf.Item.(type) {
	case drawing.Shape:
		if !item.Visible() {
			return nil
		}
		if width := item.Width * scale; item.Stroked() && width < r.LeastLine-slack {
			return fault.In("printer", "a line is %.2f pt thick, and %s needs at least %.3g pt; %s",
				width/drawing.Pt, r.Shop, r.LeastLine/drawing.Pt, enlarge)
		}
		return r.checkGreys(item.Fill, item.Stroke)
	case drawing.Text:
		if size := item.Size * scale; size < r.LeastType-slack {
			return fault.In("printer", "the text %.40q is %.1f pt, and %s needs at least %.3g pt; %s",
				item.String, size/drawing.Pt, r.Shop, r.LeastType/drawing.Pt, enlarge)
		}
		return r.checkGreys(item.Colour)
	}
	return nil
}

func (r Rules) checkGreys(inks ...drawing.Colour) error {
	for _, ink := range inks {
		isGrey := ink.Inked && ink.R == ink.G && ink.G == ink.B && ink != drawing.White
		if percent := 100 * int(255-ink.R) / 255; isGrey && percent < r.LeastGrey {
			return fault.In("printer", "a grey is only %d%% black, and %s needs at least %d%%; choose other walls, or another kind",
				percent, r.Shop, r.LeastGrey)
		}
	}
	return nil
}

func (r Rules) checkMargins(ink drawing.Rect, size drawing.Size, index int) error {
	trim := drawing.Rect{W: size.W, H: size.H}.Inset(r.Bleed)
	// The first page is a right-hand one, and so has the spine on its left.
	inside, outside := ink.X-trim.X, trim.Right()-ink.Right()
	if index%2 == 1 {
		inside, outside = outside, inside
	}
	for _, side := range [...]struct {
		name       string
		has, needs drawing.Length
	}{
		{"inside", inside, r.Inside}, {"outside", outside, r.Outside},
		{"top", ink.Y - trim.Y, r.Outside}, {"bottom", trim.Bottom() - ink.Bottom(), r.Outside},
	} {
		if side.has < side.needs-slack {
			return fault.In("margin", "the %s margin is %.1f mm, and %s needs at least %.1f mm (%.3g in); widen margin by %.1f mm",
				side.name, side.has, r.Shop, side.needs, side.needs/drawing.Inch, side.needs-side.has+0.05)
		}
	}
	return nil
}

// Blanks checks the runs of blank pages, given whether each page is blank.
func (r Rules) Blanks(blank []bool) error {
	run := 0
	for index, isBlank := range blank {
		if run++; !isBlank {
			run = 0
		}
		if r.MostBlanks > 0 && run > r.MostBlanks {
			return fault.In("parts", "page %d: that is %d blank pages in a row, and %s allows %d; leave blank-backs out of parts, or give empty labels a text",
				index+1, run, r.Shop, r.MostBlanks)
		}
	}
	return nil
}

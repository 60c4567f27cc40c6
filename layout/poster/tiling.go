package poster

import (
	"fmt"
	"math"

	"github.com/mazebook/mazebook/drawing"
)

// MostSheets is the most sheets along a poster's side, one for each letter that names a row.
const MostSheets = 26

const (
	// overlap is how much of the picture two neighbouring sheets both have.
	overlap = 10 * drawing.Millimetre
	// Within the margins, a sheet keeps room all round for marks, and at its foot for its name.
	markRoom, footRoom = 4 * drawing.Millimetre, 8 * drawing.Millimetre
)

// A Tiling is a picture's sheets.
type Tiling struct {
	Page         drawing.Size
	Margin       drawing.Length
	Across, Down int
}

// area returns what lies within a page's margins. Letters and line ends may overhang it by a hair.
func (t Tiling) area() drawing.Rect {
	return drawing.Rect{W: t.Page.W, H: t.Page.H}.Inset(t.Margin + 0.3)
}

// window returns where a sheet shows its part of the picture.
func (t Tiling) window() drawing.Rect {
	window := t.area().Inset(markRoom)
	window.H -= footRoom
	return window
}

// HasRoom reports whether a sheet holds enough of a picture to be worth gluing on.
func (t Tiling) HasRoom() bool { return min(t.window().W, t.window().H) >= 6*overlap }

// step returns how far the picture moves on from one sheet to the next.
func (t Tiling) step() drawing.Size {
	return drawing.Size{W: t.window().W - overlap, H: t.window().H - overlap}
}

func (t Tiling) count() int { return t.Across * t.Down }

// Size returns the size of the assembled picture.
func (t Tiling) Size() drawing.Size {
	return drawing.Size{W: drawing.Length(t.Across)*t.step().W + overlap, H: drawing.Length(t.Down)*t.step().H + overlap}
}

// part returns the box of the picture that a sheet shows. Sheets count row by row from 0.
func (t Tiling) part(sheet int) drawing.Rect {
	step := t.step()
	return drawing.Rect{X: drawing.Length(sheet%t.Across) * step.W, Y: drawing.Length(sheet/t.Across) * step.H, W: step.W + overlap, H: step.H + overlap}
}

// name returns a sheet's row as a letter and its column as a number.
func (t Tiling) name(sheet int) string {
	return fmt.Sprintf("%c%d", 'A'+sheet/t.Across, 1+sheet%t.Across)
}

// showing yields the sheets that show any of a box of the picture.
func (t Tiling) showing(box drawing.Rect) func(yield func(sheet int) bool) {
	span := func(from, to, step drawing.Length, count int) (first, last int) {
		return max(int(math.Ceil(float64((from-overlap)/step)))-1, 0), min(int(math.Floor(float64(to/step))), count-1)
	}
	step := t.step()
	left, right := span(box.X, box.Right(), step.W, t.Across)
	top, bottom := span(box.Y, box.Bottom(), step.H, t.Down)
	return func(yield func(int) bool) {
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				if !yield(row*t.Across + column) {
					return
				}
			}
		}
	}
}

// headHeight returns the height of the strip for the title and the rule.
func (t Tiling) headHeight() drawing.Length { return min(max(0.055*t.Size().H, 20), 80) }

// Slot returns the box that the maze gets.
func (t Tiling) Slot() drawing.Size { return t.slot().Size() }

func (t Tiling) slot() drawing.Rect {
	size := t.Size()
	_, slot := drawing.Rect{W: size.W, H: size.H}.Inset(1).CutTop(t.headHeight())
	return slot
}

// Holding returns the tiling with sheets added until its slot holds a box, or until it has MostSheets.
func (t Tiling) Holding(box drawing.Size) Tiling {
	for t.Across < MostSheets && t.Slot().W < box.W {
		t.Across++
	}
	for t.Down < MostSheets && t.Slot().H < box.H {
		t.Down++
	}
	return t
}

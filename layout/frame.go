package layout

import (
	"math"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// A frame is the measures of a book's pages. It needs no fonts, so a slot's
// size is known before any maze or title is.
type frame struct {
	Style
	inside, outside drawing.Length
	// scale is 1 on A4. Type and spacing follow it.
	scale drawing.Length
}

// newFrame returns the frame of a book with so many pages.
func newFrame(style Style, pages int) frame {
	// Letters may overhang their boxes by a hair.
	const hair = 0.3 * drawing.Millimetre
	style.PerPage, style.AnswersPerPage = max(style.PerPage, 1), max(style.AnswersPerPage, 1)
	f := frame{Style: style, outside: max(style.Margin, style.Shop.Outside) + hair}
	f.inside = f.outside
	for _, gutter := range style.Shop.Gutters {
		// Whatever the margin adds to the shop's least is added on both sides.
		f.inside = f.outside + max(gutter.Margin-style.Shop.Outside, 0)
		if pages <= gutter.Pages {
			break
		}
	}
	f.scale = min(max(span(style.Page)/250, 0.76), 1.4)
	return f
}

func span(size drawing.Size) drawing.Length {
	return drawing.Length(math.Sqrt(float64(max(size.W, 0) * max(size.H, 0))))
}

func (s Style) leastType() drawing.Length { return max(s.TextSize, s.Shop.LeastType) }

func (s Style) kit(faces *fonts.Set) canvas.Kit {
	return canvas.Kit{Fonts: faces, Labels: s.Labels, LeastLine: s.Shop.LeastLine, LeastType: s.leastType()}
}

func (s Style) isTwoSided() bool { return s.Duplex || len(s.Shop.Gutters) > 0 }

// size returns the size of type that is so many points on A4.
func (f frame) size(points drawing.Length) drawing.Length {
	return max(points*f.scale*drawing.Pt, f.leastType(), 6*drawing.Pt)
}

// line returns the height of a line of such type.
func (f frame) line(points drawing.Length) drawing.Length { return canvas.Leading * f.size(points) }

// area returns what lies within the margins of the page at index.
func (f frame) area(index int) drawing.Rect {
	left := f.inside
	if index%2 == 1 {
		left = f.outside
	}
	return drawing.Rect{X: f.Shop.Bleed + left, Y: f.Shop.Bleed + f.outside, W: f.Page.W - f.inside - f.outside, H: f.Page.H - 2*f.outside}
}

// Sizes of type on A4, in points.
const (
	headingPoints = 28
	headPoints    = 16
	bodyPoints    = 12
	footPoints    = 9
)

// cutFoot splits off the strip for the page number.
func (f frame) cutFoot(area drawing.Rect) (foot, rest drawing.Rect) {
	foot, rest = area.CutBottom(f.line(footPoints + 2))
	rest.H -= 2 * f.scale
	return foot, rest
}

// cutHead splits off the strip for a title or a running head.
func (f frame) cutHead(area drawing.Rect) (head, rest drawing.Rect) {
	head, rest = area.CutTop(f.line(headPoints))
	_, rest = rest.CutTop(3 * f.scale)
	return head, rest
}

// cutNameLine splits off the strip for a name and a date.
func (f frame) cutNameLine(area drawing.Rect) (line, rest drawing.Rect) {
	line, rest = area.CutTop(f.line(headPoints))
	_, rest = rest.CutTop(3.5 * f.scale)
	return line, rest
}

// slots divides a page's body into count boxes, row by row.
func (f frame) slots(body drawing.Rect, count int) []drawing.Rect {
	columns := max(int(math.Sqrt(float64(count))), 1)
	rows := count / columns
	if f.Page.W > f.Page.H {
		columns, rows = rows, columns
	}
	across, down := 9*f.scale, 6*f.scale
	if count > 6 {
		across, down = 7*f.scale, 4*f.scale
	}
	w := (body.W+across)/drawing.Length(columns) - across
	h := (body.H+down)/drawing.Length(rows) - down
	slots := make([]drawing.Rect, count)
	for i := range slots {
		slots[i] = drawing.Rect{X: body.X + drawing.Length(i%columns)*(w+across), Y: body.Y + drawing.Length(i/columns)*(h+down), W: w, H: h}
	}
	return slots
}

// slotType returns the sizes of type, in points on A4, for a page of count puzzles.
func slotType(count int) (title, text, small drawing.Length) {
	switch count {
	case 1:
		return 21, 12, 7.5
	case 2:
		return 16, 10.5, 7
	case 4:
		return 14, 9, 7
	}
	return 12, 8, 6.5
}

// A puzzleSlot is the parts of the room that one puzzle has. Its code is empty if the foot of the page holds that.
type puzzleSlot struct{ title, rule, figure, code drawing.Rect }

func (f frame) puzzleSlot(slot drawing.Rect, kind maze.Kind) (parts puzzleSlot) {
	// These are the widths, in ems, of a long rule and of a long code.
	const ruleEms, codeEms = 56, 23
	title, text, small := slotType(f.PerPage)
	lines := func(ems, points drawing.Length) drawing.Length {
		// Text may shrink by a fifth before it needs another line.
		need := ems * max(0.8*f.size(points), f.leastType(), 5*drawing.Pt) / max(slot.W, 1)
		return drawing.Length(math.Ceil(float64(need)))
	}
	parts.title, parts.figure = slot.CutTop(f.line(title))
	if figure.HasRule(kind) {
		parts.rule, parts.figure = parts.figure.CutTop(max(lines(ruleEms, text), 2) * f.line(text))
	}
	_, parts.figure = parts.figure.CutTop(0.15 * f.line(title))
	if side := f.area(0).W/2 - 3*f.size(footPoints) - 4*f.scale; f.PerPage == 1 && side >= codeEms*max(0.9*f.size(small), f.leastType()) {
		return parts // The code goes beside the page number.
	}
	// The room is kept even without codes, so that leaving them off changes no maze.
	parts.code, parts.figure = parts.figure.CutBottom(lines(codeEms, small) * f.line(small))
	parts.figure.H -= 0.6 * f.scale
	return parts
}

// Slot returns the box that the figure of one puzzle gets, at the least, in a
// book of so many pages. The count matters only to a print shop's gutter.
func Slot(style Style, kind maze.Kind, pages int) drawing.Size {
	f := newFrame(style, pages)
	_, body := f.cutFoot(f.area(0))
	if !f.Headless {
		_, body = f.cutHead(body)
	}
	if f.NameLine {
		_, body = f.cutNameLine(body)
	}
	box := f.puzzleSlot(f.slots(body, f.PerPage)[0], kind).figure
	return drawing.Size{W: max(box.W, 0), H: max(box.H, 0)}
}

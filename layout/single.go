package layout

import (
	"cmp"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// A Cutout is one maze on a page of its own.
type Cutout struct {
	Page      drawing.Page
	Size      drawing.Size
	Placement figure.Placement
}

// Single draws one puzzle on a page cut to its size, or on the style's page if
// it has one. The maze lies in the same place with and without its answer.
func Single(entry Entry, style Style, answer bool, faces *fonts.Set) (Cutout, error) {
	c := canvas.New(style.kit(faces))
	margin := cmp.Or(style.Margin, 4*drawing.Millimetre)
	text, small := canvas.Type{Size: 10 * drawing.Pt}, canvas.Type{Size: 6.5 * drawing.Pt, Align: canvas.Centre}
	code, rule, note := "", figure.Rule(c.Kit, entry.Puzzle), figure.Note(c.Kit, entry.Puzzle)
	if style.Codes {
		code = entry.Code
	}
	box := drawing.Rect{W: style.Page.W, H: style.Page.H}.Inset(margin)
	cut := style.Page == drawing.Size{}
	if cut {
		natural := naturalBox(entry)
		box.W, box.H = max(natural.W, c.Width(code, small), min(c.Width(rule, text), 70)), natural.H
	}
	room := drawing.Size{W: box.W, H: 60}
	above, remark, below := c.Wrap(rule, room, text), c.Wrap(note, room, small), c.Wrap(code, room, small)
	const space = 1 * drawing.Millimetre
	if cut {
		box.H += above.Height() + remark.Height() + below.Height() + 2*space
	}
	size := drawing.Size{W: box.W + 2*margin, H: box.H + 2*margin}
	strip, box := box.CutTop(above.Height() + space)
	c.Block(above, strip)
	strip, box = box.CutBottom(below.Height())
	c.Block(below, strip)
	if strip, box = box.CutBottom(remark.Height()); answer {
		c.Block(remark, strip)
	}
	box.H -= space
	placement := figure.Draw(c, box, entry.Puzzle, answer)
	page, err := c.Page(cmp.Or(code, c.Label("kind_"+string(entry.Kind()))))
	return Cutout{page, size, placement}, err
}

// naturalBox returns the room that a puzzle takes when no paper limits it.
func naturalBox(entry Entry) drawing.Size {
	corridor := entry.Corridor
	if corridor == 0 && entry.Maze != nil {
		// A maze is about as wide as a column of text, unless that makes its corridors absurd.
		low, high := entry.Maze.Grid.Bounds()
		corridor = min(max(150*maze.Pitch/drawing.Length(max(high.X-low.X, high.Y-low.Y)), 2.5), 14)
	}
	return figure.BoxFor(entry.Puzzle, max(corridor, entry.LeastCorridor))
}

// fittingPage returns the least page whose slots hold each of a book's puzzles at its natural size.
func fittingPage(book *Book) drawing.Size {
	needs := map[maze.Kind]drawing.Size{}
	for _, chapter := range book.Chapters {
		for _, entry := range chapter.Entries {
			need, box := needs[entry.Kind()], naturalBox(entry)
			needs[entry.Kind()] = drawing.Size{W: max(need.W, box.W), H: max(need.H, box.H)}
		}
	}
	// Headings and front matter need this much, however small the mazes are.
	style := book.Style
	style.Page = drawing.Size{W: 100 + 2*style.Margin, H: 120 + 2*style.Margin}
	// Type grows with the page, and slots share what it gains, so the size is found in rounds.
	for range 200 {
		var short drawing.Size
		for kind, need := range needs {
			slot := Slot(style, kind, 0)
			short = drawing.Size{W: max(short.W, need.W-slot.W), H: max(short.H, need.H-slot.H)}
		}
		if short == (drawing.Size{}) {
			break
		}
		style.Page = drawing.Size{W: style.Page.W + short.W + 0.05, H: style.Page.H + short.H + 0.05}
	}
	return style.Page
}

// Package report draws a page of charts about a book's difficulty.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/canvas"
)

// The page's inks. Colour only repeats what a point's place already says.
var (
	ink   = drawing.RGB(24, 48, 96)
	faint = drawing.RGB(205, 213, 226)
	tint  = drawing.RGB(240, 244, 250)
	// levelInks has a colour for each pair of levels.
	levelInks = [...]drawing.Colour{
		drawing.RGB(70, 180, 150), drawing.RGB(50, 140, 215), drawing.RGB(240, 165, 30), drawing.RGB(225, 80, 60), drawing.RGB(110, 50, 150),
	}
)

func pairOf(level int) int { return min(max(level-1, 0)/2, len(levelInks)-1) }

func words(points drawing.Length, align canvas.Align) canvas.Type {
	return canvas.Type{Size: points * drawing.Pt, Align: align, Colour: ink}
}

func heading(points drawing.Length, align canvas.Align) canvas.Type {
	t := words(points, align)
	t.Bold = true
	return t
}

// Draw returns the report on a book of so many pages, for a page of about A4's size.
func Draw(title string, entries []layout.Entry, pages int, size drawing.Size, kit canvas.Kit) (drawing.Page, error) {
	c := canvas.New(kit)
	area := drawing.Rect{W: size.W, H: size.H}.Inset(16)
	strip, area := area.CutTop(11)
	c.Fit(c.Label("report"), strip, heading(24, canvas.Left))
	strip, area = area.CutTop(7)
	c.Fit(cmp.Or(title, c.Label("title")), strip, words(12, canvas.Left))
	strip, area = area.CutTop(26)
	_, strip = strip.CutTop(4)
	drawFigures(c, strip, entries, pages)

	_, area = area.CutTop(6)
	curve, rest := area.CutTop(0.46 * area.H)
	drawCurve(c, curve, entries)
	_, rest = rest.CutTop(5)
	table, scatter := rest.CutRight(0.33 * rest.W)
	scatter.W -= 8
	drawScatter(c, scatter, entries)
	drawLevels(c, table, entries)
	return c.Page(c.Label("report"))
}

// scored returns the entries that are mazes. Number rings have no score or route.
func scored(entries []layout.Entry) []layout.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e layout.Entry) bool { return e.Maze == nil })
}

// span returns the lowest and highest of a measure as text, or a dash if there are no entries.
func span(entries []layout.Entry, measure func(layout.Entry) int) string {
	if len(entries) == 0 {
		return "–"
	}
	order := func(a, b layout.Entry) int { return cmp.Compare(measure(a), measure(b)) }
	low, high := measure(slices.MinFunc(entries, order)), measure(slices.MaxFunc(entries, order))
	if low == high {
		return strconv.Itoa(low)
	}
	return fmt.Sprintf("%d–%d", low, high)
}

// drawFigures paints a row of tiles with the book's main figures.
func drawFigures(c *canvas.Canvas, box drawing.Rect, entries []layout.Entry, pages int) {
	const gap = 3
	mazes := scored(entries)
	tiles := [...]struct{ value, label string }{
		{strconv.Itoa(len(entries)), "report_mazes"},
		{strconv.Itoa(pages), "report_pages"},
		{span(entries, func(e layout.Entry) int { return e.Level }), "level"},
		{span(mazes, func(e layout.Entry) int { return e.SolutionLength }), "report_length"},
		{span(mazes, func(e layout.Entry) int { return e.DeadEnds }), "report_dead_ends"},
	}
	width := (box.W+gap)/drawing.Length(len(tiles)) - gap
	for i, figure := range tiles {
		tile := drawing.Rect{X: box.X + drawing.Length(i)*(width+gap), Y: box.Y, W: width, H: box.H}
		c.Box(tile, 2.5, canvas.Fill(tint))
		label, value := tile.Inset(2).CutBottom(6)
		c.Fit(figure.value, value, heading(19, canvas.Centre))
		c.Fit(c.Label(figure.label), label, words(9, canvas.Centre))
	}
}

// drawLevels paints a table with a bar for the count of each level, which is also the charts' key.
func drawLevels(c *canvas.Canvas, box drawing.Rect, entries []layout.Entry) {
	var counts [2*len(levelInks) + 1]int
	for _, e := range entries {
		counts[min(e.Level, len(counts)-1)]++
	}
	strip, box := box.CutTop(headHeight)
	c.Fit(c.Label("report_levels"), strip, heading(13, canvas.Left))
	height := (box.H - footHeight) / drawing.Length(len(counts)-1)
	for level := len(counts) - 1; level >= 1; level-- {
		strip, box = box.CutTop(height)
		number, rest := strip.CutLeft(6)
		name, bar := rest.CutLeft(16)
		c.Fit(strconv.Itoa(level), number, heading(9, canvas.Left))
		c.Fit(c.LevelName(level), name, words(9, canvas.Left))
		bar = drawing.Rect{X: bar.X + 1, Y: bar.Centre().Y - 2.4, W: (bar.W - 11) * drawing.Length(counts[level]) / drawing.Length(slices.Max(counts[:])), H: 4.8}
		if counts[level] > 0 {
			c.Box(bar, 0.8, canvas.Fill(levelInks[pairOf(level)]))
		}
		c.Text(strconv.Itoa(counts[level]), drawing.Point{X: bar.Right() + 1.2, Y: bar.Centre().Y}, words(9, canvas.Left))
	}
}

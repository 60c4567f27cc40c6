package wrap

import (
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// Mazes are chosen by their place and size alone, so replacing one that is not shown leaves the cover as it was.

// model returns the book's classic maze that is nearest to so many cells, and
// not so fine that the artwork would be a blur. Whole rectangles are preferred.
func (a *artist) model(cells int) figure.Puzzle {
	mostCells := 10 * cells
	best, bestMiss := a.Spare, 0
	for _, entry := range a.Entries {
		if entry.Kind() != maze.Classic || entry.Maze.Grid.Cells() > mostCells || len(entry.Route) < 4 {
			continue
		}
		g := entry.Maze.Grid
		miss := 100 * max(g.Cells(), cells) / min(g.Cells(), cells)
		if !isRectangle(g) {
			miss *= 4
		}
		if bestMiss == 0 || miss < bestMiss {
			best, bestMiss = entry.Puzzle, miss
		}
	}
	return best
}

func isRectangle(g *maze.Grid) bool { return g.Plan().Mask == nil && g.Plan().Tiling != maze.Circle }

// samples returns up to count puzzles that can be read in a box, from the book's start to its end, and unlike each other if they can be.
func (a *artist) samples(count int, box drawing.Size) []layout.Entry {
	const mostTried, finestSample = 48, 0.45 * drawing.Millimetre
	var fitting []layout.Entry
	for i := 0; i < len(a.Entries); i += len(a.Entries)/mostTried + 1 {
		// Bare walls need only be told apart, while labels and symbols must be read.
		if p := a.Entries[i].Puzzle; figure.KeyFits(p, box) || p.Kind() == maze.Classic && figure.Corridor(p, box) >= finestSample {
			fitting = append(fitting, a.Entries[i])
		}
	}
	if len(fitting) == 0 {
		return []layout.Entry{{Puzzle: a.Spare}}
	}
	count = min(count, len(fitting))
	var chosen []layout.Entry
	for i := range count {
		// Each sample comes from its own stretch of the book, the first from the start and the last from the end.
		stretch := fitting[i*len(fitting)/count : (i+1)*len(fitting)/count]
		pick := stretch[i*(len(stretch)-1)/max(count-1, 1)]
		isNew := func(e layout.Entry) bool {
			return !slices.ContainsFunc(chosen, func(c layout.Entry) bool { return familyOf(c) == familyOf(e) })
		}
		if fresh := slices.IndexFunc(stretch, isNew); fresh >= 0 && !isNew(pick) {
			pick = stretch[fresh]
		}
		chosen = append(chosen, pick)
	}
	return chosen
}

// A family is the puzzles that look alike from across a room.
type family struct {
	kind   maze.Kind
	tiling maze.Tiling
	shaped bool
}

func familyOf(e layout.Entry) family {
	if e.Maze == nil {
		return family{kind: e.Kind()}
	}
	plan := e.Maze.Grid.Plan()
	return family{e.Kind(), plan.Tiling, plan.Mask != nil}
}

// card paints a white card with a shadow.
func (a *artist) card(box drawing.Rect) {
	shadow := box
	shadow.X, shadow.Y = box.X+1.2*a.unit, box.Y+1.8*a.unit
	edge := drawing.Style{Fill: a.dark, Stroke: a.dark, Width: 1.1 * a.unit}
	a.Box(shadow, 4*a.unit, edge)
	edge.Fill = drawing.White
	a.Box(box, 4*a.unit, edge)
}

// drawSample paints a puzzle as the book has it, but in colour.
func (a *artist) drawSample(box drawing.Rect, p figure.Puzzle) {
	p.Look.Colour = true
	figure.Draw(a.Canvas, box, p, false)
}

// extentOf returns the box around a maze, in grid units.
func extentOf(m *maze.Maze) drawing.Rect {
	low, high := m.Grid.Bounds()
	return drawing.Rect{X: drawing.Length(low.X), Y: drawing.Length(low.Y), W: drawing.Length(high.X - low.X), H: drawing.Length(high.Y - low.Y)}
}

// A plot is a maze placed on the cover.
type plot struct {
	figure.Placement
	figure.Puzzle
}

// plotAt returns a maze at a scale, with its middle on a point.
func plotAt(p figure.Puzzle, centre drawing.Point, unit drawing.Length) plot {
	middle := extentOf(p.Maze).Centre()
	return plot{figure.Placement{Origin: centre.Add(-unit*middle.X, -unit*middle.Y), Unit: unit}, p}
}

// plotIn returns a maze as large as a box holds.
func plotIn(p figure.Puzzle, box drawing.Rect) plot {
	extent := extentOf(p.Maze)
	return plotAt(p, box.Centre(), min(box.W/extent.W, box.H/extent.H))
}

// plotOver returns a maze that covers a box. One that is no rectangle is shown whole instead.
func plotOver(p figure.Puzzle, box drawing.Rect) plot {
	if !isRectangle(p.Maze.Grid) {
		return plotIn(p, box.Inset(0.04*box.W))
	}
	// The rim of some tilings is ragged, so it falls outside.
	extent := extentOf(p.Maze).Inset(maze.Pitch / 2)
	return plotAt(p, box.Centre(), max(box.W/extent.W, box.H/extent.H))
}

func (p plot) pitch() drawing.Length { return p.Unit * maze.Pitch }

// begun returns the first part of a maze's route, so that the cover gives no answer away.
func begun(p figure.Puzzle) []maze.Cell { return p.Route[:len(p.Route)*3/5+1] }

// drawPattern covers a box with a maze's walls, as a texture.
func (a *artist) drawPattern(box drawing.Rect, ink drawing.Colour) {
	p := plotOver(a.model(450), box)
	a.Group(drawing.Group{Clip: box}, func() { a.Shape(p.ShapeOf(figure.WallPath(p.Maze), canvas.Stroke(ink, 0.24*p.pitch()))) })
}

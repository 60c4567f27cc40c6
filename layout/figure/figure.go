// Package figure draws one puzzle, or its answer, in a box.
package figure

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/rings"
)

// A Puzzle is a maze with its route, or a rings puzzle, and how it should look.
type Puzzle struct {
	Maze  *maze.Maze
	Route []maze.Cell
	Rings *rings.Puzzle
	Look  Look
}

// Kind returns the puzzle's kind.
func (p Puzzle) Kind() maze.Kind {
	if p.Maze == nil {
		return maze.Rings
	}
	return p.Maze.Kind
}

// A Placement says where a grid lies on the page.
type Placement struct {
	Origin drawing.Point
	Unit   drawing.Length // of one grid unit
}

// At returns where a point of the grid lies on the page.
func (p Placement) At(point maze.Point) drawing.Point { return p.onPage(vectorOf(point)) }

func (p Placement) onPage(v vector) drawing.Point {
	return p.Origin.Add(drawing.Length(v.x)*p.Unit, drawing.Length(v.y)*p.Unit)
}

// ShapeOf returns a path in grid units as a shape on the page.
func (p Placement) ShapeOf(path *drawing.Path, style drawing.Style) drawing.Shape {
	return drawing.Shape{Path: path, Origin: p.Origin, Unit: p.Unit, Style: style}
}

// pitch returns the distance between the middles of a corridor's walls.
func (p Placement) pitch() drawing.Length { return p.Unit * maze.Pitch }

// A painter is how one kind of puzzle is drawn. Only draw is required.
type painter struct {
	draw func(c *canvas.Canvas, box drawing.Rect, p Puzzle, answer bool) Placement
	// corridor replaces the plain measure, for a painter that places or draws its corridors in its own way.
	corridor func(p Puzzle, box drawing.Size) drawing.Length
	// rule replaces the label "rule_KIND" above the puzzle. It has two lines at most.
	rule func(kit canvas.Kit, p Puzzle) string
	// note replaces the remark on loops below the answer.
	note func(kit canvas.Kit, p Puzzle) string
	// An answer is unreadable in a box smaller than leastKey, or with corridors under leastKeyCorridor.
	leastKey         drawing.Size
	leastKeyCorridor drawing.Length
}

func painterOf(p Puzzle) painter {
	if p.Look.View == Raised && p.Maze != nil {
		return raisedPainter(p)
	}
	return kindPainter(p.Kind())
}

func kindPainter(kind maze.Kind) painter {
	switch kind {
	case maze.Weave:
		return weavePainter()
	case maze.Roads:
		return roadsPainter()
	case maze.Floors:
		return floorsPainter()
	case maze.Quest:
		return questPainter()
	case maze.Rings:
		return ringsPainter()
	case maze.Picture:
		return picturePainter()
	case maze.Counting, maze.Spelling, maze.Arithmetic:
		return lessonPainter()
	case maze.Trail:
		return trailPainter()
	}
	return painter{draw: drawPlain}
}

// Draw paints a puzzle as large as the box allows, with its route if answer is set.
func Draw(c *canvas.Canvas, box drawing.Rect, p Puzzle, answer bool) Placement {
	return painterOf(p).draw(c, box, p, answer)
}

// allowSmallType lets text inside a figure be smaller than large print, where it
// would otherwise overlap, until the returned function is called. Print shops ask for no more than 7 pt.
func allowSmallType(c *canvas.Canvas) (restore func()) {
	least := c.LeastType
	c.LeastType = min(least, 7*drawing.Pt)
	return func() { c.LeastType = least }
}

// Corridor returns the clear width that a maze's corridors get in a box. Rings have none.
func Corridor(p Puzzle, box drawing.Size) drawing.Length {
	if measure := painterOf(p).corridor; measure != nil {
		return measure(p, box)
	}
	if p.Maze == nil {
		return 0
	}
	return place(drawing.Rect{W: box.W, H: box.H}, p).corridor()
}

// leastKeyCorridor is the narrowest corridor in which a printed route can still be followed.
const leastKeyCorridor = 1 * drawing.Millimetre

// largePrintKeys is how much wider a key's corridors are in large print, which also enlarges its marks.
const largePrintKeys = 2.5

// KeyFits reports whether a puzzle's answer can be read in a box.
func KeyFits(p Puzzle, box drawing.Size) bool {
	painter := painterOf(p)
	if box.W < painter.leastKey.W || box.H < painter.leastKey.H {
		return false
	}
	least := max(leastKeyCorridor, painter.leastKeyCorridor)
	if p.Look.Heavy {
		least *= largePrintKeys
	}
	return p.Maze == nil || Corridor(p, box) >= least
}

// HasRule reports whether puzzles of a kind need room for a rule above them.
func HasRule(kind maze.Kind) bool { return kind != maze.Classic && kind != "" }

// Rule returns the line that says how to play a puzzle. A classic maze needs none.
func Rule(kit canvas.Kit, p Puzzle) string {
	if rule := painterOf(p).rule; rule != nil {
		return rule(kit, p)
	}
	return kit.Label("rule_" + string(p.Kind()))
}

// Note returns the remark, if any, that goes below a puzzle's answer.
func Note(kit canvas.Kit, p Puzzle) string {
	if note := painterOf(p).note; note != nil {
		return note(kit, p)
	}
	return loopNote(kit, p)
}

func loopNote(kit canvas.Kit, p Puzzle) string {
	// Counting passages spares a search of every ordinary maze, which is a tree.
	if m := p.Maze; m == nil || m.Passages.Count()-gaps(m) == m.Grid.Cells()-1 || !m.HasLoops() {
		return ""
	}
	return kit.Label("other_routes")
}

// gaps counts the openings in a maze's rim.
func gaps(m *maze.Maze) int {
	count := 0
	for _, gap := range [...]maze.Edge{m.Entrance, m.Exit} {
		if gap != maze.NoEdge {
			count++
		}
	}
	return count
}

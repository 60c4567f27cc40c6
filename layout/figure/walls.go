package figure

import (
	"slices"
	"sync"
	"weak"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

// A scene is a maze placed on a canvas. Its methods are the pieces that painters put together.
type scene struct {
	*canvas.Canvas
	Puzzle
	placed
	inks inks
}

func newScene(c *canvas.Canvas, box drawing.Rect, p Puzzle) *scene {
	return &scene{c, p, place(box, p), p.Look.inks()}
}

// drawPlain paints a maze that has nothing but walls and two ends.
func drawPlain(c *canvas.Canvas, box drawing.Rect, p Puzzle, answer bool) Placement {
	s := newScene(c, box, p)
	var route *drawing.Path
	if answer {
		// The route comes first, while a huge maze's own page is tracing the walls that they share.
		route = s.routeLine()
	}
	s.drawWalls()
	s.drawRouteLine(route)
	s.drawEnds()
	return s.Placement
}

// drawWalls paints the maze's walls in the style of its look.
func (s *scene) drawWalls() {
	if s.Look.Walls == Rounded {
		s.drawTunnels()
		return
	}
	m, style := s.Maze, s.wallStyle()
	s.shadeSealedCells()
	s.Shape(s.ShapeOf(wallsOf(m), style))
	if s.rim > s.wall {
		spared := slices.Repeat(maze.Bits{0xff}, len(m.Passages))
		for _, e := range rimOf(m.Grid) {
			if !m.IsOpen(e) {
				spared.Clear(int(e))
			}
		}
		style.Width = s.rim
		s.Shape(s.ShapeOf(wallPath(m.Grid, spared), style))
	}
}

// sharedWalls are a huge maze's walls, traced by whichever page needs them first.
type sharedWalls struct {
	maze   *maze.Maze
	traced sync.Once
	path   drawing.Path
}

// lastHuge lets a huge maze's page and its answer, which are drawn side by side, share one path.
// It lasts only while a page holds that path.
var lastHuge struct {
	sync.Mutex
	walls weak.Pointer[sharedWalls]
}

// wallsOf returns the path of a maze's walls. The caller must not change it.
func wallsOf(m *maze.Maze) *drawing.Path {
	const hugeCells = 250_000
	if m.Grid.Cells() < hugeCells {
		return wallPath(m.Grid, m.Passages)
	}
	lastHuge.Lock()
	walls := lastHuge.walls.Value()
	if walls == nil || walls.maze != m {
		walls = &sharedWalls{maze: m}
		lastHuge.walls = weak.Make(walls)
	}
	lastHuge.Unlock()
	walls.traced.Do(func() { walls.path = *wallPath(m.Grid, m.Passages) })
	return &walls.path
}

func (s *scene) wallStyle() drawing.Style {
	style := canvas.Stroke(s.inks.wall, s.wall)
	if s.Look.Walls == Blocks {
		// Square caps would poke out of a junction that is not at right angles.
		style.Ends = drawing.Butt
		if isUpright(s.Maze.Grid) {
			style.Ends = drawing.Square
		}
	}
	return style
}

// isUpright reports whether a grid's walls all run across or down the page.
func isUpright(g *maze.Grid) bool {
	_, round := pivotOf(g)
	return !round && g.Plan().Sites == nil && !slices.ContainsFunc(g.Sides(0), func(e maze.Edge) bool {
		if g.IsStair(e) {
			return false
		}
		from, to := g.Wall(e)
		return g.At(from).X != g.At(to).X && g.At(from).Y != g.At(to).Y
	})
}

// shadeSealedCells marks the cells that have no passage as solid, so that they do not look like mistakes.
func (s *scene) shadeSealedCells() {
	m := s.Maze
	if m.Passages.Count()-gaps(m) == m.Grid.Cells()-1 {
		return // a tree, which reaches every cell
	}
	var sealed drawing.Path
	for c := range maze.Cell(m.Grid.Cells()) {
		if !m.Grid.IsUnder(c) && !slices.ContainsFunc(m.Grid.Sides(c), m.IsOpen) {
			addCell(&sealed, m.Grid, c)
		}
	}
	ink := s.inks.shade
	if s.Look.Walls == Blocks {
		ink = s.inks.wall
	}
	s.Shape(s.ShapeOf(&sealed, canvas.Fill(ink)))
}

// addCell adds a cell's outline to a path in grid units.
func addCell(path *drawing.Path, g *maze.Grid, c maze.Cell) {
	for i, e := range g.Sides(c) {
		if g.IsStair(e) {
			break
		}
		from, to := g.Side(e, c)
		if i == 0 {
			path.MoveTo(drawing.Dot(g.At(from)))
		}
		addWall(path, g, e, to)
	}
	path.Close()
}

// addWall continues a path along an edge, to one of its corners.
func addWall(path *drawing.Path, g *maze.Grid, e maze.Edge, to maze.Corner) {
	if pivot, ok := g.Arc(e); ok {
		extendArc(path, vectorOf(pivot), drawing.Dot(g.At(to)))
	} else {
		path.LineTo(drawing.Dot(g.At(to)))
	}
}

// rimOf lists the edges that have the outside on one side.
func rimOf(g *maze.Grid) []maze.Edge {
	var rim []maze.Edge
	for e := range maze.Edge(g.Edges()) {
		if g.OnRim(e) {
			rim = append(rim, e)
		}
	}
	return rim
}

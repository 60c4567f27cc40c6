package difficulty

import (
	"math/bits"

	"github.com/mazebook/mazebook/maze"
)

// Dull says why a maze would be no fun at a level, or returns "" if it is fine.
func Dull(m *maze.Maze, route []maze.Cell, facts Facts, level int) string {
	switch {
	case m.Kind == maze.Roads || m.Kind == maze.Picture || m.Kind == maze.Trail:
		return "" // these lay their routes by rules of their own
	case facts.Forks < leastForks(level):
		return "the route offers no real choice"
	case m.Kind == maze.Floors || m.Kind == maze.Quest:
		return "" // stairs and keys already send the route all over the page
	case hugsBorder(m.Grid, route):
		return "the route hugs the border"
	case keepsToOnePart(m, route, facts):
		return "the route leaves most of the page unvisited"
	}
	return ""
}

// leastForks is none at level 1, one at levels 2 and 3, two at 4 and 5, and then three.
func leastForks(level int) int { return min(level/2, 3) }

// hugsBorder reports whether the route enters the interior less than 70% as
// often as it would by chance, which is fair to small mazes and thin shapes.
func hugsBorder(g *maze.Grid, route []maze.Cell) bool {
	border := maze.NewBits(g.Cells())
	for e := range maze.Edge(g.Edges()) {
		if inside, beyond := g.Joins(e); beyond == maze.Outside {
			border.Set(int(inside))
		}
	}
	var routeInside int64
	for _, c := range route {
		if !border.Has(int(c)) {
			routeInside++
		}
	}
	cells, inside := int64(g.Cells()), int64(g.Cells()-border.Count())
	// In a maze that is nearly all border, the route has nowhere else to go.
	return 5*inside >= cells && 10*routeInside*cells < 7*inside*int64(len(route))
}

// keepsToOnePart cuts the page into four by four zones, and reports whether
// the route visits too few of those that hold cells.
func keepsToOnePart(m *maze.Maze, route []maze.Cell, facts Facts) bool {
	const across = 4
	g := m.Grid
	topLeft, bottomRight := g.Bounds()
	zone := func(c maze.Cell) (column, row int32) {
		p := g.Centre(c)
		return (p.X - topLeft.X) * across / (bottomRight.X - topLeft.X + 1), (p.Y - topLeft.Y) * across / (bottomRight.Y - topLeft.Y + 1)
	}
	var filled, visited uint16
	for c := range maze.Cell(g.Cells()) {
		column, row := zone(c)
		filled |= 1 << (row*across + column)
	}
	for _, c := range route {
		column, row := zone(c)
		visited |= 1 << (row*across + column)
	}
	// A winding route between opposite corners, six zones apart, can be asked
	// for over half of the page, and one between nearer ends for less.
	fromColumn, fromRow := zone(m.Start)
	toColumn, toRow := zone(m.Finish)
	apart := int(max(toColumn-fromColumn, fromColumn-toColumn) + max(toRow-fromRow, fromRow-toRow))
	sixteenths := max(2*apart-3, 5)
	// Mazes with many dead ends have direct routes by nature.
	if 6*facts.DeadEnds > g.Cells() {
		sixteenths = sixteenths * 3 / 4
	}
	return 16*bits.OnesCount16(visited) < sixteenths*bits.OnesCount16(filled)
}

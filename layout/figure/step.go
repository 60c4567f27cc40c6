package figure

import (
	"math"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/maze"
)

// Bends returns the points at which a line turns on its way from a cell
// through one of its passages to the next cell. Most such lines are straight.
func (p Placement) Bends(m *maze.Maze, from maze.Cell, passage maze.Edge) []drawing.Point {
	g := m.Grid
	if g.IsStair(passage) || len(m.Places) > 0 {
		return nil
	}
	here, door, there := vectorOf(g.Centre(from)), middleOf(g, passage), vectorOf(g.Centre(g.Across(passage, from)))
	line := newSmoother(g)
	if !line.round {
		if isDetour(here, door, there) {
			return []drawing.Point{p.onPage(door)}
		}
		return nil
	}
	line.cross(here, here, door)
	line.cross(there, door, there)
	var bends []drawing.Point
	for i := 1; i < len(line.points); i++ {
		leg := line.leg(i)
		pieces := math.Floor(math.Abs(leg.turn)/(math.Pi/8)) + 1
		for piece := 1.0; piece <= pieces; piece++ {
			point, _ := line.along(leg, leg.length*piece/pieces)
			bends = append(bends, p.onPage(point))
		}
	}
	return bends[:max(len(bends)-1, 0)]
}

package maze

import (
	"errors"
	"slices"
)

// RoadWidth is the width of a road in grid units. Roads run about twice that apart.
const RoadWidth = 176

// RoadVerge is how far inside its lattice's bounds the middle of every road lies.
const RoadVerge = 126

// RoadMarks are what a road map adds to a maze.
type RoadMarks struct {
	// Places holds the x and y to which each cell was moved. A road bends
	// through a cell along the parabola that joins the points halfway to the
	// cells before and after, and whose control point is the cell's place.
	Places [][2]int32 `json:"places,omitempty"`
	// Lettering holds the passages that spell a word.
	Lettering Bits `json:"lettering,omitempty"`
}

// Place returns where a cell is drawn: its centre, unless a road map moved it.
func (m *Maze) Place(c Cell) Point {
	if len(m.Places) == 0 {
		return m.Grid.Centre(c)
	}
	return Point{m.Places[c][0], m.Places[c][1]}
}

func (r RoadMarks) check(g *Grid) error {
	const farthest = 2 * Pitch * MaxSide
	strays := func(p [2]int32) bool { return min(p[0], p[1]) < -farthest || max(p[0], p[1]) > farthest }
	if len(r.Places) > 0 && len(r.Places) != g.Cells() || slices.ContainsFunc(r.Places, strays) ||
		len(r.Lettering) > 0 && !r.Lettering.fits(g.Edges()) {
		return errors.New("the roads do not match the grid")
	}
	return nil
}

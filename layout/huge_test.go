package layout_test

import (
	"math"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/maze"
)

// The two pages of a huge maze share the path of its walls, so drawing one must leave the other as it was.
func TestAHugeMazeHasItsWallsOnBothItsPages(t *testing.T) {
	entry := entryOf(t, square(500, 500, 1))
	var cuts []layout.Cutout
	for _, answer := range []bool{false, true} {
		cut, err := layout.Single(entry, layout.Style{}, answer, faces())
		if err != nil {
			t.Fatal(err)
		}
		cuts = append(cuts, cut)
	}
	for page, cut := range cuts {
		walls := map[maze.Point]bool{} // by their middles
		for _, item := range cut.Page.Items {
			if shape, ok := item.(drawing.Shape); ok && !shape.Shared && shape.Stroke == drawing.Black {
				addWalls(walls, cut, shape)
			}
		}
		m, wrong := entry.Maze, 0
		for e := range maze.Edge(m.Grid.Edges()) {
			from, to := m.Grid.Wall(e)
			a, b := m.Grid.At(from), m.Grid.At(to)
			if walls[maze.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}] == m.IsOpen(e) {
				wrong++
			}
		}
		if wrong > 0 {
			t.Errorf("page %d has %d edges wrong", page+1, wrong)
		}
	}
}

// addWalls notes the middle of each cell's side that a shape's straight lines run along.
func addWalls(walls map[maze.Point]bool, cut layout.Cutout, shape drawing.Shape) {
	inGrid := func(d drawing.Dot) maze.Point {
		at := shape.Origin.Add(shape.Unit*drawing.Length(d.X)-cut.Placement.Origin.X, shape.Unit*drawing.Length(d.Y)-cut.Placement.Origin.Y)
		return maze.Point{X: int32(math.Round(float64(at.X / cut.Placement.Unit))), Y: int32(math.Round(float64(at.Y / cut.Placement.Unit)))}
	}
	for step := range shape.Path.Steps() {
		from, to := inGrid(step.From), inGrid(step.To)
		dx, dy := to.X-from.X, to.Y-from.Y
		for i, sides := int32(0), max(dx, -dx, dy, -dy)/maze.Pitch; i < sides && step.Verb != drawing.Move; i++ {
			walls[maze.Point{X: from.X + dx*(2*i+1)/(2*sides), Y: from.Y + dy*(2*i+1)/(2*sides)}] = true
		}
	}
}

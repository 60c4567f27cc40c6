package generators

import (
	"testing"

	"github.com/mazebook/mazebook/maze"
)

// The wall at the entrance leads round the ring and out again, but the island's wall leads to the finish.
func TestHandsMustFailFromEveryWallOfTheStart(t *testing.T) {
	m := maze.New(must(maze.NewGrid(maze.Plan{Tiling: maze.Square, Columns: 3, Rows: 3})))
	ring := []maze.Cell{0, 1, 2, 5, 8, 7, 6, 3, 0}
	m.Passages = routeEdges(m.Grid, ring)
	m.Start, m.Finish, m.Entrance = 0, 4, m.Grid.Sides(0)[sideNorth]
	m.Open(m.Entrance)
	m.Open(m.Grid.Between(4, 5))
	if handsFail(m) {
		t.Error("a hand on the inner wall reaches the finish")
	}
}

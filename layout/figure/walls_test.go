package figure

import (
	"reflect"
	"testing"

	"github.com/mazebook/mazebook/maze"
)

func TestHugeWallsAreSharedOnlyByTheirOwnMaze(t *testing.T) {
	g, err := maze.NewGrid(maze.Plan{Tiling: maze.Square, Columns: 500, Rows: 500})
	if err != nil {
		t.Fatal(err)
	}
	first, second := maze.New(g), maze.New(g)
	second.Open(g.Between(0, 1))
	held := wallsOf(first)
	if wallsOf(first) != held {
		t.Error("one maze's walls were traced twice")
	}
	if !reflect.DeepEqual(wallsOf(second), wallPath(g, second.Passages)) || !reflect.DeepEqual(held, wallPath(g, first.Passages)) {
		t.Error("a maze has walls that are not its own")
	}
}

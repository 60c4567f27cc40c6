package figure

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/maze"
)

// These paths are in grid units, for artwork that paints a maze in its own way.

// WallPath returns a maze's walls.
func WallPath(m *maze.Maze) *drawing.Path { return wallPath(m.Grid, m.Passages) }

// FloorPath returns the area that a maze covers.
func FloorPath(m *maze.Maze) *drawing.Path { return silhouette(m.Grid) }

// TrailPath returns a smooth line from a maze's entrance through the first cells of a route.
func TrailPath(m *maze.Maze, cells []maze.Cell) *drawing.Path {
	return routePath(m.Grid, cells, m.Entrance, maze.NoEdge)
}

// CellsPath returns the area of some of a maze's cells.
func CellsPath(m *maze.Maze, cells []maze.Cell) *drawing.Path {
	path := new(drawing.Path)
	for _, c := range cells {
		addCell(path, m.Grid, c)
	}
	return path
}

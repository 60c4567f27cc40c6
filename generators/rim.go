package generators

import (
	"math"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// outerRim returns two or more edges that can be gaps in the rim: those that
// are wide enough and look out on the page, and not into a hole or a bay.
func outerRim(g *maze.Grid) []maze.Edge {
	if hasRows(g) {
		return tableOf(&maze.Maze{Grid: g}).rim()
	}
	var rim []maze.Edge
	for e := range maze.Edge(g.Edges()) {
		if g.OnRim(e) {
			rim = append(rim, e)
		}
	}
	var exposed []maze.Edge
	for quarterTurns := range 4 {
		exposed = append(exposed, skyline(g, rim, quarterTurns)...)
	}
	slices.Sort(exposed)
	exposed = slices.Compact(exposed)
	wide := slices.DeleteFunc(slices.Clone(exposed), func(e maze.Edge) bool {
		from, to := g.Wall(e)
		return g.At(from).SquaredDistance(g.At(to)) < maze.Pitch*maze.Pitch/4
	})
	switch {
	case len(wide) >= 2:
		return wide
	case len(exposed) >= 2:
		return exposed
	}
	return rim
}

// skyline returns the edges of the rim that face up with nothing above them,
// once the grid has been given some quarter turns.
func skyline(g *maze.Grid, rim []maze.Edge, quarterTurns int) []maze.Edge {
	const strip = maze.Pitch / 8
	turned := func(p maze.Point) maze.Point {
		for range quarterTurns {
			p = maze.Point{X: -p.Y, Y: p.X}
		}
		return p
	}
	wall := func(e maze.Edge) (p, q maze.Point) {
		from, to := g.Wall(e)
		return turned(g.At(from)), turned(g.At(to))
	}
	topLeft, bottomRight := g.Bounds()
	a, b := turned(topLeft), turned(bottomRight)
	left, right := min(a.X, b.X), max(a.X, b.X)
	// top holds twice the height of the highest wall's middle in each upright strip.
	top := slices.Repeat([]int32{math.MaxInt32}, int(right-left)/strip+1)
	for _, e := range rim {
		// The rim runs clockwise, so an edge that faces up runs to the right.
		if p, q := wall(e); p.X < q.X {
			for i := (p.X - left) / strip; i <= (q.X-left)/strip; i++ {
				top[i] = min(top[i], p.Y+q.Y)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(rim), func(e maze.Edge) bool {
		p, q := wall(e)
		return q.X-p.X < max(q.Y-p.Y, p.Y-q.Y) || top[((p.X+q.X)/2-left)/strip] < p.Y+q.Y
	})
}

// wallMiddle returns the point half way between the corners of an edge that is no stair.
func wallMiddle(g *maze.Grid, e maze.Edge) maze.Point {
	from, to := g.Wall(e)
	p, q := g.At(from), g.At(to)
	return maze.Point{X: (p.X + q.X) / 2, Y: (p.Y + q.Y) / 2}
}

// rimCell returns the cell inside an edge of the rim.
func rimCell(g *maze.Grid, e maze.Edge) maze.Cell {
	inside, _ := g.Joins(e)
	return inside
}

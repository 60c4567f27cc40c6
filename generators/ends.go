package generators

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// Ends says where a maze starts and finishes.
type Ends string

// The ways to place the ends.
const (
	Corners Ends = "corners" // in at the top left, out at the bottom right
	Far     Ends = "far"     // the two places on the rim with the longest way between them
	Centre  Ends = "centre"  // in from the rim, to a goal in the middle
	Random  Ends = "random"  // anywhere on the rim, well apart
)

// AllEnds lists the ways to place the ends, in the order that codes number them.
func AllEnds() []Ends { return []Ends{Corners, Far, Centre, Random} }

// DefaultEnds returns the ends that suit a tiling when the user names none.
func DefaultEnds(tiling maze.Tiling) Ends {
	if tiling == maze.Circle {
		return Centre
	}
	return Corners
}

// placeEnds chooses a maze's start and finish, and opens their gaps. Far ends
// are measured along the passages, or in a straight line before there are any.
func placeEnds(m *maze.Maze, ends Ends, random *rand.Rand) {
	g := m.Grid
	rim := outerRim(g)
	if ends == Corners {
		rim = levelGaps(g, rim)
	}
	// Of two sides of a corner cell, the level one wins.
	diagonal := func(e maze.Edge) int64 {
		p := wallMiddle(g, e)
		return (int64(p.X)+int64(p.Y))<<32 + int64(p.Y)
	}
	entrance := highest(rim, func(e maze.Edge) int64 { return -diagonal(e) })
	switch ends {
	case Corners:
		setEnds(m, entrance, highest(awayFrom(g, rim, entrance), diagonal))
	case Far:
		entrance = farthestGap(m, rim, entrance)
		exit := farthestGap(m, rim, entrance)
		if diagonal(exit) < diagonal(entrance) {
			entrance, exit = exit, entrance
		}
		setEnds(m, entrance, exit)
	case Centre:
		placeCentre(m, rim, entrance)
	case Random:
		entrance = oneOf(rim, random)
		others, apart := awayFrom(g, rim, entrance), squaredDistanceFrom(g, wallMiddle(g, entrance))
		farthest := apart(highest(others, apart))
		setEnds(m, entrance, oneOf(slices.DeleteFunc(others, func(e maze.Edge) bool { return apart(e) < farthest/2 }), random))
	}
}

// setEnds opens two edges of the rim, and starts and finishes the maze in their cells.
func setEnds(m *maze.Maze, entrance, exit maze.Edge) {
	m.Entrance, m.Exit = entrance, exit
	m.Start, m.Finish = rimCell(m.Grid, entrance), rimCell(m.Grid, exit)
	m.Open(entrance)
	m.Open(exit)
}

// placeCentre puts the finish in the middle. A round maze is entered at the top, and others at the corner.
func placeCentre(m *maze.Maze, rim []maze.Edge, corner maze.Edge) {
	g := m.Grid
	topLeft, bottomRight := g.Bounds()
	middle := maze.Point{X: (topLeft.X + bottomRight.X) / 2, Y: (topLeft.Y + bottomRight.Y) / 2}
	m.Entrance = corner
	if DefaultEnds(g.Plan().Tiling) == Centre {
		fromTop := squaredDistanceFrom(g, maze.Point{X: middle.X, Y: topLeft.Y})
		m.Entrance = highest(rim, func(e maze.Edge) int64 { return -fromTop(e) })
	}
	m.Open(m.Entrance)
	m.Start, m.Exit = rimCell(g, m.Entrance), maze.NoEdge
	m.Finish = m.Start
	crossings := maze.NewBits(g.Cells())
	for _, crossing := range g.Plan().Crossings {
		crossings.Set(int(crossing.Cell))
	}
	nearest := int64(math.MaxInt64)
	for c := range maze.Cell(g.Cells()) {
		// A tie goes to the later cell, which is the farther from the entrance.
		if d := g.Centre(c).SquaredDistance(middle); d <= nearest && c != m.Start && !crossings.Has(int(c)) && !g.IsUnder(c) {
			m.Finish, nearest = c, d
		}
	}
}

// farthestGap returns the edge of the rim that is farthest from another.
func farthestGap(m *maze.Maze, rim []maze.Edge, from maze.Edge) maze.Edge {
	g := m.Grid
	steps, _ := m.Distances(rimCell(g, from))
	apart := squaredDistanceFrom(g, wallMiddle(g, from))
	return highest(awayFrom(g, rim, from), func(e maze.Edge) int64 {
		return int64(steps[rimCell(g, e)])<<36 + apart(e)>>16
	})
}

// awayFrom returns the edges of the rim that can be the other end of a maze:
// those of other cells or, in a maze of one cell, its other sides.
func awayFrom(g *maze.Grid, rim []maze.Edge, gap maze.Edge) []maze.Edge {
	others := slices.DeleteFunc(slices.Clone(rim), func(e maze.Edge) bool { return rimCell(g, e) == rimCell(g, gap) })
	if len(others) > 0 {
		return others
	}
	return slices.DeleteFunc(slices.Clone(rim), func(e maze.Edge) bool { return e == gap })
}

func squaredDistanceFrom(g *maze.Grid, p maze.Point) func(maze.Edge) int64 {
	return func(e maze.Edge) int64 { return wallMiddle(g, e).SquaredDistance(p) }
}

// highest returns the first of the items with the highest value. There must be one at least.
func highest[T any](items []T, value func(T) int64) T {
	best, most := items[0], value(items[0])
	for _, item := range items[1:] {
		if v := value(item); v > most {
			best, most = item, v
		}
	}
	return best
}

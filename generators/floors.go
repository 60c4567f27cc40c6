package generators

import (
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// FloorsOptions are the numbers that shape a maze on several floors. The
// Spec's columns and rows are those of one floor.
type FloorsOptions struct {
	Count  int // of floors, from 2 to maze.MaxFloors
	Across int // how many floors stand in a row on the page
	Stairs int // at least 2*Count-1, and at most one for each of maze.StairLetters
	// Circuits is how many loops run through the stairs. With any, both hand rules fail.
	Circuits int
}

func (o *FloorsOptions) fields() []*int { return []*int{&o.Count, &o.Across, &o.Stairs, &o.Circuits} }

// The limits of a maze on several floors.
const (
	// LeastFloorCells is the smallest floor that has room for stairs both ways.
	LeastFloorCells = 20
	mostCircuits    = 4
	floorsAttempts  = 200
)

func (s Spec) checkFloors() error {
	switch o := s.Floors; {
	case o.Count < 2 || o.Count > maze.MaxFloors:
		return fault.In("floors", "floors is %d; give a number from 2 to %d", o.Count, maze.MaxFloors)
	case o.Across < 1 || o.Across > o.Count || o.Stairs < 2*o.Count-1 || o.Stairs > len(maze.StairLetters) || o.Circuits > mostCircuits:
		return fault.In("floors", "no maze has %d floors, %d to a row, with %d stairs and %d loops; check its code",
			o.Count, o.Across, o.Stairs, o.Circuits)
	case s.Tiling == maze.Circle:
		return fault.In("grid", "floors cannot use the circle grid; choose another grid")
	case s.Ends != Corners && s.Ends != Centre:
		return fault.In("ends", "floors cannot use the ends %s, which could open toward another floor; choose %s or %s", s.Ends, Corners, Centre)
	case s.Tiling.Cells(s.Columns, s.Rows) < LeastFloorCells || min(s.Columns, s.Rows) < 3:
		return fault.In("size", "a floor of %dx%d has no room for its stairs; use 5x4 or more", s.Columns, s.Rows)
	}
	return nil
}

// A house is the floors of a maze, each carved alone, before any stairs join them.
type house struct {
	FloorsOptions
	floor  *maze.Maze // one floor, with nothing but the ends
	grid   *maze.Grid
	carved []maze.Edge
	random *rand.Rand
}

func generateFloors(spec Spec, random *rand.Rand) (*maze.Maze, error) {
	h, err := newHouse(spec, random)
	if err != nil {
		return nil, err
	}
	for range attemptsOn(h.grid, floorsAttempts) {
		if m := h.join(); m != nil {
			return m, nil
		}
	}
	return nil, ErrUnlucky
}

// attemptsOn cuts down the attempts on a huge grid, so that no seed takes long to fail.
func attemptsOn(g *maze.Grid, most int) int {
	const effort, fewest = 4_000_000, 12
	return min(most, max(effort/g.Cells(), fewest))
}

func newHouse(spec Spec, random *rand.Rand) (*house, error) {
	if err := spec.checkFloors(); err != nil {
		return nil, err
	}
	plan, err := spec.grid(random)
	if err != nil {
		return nil, err
	}
	h := &house{FloorsOptions: spec.Floors, floor: maze.New(plan), random: random}
	placeEnds(h.floor, spec.Ends, random)
	for floor := range h.Count {
		m := maze.New(plan)
		if err := spec.carveTree(m, random); err != nil {
			return nil, err
		}
		for e := range maze.Edge(plan.Edges()) {
			if m.IsOpen(e) {
				h.carved = append(h.carved, e+maze.Edge(floor*plan.Edges()))
			}
		}
	}
	h.grid, err = plan.Stacked(h.Count, h.Across)
	return h, err
}

// join makes one try at a maze, and returns nil if that breaks a rule.
func (h *house) join() *maze.Maze {
	plan, top := h.floor.Grid, h.Count-1
	finish := h.floor.Finish + maze.Cell(top*plan.Cells())
	stairs := h.placeStairs(h.floor.Start, finish)
	g, err := h.grid.WithStairs(stairs)
	if err != nil || len(stairs) < h.Stairs {
		return nil
	}
	m := maze.New(g)
	m.Start, m.Entrance, m.Finish = h.floor.Start, h.floor.Entrance, finish
	m.Open(m.Entrance)
	if h.floor.Exit != maze.NoEdge {
		m.Exit = h.floor.Exit + maze.Edge(top*plan.Edges())
		m.Open(m.Exit)
	}
	fixed := h.openStairs(m)
	if !rejoin(m, h.carved, fixed, h.random) {
		return nil
	}
	// The first diversion is for length alone: stairs cut a carved route short.
	h.divert(m, fixed)
	for !h.climbsEnough(m) {
		if !h.divert(m, fixed) {
			return nil
		}
	}
	repair(m, fixed)
	if !h.climbsEnough(m) || !h.openCircuits(m, fixed) || showsSwastika(m) {
		return nil
	}
	return m
}

// placeStairs shares the stairs among the floors in turn. No two touch, even
// at a corner, and none touches an end. It returns too few if they do not fit.
func (h *house) placeStairs(start, finish maze.Cell) (stairs [][2]maze.Cell) {
	const triesEach = 20
	g, perFloor := h.grid, h.floor.Grid.Cells()
	taken := maze.NewBits(g.Corners())
	take := func(cells ...maze.Cell) {
		for _, c := range cells {
			for _, e := range g.Sides(c) {
				from, _ := g.Side(e, c)
				taken.Set(int(from))
			}
		}
	}
	isFree := func(c maze.Cell) bool {
		return !slices.ContainsFunc(g.Sides(c), func(e maze.Edge) bool {
			from, _ := g.Side(e, c)
			return taken.Has(int(from))
		})
	}
	take(start, finish)
	for try := 0; try < triesEach*h.Stairs && len(stairs) < h.Stairs; try++ {
		lower := maze.Cell(len(stairs)%(h.Count-1)*perFloor + h.random.IntN(perFloor))
		if upper := lower + maze.Cell(perFloor); isFree(lower) && isFree(upper) {
			take(lower, upper)
			stairs = append(stairs, [2]maze.Cell{lower, upper})
		}
	}
	// Letters then run in reading order, which makes a stair's twin quick to find.
	slices.SortFunc(stairs, func(a, b [2]maze.Cell) int { return int(a[0] - b[0]) })
	return stairs
}

// openStairs opens each stair and one way to it on either floor, so that no
// corridor runs past a stair. It returns the edges that must stay as they are.
func (h *house) openStairs(m *maze.Maze) (fixed maze.Bits) {
	g := m.Grid
	fixed = maze.NewBits(g.Edges())
	for _, stair := range g.Plan().Stairs {
		m.Open(g.Between(stair[0], stair[1]))
		for _, c := range stair {
			var ways []maze.Edge
			for _, e := range g.Sides(c) {
				fixed.Set(int(e))
				if !g.OnRim(e) && !g.IsStair(e) {
					ways = append(ways, e)
				}
			}
			m.Open(oneOf(ways, h.random))
		}
	}
	return fixed
}

package generators

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/maze"
)

// surprise returns a shape for a picture maze that was given none: the fewer the cells, the bolder.
func surprise(cells int64, random *rand.Rand) string {
	const fewestChoices, cellsPerChoice = 4, 30
	boldestFirst := strings.Fields(`heart apple house tree moon bell mushroom duck truck castle crown boat cat rocket
		elephant owl whale fish star rabbit bear butterfly car dinosaur turtle umbrella snowman dog train plane`)
	return oneOf(boldestFirst[:min(max(cells/cellsPerChoice, fewestChoices), int64(len(boldestFirst)))], random)
}

// generatePicture makes a maze on the whole grid whose route fills the shape.
func generatePicture(spec Spec, random *rand.Rand) (*maze.Maze, error) {
	if !spec.hasShape() {
		spec.Shape = surprise(spec.cells(), random)
	}
	shape, err := spec.shapeCells()
	if err != nil {
		return nil, err
	}
	g, err := maze.NewGrid(spec.seededPlan(random))
	if err != nil {
		return nil, err
	}
	return spec.hidePicture(maze.New(g), shape, random)
}

func (s Spec) hidePicture(bare *maze.Maze, shape maze.Bits, random *rand.Rand) (*maze.Maze, error) {
	g := bare.Grid
	p := newPainter(g, shape, s.firstRoute(bare, shape), random)
	p.spread()
	p.anneal(p.cornersOfShape())
	// The repair leaves the route alone, so the route is painted again wherever it draws a swastika.
	const attempts = 12
	for range attempts {
		m, route := *bare, p.route()
		planned := routeEdges(g, route)
		m.Passages = slices.Clone(planned)
		setEnds(&m, bare.Entrance, bare.Exit)
		disguise(&m, route, random)
		repair(&m, planned)
		troubled := cornersNearSwastikas(&m)
		if troubled == nil {
			return &m, nil
		}
		p.anneal(troubled)
	}
	return nil, ErrUnlucky
}

// cornersNearSwastikas returns the corners about each figure in a maze on a whole grid.
func cornersNearSwastikas(m *maze.Maze) (corners []maze.Corner) {
	const reach = 3
	plan := m.Grid.Plan()
	if plan.Tiling != maze.Square {
		return nil
	}
	l, across := newLattice(m), plan.Columns+1
	for corner := range m.Grid.Corners() {
		if at := m.Grid.At(maze.Corner(corner)); !l.swastikaAt(l.squareAt(at.X, at.Y)) {
			continue
		}
		x, y := corner%across, corner/across
		for row := max(y-reach, 0); row <= min(y+reach, plan.Rows); row++ {
			for column := max(x-reach, 0); column <= min(x+reach, plan.Columns); column++ {
				corners = append(corners, maze.Corner(row*across+column))
			}
		}
	}
	return corners
}

// firstRoute opens the ends of a picture maze, far apart and where the shape
// comes near the rim, and returns the shortest route between them through the shape.
func (s Spec) firstRoute(m *maze.Maze, shape maze.Bits) []maze.Cell {
	g, rim := m.Grid, outerRim(m.Grid)
	var rimCells []maze.Cell
	for _, e := range rim {
		rimCells = append(rimCells, rimCell(g, e))
	}
	fromRim := waysFrom(g, rimCells, func(c maze.Cell) bool { return !shape.Has(int(c)) })
	allowed := slices.Clone(shape)
	leadIn := func(among []maze.Cell, gaps []maze.Edge, merit func(maze.Point) int64) maze.Edge {
		// A step outside the shape costs as much as this many along it.
		const stray = 12
		lead := fromRim.back(highest(among, func(c maze.Cell) int64 {
			return merit(g.Centre(c)) - int64(uint32(fromRim.steps[c]))*stray*maze.Pitch
		}))
		for _, c := range lead {
			allowed.Set(int(c))
		}
		away := squaredDistanceFrom(g, g.Centre(lead[len(lead)-1]))
		gap := highest(gaps, func(e maze.Edge) int64 {
			if rimCell(g, e) == lead[len(lead)-1] {
				return 1
			}
			return -away(e)
		})
		allowed.Set(int(rimCell(g, gap)))
		return gap
	}
	first, last := s.firstAndLastLetters(g, shape)
	entrance := leadIn(first, rim, func(p maze.Point) int64 { return -int64(p.X + p.Y) })
	in := wallMiddle(g, entrance)
	exit := leadIn(last, awayFrom(g, rim, entrance), func(p maze.Point) int64 {
		return int64(max(p.X-in.X, in.X-p.X)) + int64(max(p.Y-in.Y, in.Y-p.Y))
	})
	setEnds(m, entrance, exit)
	return waysFrom(g, []maze.Cell{m.Finish}, func(c maze.Cell) bool { return allowed.Has(int(c)) }).back(m.Start)
}

// firstAndLastLetters returns the cells of the letters at the ends of a text, or twice those of any other shape.
func (s Spec) firstAndLastLetters(g *maze.Grid, shape maze.Bits) (first, last []maze.Cell) {
	var cells []maze.Cell
	for c := range maze.Cell(g.Cells()) {
		if shape.Has(int(c)) {
			cells = append(cells, c)
		}
	}
	if s.Input == nil || s.Input.Letters == nil {
		return cells, cells
	}
	lastLetter := slices.Max(s.Input.Letters)
	for i, letter := range s.Input.Letters {
		switch letter {
		case 1:
			first = append(first, cells[i])
		case lastLetter:
			last = append(last, cells[i])
		}
	}
	return first, last
}

// disguise carves the rest of a picture maze. Decoys leave the route all
// along the shape's outline, which would otherwise show as one unbroken wall.
func disguise(m *maze.Maze, route []maze.Cell, random *rand.Rand) {
	const shortestDecoy, longestDecoy = 4, 30
	t := newGrower(m, random)
	for _, c := range route {
		t.reach(c)
	}
	for _, here := range shuffled(slices.Clone(route), random) {
		for range shortestDecoy + random.IntN(longestDecoy-shortestDecoy) {
			exits := t.exits(here)
			if len(exits) == 0 {
				break
			}
			here = t.dig(here, oneOf(exits, random))
		}
	}
	finishTree(m, nil, random)
}

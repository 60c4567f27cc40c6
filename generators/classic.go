package generators

import (
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

func generateClassic(spec Spec, random *rand.Rand) (*maze.Maze, error) {
	g, err := spec.grid(random)
	if err != nil {
		return nil, err
	}
	m := maze.New(g)
	seen := maze.NewBits(g.Cells())
	seen.Set(0)
	for stack := []maze.Cell{0}; len(stack) > 0; {
		here := stack[len(stack)-1]
		var fresh []maze.Edge
		for _, e := range g.Sides(here) {
			if next := g.Across(e, here); next != maze.Outside && !seen.Has(int(next)) {
				fresh = append(fresh, e)
			}
		}
		if len(fresh) == 0 {
			stack = stack[:len(stack)-1]
			continue
		}
		e := fresh[random.IntN(len(fresh))]
		m.Open(e)
		seen.Set(int(g.Across(e, here)))
		stack = append(stack, g.Across(e, here))
	}
	m.Finish = maze.Cell(g.Cells() - 1)
	m.Entrance, m.Exit = g.Sides(m.Start)[0], g.Sides(m.Finish)[2]
	m.Open(m.Entrance)
	m.Open(m.Exit)
	return m, nil
}

package generators

import (
	"math"
	"math/rand/v2"
	"strings"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// The limits of a road map, in cells along a side.
const (
	LeastRoadSide = 6
	MostRoadSide  = 120
)

// generateRoads lays roads on a lattice of hexagons, where it is easy to keep
// the rules, and then lets them spring into curves that hide the lattice.
func generateRoads(spec Spec, random *rand.Rand) (*maze.Maze, error) {
	if err := spec.checkRoads(); err != nil {
		return nil, err
	}
	word, err := spec.roadWord()
	if err != nil {
		return nil, err
	}
	g, err := maze.NewGrid(spec.plan())
	if err != nil {
		return nil, err
	}
	const attempts = 12
	for range attempts {
		roads, m, sources := fullestRoads(g, word, spec.tangles(), random)
		if m == nil {
			continue
		}
		if net := newRoadNet(roads); net.relax() {
			for _, c := range sources {
				m.Places = append(m.Places, net.place(c))
			}
			return m, nil
		}
	}
	return nil, ErrUnlucky
}

// fullestRoads lays out several maps, and returns the fullest of those that
// beat the hand rules, if any does. Small maps vary the most and cost the least, so they get the most tries.
func fullestRoads(g *maze.Grid, word roadWord, tangles int, random *rand.Rand) (best *roadMap, m *maze.Maze, sources []maze.Cell) {
	most := math.MinInt
	for range max(2000/g.Cells(), 1) {
		roads := newRoadMap(g, random)
		if !roads.lay(word, tangles) {
			continue
		}
		if fullness := roads.fullness(); fullness > most {
			if candidate, cells := roads.maze(); handsFail(candidate) {
				best, m, sources, most = roads, candidate, cells, fullness
			}
		}
	}
	return best, m, sources
}

// lay builds every road: the word, if there is one, then the route, then the wrong roads.
func (r *roadMap) lay(word roadWord, tangles int) bool {
	if word.roads == nil {
		return r.layRoute(r.start, r.finish, tangles) && r.layWrongRoads()
	}
	in, out := r.layWord(word)
	each := max(tangles/2, 1)
	return r.layRoute(r.start, in, each) && r.layRoute(out, r.finish, each) && r.layWrongRoads()
}

// roadWord returns the word that the Spec's roads spell, or the zero word.
func (s Spec) roadWord() (roadWord, error) {
	if s.Input == nil || s.Input.Words == nil {
		return roadWord{}, nil
	}
	word, err := spellInRoads(strings.Join(s.Input.Words, " "), s.Columns)
	if columns, rows := word.size(1); err == nil && (columns > s.Columns || rows > s.Rows) {
		err = fault.In("size", "the word needs a road map of at least %dx%d, not %dx%d; choose a larger size or a shorter word",
			columns, rows, s.Columns, s.Rows)
	}
	return word, err
}

func (s Spec) checkRoads() error {
	if s.Tiling != maze.Hex {
		return fault.In("grid", "roads wind freely and cannot use the grid %s; leave it out, or choose another kind", s.Tiling)
	}
	if min(s.Columns, s.Rows) < LeastRoadSide || max(s.Columns, s.Rows) > MostRoadSide {
		return fault.In("size", "roads cannot be laid out at %dx%d; choose from %d to %d each way",
			s.Columns, s.Rows, LeastRoadSide, MostRoadSide)
	}
	return nil
}

// tangles returns the least number of knots of loops along the route, with a bottleneck between each and the next.
func (s Spec) tangles() int {
	tangles := 2
	for _, cells := range []int{250, 900} {
		if s.Columns*s.Rows >= cells {
			tangles++
		}
	}
	return tangles
}

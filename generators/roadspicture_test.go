package generators_test

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// A roadPicture is a road map as a reader sees it. It knows where the roads
// are drawn, and nothing of the lattice that they were laid on.
type roadPicture struct {
	*maze.Maze
	at []complex128
	// next lists each cell's neighbours clockwise on the page.
	next [][]maze.Cell
}

func readRoads(m *maze.Maze) roadPicture {
	p := roadPicture{Maze: m, next: make([][]maze.Cell, m.Grid.Cells())}
	for _, place := range m.Places {
		p.at = append(p.at, complex(float64(place[0]), float64(place[1])))
	}
	for c := range p.next {
		for _, next := range m.Ways(maze.Cell(c)) {
			p.next[c] = append(p.next[c], next)
		}
		slices.SortFunc(p.next[c], func(a, b maze.Cell) int {
			return cmp.Compare(cmplx.Phase(p.at[a]-p.at[c]), cmplx.Phase(p.at[b]-p.at[c]))
		})
	}
	return p
}

func (p roadPicture) reach(from maze.Cell, allowed func(from, to maze.Cell) bool) []bool {
	seen := make([]bool, len(p.next))
	seen[from] = true
	for queue := []maze.Cell{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range p.next[queue[0]] {
			if !seen[next] && allowed(queue[0], next) {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return seen
}

func (p roadPicture) checkRules() error {
	for c, next := range p.next {
		if isEnd := c == int(p.Start) || c == int(p.Finish); isEnd != (len(next) == 1) || len(next) > 3 {
			return fmt.Errorf("cell %d has %d roads", c, len(next))
		}
	}
	if slices.Contains(p.reach(p.Start, func(_, _ maze.Cell) bool { return true }), false) {
		return errors.New("a road is cut off")
	}
	for _, hand := range []int{1, -1} {
		came, here := p.Start, p.next[p.Start][0]
		for here != p.Start {
			if here == p.Finish {
				return errors.New("a hand on the kerb reaches the finish")
			}
			ways := p.next[here]
			came, here = here, ways[(slices.Index(ways, came)+hand+len(ways))%len(ways)]
		}
	}
	return p.checkClearance()
}

// course returns points along the middle of every road through a cell.
func (p roadPicture) course(c int) (points []complex128) {
	for i, a := range p.next[c] {
		for _, b := range p.next[c][:i] {
			for t := complex128(0); real(t) <= 1; t += 0.25 {
				points = append(points, p.at[c]+(1-t)*(1-t)*(p.at[a]-p.at[c])/2+t*t*(p.at[b]-p.at[c])/2)
			}
		}
	}
	return points
}

// checkClearance wants ground between any two roads, except where they have just forked or crossed.
func (p roadPicture) checkClearance() error {
	meeting := map[complex128][]maze.Cell{}
	courses := make([][]complex128, len(p.at))
	for c := range p.at {
		meeting[p.at[c]] = append(append(meeting[p.at[c]], maze.Cell(c)), p.next[c]...)
		courses[c] = p.course(c)
	}
	meet := func(a, b int) bool {
		return slices.ContainsFunc(meeting[p.at[a]], func(c maze.Cell) bool { return slices.Contains(meeting[p.at[c]], maze.Cell(b)) })
	}
	lettered := slices.Concat(p.letters()...)
	for a := range p.at {
		for b := range a {
			if d := p.at[a] - p.at[b]; real(d)*real(d)+imag(d)*imag(d) > 16*maze.RoadWidth*maze.RoadWidth {
				continue
			}
			if p.at[a] == p.at[b] {
				turn := (p.at[p.next[a][0]] - p.at[p.next[a][1]]) / (p.at[p.next[b][0]] - p.at[p.next[b][1]])
				if math.Abs(imag(turn)) < math.Abs(real(turn)) {
					return fmt.Errorf("the bridge at %v slants by more than 45 degrees", p.at[a])
				}
			}
			if meet(a, b) || slices.Contains(lettered, maze.Cell(a)) && slices.Contains(lettered, maze.Cell(b)) {
				continue
			}
			for _, here := range courses[a] {
				if slices.ContainsFunc(courses[b], func(there complex128) bool { return cmplx.Abs(here-there) < 1.15*maze.RoadWidth }) {
					return fmt.Errorf("two roads touch at %v", here)
				}
			}
		}
	}
	return nil
}

// onward returns where a driver can go from a cell without a hairpin turn,
// which is one between the two roads of a fork that lie closest.
func (p roadPicture) onward(came, here maze.Cell) []maze.Cell {
	ways := slices.DeleteFunc(slices.Clone(p.next[here]), func(c maze.Cell) bool { return c == came })
	if len(ways) < 2 {
		return ways
	}
	angle := func(a, b maze.Cell) float64 {
		return math.Abs(cmplx.Phase((p.at[a] - p.at[here]) / (p.at[b] - p.at[here])))
	}
	if angle(came, ways[0]) > angle(came, ways[1]) {
		ways[0], ways[1] = ways[1], ways[0]
	}
	if angle(came, ways[0]) < angle(ways[0], ways[1]) {
		return ways[1:]
	}
	return ways
}

// checkWrongRoadsLeadBack drives down every wrong fork, from either end, and
// wants to be heading for that end wherever the route is met again.
func (p roadPicture) checkWrongRoadsLeadBack() error {
	route := p.Solve()
	for range 2 {
		var moves [][2]maze.Cell
		for i := 1; i < len(route)-1; i++ {
			for _, next := range p.onward(route[i-1], route[i]) {
				if next != route[i+1] {
					moves = append(moves, [2]maze.Cell{route[i], next})
				}
			}
		}
		if len(moves) == 0 {
			return errors.New("from one end there is no wrong fork")
		}
		for seen := map[[2]maze.Cell]bool{}; len(moves) > 0; moves = moves[1:] {
			move := moves[0]
			joined := slices.Index(route, move[1])
			for _, next := range p.onward(move[0], move[1]) {
				if joined >= 0 && next != route[joined-1] {
					return errors.New("a wrong road leads on toward the far end")
				}
				if ahead := [2]maze.Cell{move[1], next}; joined < 0 && !seen[ahead] {
					seen[ahead], moves = true, append(moves, ahead)
				}
			}
		}
		slices.Reverse(route)
	}
	return nil
}

// tangles counts the knots of loops between the bottlenecks, which are the roads that every route takes.
func (p roadPicture) tangles() (count int) {
	route := p.Solve()
	for i := 1; i < len(route)-1; i++ {
		if len(p.next[route[i]]) == 3 &&
			!p.reach(p.Start, func(from, to maze.Cell) bool { return from != route[i-1] || to != route[i] })[p.Finish] {
			count++
		}
	}
	return count
}

// searchEffort is the mean number of steps that a reader with a pencil takes,
// who guesses at forks, turns sharply only as a last resort, and backs out on meeting the line.
func (p roadPicture) searchEffort(from, to maze.Cell) float64 {
	const readers = 60
	random, steps := rand.New(rand.NewPCG(1, 2)), 0
	for range readers {
		seen := make([]bool, len(p.next))
		seen[from] = true
		for line := []maze.Cell{from, p.next[from][0]}; line[len(line)-1] != to; steps++ {
			here := line[len(line)-1]
			seen[here] = true
			ways := p.next[here]
			if len(ways) == 3 {
				smooth := p.onward(line[len(line)-2], here)
				ways = append([]maze.Cell{smooth[random.IntN(len(smooth))]}, append(smooth, ways...)...)
			}
			if i := slices.IndexFunc(ways, func(c maze.Cell) bool { return !seen[c] }); i >= 0 {
				line = append(line, ways[i])
			} else {
				line = line[:len(line)-1]
			}
		}
	}
	return float64(steps) / readers
}

// wanderersLuck is the share of aimless walks that reach the finish before they are back at the start.
func (p roadPicture) wanderersLuck() float64 {
	const walks = 100
	random, wins := rand.New(rand.NewPCG(3, 4)), 0
	for range walks {
		came, here := p.Start, p.next[p.Start][0]
		for here != p.Start && here != p.Finish {
			ways := p.next[here]
			came, here = here, ways[(slices.Index(ways, came)+1+random.IntN(len(ways)-1))%len(ways)]
		}
		if here == p.Finish {
			wins++
		}
	}
	return float64(wins) / walks
}

// letters returns the cells of each connected piece of lettering.
func (p roadPicture) letters() (letters [][]maze.Cell) {
	lettered := func(a, b maze.Cell) bool { return p.Lettering != nil && p.Lettering.Has(int(p.Grid.Between(a, b))) }
	for c := range maze.Cell(len(p.next)) {
		if !slices.ContainsFunc(p.next[c], func(next maze.Cell) bool { return lettered(c, next) }) ||
			slices.ContainsFunc(letters, func(letter []maze.Cell) bool { return slices.Contains(letter, c) }) {
			continue
		}
		var letter []maze.Cell
		for cell, in := range p.reach(c, lettered) {
			if in {
				letter = append(letter, maze.Cell(cell))
			}
		}
		letters = append(letters, letter)
	}
	return letters
}

package generators

import (
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// An Algorithm is a way to carve a maze.
type Algorithm string

// The algorithms.
const (
	Backtracker  Algorithm = "backtracker"
	Prim         Algorithm = "prim"
	Kruskal      Algorithm = "kruskal"
	Division     Algorithm = "division"
	Wilson       Algorithm = "wilson"
	AldousBroder Algorithm = "aldous-broder"
	HuntAndKill  Algorithm = "hunt-and-kill"
	GrowingTree  Algorithm = "growing-tree"
	Eller        Algorithm = "eller"
	Sidewinder   Algorithm = "sidewinder"
	BinaryTree   Algorithm = "binary-tree"
	Devious      Algorithm = "devious"
)

// A need is what an algorithm asks of a maze beyond a connected grid.
type need int

const (
	needsNothing    need = iota
	needsRows            // a whole square grid
	needsShortSides      // no long, thin strip
	needsEnds            // a start and a finish, placed beforehand
)

// A random walk's time grows with the square of the longest side. So a maze
// longer than longestWalk may be at most thinnestWalk times as long as it is wide.
const (
	longestWalk  = 2000
	thinnestWalk = 20
)

// A carver opens a spanning tree in a maze that has no passages between its cells yet.
type carver struct {
	name  Algorithm
	carve func(*maze.Maze, *rand.Rand)
	need  need
}

// Codes hold an index into this table, so it only ever grows at its end.
var carvers = []carver{
	{Backtracker, backtracker, needsNothing},
	{Prim, prim, needsNothing},
	{Kruskal, kruskal, needsNothing},
	{Division, division, needsRows},
	{Wilson, wilson, needsShortSides},
	{AldousBroder, aldousBroder, needsShortSides},
	{HuntAndKill, huntAndKill, needsNothing},
	{GrowingTree, growingTree, needsNothing},
	{Eller, eller, needsRows},
	{Sidewinder, sidewinder, needsRows},
	{BinaryTree, binaryTree, needsRows},
	{Devious, devious, needsEnds},
}

// Algorithms lists every algorithm, in the order that codes number them.
func Algorithms() []Algorithm {
	names := make([]Algorithm, len(carvers))
	for i, c := range carvers {
		names[i] = c.name
	}
	return names
}

// carver returns the algorithm's row of the table. The empty name gets the backtracker's.
func (a Algorithm) carver() carver {
	return carvers[max(0, slices.IndexFunc(carvers, func(c carver) bool { return c.name == a }))]
}

// NeedsRows reports whether the algorithm works only on a whole square grid.
func (a Algorithm) NeedsRows() bool { return a.carver().need == needsRows }

// checkAlgorithm says why the Spec's algorithm does not suit its grid, shape
// or kind, or returns nil if it does.
func (s Spec) checkAlgorithm() error {
	switch need := s.Algorithm.carver().need; {
	case need == needsShortSides && max(s.Columns, s.Rows) > max(longestWalk, thinnestWalk*min(s.Columns, s.Rows)):
		return fault.In("algorithm", "%s wanders at random, which takes too long in a maze over %d cells long and over %d times its width; "+
			"choose %s, or a shorter or wider maze", s.Algorithm, longestWalk, thinnestWalk, Kruskal)
	case need == needsEnds && (s.Kind == maze.Floors || s.Kind == maze.Quest):
		return fault.In("algorithm", "the kind %s plans its own route, so it cannot use %s; choose another algorithm, such as %s",
			s.Kind, s.Algorithm, Backtracker)
	case !s.Algorithm.NeedsRows():
		return nil
	case s.Tiling != maze.Square:
		return s.Algorithm.refuse("the " + string(s.Tiling) + " grid")
	case s.Shape != "":
		return s.Algorithm.refuse("the shape " + s.Shape)
	case s.Input != nil && s.Input.Cells != nil:
		return s.Algorithm.refuse("a shape")
	case s.Kind == maze.Weave || s.Kind == maze.Floors:
		return s.Algorithm.refuse("a " + string(s.Kind) + " maze")
	}
	return nil
}

func (a Algorithm) refuse(what string) error {
	return fault.In("algorithm", "%s needs whole rows of square cells, so it cannot carve %s; choose another algorithm, such as %s or %s",
		a, what, Backtracker, Kruskal)
}

// carveTree opens a bare spanning tree by the Spec's algorithm.
func (s Spec) carveTree(m *maze.Maze, random *rand.Rand) error {
	if s.Algorithm.NeedsRows() && !hasRows(m.Grid) {
		return s.Algorithm.refuse("a maze with cells cut out or added")
	}
	s.Algorithm.carver().carve(m, random)
	return nil
}

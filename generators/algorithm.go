package generators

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

// Algorithms lists every algorithm, in the order that codes number them.
func Algorithms() []Algorithm {
	return []Algorithm{Backtracker, Prim, Kruskal, Division, Wilson, AldousBroder,
		HuntAndKill, GrowingTree, Eller, Sidewinder, BinaryTree, Devious}
}

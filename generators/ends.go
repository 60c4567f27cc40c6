package generators

// Ends says where a maze starts and finishes.
type Ends string

// The ways to place the ends.
const (
	Corners Ends = "corners"
	Far     Ends = "far"
	Centre  Ends = "centre"
	Random  Ends = "random"
)

// AllEnds lists the ways to place the ends, in the order that codes number them.
func AllEnds() []Ends { return []Ends{Corners, Far, Centre, Random} }

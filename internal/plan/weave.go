package plan

import "github.com/mazebook/mazebook/maze"

// weaveProfile starts at the level whose mazes have room for a few bridges. It
// stops short of the top, since the gaps between corridors leave a page too few cells.
func weaveProfile() profile {
	p := classicProfile()
	p.lowest, p.highest, p.breadth = 2, 9, maze.WeaveWidth
	return p
}

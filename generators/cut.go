package generators

import (
	"slices"

	"github.com/mazebook/mazebook/maze"
)

// A cutting is the cells of a grid that a bitmap covers. They are always connected.
type cutting struct {
	g *maze.Grid
	// ink says how much of each cell the bitmap covers, up to fullInk.
	ink []byte
	// part is 0 for a cell that is cut away, and otherwise its letter or betweenLetters.
	part        []byte
	letterCount int
	// illegible is true of text whose letters vanish or run together.
	illegible bool
}

// betweenLetters is the part of the cells that bridge one letter to the next.
const betweenLetters = 255

func cut(whole *maze.Grid, b *Bitmap, kind maze.Kind) *cutting {
	c := &cutting{g: whole, letterCount: b.Letters, ink: make([]byte, whole.Cells()), part: make([]byte, whole.Cells())}
	f := b.frameOn(whole, kind)
	for cell := range maze.Cell(whole.Cells()) {
		ink, letter := f.sample(whole.Centre(cell))
		c.ink[cell] = ink
		if ink >= fullInk/2 {
			c.part[cell] = letter
		}
	}
	if b.Letters > 0 && c.joinLetters() {
		return c
	}
	c.illegible = b.Letters > 0
	for cell, part := range c.part {
		c.part[cell] = min(part, 1)
	}
	c.smooth()
	if slices.Max(c.part) == 0 {
		c.part[slices.Index(c.ink, slices.Max(c.ink))] = 1
	}
	c.joinIslands(c.dropSpecks(c.islands()), 1)
	return c
}

// smooth shaves off single cells that stick out and then fills single
// notches, unless the bitmap clearly has them.
func (c *cutting) smooth() {
	const leastToFill, mostToShave = fullInk/2 - 1, fullInk/2 + 2
	for _, from := range []byte{1, 0} {
		before := slices.Clone(c.part)
		for cell := range maze.Cell(c.g.Cells()) {
			if ink := c.ink[cell]; before[cell] != from || ink < leastToFill || ink > mostToShave {
				continue
			}
			kept := 0
			for next := range neighbours(c.g, cell) {
				kept += int(before[next])
			}
			if from == 1 && kept == 1 || from == 0 && kept == len(c.g.Sides(cell))-1 {
				c.part[cell] = 1 - from
			}
		}
	}
}

// islands returns the connected pieces of each part, the largest first.
func (c *cutting) islands() (islands [][]maze.Cell) {
	seen := maze.NewBits(c.g.Cells())
	for first := range maze.Cell(c.g.Cells()) {
		if c.part[first] == 0 || seen.Has(int(first)) {
			continue
		}
		seen.Set(int(first))
		island := []maze.Cell{first}
		for head := 0; head < len(island); head++ {
			for next := range neighbours(c.g, island[head]) {
				if c.part[next] == c.part[first] && !seen.Has(int(next)) {
					seen.Set(int(next))
					island = append(island, next)
				}
			}
		}
		islands = append(islands, island)
	}
	slices.SortStableFunc(islands, func(a, b []maze.Cell) int { return len(b) - len(a) })
	return islands
}

// dropSpecks cuts away the islands that are too small to be worth a bridge, and returns the rest.
func (c *cutting) dropSpecks(islands [][]maze.Cell) [][]maze.Cell {
	least := max(3, len(islands[0])/200)
	for len(islands) > 1 && len(islands[len(islands)-1]) < least {
		for _, cell := range islands[len(islands)-1] {
			c.part[cell] = 0
		}
		islands = islands[:len(islands)-1]
	}
	return islands
}

func (c *cutting) cells() maze.Bits {
	kept := maze.NewBits(len(c.part))
	for cell, part := range c.part {
		if part != 0 {
			kept.Set(cell)
		}
	}
	return kept
}

// letters returns what Input.Letters holds.
func (c *cutting) letters() (letters []byte) {
	if c.letterCount < 2 || c.illegible {
		return nil
	}
	for _, part := range c.part {
		if part != 0 {
			letters = append(letters, part%betweenLetters)
		}
	}
	return letters
}

// likeness is 100 less the ink that the cells miss or add, as a percentage of all the ink.
func (c *cutting) likeness() int {
	var all, wrong int64
	for cell, ink := range c.ink {
		all += int64(ink)
		switch c.part[cell] {
		case 0:
			wrong += int64(ink)
		case betweenLetters:
		default:
			wrong += int64(fullInk - ink)
		}
	}
	if c.illegible || wrong >= all {
		return 0
	}
	return int(100 - wrong*100/all)
}

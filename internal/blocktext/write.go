// Package blocktext reads and writes mazes as rows of wall blocks and blanks,
// 2n+1 blocks for n cells.
package blocktext

import (
	"bytes"
	"io"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// What a block can be.
const (
	wall   = '@'
	blank  = ' '
	start  = 'S'
	finish = 'F'
)

// A place is a block's column and row, from 0.
type place struct{ x, y int }

const blockSide = maze.Pitch / 2

func placeOfCell(g *maze.Grid, c maze.Cell) place {
	origin, _ := g.Bounds()
	return place{int(g.Centre(c).X-origin.X) / blockSide, int(g.Centre(c).Y-origin.Y) / blockSide}
}

func placeOfEdge(g *maze.Grid, e maze.Edge) place {
	origin, _ := g.Bounds()
	from, to := g.Wall(e)
	p, q := g.At(from), g.At(to)
	return place{int((p.X+q.X)/2-origin.X) / blockSide, int((p.Y+q.Y)/2-origin.Y) / blockSide}
}

// Write writes a maze with "@@" for a wall and two spaces for a gap. What
// lies outside a shape is solid. The ends are marked S and F unless they are
// the only two gaps in the border, with the entrance first.
func Write(w io.Writer, m *maze.Maze) error {
	g := m.Grid
	switch {
	case m.Kind != maze.Classic && m.Kind != maze.Picture && m.Kind != maze.Trail:
		return fault.In("format", "block text has only walls and gaps, so it cannot hold a %s maze; choose svg, pdf, png or json", m.Kind)
	case g.Plan().Tiling != maze.Square:
		return fault.In("format", "block text has only square cells, so it cannot hold the %s grid; choose svg, pdf, png or json", g.Plan().Tiling)
	}
	topLeft, bottomRight := g.Bounds()
	columns, rows := int(bottomRight.X-topLeft.X)/blockSide+1, int(bottomRight.Y-topLeft.Y)/blockSide+1
	text := bytes.Repeat(append(bytes.Repeat([]byte{wall}, 2*columns), '\n'), rows)
	index := func(p place) int { return p.y*(2*columns+1) + 2*p.x }
	put := func(p place, block byte) { text[index(p)], text[index(p)+1] = block, blank }
	for c := range maze.Cell(g.Cells()) {
		put(placeOfCell(g, c), blank)
	}
	var gaps []maze.Edge
	for e := range maze.Edge(g.Edges()) {
		if !m.IsOpen(e) {
			continue
		}
		p := placeOfEdge(g, e)
		put(p, blank)
		if p.x%(columns-1) == 0 || p.y%(rows-1) == 0 {
			gaps = append(gaps, e)
		}
	}
	if len(gaps) == 2 && index(placeOfEdge(g, gaps[0])) > index(placeOfEdge(g, gaps[1])) {
		gaps[0], gaps[1] = gaps[1], gaps[0]
	}
	if len(gaps) != 2 || gaps[0] != m.Entrance || gaps[1] != m.Exit {
		mark := func(c maze.Cell, gap maze.Edge, block byte) {
			if m.Start == m.Finish && gap != maze.NoEdge {
				put(placeOfEdge(g, gap), block)
			} else {
				put(placeOfCell(g, c), block)
			}
		}
		mark(m.Start, m.Entrance, start)
		mark(m.Finish, m.Exit, finish)
	}
	_, err := w.Write(text)
	return err
}

package blocktext

import (
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// The limits of a file. The cells are those of a maze of 2000x2000.
const (
	MaxBytes = 32 << 20
	maxCells = 4_000_000
)

// Read returns the Spec of the maze in a file of block text.
func Read(file []byte) (generators.Spec, error) {
	if len(file) > MaxBytes {
		return generators.Spec{}, fault.Errorf("the file is over %d MB, which is the limit for block text; use a smaller maze", MaxBytes>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return generators.Spec{}, fault.Errorf("it is not text (%w); save it as UTF-8", err)
	}
	s, err := scan(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
	if err != nil {
		return generators.Spec{}, err
	}
	m, err := s.maze()
	if err != nil {
		return generators.Spec{}, err
	}
	return generators.ImportOf(m), nil
}

func (s *sheet) maze() (*maze.Maze, error) {
	plan := maze.Plan{Tiling: maze.Square, Columns: s.columns / 2, Rows: len(s.rows) / 2}
	if plan.Tiling.Cells(plan.Columns, plan.Rows) > maxCells || plan.Check() != nil {
		return nil, fault.Errorf("a maze of %dx%d is over the limits of %d cells, and %d along a side; use a smaller maze",
			plan.Columns, plan.Rows, maxCells, maze.MaxSide)
	}
	g, err := maze.NewGrid(plan)
	if err != nil {
		return nil, err
	}
	m := maze.New(g)
	// A cell drawn as a wall is sealed off.
	solid := func(c maze.Cell) bool { return c != maze.Outside && s.at(placeOfCell(g, c)) == wall }
	var gaps []maze.Edge
	for e := range maze.Edge(g.Edges()) {
		if a, b := g.Joins(e); s.at(placeOfEdge(g, e)) != wall && !solid(a) && !solid(b) {
			m.Open(e)
			if b == maze.Outside {
				gaps = append(gaps, e)
			}
		}
	}
	if err := s.placeEnds(m, gaps); err != nil {
		return nil, err
	}
	if m.Solve() == nil {
		return nil, fault.Errorf("there is no route from the start (%s) to the finish (%s); open a wall between them",
			s.locate(placeOfCell(g, m.Start)), s.locate(placeOfCell(g, m.Finish)))
	}
	return m, nil
}

// An end is a start or a finish, and its gap in the border if it has one.
type end struct {
	cell maze.Cell
	gap  maze.Edge
}

// placeEnds takes the ends from their marks, and any that has none from the gaps in the border.
func (s *sheet) placeEnds(m *maze.Maze, gaps []maze.Edge) error {
	g := m.Grid
	slices.SortFunc(gaps, func(a, b maze.Edge) int {
		p, q := placeOfEdge(g, a), placeOfEdge(g, b)
		return (p.y-q.y)*s.columns + p.x - q.x
	})
	var ends [2]end
	var unmarked []*end
	for i, mark := range []byte{start, finish} {
		p, found, err := s.find(mark)
		if err != nil {
			return err
		}
		if !found {
			unmarked = append(unmarked, &ends[i])
			continue
		}
		if ends[i], err = s.endAt(g, p, gaps); err != nil {
			return err
		}
		gaps = slices.DeleteFunc(gaps, func(e maze.Edge) bool { return e == ends[i].gap })
	}
	switch {
	case len(gaps) < len(unmarked):
		return fault.Errorf("lines %d to %d: the maze lacks a start or a finish; mark them S and F, or leave two gaps in the border",
			s.rows[0].line, s.rows[len(s.rows)-1].line)
	case len(gaps) > len(unmarked) && len(unmarked) > 0:
		return fault.Errorf("%s: one gap too many in the border, so the ends are unclear; close it, or mark the ends S and F",
			s.locate(placeOfEdge(g, gaps[len(unmarked)])))
	}
	for i, e := range unmarked {
		e.gap = gaps[i]
		e.cell, _ = g.Joins(e.gap)
	}
	m.Start, m.Entrance, m.Finish, m.Exit = ends[0].cell, ends[0].gap, ends[1].cell, ends[1].gap
	return nil
}

// find returns the place of a mark, which may appear once at most.
func (s *sheet) find(mark byte) (at place, found bool, err error) {
	for y, r := range s.rows {
		for i, block := range r.blocks {
			if block != mark {
				continue
			}
			p := place{(i - s.indent) / s.blockWidth, y}
			if found && p != at {
				return at, true, fault.Errorf("%s: a second %c, after the one at %s; keep only one", s.locate(p), mark, s.locate(at))
			}
			at, found = p, true
		}
	}
	return at, found, nil
}

// endAt returns the end that a mark stands for. One in the border, or between two cells, belongs to a cell beside it.
func (s *sheet) endAt(g *maze.Grid, p place, gaps []maze.Edge) (end, error) {
	cell := maze.Cell(max(p.y-1, 0)/2*(s.columns/2) + max(p.x-1, 0)/2)
	if p.x%2 == 0 && p.y%2 == 0 || s.at(placeOfCell(g, cell)) == wall {
		return end{}, fault.Errorf("%s: %c is where only a wall can be; move it into a cell, or into the border beside one", s.locate(p), s.at(p))
	}
	found := end{cell, maze.NoEdge}
	for _, gap := range gaps {
		inside, _ := g.Joins(gap)
		if at := placeOfEdge(g, gap); at == p || inside == cell && found.gap == maze.NoEdge && s.at(at) == blank {
			found.gap = gap
		}
	}
	return found, nil
}

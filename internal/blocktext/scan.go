package blocktext

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// A sheet is the blocks of a file, and what it takes to say where each came from.
type sheet struct {
	rows []row
	// digits is true of the form with 1 and 0, in which anything between blocks is a separator.
	digits bool
	// indent and blockWidth count characters, less any separators.
	indent, blockWidth int
	columns            int
}

type row struct {
	line   int // from 1
	text   string
	blocks []byte // one for each character, up to the last that is not blank
}

// What a character can be, besides a block.
const (
	separator = iota
	unknown
)

func (s *sheet) classify(r rune) byte {
	switch {
	case strings.ContainsRune("@#█▓■1", r):
		return wall
	case r == 'S' || r == 's':
		return start
	case r == 'F' || r == 'f':
		return finish
	case s.digits && strings.ContainsRune(" \t,;[]{}", r):
		return separator
	case r == '0' || r == '.' || r == '\t' || unicode.Is(unicode.Zs, r):
		return blank
	}
	return unknown
}

// isBorder tells the top or bottom of a maze from a title or a caption: it is mostly wall.
func isBorder(line string) bool {
	s, walls, others := sheet{digits: true}, 0, 0
	for _, r := range line {
		switch s.classify(r) {
		case wall:
			walls++
		case unknown:
			others++
		}
	}
	return walls >= 2 && walls > 2*others
}

// scan finds the rows of a maze in a text.
func scan(text string) (*sheet, error) {
	s := new(sheet)
	first, last, number := 0, 0, 0
	for line := range strings.Lines(text) {
		if number++; isBorder(line) {
			if first == 0 {
				first, s.digits = number, strings.Contains(line, "1")
			}
			last = number
		}
	}
	if first == 0 {
		return nil, fault.Errorf("there is no maze of blocks in it; draw walls with @@, #, █ or 1, not with lines such as +--+, and gaps with spaces or 0")
	}
	number = 0
	emptyRow, emptyLine := 0, 0
	for line := range strings.Lines(text) {
		if number++; number < first || number > last {
			continue
		}
		added, err := s.addRow(number, strings.TrimSuffix(line, "\n"))
		if err != nil {
			return nil, err
		}
		if !added && emptyRow == 0 && len(s.rows)%2 == 1 {
			emptyRow, emptyLine = len(s.rows), number
		}
	}
	// Blank lines mean nothing, except for a corridor that runs straight from one side to the other.
	if len(s.rows)%2 == 0 && emptyRow != 0 {
		s.rows = slices.Insert(s.rows, emptyRow, row{line: emptyLine})
	}
	return s, s.measure()
}

// addRow adds a line to the sheet unless it is blank.
func (s *sheet) addRow(number int, line string) (added bool, err error) {
	if strings.Trim(line, " \t[]{},") == "" {
		return false, nil
	}
	if len(s.rows) > 2*maze.MaxSide {
		return false, fault.Errorf("line %d: the maze has over %d rows, which is the limit; use a smaller maze", number, maze.MaxSide)
	}
	blocks, column := make([]byte, 0, len(line)), 0
	for _, r := range line {
		column++
		switch block := s.classify(r); block {
		case unknown:
			return false, fault.Errorf("line %d, column %d: %q is not a wall, a gap, S or F; draw walls with @@, #, █ or 1, and gaps with spaces or 0",
				number, column, r)
		case separator:
		default:
			blocks = append(blocks, block)
		}
	}
	s.rows = append(s.rows, row{number, line, bytes.TrimRight(blocks, " ")})
	return true, nil
}

// measure finds the size of a block and of the maze, from its top row.
func (s *sheet) measure() error {
	top, bottom := s.rows[0], s.rows[len(s.rows)-1]
	s.indent = len(top.blocks) - len(bytes.TrimLeft(top.blocks, " "))
	// A maze is an odd number of blocks wide, so an even number of characters means two to a block.
	width := len(top.blocks) - s.indent
	s.blockWidth = 2 - width%2
	s.columns = width / s.blockWidth
	if s.columns < 3 || s.columns%2 == 0 {
		return fault.Errorf("line %d: the top row is %d characters wide; n cells take 2n+1 blocks, with a wall in each corner", top.line, width)
	}
	if len(s.rows) < 3 || len(s.rows)%2 == 0 {
		return fault.Errorf("line %d: the maze ends after %d rows; n cells take 2n+1 rows, with a wall at the top and the bottom",
			bottom.line, len(s.rows))
	}
	for y, r := range s.rows {
		if len(r.blocks) > s.indent+width {
			return fault.Errorf("%s: this row is wider than the top row; make every row %d blocks wide", s.locate(place{s.columns, y}), s.columns)
		}
		if len(bytes.TrimLeft(r.blocks[:min(s.indent, len(r.blocks))], " ")) > 0 {
			return fault.Errorf("line %d, column 1: this row starts to the left of the top row; line the rows up", r.line)
		}
		for x := s.indent; s.blockWidth == 2 && x < len(r.blocks); x += 2 {
			if (r.blocks[x] == wall) != (x+1 < len(r.blocks) && r.blocks[x+1] == wall) {
				return fault.Errorf("%s: half a wall; a top row of %d characters means that every block is two wide, so add or remove a character",
					s.locate(place{(x - s.indent) / 2, y}), width)
			}
		}
	}
	return nil
}

// at returns a block. An editor may have stripped blanks from the end of its row.
func (s *sheet) at(p place) byte {
	blocks, from := s.rows[p.y].blocks, s.indent+p.x*s.blockWidth
	for _, block := range blocks[min(from, len(blocks)):min(from+s.blockWidth, len(blocks))] {
		if block != blank {
			return block
		}
	}
	return blank
}

// locate names a block's line and column in the file.
func (s *sheet) locate(p place) string {
	column, before := 1, s.indent+p.x*s.blockWidth
	for _, r := range s.rows[p.y].text {
		if s.classify(r) != separator {
			if before == 0 {
				break
			}
			before--
		}
		column++
	}
	return fmt.Sprintf("line %d, column %d", s.rows[p.y].line, column+before)
}

package generators

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// An Input is what a user supplied for a maze, in a form that no longer
// depends on any font, image or file.
type Input struct {
	// Cells holds the cells of the whole grid that a shape covers.
	Cells maze.Bits `json:"cells,omitempty"`
	// Letters, for a shape of several letters, has an entry for each of those
	// cells: its letter, from 1 in reading order, or 0 on a bridge between two.
	Letters []byte `json:"letters,omitempty"`
	// Words is a spelling list, or a word to draw in roads.
	Words []string `json:"words,omitempty"`
	// Import is a finished maze.
	Import *Import `json:"import,omitempty"`
}

// An Import is a maze on a whole square grid. Its fields mean what those of a maze.Maze do.
type Import struct {
	Passages maze.Bits `json:"open"`
	Start    maze.Cell `json:"start"`
	Finish   maze.Cell `json:"finish"`
	Entrance maze.Edge `json:"entrance"`
	Exit     maze.Edge `json:"exit"`
}

// hash returns a number from 1 to 1<<20 - 1. It digests each part that is
// present as a tag, a length and the bytes, so later parts leave it alone.
func (in *Input) hash() int {
	var data []byte
	add := func(tag byte, part []byte) {
		data = append(binary.BigEndian.AppendUint32(append(data, tag), uint32(len(part))), part...)
	}
	if len(in.Cells) > 0 {
		add('C', in.Cells)
	}
	if len(in.Letters) > 0 {
		add('L', in.Letters)
	}
	for _, word := range in.Words {
		add('W', []byte(word))
	}
	if m := in.Import; m != nil {
		add('P', m.Passages)
		var ends []byte
		for _, n := range []int32{int32(m.Start), int32(m.Finish), int32(m.Entrance), int32(m.Exit)} {
			ends = binary.BigEndian.AppendUint32(ends, uint32(n))
		}
		add('E', ends)
	}
	sum := sha256.Sum256(data)
	return int(binary.BigEndian.Uint32(sum[:])%(1<<20-1)) + 1
}

// ImportOf returns the Spec that gives back a maze on a whole square grid, exactly as it is.
func ImportOf(m *maze.Maze) Spec {
	plan := m.Grid.Plan()
	spec := Spec{Kind: maze.Classic, Tiling: maze.Square, Columns: plan.Columns, Rows: plan.Rows, Ends: Corners}
	return spec.WithInput(&Input{Import: &Import{m.Passages, m.Start, m.Finish, m.Entrance, m.Exit}})
}

// IsImport reports whether the Spec holds a finished maze.
func (s Spec) IsImport() bool { return s.Input != nil && s.Input.Import != nil }

func (s Spec) imported() (*maze.Maze, error) {
	in := s.Input.Import
	m, err := maze.Record{
		Plan: s.plan(), Passages: in.Passages, Start: in.Start, Finish: in.Finish, Entrance: in.Entrance, Exit: in.Exit,
	}.Restore()
	if err != nil {
		return nil, fault.In("import", "the imported maze is damaged: %w; import its file again", err)
	}
	return m, nil
}

package generators

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"

	"github.com/mazebook/mazebook/maze"
)

// An Input is what a user supplied for a maze, in a form that no longer
// depends on any font, image or file.
type Input struct {
	// Cells holds the cells of the whole grid that a shape covers.
	Cells maze.Bits `json:"cells,omitempty"`
	// Words is a spelling list.
	Words []string `json:"words,omitempty"`
}

// hash returns a number from 1 to 1<<20 - 1.
func (in *Input) hash() int {
	text, _ := json.Marshal(in) // plain data always marshals
	sum := sha256.Sum256(text)
	return int(binary.BigEndian.Uint32(sum[:])%(1<<20-1)) + 1
}

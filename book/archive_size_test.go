package book

import (
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

func TestAnArchiveTooLargeToOpenIsNeverMade(t *testing.T) {
	expert := entry{Record: &maze.Record{Plan: maze.Plan{Tiling: maze.Square, Columns: 52, Rows: 62}}}
	wordy := Section{Words: slices.Repeat([]string{strings.Repeat("a", 40)}, 200)}
	for limit, archive := range map[string]*Archive{
		"cells":    {entries: slices.Repeat([]entry{expert}, 70_000)},
		"excluded": {excluded: make([]string, mostItems+1)},
		"recipe":   {recipe: Recipe{Sections: slices.Repeat([]Section{wordy}, 500)}},
	} {
		if err := archive.checkSize(); !fault.Is(err) || !strings.Contains(err.Error(), limit) {
			t.Errorf("past the limit on %s: got %v", limit, err)
		}
	}
}

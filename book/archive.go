package book

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"sync"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/render"
	"github.com/mazebook/mazebook/rings"
)

// archiveFormat is the version that this release writes. docs/archive.md specifies it.
const archiveFormat = 1

// The sizes of the largest files that OpenArchive reads.
const (
	MaxArchiveBytes = render.MaxArchive
	MaxPDFBytes     = 1 << 30
)

// The limits on an archive's parts.
const (
	mostItems = 10 * maxMazes // in any list but the mazes
	// Indents and escapes make a recipe longer in JSON than in TOML.
	mostRecipeBytes = 16 * MaxRecipeBytes
)

// An Archive is the lasting record of a book: its recipe, and each maze whole.
type Archive struct {
	recipe   Recipe
	files    []storedFile
	excluded []string
	entries  []entry

	encoding sync.Once
	encoded  []byte
}

// archiveHead is everything in an archive's file but its mazes.
type archiveHead struct {
	Format   int                     `json:"format"`
	Seed     string                  `json:"seed"`
	Recipe   storedRecipe            `json:"recipe"`
	Files    boundedList[storedFile] `json:"files,omitempty"`
	Excluded boundedList[string]     `json:"excluded,omitempty"`
	Count    int                     `json:"count"`
}

// An entry is one puzzle as it is stored. The check covers its fields in this order.
type entry struct {
	Summary
	*maze.Record
	*rings.Puzzle
	Input *generators.Input `json:"input,omitempty"`
	Check string            `json:"check,omitempty"`
}

func entryOf(p *Puzzle) entry {
	e := entry{Summary: p.Summary, Puzzle: p.Rings, Input: p.input}
	if p.Maze != nil {
		e.Record = new(p.Maze.Record())
	}
	return e
}

// unsealed returns the entry's JSON without its check, and what that check should be.
func (e entry) unsealed() (text []byte, check string) {
	e.Check = ""
	text, _ = json.Marshal(e) // plain data always marshals
	return text, fmt.Sprintf("%08x", crc32.ChecksumIEEE(text))
}

func (e entry) fingerprint() plan.Fingerprint { return plan.FingerprintOf(e.Record, e.Puzzle) }

// Bytes returns the archive as a file, with one maze to a line. The caller must not change it.
func (a *Archive) Bytes() []byte {
	a.encoding.Do(func() { a.encoded = a.encode() })
	return a.encoded
}

func (a *Archive) encode() []byte {
	head := archiveHead{archiveFormat, a.recipe.Seed, a.recipe.table(), a.files, a.excluded, len(a.entries)}
	file := append(bytes.TrimSuffix(indented(head), []byte("\n}")), ",\n  \"mazes\": ["...)
	for i, e := range a.entries {
		if i > 0 {
			file = append(file, ',')
		}
		text, check := e.unsealed()
		file = fmt.Appendf(file, "\n    %s,\"check\":%q}", text[:len(text)-1], check)
	}
	return append(file, "\n  ]\n}\n"...)
}

func indented(head archiveHead) []byte {
	text, _ := json.MarshalIndent(head, "", "  ") // plain data always marshals
	return text
}

// checkSize refuses an archive that OpenArchive would find too large.
func (a *Archive) checkSize() error {
	switch {
	case a.cells() > maxBookCells:
		return tooManyCells()
	case len(a.excluded) > mostItems:
		return fault.In("exclude", "the archive would list %d excluded mazes, and the limit is %d; exclude fewer volumes", len(a.excluded), mostItems)
	case len(indented(archiveHead{Recipe: a.recipe.table()})) > mostRecipeBytes:
		return fault.Errorf("the recipe would take over %d MB of the archive, which is the limit; use fewer sections or shorter lists", mostRecipeBytes>>20)
	case len(a.Bytes()) > MaxArchiveBytes:
		return fault.In("count", "the book's archive would take %d MB, and the limit is %d MB; lower the count or the size", len(a.Bytes())>>20, MaxArchiveBytes>>20)
	}
	return nil
}

// cells returns how many cells it takes to restore the mazes, those outside a shape included.
func (a *Archive) cells() (sum int64) {
	for _, e := range a.entries {
		if e.Record != nil {
			sum += e.Plan.Tiling.Cells(e.Plan.Columns, e.Plan.Rows)
		}
	}
	return sum
}

func tooManyCells() error {
	return fault.In("count", "the mazes would have over %d cells, which is the limit for one book; lower the count or the size", maxBookCells)
}

// Recipe returns the book's recipe, with its template applied and without paths.
func (a *Archive) Recipe() Recipe { return a.recipe }

// Len returns the number of puzzles.
func (a *Archive) Len() int { return len(a.entries) }

// HoldsAllOf reports whether every maze of another archive is in this one.
func (a *Archive) HoldsAllOf(other *Archive) bool {
	held := fingerprints(a)
	return !slices.ContainsFunc(other.entries, func(e entry) bool { return !held[e.fingerprint()] })
}

func fingerprints(archives ...*Archive) map[plan.Fingerprint]bool {
	all := map[plan.Fingerprint]bool{}
	for _, a := range archives {
		for _, e := range a.entries {
			all[e.fingerprint()] = true
		}
	}
	return all
}

// stored returns the recipe without paths, or anything else that belongs to one run.
func (r Recipe) stored() Recipe {
	r.MapPaths(func(string) string { return "" })
	for _, s := range declared() {
		if s.Scope == ScopeRun {
			s.in(&r.Settings).SetZero()
		}
	}
	return r
}

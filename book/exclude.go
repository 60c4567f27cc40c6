package book

import (
	"context"
	"slices"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/maze"
)

// A mould is what two mazes must share before they can be the same maze.
type mould struct {
	kind          maze.Kind
	tiling        maze.Tiling
	columns, rows int
}

// mouldOf returns the zero mould for a code that cannot be read.
func mouldOf(code string) mould {
	spec, _ := generators.ParseCode(code)
	return mould{spec.Kind, spec.Tiling, spec.Columns, spec.Rows}
}

// excludedCodes lists the mazes of earlier volumes that a replacement for one
// of these puzzles could repeat. The archive keeps them, so that no later edit needs those volumes.
func (p *press) excludedCodes(puzzles []*Puzzle) []string {
	codes := slices.Clone(p.excluded)
	if len(p.options.Exclude) == 0 {
		return codes
	}
	used := map[mould]bool{}
	for _, puzzle := range puzzles {
		used[mouldOf(puzzle.Code)] = true
	}
	for _, volume := range p.options.Exclude {
		for _, e := range volume.entries {
			if used[mouldOf(e.Code)] {
				codes = append(codes, e.Code)
			}
		}
	}
	slices.Sort(codes)
	return slices.Compact(codes)
}

// taken returns the mazes that may not take the place of one of the book's.
func (b *Book) taken(ctx context.Context, old *Puzzle) (map[plan.Fingerprint]bool, error) {
	taken, own := fingerprints(slices.Concat(b.options.Exclude, []*Archive{b.archive})...), mouldOf(old.Code)
	for _, code := range b.archive.excluded {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if mouldOf(code) != own {
			continue
		}
		spec, _ := generators.ParseCode(code) // its mould shows that it can be read
		if spec.NeedsArchive() {
			spec.Input = old.input
		}
		// A code that this input does not suit names no maze that a replacement could equal.
		if pick, err := plan.Make(spec); err == nil {
			taken[pick.Fingerprint()] = true
		}
	}
	return taken, nil
}

package plan

import (
	"context"
	"errors"

	"github.com/mazebook/mazebook/difficulty"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
)

// Sibling returns a maze of the given level that differs from a Spec only in
// its seed, with a score from low to high or, failing that, the nearest found.
func Sibling(ctx context.Context, spec generators.Spec, level int, low, high difficulty.Score, hunt Hunt) (*Pick, error) {
	if spec.IsImport() {
		return nil, fault.Errorf("an imported maze has no others like it; build the book again with another file")
	}
	p := profileOf(spec.Kind)
	measured := p.measured && (spec.Shape == "" && spec.Input == nil || p.keepsScoreWithShape)
	gap := func(pick *Pick) difficulty.Score { return max(low-pick.Score, pick.Score-high, 0) }
	// A size with no level takes dull mazes too, so dullness only ranks the candidates.
	var best *Pick
	var bestRank difficulty.Score
	for attempt, effort := 0, 30*searchEffort; effort > 0 || attempt < leastAttempts; attempt++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		spec.Seed = hunt.seed(attempt)
		effort = max(effort-costOf(spec), 0)
		pick, err := Make(spec)
		switch {
		case errors.Is(err, generators.ErrUnlucky):
			continue
		case err != nil:
			return nil, err
		case measured && pick.Level != level || hunt.taken(pick):
			continue
		}
		rank := 2 * gap(pick)
		if p.dull(pick, level) {
			rank++
		}
		if best == nil || rank < bestRank {
			best, bestRank, pick.Level = pick, rank, level
		}
		if rank == 0 {
			break
		}
	}
	if best == nil {
		return nil, fault.Errorf("no other %s maze of level %d was found; build the book again with another seed", sizeText(spec), level)
	}
	return best, nil
}

package book

import (
	"context"
	"errors"
	"fmt"

	"github.com/mazebook/mazebook/internal/plan"
)

// Verify checks that every stored maze is intact, solvable, and equal to what its code generates.
func (a *Archive) Verify(ctx context.Context) error {
	return inParallel(ctx, Options{}.jobs(), len(a.entries), func(i int) error {
		if err := a.entries[i].verify(); err != nil {
			return damaged(fmt.Errorf("maze %d: %w", i+1, err))
		}
		return nil
	})
}

func (e entry) verify() error {
	stored, err := e.restore()
	if err != nil {
		return err
	}
	spec, err := stored.spec()
	switch {
	case err != nil:
		return err
	case spec.Input != nil && spec.WithInput(spec.Input).InputHash != spec.InputHash:
		return errors.New("its shape, words or import are not what its code names")
	case e.Record != nil && spec.Tiling.Cells(spec.Columns, spec.Rows) > 4*e.Plan.Tiling.Cells(e.Plan.Columns, e.Plan.Rows):
		return errors.New("its code names a far larger maze")
	}
	generated, err := plan.Make(spec)
	if err != nil {
		return err
	}
	if generated.Fingerprint() != e.fingerprint() || generated.Facts.DeadEnds != e.DeadEnds {
		return fmt.Errorf("it differs from what its code %s generates", e.Code)
	}
	return nil
}

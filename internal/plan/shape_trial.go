package plan

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/silhouette"
	"github.com/mazebook/mazebook/maze"
)

// A trial is the shape cut from one grid.
type trial struct {
	spec generators.Spec
	// clarity is below zero if the shape cannot be made out, and at least clearEnough if finer cells would add little.
	clarity int
	cells   int64
}

const clearEnough = 100

type trialKey struct {
	kind          maze.Kind
	tiling        maze.Tiling
	columns, rows int
	breakWords    bool
}

// try cuts the shape from a grid of a size.
func (s *Shape) try(spec generators.Spec, columns, rows int, breakWords bool) trial {
	key := trialKey{spec.Kind, spec.Tiling, columns, rows, breakWords}
	t, known := s.trials.Get(key)
	if !known {
		t = s.measure(generators.Spec{Kind: spec.Kind, Tiling: spec.Tiling, Columns: columns, Rows: rows}, breakWords)
		s.trials.Put(key, t, columns*rows)
	}
	return t
}

func (s *Shape) measure(spec generators.Spec, breakWords bool) trial {
	// between puts a measure on the scale of clarity.
	between := func(measure, least, ample int) int { return (measure - least) * clearEnough / (ample - least) }
	width, height := spec.Canvas()
	width, height = width/maze.Pitch, height/maze.Pitch
	// The route of a picture maze has to go into every limb and come out again.
	stricter, gap := 0, 1
	if spec.Kind == maze.Picture {
		stricter = 1
	}
	if spec.Kind == maze.Picture || spec.Tiling != maze.Square {
		gap = 2
	}
	picture, clarity, leastLikeness, ampleLikeness := s.picture, between(max(width, height), 6, 11), 75+5*stricter, 88+2*stricter
	if s.text != nil {
		var stroke int
		picture, stroke = s.text.Set(silhouette.Setting{Columns: width, Rows: height, Gap: gap, BreakWords: breakWords})
		clarity, leastLikeness, ampleLikeness = between(stroke, 160+40*(gap-1), 240+60*(gap-1)), 72, 80
	}
	spec, likeness, err := spec.CutTo(picture)
	if err != nil {
		return trial{clarity: -clearEnough}
	}
	return trial{spec, min(clarity, between(likeness, leastLikeness, ampleLikeness)), spec.Cells()}
}

// atLevel returns the shape as it is best shown in a request's slot, in a box or with finer cells.
func (s *Shape) atLevel(spec generators.Spec, r Request, fill box) trial {
	if !r.Slot.Grows {
		if fill.width > r.largest().width {
			fill = r.largest()
		}
		return s.best(spec, fill, r.largest())
	}
	// A page that grows sets no limit, so the level's corridors are counted across A4 or, failing that, A3.
	var t trial
	for _, width := range []drawing.Length{175, 260} {
		if t = s.best(spec, fill, r.boxOf(int(min(width/r.leastCorridor(), finestShape)))); t.clarity >= 0 {
			break
		}
	}
	return t
}

// finestShape is the most corridors across that a shape is given just to be readable.
const finestShape = 160

// best tries ever finer cells, from one box up to another, until the
// shape is clear and has nearly as many cells as the first box holds. Words are broken over lines only if nothing else will do.
func (s *Shape) best(spec generators.Spec, from, to box) (best trial) {
	best.clarity = -1 << 20
	enough := spec.Tiling.Cells(spec.Tiling.Within(from.width, from.height)) * 4 / 5
	for _, breakWords := range []bool{false, true} {
		for fill := from; best.clarity < clearEnough || best.cells < enough; {
			columns, rows := spec.Tiling.Within(fill.width, fill.height)
			// Coarse cells can fit an outline by luck and still lose its features, so a near tie goes to the finer.
			const nearTie = 30
			if t := s.try(spec, columns, rows, breakWords); t.clarity > best.clarity || t.clarity >= max(min(best.clarity, clearEnough)-nearTie, 0) {
				best = t
			}
			if fill.width >= to.width || max(fill.width, fill.height) >= finestShape*maze.Pitch {
				break
			}
			step := max(maze.Pitch, fill.width/20)
			if fill = fill.scaled(1000 + 1000*step/max(fill.width, 1) + 1); fill.width > to.width || fill.width == 0 {
				fill = to
			}
		}
		if best.clarity >= 0 || s.text == nil || !s.text.MayBreakWords() {
			break
		}
	}
	return best
}

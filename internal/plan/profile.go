package plan

import (
	"cmp"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

// A profile says how a level becomes a Spec for one kind.
type profile struct {
	lowest, highest int
	// measured is true when a level is a band of the score, so that the search
	// must hit it. Otherwise a level only sets the size and options.
	measured            bool
	keepsScoreWithShape bool
	// columns is where the search for a size starts: the width, in corridors,
	// of a maze that fills an upright page.
	columns byLevel[int]
	// narrowest returns the corridor width that the kind's marks need in any slot, or zero.
	narrowest func(spec generators.Spec, level int) drawing.Length
	// breadth is how wide the kind draws a corridor, walls included, in grid units.
	breadth drawing.Length
	// ladder lists, easiest first, the algorithms to move among when the user
	// chose none and the size cannot move.
	ladder []generators.Algorithm
	// tune fills in what the user left open, once. The level is zero if the user gave only a size.
	tune func(spec *generators.Spec, level int)
	// size makes the Spec fill a box.
	size func(spec *generators.Spec, r Request, fill box) error
	// dull reports whether a maze is not worth printing at a level.
	dull func(pick *Pick, level int) bool
}

func profileOf(kind maze.Kind) profile {
	switch kind {
	case maze.Weave:
		return weaveProfile()
	case maze.Roads:
		return roadsProfile()
	case maze.Floors:
		return floorsProfile()
	case maze.Quest:
		return questProfile()
	case maze.Rings:
		return ringsProfile()
	case maze.Picture:
		return pictureProfile()
	case maze.Counting, maze.Spelling, maze.Arithmetic:
		return lessonProfile(kind)
	case maze.Trail:
		return trailProfile()
	}
	return classicProfile()
}

// deviousFrom is the first level whose mazes are devious unless the user says otherwise.
const deviousFrom = 7

var classicLadder = []generators.Algorithm{generators.Prim, generators.Kruskal, generators.Backtracker, generators.Devious}

// classicProfile is also what the other kinds' profiles start from.
func classicProfile() profile {
	return profile{
		lowest: Lowest, highest: Highest,
		measured:  true,
		columns:   levelColumns,
		narrowest: func(generators.Spec, int) drawing.Length { return 0 },
		breadth:   maze.Pitch,
		ladder:    classicLadder,
		tune:      tuneClassic,
		size:      fillWithCells,
		dull:      isDull,
	}
}

func tuneClassic(spec *generators.Spec, level int) {
	spec.Tiling = cmp.Or(spec.Tiling, maze.Square)
	spec.Ends = cmp.Or(spec.Ends, generators.DefaultEnds(spec.Tiling))
	if level >= deviousFrom {
		spec.Algorithm = cmp.Or(spec.Algorithm, generators.Devious)
	}
	spec.Algorithm = cmp.Or(spec.Algorithm, generators.Backtracker)
}

// fillWithCells gives the Spec as many columns and rows as the box holds, cut to any shape.
func fillWithCells(spec *generators.Spec, r Request, fill box) error {
	if r.Shape != nil {
		return r.Shape.fit(spec, r, fill)
	}
	spec.Columns, spec.Rows = spec.Tiling.Within(fill.width, fill.height)
	return nil
}

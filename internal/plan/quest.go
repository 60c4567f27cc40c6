package plan

import (
	"cmp"
	"slices"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

func questProfile() profile {
	p := symbolProfile(3, 9, 4.5)
	p.columns = byLevel[int]{3: 7, 8, 10, 13, 17, 22, 29}
	p.tune, p.size = tuneQuest, sizeQuest
	return p
}

func tuneQuest(spec *generators.Spec, level int) {
	tuneClassic(spec, 0)
	spec.Quest.Keys = cmp.Or(spec.Quest.Keys, keysFor(*spec))
}

// keysFor returns as many keys as suit a quest's size.
func keysFor(spec generators.Spec) int {
	moreFrom := []int64{76, 160, 300, 520, 850} // cells
	more, _ := slices.BinarySearch(moreFrom, spec.Tiling.Cells(spec.Columns, spec.Rows)+1)
	return 1 + more
}

// sizeQuest fills a box, or a larger one if the river and the keys need it.
func sizeQuest(spec *generators.Spec, r Request, fill box) error {
	// In a long, low slot the rows stay while the columns give way.
	fill.height = max(fill.height, min(generators.LeastQuestRows*maze.Pitch, r.largest().height))
	if !growUntil(r, fill, func(fill box) bool {
		spec.Columns, spec.Rows = spec.Tiling.Within(fill.width, fill.height)
		spec.Quest.Keys = cmp.Or(r.Spec.Quest.Keys, keysFor(*spec))
		return r.Spec.Columns != 0 || spec.Columns >= generators.LeastQuestColumns && spec.Rows >= generators.LeastQuestRows &&
			spec.Tiling.Cells(spec.Columns, spec.Rows) >= spec.Quest.LeastCells()
	}) {
		return fault.In("keys", "a quest's river and keys (%d) do not fit in %.0f x %.0f mm with corridors of at least %.3g mm; "+
			"choose fewer keys or a higher level, or %s",
			spec.Quest.Keys, r.Slot.Room.W, r.Slot.Room.H, r.leastCorridor(), r.Slot.MoreRoom())
	}
	return nil
}

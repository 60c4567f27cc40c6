package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// roadsProfile starts at the level whose roads are narrow enough to loop and cross on a page.
func roadsProfile() profile {
	p := classicProfile()
	p.lowest, p.breadth, p.ladder = 4, maze.RoadWidth, nil
	p.columns = byLevel[int]{4: 11, 13, 17, 22, 27, 34, 41}
	p.tune = func(spec *generators.Spec, _ int) {
		spec.Tiling, spec.Ends = cmp.Or(spec.Tiling, maze.Hex), cmp.Or(spec.Ends, generators.Corners)
	}
	p.size = sizeRoads
	return p
}

// sizeRoads fills a box, or a larger one if the loops or the word need it.
func sizeRoads(spec *generators.Spec, r Request, fill box) error {
	if r.Shape != nil {
		if err := r.Shape.spell(spec); err != nil {
			return err
		}
	}
	// A word is broken over lines only if no map that the slot allows will hold it whole.
	for _, leastColumns := range slices.Compact([]int{r.Shape.unbrokenColumns(), generators.LeastRoadSide}) {
		if growUntil(r, fill, func(fill box) bool {
			spec.Columns, spec.Rows = roadsWithin(fill)
			return r.Spec.Columns != 0 ||
				spec.Columns >= leastColumns && spec.Rows >= generators.LeastRoadSide && (r.Shape == nil || r.Shape.roadsHold(fill))
		}) {
			return nil
		}
	}
	room := fmt.Sprintf("%.0f x %.0f mm with roads at least %.3g mm wide", r.Slot.Room.W, r.Slot.Room.H, r.leastCorridor())
	if r.Shape == nil {
		return fault.In("level", "a road map does not fit in %s; choose a higher level, or %s", room, r.Slot.MoreRoom())
	}
	remedy := "use a shorter text or a narrower corridor, or " + r.Slot.MoreRoom()
	if level := r.Shape.lowestLevel(*spec, r); level != 0 {
		remedy = fmt.Sprintf("choose level %d or higher, or %s", level, remedy)
	}
	return fault.In("shape-text", "roads cannot spell %s in %s; %s", r.Shape.name, room, remedy)
}

// spell gives a road map the shape's text as its word.
func (s *Shape) spell(spec *generators.Spec) error {
	if s.text == nil {
		return fault.In(s.setting, "roads can spell a word but cannot be cut to %s; give shape-text instead, or choose another kind", s.name)
	}
	*spec = spec.WithInput(&generators.Input{Words: []string{s.word}})
	_, _, err := generators.RoadWordSize(s.word, generators.MostRoadSide)
	return err
}

// roadsHold reports whether a road map that fills a box has room for the shape's text.
func (s *Shape) roadsHold(fill box) bool {
	columns, rows := roadsWithin(fill)
	neededColumns, neededRows, err := generators.RoadWordSize(s.word, columns)
	return err == nil && columns >= neededColumns && rows >= neededRows
}

func roadsWithin(fill box) (columns, rows int) {
	columns, rows = maze.Hex.Within(fill.width, fill.height)
	return min(columns, generators.MostRoadSide), min(rows, generators.MostRoadSide)
}

// unbrokenColumns returns the width of a road map that holds the longest word of the text, if there is one.
func (s *Shape) unbrokenColumns() int {
	most := generators.LeastRoadSide
	if s == nil {
		return most
	}
	for word := range strings.FieldsSeq(strings.ReplaceAll(s.word, "-", "- ")) {
		columns, _, _ := generators.RoadWordSize(word, generators.MostRoadSide) // spell has checked the text
		most = max(most, columns)
	}
	return most
}

// Package plan turns what the user asked for into mazes. It picks sizes,
// algorithms and options for a level, and searches seeds until a maze measures up.
//
// Nothing here is frozen: a code records the Spec that the search settled on.
package plan

import (
	"cmp"
	"math"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// A Request is what is wanted of one maze.
type Request struct {
	// Spec holds what the user chose. Its zero fields are left to the level.
	Spec generators.Spec
	// Level is zero when the Spec has a size and any score will do.
	Level int
	Shape *Shape
	Slot  Slot

	// squeezed lets a level's corridor width include one wall, for a level that is otherwise out of reach.
	squeezed bool
}

// A Slot is the space that a maze has on its page.
type Slot struct {
	// Room is the part of the slot that is left for the grid.
	Room drawing.Size
	// Small is true when the slot is smaller than a whole A4 or Letter page has.
	Small bool
	// Shared is true when the page has other slots.
	Shared bool
	// Grows is true when the page will be cut to the maze, so that Room only gives proportions.
	Grows bool
	// ThickWalls is true when walls take much of the room that corridors could have.
	ThickWalls bool
	// Corridor, unless zero, is the least width that the user asked for.
	Corridor drawing.Length
	// LeastType is the smallest that any text may be.
	LeastType drawing.Length
	// Pitch returns the distance between walls that leaves a corridor of some width.
	Pitch func(corridor drawing.Length) drawing.Length
}

// MoreRoom returns the advice that would enlarge the slot.
func (s Slot) MoreRoom() string {
	if s.Shared {
		return "put fewer on a page or use larger paper"
	}
	return "use larger paper"
}

// NarrowestCorridor is the least width of any corridor on a puzzle page, unless the user asks for less.
const NarrowestCorridor = 1.5 * drawing.Millimetre

// A box is a width and a height in grid units.
type box struct{ width, height int }

// scaled returns the box at so many thousandths of its size.
func (b box) scaled(thousandths int) box {
	return box{int(int64(b.width) * int64(thousandths) / 1000), int(int64(b.height) * int64(thousandths) / 1000)}
}

// MarksNeed returns the corridor width under which a maze's labels or symbols cannot be read, or zero.
func MarksNeed(spec generators.Spec, level int) drawing.Length {
	return profileOf(spec.Kind).narrowest(spec, level)
}

// leastCorridor returns the width under which the maze is refused.
func (r Request) leastCorridor() drawing.Length {
	least := levelCorridors[r.Level]
	if r.Slot.Small || r.Spec.Columns != 0 {
		least /= 2
	}
	if r.squeezed {
		least *= least / r.Slot.Pitch(least)
	}
	least = max(least, NarrowestCorridor)
	if r.Shape != nil {
		least = max(least, 1.15*NarrowestCorridor) // A shape's ends may face sideways and take some of its room.
	}
	marks := MarksNeed(r.Spec, r.Level)
	if r.Spec.Columns == 0 && (r.Slot.Small || !profileOf(r.Spec.Kind).measured) {
		marks *= 1.06 // Where cells are few, an arrow or a standing wall takes a share that shows.
	}
	return max(cmp.Or(r.Slot.Corridor, least), marks)
}

// largest returns the biggest grid whose corridors stay wide enough.
func (r Request) largest() box {
	pitch := r.Slot.Pitch(r.leastCorridor())
	breadth := profileOf(r.Spec.Kind).breadth
	fits := box{int(r.Slot.Room.W / pitch * breadth), int(r.Slot.Room.H / pitch * breadth)}
	if r.Slot.Grows {
		return r.boxOf(10 * levelColumns[Highest])
	}
	return fits
}

// usual returns the size that the level's mazes tend to have.
func (r Request) usual() box { return r.boxOf(profileOf(r.Spec.Kind).columns[r.Level]) }

// boxOf returns a box of the slot's proportions, with the area that so many
// columns have on an upright page.
func (r Request) boxOf(columns int) box {
	// Half a cell more keeps rounding from costing a column.
	width := int64(columns)*maze.Pitch + maze.Pitch/2
	area := width * width * 6 / 5
	across, down := max(int64(r.Slot.Room.W), 1), max(int64(r.Slot.Room.H), 1)
	return box{int(math.Sqrt(float64(area * across / down))), int(math.Sqrt(float64(area * down / across)))}
}

// Levels returns the lowest and highest level that a kind has.
func Levels(kind maze.Kind) (lowest, highest int) {
	p := profileOf(kind)
	return p.lowest, p.highest
}

// isMeasured reports whether the level of the request's mazes is the band of their score.
func (r Request) isMeasured() bool {
	p := profileOf(r.Spec.Kind)
	return p.measured && (r.Shape == nil || p.keepsScoreWithShape)
}

func (r Request) checkLevel() error {
	lowest, highest := Levels(r.Spec.Kind)
	if r.Level != 0 && (r.Level < lowest || r.Level > highest) {
		return fault.In("level", "%s has no level %d; choose a level from %d to %d, or another kind",
			r.Spec.Kind, r.Level, lowest, highest)
	}
	return nil
}

// Cells returns about how many cells the maze will have.
func (r Request) Cells() int64 {
	if r.Spec.Columns != 0 {
		return r.Spec.Tiling.Cells(min(r.Spec.Columns, maze.MaxSide), min(r.Spec.Rows, maze.MaxSide))
	}
	return int64(levelColumns[r.Level] * levelColumns[r.Level])
}

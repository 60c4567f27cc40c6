package plan

import (
	"cmp"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// Level 8 goes back to four floors, since five leave a sixth of the page empty. Entry 0 is for a size with no level.
var levelFloors = byLevel[int]{0: 3, 3: 2, 3, 3, 4, 5, 4}

const (
	// circuitsFrom is the first level at which the hand rules must fail.
	circuitsFrom = 5
	// circuitCells is how many cells a maze with no level needs to get a loop. Smaller ones score under circuitsFrom.
	circuitCells = 70
)

// symbolProfile is for the kinds that print symbols in their corridors and plan their own routes.
func symbolProfile(lowest, highest int, narrowest drawing.Length) profile {
	p := classicProfile()
	p.lowest, p.highest = lowest, highest
	p.narrowest = func(generators.Spec, int) drawing.Length { return narrowest }
	p.ladder = []generators.Algorithm{generators.Prim, generators.Kruskal, generators.Backtracker}
	return p
}

func floorsProfile() profile {
	p := symbolProfile(3, 8, 4.2)
	p.columns = byLevel[int]{3: 9, 13, 16, 20, 28, 34}
	p.tune, p.size = tuneFloors, sizeFloors
	onSquares := p.narrowest
	p.narrowest = func(spec generators.Spec, level int) drawing.Length {
		if cmp.Or(spec.Tiling, maze.Square) != maze.Square {
			return 5 // a stair is drawn smaller between slanting walls
		}
		return onSquares(spec, level)
	}
	return p
}

func tuneFloors(spec *generators.Spec, level int) {
	tuneClassic(spec, 0)
	spec.Floors.Count = cmp.Or(spec.Floors.Count, levelFloors[level])
	if level >= circuitsFrom {
		spec.Floors.Circuits = 1 + (level-circuitsFrom)/2
	} else if level == 0 && floorCells(*spec)*spec.Floors.Count >= circuitCells {
		spec.Floors.Circuits = 1
	}
	spec.Floors.Stairs = stairsFor(*spec)
}

func floorCells(spec generators.Spec) int {
	return int(min(spec.Tiling.Cells(spec.Columns, spec.Rows), maze.MaxCells))
}

// stairsFor gives the smallest floors the fewest stairs that let a route go down, and adds more as they grow.
func stairsFor(spec generators.Spec) int {
	const cellsPerStair = 28
	spare := max(floorCells(spec)-generators.LeastFloorCells, 0) * spec.Floors.Count
	return min(2*spec.Floors.Count-1+spare/cellsPerStair, len(maze.StairLetters))
}

// floorIn returns the part of a box that one floor gets.
func floorIn(fill box, floors, across int) box {
	down := (floors + across - 1) / across
	return box{(fill.width+maze.FloorGap)/across - maze.FloorGap, (fill.height+maze.FloorGap)/down - maze.FloorGap}
}

// arrangeFloors sets floors of a given size in the rows that let them be drawn largest.
func arrangeFloors(spec *generators.Spec, room box) {
	most := int64(-1)
	for across := 1; across <= min(spec.Floors.Count, maze.MaxFloors); across++ {
		floor := floorIn(room, spec.Floors.Count, across)
		columns, rows := spec.Tiling.Within(floor.width, floor.height)
		if scale := max(min(int64(columns)*int64(spec.Rows), int64(rows)*int64(spec.Columns)), 0); scale > most {
			spec.Floors.Across, most = across, scale
		}
	}
}

// sizeFloors shares a box among the floors, or a larger box if they would be too small for their stairs.
func sizeFloors(spec *generators.Spec, r Request, fill box) error {
	if r.Spec.Columns != 0 {
		floor := floorIn(fill, spec.Floors.Count, max(spec.Floors.Across, 1))
		spec.Columns, spec.Rows = spec.Tiling.Within(floor.width, floor.height)
		return nil
	}
	if !growUntil(r, fill, func(fill box) bool { return shareFloors(spec, fill) }) {
		return fault.In("floors", "%d floors do not fit in %.0f x %.0f mm with corridors of at least %.3g mm; "+
			"choose fewer floors or a higher level, or %s",
			spec.Floors.Count, r.Slot.Room.W, r.Slot.Room.H, r.leastCorridor(), r.Slot.MoreRoom())
	}
	spec.Floors.Stairs = stairsFor(*spec)
	return nil
}

// shareFloors picks the arrangement with the largest floors that are no mere strips, and reports whether there is one.
func shareFloors(spec *generators.Spec, fill box) bool {
	most := generators.LeastFloorCells - 1
	for across := 1; across <= min(spec.Floors.Count, maze.MaxFloors); across++ {
		floor, tried := floorIn(fill, spec.Floors.Count, across), *spec
		tried.Columns, tried.Rows = spec.Tiling.Within(floor.width, floor.height)
		short, long := min(floor.width, floor.height), max(floor.width, floor.height)
		if short >= 4*maze.Pitch && long <= 3*short && min(tried.Columns, tried.Rows) >= 3 && floorCells(tried) > most {
			tried.Floors.Across = across
			*spec, most = tried, floorCells(tried)
		}
	}
	return most >= generators.LeastFloorCells
}

// growUntil tries ever larger boxes, up to the largest that the slot allows, and reports whether one would do.
func growUntil(r Request, fill box, willDo func(box) bool) bool {
	for largest := r.largest(); !willDo(fill); {
		if fill.width >= largest.width && fill.height >= largest.height {
			return false
		}
		fill = box{min(fill.width+fill.width/32+1, largest.width), min(fill.height+fill.height/32+1, largest.height)}
	}
	return true
}

package plan

import (
	"cmp"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// plannedProfile is where the kinds start from that plan their own route, and whose level is not a band of the score.
func plannedProfile() profile {
	p := classicProfile()
	p.measured, p.ladder = false, nil
	p.dull = func(*Pick, int) bool { return false }
	return p
}

func tunePlanned(spec *generators.Spec) {
	spec.Tiling = cmp.Or(spec.Tiling, maze.Square)
	spec.Ends = cmp.Or(spec.Ends, generators.DefaultEnds(spec.Tiling))
}

// variant picks one of a level's choices by the seed, so that its mazes differ in more than their walls.
func variant[T any](spec *generators.Spec, choices []T) T {
	return choices[spec.Seed%uint64(len(choices))]
}

// growToCells gives a Spec the smallest grid that has some number of cells, on
// any tiling, or else the largest that fits. It returns how many cells that has.
func growToCells(spec *generators.Spec, r Request, fill box, cells int) int {
	usual, largest := r.usual(), r.largest()
	if r.Spec.Columns != 0 {
		// The caller wants to know the most that fits.
		spec.Columns, spec.Rows = spec.Tiling.Within(largest.width, largest.height)
		return 0
	}
	// The search asks for more than the usual box when it runs out of distinct mazes.
	more := max(fill.width*100/usual.width, 100)
	cells = min(cells*more/100*more/100, generators.MaxPlannedCells*3/4)
	if room := r.Slot.Room; room.H < room.W && 5*room.H > 4*room.W {
		// This is an upright page less its headings, where a few large cells look better standing than lying.
		usual.height += usual.height / 6
	}
	for scale := 200; ; scale += 1 + scale/100 {
		next := usual.scaled(scale)
		// A grid that has filled the slot one way may still grow the other.
		next = box{min(next.width, largest.width), min(next.height, largest.height)}
		spec.Columns, spec.Rows = spec.Tiling.Within(next.width, next.height)
		have := 0
		if min(spec.Columns, spec.Rows) > 0 {
			have = int(spec.Tiling.Cells(spec.Columns, spec.Rows))
		}
		if have >= cells || next == largest {
			return have
		}
	}
}

func lessonProfile(maze.Kind) profile {
	p := plannedProfile()
	p.columns = byLevel[int]{1: 4, 6, 7, 8, 9, 10, 11, 12, 13, 14}
	p.tune, p.size = tuneLesson, sizeLesson
	p.narrowest = func(spec generators.Spec, level int) drawing.Length {
		return labelRoom(spec, level) / narrowestCell(spec.Tiling)
	}
	return p
}

// sumCells is how many cells a level's arithmetic maze has.
var sumCells = byLevel[int]{1: 30, 42, 48, 63, 72, 80, 99, 120, 143, 168}

func sizeLesson(spec *generators.Spec, r Request, fill box) error {
	r.Slot.Corridor = r.corridorForLabels()
	if r.Shape != nil {
		return r.Shape.fit(spec, r, fill)
	}
	// A route leaves at least half of the cells to the wrong turnings, and more in a large maze.
	length := spec.Lesson.Length
	cells, fewest := max(2*length, 3*length-20, 16), 12
	if spec.Kind == maze.Arithmetic {
		cells, fewest = sumCells[r.Level], 16
	}
	if growToCells(spec, r, fill, cells) < fewest && r.Spec.Columns == 0 {
		return fault.In("per-page", "a level %d %s maze needs corridors of %.3g mm for its labels, and too few fit in %.0f x %.0f mm; "+
			"%s", r.Level, spec.Kind, r.leastCorridor(), r.Slot.Room.W, r.Slot.Room.H, r.Slot.MoreRoom())
	}
	if length > 0 && r.Spec.Columns == 0 {
		matchParity(spec, r.largest())
	}
	return nil
}

// matchParity drops a column or adds a row where that lets the lesson begin in the very first cell.
// Between the corners of a square grid, routes are either all odd or all even in length.
func matchParity(spec *generators.Spec, largest box) {
	switch length := spec.Lesson.Length; {
	case spec.Tiling != maze.Square || spec.Ends != generators.Corners || (spec.Columns+spec.Rows+length)%2 == 1:
	case (spec.Columns-1)*spec.Rows >= 2*length && spec.Columns > 3:
		spec.Columns--
	case (spec.Rows+1)*maze.Pitch <= largest.height:
		spec.Rows++
	}
}

// narrowestCell returns the width of a tiling's narrowest cell, as a share of the pitch.
func narrowestCell(tiling maze.Tiling) drawing.Length {
	shares := map[maze.Tiling]drawing.Length{maze.Circle: 0.96, maze.Brick: 0.88, maze.Cairo: 0.81, maze.Octagon: 0.78, maze.Organic: 0.72}
	return cmp.Or(shares[tiling], 1)
}

// corridorForLabels widens the least corridor until a label fits between the walls of the narrowest cell, however thick they are.
func (r Request) corridorForLabels() drawing.Length {
	const boldRim = 0.11 // of the pitch, which a shape takes from the cells beside its rim
	corridor, needed, lost := r.leastCorridor(), labelRoom(r.Spec, r.Level), 1-narrowestCell(r.Spec.Tiling)
	needed *= max(r.Slot.LeastType/labelSize, 1)
	if r.Shape != nil {
		lost += boldRim
	}
	for step := 0; step < 100 && corridor-lost*r.Slot.Pitch(corridor) < needed; step++ {
		corridor *= 1.02
	}
	return corridor
}

// labelSize is the least size of a label on a puzzle page, where no larger type is asked for.
const labelSize = 12 * drawing.Pt

// labelRoom returns the space in which any label of a lesson can be set in 12 pt.
func labelRoom(spec generators.Spec, level int) drawing.Length {
	const margin = 0.46 // in ems, for both sides together and for rounding
	var room float64
	for seed := range uint64(mostVariants) {
		tuned := spec
		tuned.Seed = seed
		tuneLesson(&tuned, level)
		width, height := largestLabel(tuned)
		if tuned.Tiling == maze.Square {
			room = max(room, width, height)
		} else {
			room = max(room, math.Sqrt(float64(width*width)+float64(height*height)))
		}
	}
	return drawing.Length(room+margin) * labelSize
}

// largestLabel returns a box, in ems, that holds any label of a tuned Spec.
func largestLabel(spec generators.Spec) (width, height float64) {
	const digit, oneLine, twoLines, letter = 0.6, 0.72, 1.64, 1.1
	digits := func(n int) float64 { return digit * float64(len(strconv.Itoa(n))) }
	switch o := spec.Lesson; spec.Kind {
	case maze.Counting:
		// A count too short for its grid runs on, and a start that the seed chose may be a step higher.
		from, step, steps := o.From.Int(), o.Step.Int(), max(o.Length-1, min(spec.Columns+spec.Rows, generators.MaxPlannedCells))
		last := from + step*min(steps, generators.MaxPlannedCells/2)
		return max(digits(min(from, last)), digits(max(from, last)+max(10-steps, 1)*max(step, -step))), oneLine
	case maze.Arithmetic:
		// A sum that is too wide for one line is set in two, the second with the sign.
		if o.Operations&(generators.Add|generators.Subtract) != 0 {
			width = digit + digits(o.Most-1)
		}
		if o.Operations&(generators.Multiply|generators.Divide) != 0 {
			width = max(width, 3*digit, digits(o.Most))
		}
		const bubble = 0.2
		return width + bubble, twoLines + bubble
	}
	width = letter
	if spec.Input != nil {
		for _, word := range spec.Input.Words {
			for _, cluster := range generators.Letters(word) {
				// The scripts of India have wide letters, which vowel signs widen further.
				if first, _ := utf8.DecodeRuneInString(cluster); first >= 0x600 && first < 0x1e00 || first > 0xffff {
					width = max(width, 0.5+letter*float64(min(utf8.RuneCountInString(cluster), 3)))
				}
			}
		}
	}
	return width, letter
}

package generators

import (
	"fmt"
	"strings"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// A word's roads keep to these rows of the alphabet's lattice, and the way in
// and the way out reach one row farther.
const (
	wordTop, wordBottom = -1, 5
	rowsBesideWord      = 5 // the least room for a tangle, above and below
	roadRowSpacing      = 288
)

// A penPoint is a point of the alphabet.
type penPoint struct {
	column, row int
	x, y        int  // where it is drawn, in tenths of a column and of a row
	tie         bool // the road to it is no part of a letter
}

func tiePoint(column, row int) penPoint { return penPoint{column, row, 10 * column, 10 * row, true} }

// A roadWord is one or more lines of text as roads, which run from the first letter to the last.
type roadWord struct {
	roads                              [][]penPoint
	width, bottom                      int // the last column and row
	inColumn, inRow, outColumn, outRow int
}

// besideWord is how many of a map's columns a word leaves free.
const besideWord = 2

// spellInRoads sets a text in capitals, on as many lines as a map of so many columns calls for.
func spellInRoads(text string, columns int) (roadWord, error) {
	var lines []roadWord
	for _, capitals := range wrapRoadText(roadCapitals(text), columns-besideWord) {
		line, err := spellLine(capitals)
		if err != nil {
			return line, err
		}
		lines = append(lines, line)
	}
	if lines == nil {
		return roadWord{}, fault.In("shape-text", "there is no word for the roads to spell; give some letters or digits")
	}
	return stackLines(lines), nil
}

func spellLine(capitals string) (line roadWord, err error) {
	for _, letter := range capitals {
		_, rest, found := strings.Cut(roadAlphabet, "\n"+string(letter)+" ")
		if !found {
			return line, fault.In("shape-text", "roads cannot spell %q; use Latin letters and digits, or choose the kind classic", letter)
		}
		roads, _, _ := strings.Cut(rest, "\n")
		line.add(roads)
	}
	return line, nil
}

// add sets one line of the alphabet after the letters so far.
func (w *roadWord) add(letter string) {
	left := w.width + 1
	for i, road := range strings.Split(letter, "|") {
		var points []penPoint
		for text := range strings.FieldsSeq(road) {
			var p penPoint
			text, p.tie = strings.CutPrefix(text, "~")
			if read, _ := fmt.Sscanf(text, "%d,%d=%d,%d", &p.column, &p.row, &p.x, &p.y); read == 2 {
				p.x, p.y = 10*p.column, 10*p.row
			}
			p.column, p.x = p.column+left, p.x+10*left
			points = append(points, p)
		}
		switch {
		case w.roads == nil:
			w.inRow = points[0].row
		case i == 0:
			w.roads = append(w.roads, []penPoint{tiePoint(w.width, w.outRow), tiePoint(w.width, points[0].row)})
		}
		w.roads = append(w.roads, points)
		if last := points[len(points)-1]; last.column > w.width {
			w.width, w.outRow = last.column, last.row
		}
	}
}

// size returns the least map that holds the word, with so many cells to each step of its lattice.
func (w roadWord) size(scale int) (columns, rows int) {
	return max(w.width*scale+besideWord, 2*LeastRoadSide), (w.bottom-wordTop)*scale + 2 + 2*rowsBesideWord*scale
}

// RoadWordSize returns the smallest road map that can spell a text, on lines
// that are broken, where they can be, to suit a map of the given width.
func RoadWordSize(text string, width int) (columns, rows int, err error) {
	word, err := spellInRoads(text, width)
	columns, rows = word.size(1)
	return columns, rows, err
}

// layWord builds a word across the middle of the map, as large as fits. It
// returns the cells, above and below the word, where its roads are left open.
func (r *roadMap) layWord(word roadWord) (in, out maze.Cell) {
	plan, scale := r.grid.Plan(), 1
	for ; scale < 3; scale++ {
		if columns, rows := word.size(scale + 1); columns > plan.Columns || rows > plan.Rows {
			break
		}
	}
	pen := wordPen{r, scale, (plan.Columns - 1 - word.width*scale) / 2, (plan.Rows - (wordTop+word.bottom)*scale) / 2}
	r.drawn = map[maze.Cell]maze.Point{}
	for row := wordTop * scale; row <= word.bottom*scale; row++ {
		for column := range word.width*scale + 1 {
			r.plots[r.cellAt(pen.left+column, pen.top+row)].barred = true
		}
	}
	pen.draw([]penPoint{tiePoint(word.inColumn, wordTop), tiePoint(word.inColumn, word.inRow)})
	for _, road := range word.roads {
		pen.draw(road)
	}
	pen.draw([]penPoint{tiePoint(word.outColumn, word.outRow), tiePoint(word.outColumn, word.bottom)})
	in = r.cellAt(pen.left+word.inColumn*scale, pen.top+wordTop*scale-1)
	out = r.cellAt(pen.left+word.outColumn*scale, pen.top+word.bottom*scale+1)
	r.link(in, in+maze.Cell(plan.Columns))
	r.link(out, out-maze.Cell(plan.Columns))
	r.plots[in].barred, r.plots[out].barred = true, true
	return in, out
}

// A wordPen draws the alphabet's squares on the map's hexagons, each of which
// touches the cells before and after it in its row and in its column.
type wordPen struct {
	*roadMap
	scale, left, top int
}

// at returns the place of a point: the one it was given before, if any.
func (pen wordPen) at(p penPoint) maze.Point {
	if place, ok := pen.drawn[pen.cellAt(pen.left+p.column*pen.scale, pen.top+p.row*pen.scale)]; ok {
		return place
	}
	origin := pen.grid.Centre(0)
	return maze.Point{
		X: origin.X + roadSpacing/4 + int32((10*pen.left+p.x*pen.scale)*roadSpacing/10),
		Y: origin.Y + int32((10*pen.top+p.y*pen.scale)*roadRowSpacing/10),
	}
}

func (pen wordPen) draw(road []penPoint) {
	var fresh []maze.Cell
	here := pen.cellAt(pen.left+road[0].column*pen.scale, pen.top+road[0].row*pen.scale)
	pen.drawn[here] = pen.at(road[0])
	for i, to := range road[1:] {
		across, down := (to.column-road[i].column)*pen.scale, (to.row-road[i].row)*pen.scale
		steps := int32(max(across, -across, down, -down))
		a, b := pen.drawn[here], pen.at(to)
		for step := range steps {
			next := here + pen.cellAt(across, down)/maze.Cell(steps)
			if _, ok := pen.drawn[next]; !ok {
				pen.drawn[next] = maze.Point{X: a.X + (b.X-a.X)*(step+1)/steps, Y: a.Y + (b.Y-a.Y)*(step+1)/steps}
				fresh = append(fresh, next)
			}
			pen.link(here, next)
			if !to.tie {
				pen.lettering = append(pen.lettering, [2]maze.Cell{here, next})
			}
			here = next
		}
	}
	// Larger letters need rounder corners to keep their look.
	for range pen.scale - 1 {
		for _, c := range fresh {
			if p := &pen.plots[c]; p.road[0] != p.road[1] {
				a, b, middle := pen.drawn[pen.beyond[c][p.road[0]]], pen.drawn[pen.beyond[c][p.road[1]]], pen.drawn[c]
				pen.drawn[c] = maze.Point{X: (a.X + b.X + 2*middle.X) / 4, Y: (a.Y + b.Y + 2*middle.Y) / 4}
			}
		}
	}
}

// link joins two neighbouring cells by a road that no other may join.
func (r *roadMap) link(a, b maze.Cell) {
	r.addSide(a, r.bearingTo(a, b))
	r.addSide(b, r.bearingTo(b, a))
}

// addSide leads a road out of a cell. A road with one side so far has it at both ends.
func (r *roadMap) addSide(c maze.Cell, side bearing) {
	switch p := &r.plots[c]; {
	case p.use == vacant:
		p.use, p.road, p.tangle = plainRoad, [2]bearing{side, side}, noTangle
	case p.road[0] == p.road[1]:
		p.road[1] = side
	default:
		p.addBranch(0, side)
	}
}

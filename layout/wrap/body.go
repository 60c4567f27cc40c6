package wrap

import (
	"image"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

// Many pictograms have gaps in their outlines, so their insides are found on a raster.
const (
	bodyCells = 100 // along a pictogram's side
	// discRadius is that of a disc too large to slip through a gap.
	discRadius = 7
	rasterSide = bodyCells + 4*discRadius
)

type raster [rasterSide][rasterSide]bool

// grown returns the cells that are within discRadius of a set one.
func (r *raster) grown() *raster {
	grown := *r
	for y := 1; y < rasterSide-1; y++ {
		for x := 1; x < rasterSide-1; x++ {
			if !r[y][x] || r[y-1][x] && r[y+1][x] && r[y][x-1] && r[y][x+1] {
				continue
			}
			for row := max(y-discRadius, 0); row <= min(y+discRadius, rasterSide-1); row++ {
				for column := max(x-discRadius, 0); column <= min(x+discRadius, rasterSide-1); column++ {
					grown[row][column] = grown[row][column] || (row-y)*(row-y)+(column-x)*(column-x) <= discRadius*discRadius
				}
			}
		}
	}
	return &grown
}

// flood sets the cells that can be reached from one without crossing any of the walls.
func (r *raster) flood(from image.Point, walls ...*raster) {
	for todo := []image.Point{from}; len(todo) > 0; {
		at := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		open := at.In(image.Rect(0, 0, rasterSide, rasterSide)) && !r[at.Y][at.X]
		for _, wall := range walls {
			open = open && !wall[at.Y][at.X]
		}
		if open {
			r[at.Y][at.X] = true
			todo = append(todo, image.Pt(at.X+1, at.Y), image.Pt(at.X-1, at.Y), image.Pt(at.X, at.Y+1), image.Pt(at.X, at.Y-1))
		}
	}
}

// bodyOf returns lines that hatch the inside of a pictogram in a box: the
// areas that hold a disc which cannot roll in from outside.
func bodyOf(lines drawing.Shape, box drawing.Rect) *canvas.Pen {
	cell := box.W / bodyCells
	frame := box.Inset(-2 * discRadius * cell)
	var ink, rolled, body raster
	lines.FillEdges(drawing.Scaling(1), cell/2, func(from, to drawing.Point) {
		steps := max(from.X-to.X, to.X-from.X, from.Y-to.Y, to.Y-from.Y)/cell + 1
		for i := drawing.Length(0); i < steps; i++ {
			at := between(from, to, i/steps)
			ink[int((at.Y-frame.Y)/cell)][int((at.X-frame.X)/cell)] = true
		}
	})
	barred := ink.grown()
	rolled.flood(image.Point{}, barred)
	outside := rolled.grown()
	for y := range rasterSide {
		for x := range rasterSide {
			if !barred[y][x] && !rolled[y][x] && !body[y][x] {
				body.flood(image.Pt(x, y), &ink, outside)
			}
		}
	}
	var hatching canvas.Pen
	for y, row := range &body {
		for x := 1; x < rasterSide; x++ {
			if at := within(frame, drawing.Length(x)/rasterSide, (drawing.Length(y)+0.5)/rasterSide); row[x] && !row[x-1] {
				hatching.MoveTo(at)
			} else if row[x-1] && !row[x] {
				hatching.LineTo(at)
			}
		}
	}
	return &hatching
}

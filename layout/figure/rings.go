package figure

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

func ringsPainter() painter {
	return painter{draw: func(*canvas.Canvas, drawing.Rect, Puzzle, bool) Placement { return Placement{} }}
}

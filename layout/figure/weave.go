package figure

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

func weavePainter() painter {
	return painter{
		draw: drawWeave,
		corridor: func(p Puzzle, box drawing.Size) drawing.Length {
			return ribbonCorridor(placeWeave(drawing.Rect{W: box.W, H: box.H}, p))
		},
	}
}

func placeWeave(box drawing.Rect, p Puzzle) placed {
	at := place(box, p)
	at.wall = ribbonEdge(p.Look, at.Unit, box.Size())
	for i, end := range at.ends {
		if end.inside {
			at.ends[i].picture = around(end.gap, 0.7*end.picture.size().x/2)
		}
	}
	return at
}

func drawWeave(c *canvas.Canvas, box drawing.Rect, p Puzzle, answer bool) Placement {
	s := ribbonScene{&scene{c, p, placeWeave(box, p), p.Look.inks()}}
	s.paint(silhouette(p.Maze.Grid), canvas.Fill(s.groundInk()))
	s.drawRibbons()
	s.drawBridges(0)
	if answer {
		s.drawRibbonRoute()
	}
	s.drawEnds()
	return s.Placement
}

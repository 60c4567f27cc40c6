package figure

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

func weavePainter() painter {
	weave := ribbonPainter(placeWeave, paintWeave)
	// In a smaller key the doubled edges run together, and hide the answer.
	weave.leastKeyCorridor = 1.6 * drawing.Millimetre
	return weave
}

// placeWeave places a weave as any other maze, but fits a picture that lies inside it to its ribbon.
func placeWeave(box drawing.Rect, p Puzzle) placed {
	at := place(box, p)
	for i, end := range at.ends {
		if end.inside {
			at.ends[i].picture = around(end.gap, min(end.picture.size().x/2, 0.36*maze.WeaveWidth))
		}
	}
	return at
}

func paintWeave(s ribbonScene, _ bool) {
	s.paint(silhouette(s.Maze.Grid), canvas.Fill(s.Look.ground()))
	s.drawRibbons()
	s.drawBridges(0)
}

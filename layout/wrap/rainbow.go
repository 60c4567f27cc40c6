package wrap

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
)

// rainbow floods a maze with colours that change with the distance walked from its start.
func rainbow() scheme {
	dark := hex(0x2a1458)
	return scheme{
		ground: func(a *artist, whole drawing.Rect) {
			a.Box(whole, 0, canvas.Fill(hex(0x6a35d0)))
			back, _ := whole.CutLeft(a.spine.X)
			a.drawPattern(back, hex(0x7c4be0))
		},
		artwork: drawRainbow,
		title:   lettering{fills: []drawing.Colour{drawing.White, hex(0xffe04a)}, rims: []rim{{hex(0x12082e), 0.09}}, drop: 0.06},
		dark:    dark, bright: hex(0xe8267a),
		titleFrom: 0.1, titleTo: 0.58, badge: drawing.Point{X: 1, Y: 0.74},
		plate: func(a *artist, box drawing.Rect) {
			a.Box(box, 12*a.unit, drawing.Style{Fill: dark, Stroke: drawing.White, Width: 3.4 * a.unit})
		},
	}
}

func drawRainbow(a *artist) {
	const hues = 64
	spectrum := rampOf(0xff2d55, 0xff7a1a, 0xffd21f, 0x5fd335, 0x12c8c0, 0x1e8bff, 0x8a4dff, 0xff4fc3)
	front := a.frontWithBleed()
	a.Box(front, 0, canvas.Fill(hex(0x6a35d0)))
	p := plotOver(a.model(800), front)
	// Ranks, unlike distances, give each hue the same area.
	_, reached := p.Maze.Distances(p.Maze.Start)
	for hue := range hues {
		ink := spectrum.at(drawing.Length(hue) / (hues - 1))
		cells := reached[hue*len(reached)/hues : (hue+1)*len(reached)/hues]
		// The stroke closes the hairlines that a viewer leaves between cells.
		a.Shape(p.ShapeOf(figure.CellsPath(p.Maze, cells), drawing.Style{Fill: ink, Stroke: ink, Width: 0.3}))
	}
	walls := p.ShapeOf(figure.WallPath(p.Maze), canvas.Stroke(a.dark, 0.24*p.pitch()))
	shadow := walls
	shadow.Origin = walls.Origin.Add(0.04*p.pitch(), 0.07*p.pitch())
	walls.Stroke = drawing.White
	a.Shape(shadow)
	a.Shape(walls)
	start, _ := a.pictures()
	a.sticker(start, within(a.stage(), 0.2, 0.56), min(62*a.unit, 0.8*a.stage().H), -6)
}

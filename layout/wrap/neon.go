package wrap

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
)

// neon lights a hard maze up in the dark, for older solvers.
func neon() scheme {
	night, tube := hex(0x0b0c2a), hex(0x19d8ff)
	glow := ramp{night, tube}
	return scheme{
		ground: func(a *artist, whole drawing.Rect) {
			a.Box(whole, 0, canvas.Fill(night))
			back, _ := whole.CutLeft(a.spine.X)
			a.drawPattern(back, hex(0x20246a))
		},
		artwork: drawNeon,
		title: lettering{
			fills: []drawing.Colour{drawing.White},
			rims:  []rim{{glow.at(0.07), 0.2}, {glow.at(0.14), 0.16}, {glow.at(0.25), 0.125}, {glow.at(0.45), 0.09}, {tube, 0.06}},
		},
		dark: night, bright: hex(0xe8267a),
		titleTo: 0.35, badge: drawing.Point{X: 1, Y: 1},
	}
}

func drawNeon(a *artist) {
	const strips = 32
	tubes := rampOf(0x19d8ff, 0x3f8cff, 0xa05cff, 0xff3fa4)
	_, field := a.frontWithBleed().CutTop(a.stage().Y + 7*a.unit)
	field.H = a.stage().Bottom() - field.Y
	p := plotOver(a.model(700), field)
	if isRectangle(p.Maze.Grid) {
		// The maze hangs from its top wall, where most entrances are.
		extent := extentOf(p.Maze)
		p = plotAt(p.Puzzle, field.Centre(), max((field.W-a.Bleed-16*a.unit)/extent.W, min(field.H/extent.H, 0.05*a.unit)))
		p.Origin = drawing.Point{X: p.Origin.X - a.Bleed/2, Y: field.Y + p.pitch()/2 - extent.Y*p.Unit}
	}
	walls := p.ShapeOf(figure.WallPath(p.Maze), drawing.Style{})
	walls.Shared = true
	for i := drawing.Length(0); i < strips; i++ {
		glow := ramp{a.dark, tubes.at(i / (strips - 1))}
		a.Group(drawing.Group{Clip: field.Band(i/strips, min(i+1.2, strips)/strips)}, func() {
			for _, layer := range [...]struct{ light, width drawing.Length }{{0.14, 0.62}, {0.34, 0.38}, {1, 0.19}} {
				walls.Style = canvas.Stroke(glow.at(layer.light), min(layer.width*p.pitch(), 14*layer.width*a.unit))
				a.Shape(walls)
			}
		})
	}
	cells, glow := begun(p.Puzzle), rampOf(0x4a2a20, 0xffb020, 0xfff7b0)
	trail, width := figure.TrailPath(p.Maze, cells), min(p.pitch(), 14*a.unit)
	a.Group(drawing.Group{Clip: field}, func() {
		for _, layer := range [...]struct{ light, width drawing.Length }{{0.05, 0.66}, {0.5, 0.42}, {1, 0.2}} {
			a.Shape(p.ShapeOf(trail, canvas.Stroke(glow.at(layer.light), layer.width*width)))
			a.Circle(p.at(cells[len(cells)-1]), (0.3+layer.width)*width, canvas.Fill(glow.at(layer.light)))
		}
	})
}

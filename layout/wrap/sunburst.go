package wrap

import (
	"math"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// sunburst fans three of the book's pages out on yellow rays.
func sunburst() scheme {
	dark := hex(0x1b2a6b)
	return scheme{
		ground: func(a *artist, whole drawing.Rect) {
			a.Box(whole, 0, canvas.Fill(hex(0x1e9be9)))
			back, _ := whole.CutLeft(a.spine.X)
			a.drawPattern(back, hex(0x46b0f2))
		},
		artwork: drawSunburst,
		title: lettering{
			fills: rampOf(0xff3b3f, 0x1e9be9, 0x35c24a, 0xff8a1e, 0xa45cf0), motley: true,
			rims: []rim{{dark, 0.125}, {drawing.White, 0.075}}, drop: 0.06,
		},
		dark: dark, bright: hex(0xe8262d),
		titleTo: 0.35, badge: drawing.Point{X: 1, Y: 0.47},
	}
}

func drawSunburst(a *artist) {
	const rays = 20
	stage := a.stage()
	centre := stage.Centre()
	a.Box(a.frontWithBleed(), 0, canvas.Fill(hex(0xffdd2e)))
	reach := a.Trim.W + a.Trim.H
	rim := func(turn float64) drawing.Point {
		sin, cos := math.Sincos(turn * 2 * math.Pi / rays)
		return centre.Add(reach*drawing.Length(sin), reach*drawing.Length(cos))
	}
	for i := range rays {
		a.Polygon(canvas.Fill(hex(0xffc21a)), centre, rim(float64(i)-0.25), rim(float64(i)+0.25))
	}

	height := min(0.9*stage.H, 0.8*stage.W)
	page := drawing.Size{W: 0.66 * height, H: 0.82 * height}
	samples := a.samples(3, drawing.Size{W: page.W - 8*a.unit, H: page.H - 8*a.unit})
	for i, side := range [...]drawing.Length{-1, 1} {
		card := around(centre.Add(side*min(0.3*stage.W, 0.6*height), 0.02*height), page.W, page.H)
		a.tilted(card.Centre(), 11*float64(side), func() {
			a.card(card)
			a.drawSample(card.Inset(4*a.unit), samples[min(i+1, len(samples)-1)].Puzzle)
		})
	}
	hero := a.model(110)
	extent := extentOf(hero.Maze)
	card := around(centre, min(max(extent.W/extent.H, 0.8), 1.1)*height, height)
	a.tilted(centre, -3, func() {
		a.card(card)
		a.drawBegun(plotIn(hero, card.Inset(8*a.unit)))
	})
	start, finish := a.pictures()
	side := 0.32 * height
	corner := within(card, -0.06, 0.14)
	a.sticker(start, drawing.Point{X: max(corner.X, stage.X+0.4*side), Y: corner.Y}, side, -8)
	a.sticker(finish, within(card, 1.02, 0.9), 0.28*height, 8)
}

// drawBegun paints a maze in bold walls, with a pencil part of the way through it.
func (a *artist) drawBegun(p plot) {
	cells := begun(p.Puzzle)
	a.Shape(p.ShapeOf(figure.FloorPath(p.Maze), canvas.Fill(hex(0xe3f4ff))))
	a.Shape(p.ShapeOf(figure.WallPath(p.Maze), canvas.Stroke(a.dark, min(0.22*p.pitch(), 3.4*a.unit))))
	a.Shape(p.ShapeOf(figure.TrailPath(p.Maze, cells), canvas.Stroke(a.bright, min(0.32*p.pitch(), 4.4*a.unit))))
	a.drawPencil(p.at(cells[len(cells)-1]), 62*a.unit)
}

func (p plot) at(cell maze.Cell) drawing.Point { return p.At(p.Maze.Grid.Centre(cell)) }

// drawPencil paints a pencil that leans to the right from its tip, and away from the badge.
func (a *artist) drawPencil(tip drawing.Point, length drawing.Length) {
	half := 0.075 * length
	at := func(along, aside drawing.Length) drawing.Point { return tip.Add(along*length, aside*half) }
	part := func(from, to drawing.Length) drawing.Rect {
		return drawing.Rect{X: at(from, 0).X, Y: tip.Y - half, W: (to - from) * length, H: 2 * half}
	}
	edged := func(fill int) drawing.Style {
		return drawing.Style{Fill: hex(fill), Stroke: a.dark, Width: 0.9 * a.unit}
	}
	lean := -38.0
	if tip.Y < within(a.stage(), 0, 0.56).Y {
		lean = 52
	}
	a.tilted(tip, lean, func() {
		a.Polygon(drawing.Style{Fill: drawing.White, Stroke: drawing.White, Width: 3.4 * a.unit}, tip, at(0.2, -1), at(0.99, -1), at(0.99, 1), at(0.2, 1))
		a.Box(part(0.8, 1), half/2, edged(0xff8fa3))
		a.Box(part(0.2, 0.82), 0, edged(0x35c24a))
		a.Line(canvas.Stroke(hex(0x9bea8a), half/2), at(0.26, -0.25), at(0.76, -0.25))
		a.Box(part(0.82, 0.89), 0, edged(0xd5dbe8))
		a.Polygon(edged(0xffdcb0), tip, at(0.2, -1), at(0.2, 1))
		a.Polygon(canvas.Fill(a.dark), tip, at(0.08, -0.4), at(0.08, 0.4))
	})
}

package wrap

import (
	"math"
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// garden grows one of the book's mazes as hedges, seen in perspective under a summer sky.
func garden() scheme {
	dark := hex(0x14306e)
	return scheme{
		ground: drawLandscape, artwork: drawGarden,
		title: lettering{
			fills: []drawing.Colour{hex(0xffe02e), hex(0xff9d1e)},
			rims:  []rim{{dark, 0.115}}, drop: 0.075,
		},
		dark: dark, bright: hex(0xe8262d),
		titleTo: 0.34, badge: drawing.Point{X: 1, Y: 0.48},
	}
}

func drawLandscape(a *artist, whole drawing.Rect) {
	horizon := within(a.stage(), 0, 0.12).Y
	sky, lawn := whole.CutTop(horizon)
	a.wash(sky, rampOf(0x1687ee, 0x4dbbff, 0xc6f0ff))
	for _, cloud := range [...]struct{ x, y, size drawing.Length }{
		{0.04, 0.2, 1}, {0.27, 0.1, 0.7}, {0.44, 0.32, 0.9}, {0.56, 0.7, 1.1}, {0.63, 0.13, 0.8}, {0.97, 0.24, 1.2}, {0.93, 0.68, 0.8},
	} {
		a.drawCloud(within(sky, cloud.x, cloud.y), 22*cloud.size*a.unit)
	}
	for i, ink := range rampOf(0x63c268, 0x8bdc52) {
		var hills canvas.Pen
		const humps = 7
		step, lift := whole.W/(humps-1), drawing.Length(20-8*i)*a.unit
		left := -step * (0.2 + 0.45*drawing.Length(i))
		hills.MoveTo(drawing.Point{X: left, Y: horizon + 1})
		for hump := drawing.Length(0); hump < humps; hump++ {
			hills.QuadTo(drawing.Point{X: left + (hump+0.5)*step, Y: horizon - lift*[2]drawing.Length{1.2, 0.7}[int(hump)%2]}, drawing.Point{X: left + (hump+1)*step, Y: horizon + 1})
		}
		a.Path(&hills, canvas.Fill(ink))
	}
	a.wash(lawn, rampOf(0x8bdc52, 0x6fcf45, 0x45b23c))
}

func (a *artist) drawCloud(centre drawing.Point, radius drawing.Length) {
	white := canvas.Fill(drawing.White)
	a.Box(around(centre, 2*radius, 0.5*radius), radius, white)
	a.Circle(centre.Add(-0.35*radius, -0.2*radius), 0.36*radius, white)
	a.Circle(centre.Add(0.2*radius, -0.28*radius), 0.48*radius, white)
}

// A view shows a maze lying on the lawn, with its first row farthest away.
type view struct {
	extent drawing.Rect // of the maze, in grid units
	field  drawing.Rect // from the far edge to the near one, and as wide as the near one
}

// farScale is the size of things at the far edge, as a share of their size at the near one.
const farScale = 0.58

// scale returns how large things are at a point of the grid, from farScale to 1.
func (v view) scale(p drawing.Point) drawing.Length {
	depth := (v.extent.Bottom() - p.Y) / v.extent.H
	return 1 / (1 + depth*(1/farScale-1))
}

func (v view) onPage(p drawing.Point) drawing.Point {
	scale := v.scale(p)
	return within(v.field, 0.5+scale*(p.X-v.extent.Centre().X)/v.extent.W, (scale-farScale)/(1-farScale))
}

// A terrace is the pieces of some lines that are about equally far away, and so equally thick.
type terrace struct {
	pen   canvas.Pen
	scale drawing.Length
}

// terraces sorts a path's lines by their distance.
func (v view) terraces(path *drawing.Path) []terrace {
	const count, piece = 24, maze.Pitch / 4
	all := make([]terrace, count)
	for i := range all {
		all[i].scale = farScale + (1-farScale)*(drawing.Length(i)+0.5)/count
	}
	eachLine(path, func(from, to drawing.Point) {
		pieces := drawing.Length(math.Ceil(math.Abs(float64(to.Y-from.Y))/piece + 1e-3))
		for i := drawing.Length(0); i < pieces; i++ {
			a, b := between(from, to, i/pieces), between(from, to, (i+1)/pieces)
			index := int((v.scale(between(a, b, 0.5)) - farScale) / (1 - farScale) * count)
			all[min(max(index, 0), count-1)].pen.Polyline(v.onPage(a), v.onPage(b))
		}
	})
	return all
}

func between(from, to drawing.Point, share drawing.Length) drawing.Point {
	return from.Add(share*(to.X-from.X), share*(to.Y-from.Y))
}

// flatness is how far, in grid units, straight pieces may stray from a curve.
const flatness = 4

// eachLine calls line for each straight piece of a path, with its curves flattened.
func eachLine(path *drawing.Path, line func(from, to drawing.Point)) {
	for points, closed := range path.Polylines(drawing.Scaling(1), flatness) {
		for i, to := range points[1:] {
			line(points[i], to)
		}
		if closed {
			line(points[len(points)-1], points[0])
		}
	}
}

func drawGarden(a *artist) {
	stage, hero := a.stage(), a.model(70)
	field := stage.Band(0.23, 0.92)
	v := view{extentOf(hero.Maze), around(field.Centre(), min(1.02*stage.W, 2.1*field.H), field.H)}
	if !isRectangle(hero.Maze.Grid) {
		v.field = around(field.Centre(), 1.2*v.field.W, field.H)
	}
	a.drawMeadow(stage.Band(0.15, 1))
	a.drawHedges(v, hero)

	start, finish := a.pictures()
	side, safe := min(50*a.unit, 0.36*stage.H), a.safe(a.front)
	stand := func(cell maze.Cell, dx, dy drawing.Length) drawing.Point {
		at := v.onPage(drawing.Dot(hero.Maze.Grid.Centre(cell)).Point()).Add(dx*side, dy*side)
		return drawing.Point{X: min(max(at.X, safe.X+0.35*side), safe.Right()-0.35*side), Y: min(max(at.Y, stage.Y+0.62*side), stage.Bottom()-0.4*side)}
	}
	a.sticker(start, stand(hero.Maze.Start, -0.5, -0.35), side, -5)
	a.sticker(finish, stand(hero.Maze.Finish, 0, 0.25), 0.8*side, 6)
}

// drawMeadow scatters flowers over the lawn on either side of the maze.
func (a *artist) drawMeadow(lawn drawing.Rect) {
	const flowers = 130
	inks := rampOf(0xffffff, 0xff7aa8, 0xffffff, 0xffe04a)
	lawn.X, lawn.W = a.front.X, a.front.W
	for i := range flowers {
		// Steps by these two irrationals spread points evenly without lining them up.
		_, across := math.Modf(0.7548777 * float64(i))
		_, down := math.Modf(0.5698403 * float64(i))
		centre, radius := within(lawn, drawing.Length(across), drawing.Length(down)), drawing.Length(0.7+down)*a.unit
		var pen canvas.Pen
		for petal := range slices.Chunk(canvas.StarCorners(centre, 1.15*radius), 2) {
			pen.Circle(petal[0], 0.72*radius)
		}
		a.Path(&pen, canvas.Fill(inks[i%len(inks)]))
		a.Circle(centre, 0.6*radius, canvas.Fill(hex(0xff9d1e)))
	}
}

// drawHedges paints a maze's floor, a trail, and its walls in layers from the ground up.
func (a *artist) drawHedges(v view, p figure.Puzzle) {
	pitch := min(maze.Pitch*v.field.W/v.extent.W, maze.Pitch*1.6*v.field.H/v.extent.H, 28*a.unit)
	var sand canvas.Pen
	for points := range figure.FloorPath(p.Maze).Polylines(drawing.Scaling(1), flatness) {
		for i, point := range points {
			points[i] = v.onPage(point)
		}
		sand.Polyline(points...)
		sand.Close()
	}
	a.Path(&sand, drawing.Style{Fill: hex(0xfff0bd), Stroke: hex(0xfff0bd), Width: 0.3*pitch + 5*a.unit})
	walls, width, height := v.terraces(figure.WallPath(p.Maze)), 0.27*pitch, 0.2*pitch
	a.drawTerraces(walls, canvas.Stroke(hex(0xe8c987), width), drawing.Point{X: 0.1 * pitch, Y: 0.04 * pitch})
	// Raising the trail to half the hedges' height keeps it in sight.
	a.drawTerraces(v.terraces(figure.TrailPath(p.Maze, begun(p))), canvas.Stroke(a.bright, 0.19*pitch), drawing.Point{Y: -height / 2})
	const layers = 4
	sides := rampOf(0x0a4a28, 0x1a8034)
	for i := drawing.Length(0); i <= layers; i++ {
		a.drawTerraces(walls, leafy(sides.at(i/layers), width, 0.5), drawing.Point{Y: -height * i / layers})
	}
	a.drawTerraces(walls, canvas.Stroke(hex(0x36b23a), 0.7*width), drawing.Point{Y: -1.12 * height})
	a.drawTerraces(walls, leafy(hex(0x36b23a), 0.92*width, 0.55), drawing.Point{Y: -1.12 * height})
	a.drawTerraces(walls, leafy(hex(0x62d449), 0.42*width, 1.2), drawing.Point{X: -0.1 * width, Y: -1.12*height - 0.12*width})
}

// leafy returns a stroke of dots so many widths apart, whose edge is as bumpy as a hedge's.
func leafy(ink drawing.Colour, width, apart drawing.Length) drawing.Style {
	return drawing.Style{Stroke: ink, Width: width, Gap: apart * width}
}

// drawTerraces strokes lines in a style and with a shift that shrink with distance.
func (a *artist) drawTerraces(all []terrace, style drawing.Style, shift drawing.Point) {
	for i := range all {
		scale, near := all[i].scale, style
		near.Width, near.Gap = scale*style.Width, scale*style.Gap
		a.Group(drawing.Group{Shift: drawing.Point{X: scale * shift.X, Y: scale * shift.Y}}, func() { a.Path(&all[i].pen, near) })
	}
}

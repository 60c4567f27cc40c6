package layout

import (
	"math"
	"strconv"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// drawCover draws the front of a book, or of a pupil's packet: within a frame
// of maze, the title, a maze that someone has begun, and a place for a name.
func (s *sheet) drawCover(pupil string, items []item) {
	unit := span(s.box.Size()) / 224 // 1 on A4, and without limits, since a cover is all picture
	var inner drawing.Rect
	if art := s.book.Art; len(art) > 1 && art[1].Maze != nil && art[1].Maze.Grid.Plan().Tiling == maze.Square {
		inner = figure.DrawFrame(s.Canvas, s.box, art[1].Maze, 6.2*unit, s.palette().frame).Inset(5 * unit)
	} else {
		inner = s.drawBorder()
	}
	title, stage, name := inner.Band(0, 0.31), inner.Band(0.315, 0.925), centred(inner.Band(0.94, 0.995), 0.92*inner.W)
	if inner.W > 1.1*inner.H {
		var column drawing.Rect
		column, stage = inner.CutLeft(0.47 * inner.W)
		column.W -= 6 * unit
		title, name = column.Band(0.04, 0.78), column.Band(0.86, 0.96)
	}
	s.drawCoverTitle(title, unit)
	if puzzle, ok := s.showpiece(items); ok && figure.IsOpenAtTop(puzzle) {
		s.drawShowpiece(puzzle, stage, len(items))
	} else if ok {
		figure.Draw(s.Canvas, stage, puzzle, false)
	}
	t := canvas.Type{Size: 6.5 * unit, Bold: true, Align: canvas.Centre, Colour: s.palette().heading}
	switch {
	case pupil != "":
		t.Size = 10 * unit
		s.Heading(pupil, name, t)
	case !s.book.Parts.BelongsTo:
		s.drawBlank(s.Label("name"), name, t)
	}
}

func (s *sheet) drawCoverTitle(room drawing.Rect, unit drawing.Length) {
	var blocks []canvas.Block
	height := drawing.Length(0)
	for _, line := range [...]struct {
		text        string
		size, share drawing.Length
	}{{s.book.Subtitle, 6.6 * unit, 0.22}, {s.book.Author, 5.2 * unit, 0.12}} {
		block := s.Balance(line.text, drawing.Size{W: room.W, H: line.share * room.H}, canvas.Type{Size: line.size, Align: canvas.Centre})
		blocks, height = append(blocks, block), height+block.Height()
	}
	t := canvas.Type{Size: 31 * unit, Bold: true, Tight: true, Align: canvas.Centre, Colour: s.palette().heading}
	title := s.Wrap(s.title(), drawing.Size{W: room.W - 0.16*t.Size, H: room.H - height}, t)
	room.Y += 0.45 * (room.H - height - title.Height())
	room.H = title.Height() + 1e-3
	s.drawDisplay(s.title(), room, t)
	room.Y += room.H
	for _, block := range blocks {
		room.Y += s.Block(block, room).H
	}
}

// drawShowpiece draws a round maze, and fills the corners around it: the
// start picture on its way in, stars, a pencil, and the number of mazes.
func (s *sheet) drawShowpiece(puzzle figure.Puzzle, stage drawing.Rect, mazes int) {
	side := min(stage.W, stage.H)
	box := canvas.Square(stage.Centre(), side)
	at := func(x, y drawing.Length) drawing.Point { return drawing.Point{X: box.X + x*side, Y: box.Y + y*side} }
	start, finish := s.pictures()
	inks := s.palette()
	puzzle.Look = figure.Look{Heavy: true, Colour: s.Colour, Finish: finish}
	figure.DrawBegun(s.Canvas, canvas.Square(at(0.485, 0.53), 0.83*side), puzzle, at(0.75, 0.07))
	// Most pictograms face left, so from here they look toward the entrance.
	s.Pictogram(start, canvas.Square(at(0.895, 0.105), 0.21*side), inks.heading)
	s.Pictogram("✏", canvas.Square(at(0.075, 0.92), 0.14*side), inks.heading)
	star := drawing.Style{Fill: inks.accent, Stroke: inks.heading, Width: 0.005 * side}
	s.Star(at(0.12, 0.1), 0.065*side, drawing.Style{Stroke: inks.heading, Width: 0.007 * side})
	s.Star(at(0.24, 0.05), 0.03*side, star)
	s.Star(at(0.045, 0.22), 0.036*side, star)
	radius := 0.105 * side
	if word := s.Width(s.Label("cover_mazes"), canvas.Type{Size: 5 * drawing.Pt, Bold: true}); mazes < 2 || 0.3*radius < s.LeastType || word > 1.36*radius {
		s.Star(at(0.92, 0.92), 0.06*side, star)
		return
	}
	centre := at(0.895, 0.905)
	s.drawSeal(centre, radius)
	t := canvas.Type{Size: radius, Bold: true, Align: canvas.Centre, Colour: drawing.White}
	s.Fit(strconv.Itoa(mazes), canvas.Square(centre.Add(0, -0.2*radius), 1.15*radius), t)
	t.Size = 0.36 * radius
	s.Fit(s.Label("cover_mazes"), canvas.Square(centre.Add(0, 0.38*radius), 1.36*radius), t)
}

// drawSeal draws a solid disc with a toothed edge.
func (s *sheet) drawSeal(centre drawing.Point, radius drawing.Length) {
	const teeth = 18
	corners := make([]drawing.Point, 2*teeth)
	for i := range corners {
		sin, cos := math.Sincos(float64(i) * math.Pi / teeth)
		reach := radius * [2]drawing.Length{0.97, 0.85}[i%2]
		corners[i] = centre.Add(reach*drawing.Length(sin), reach*drawing.Length(cos))
	}
	ink := s.palette().heading
	s.Polygon(drawing.Style{Fill: ink, Stroke: ink, Width: 0.06 * radius}, corners...)
}

package layout

import (
	"strconv"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
)

// drawCover draws the front of a book, or of a pupil's packet: a pale maze over the whole
// page, and on it the title, a maze that someone has begun to solve, and a place for a name.
func (s *sheet) drawCover(pupil string, items []item) {
	unit := span(s.box.Size()) / 224 // 1 on A4, with no limits, since a cover is all picture
	page := s.box.Inset(0.8 * unit)
	if art := s.book.Art; len(art) > 1 && art[1].Maze != nil {
		figure.DrawBackdrop(s.Canvas, page, art[1].Maze, 10*unit, s.palette().pale)
	}
	inner := page.Inset(9 * unit)
	plate, stage, name := band(inner, 0, 0.245), band(inner, 0.27, 0.895), centred(band(inner, 0.915, 1), 0.86*inner.W)
	if page.W > 1.1*page.H {
		var column drawing.Rect
		column, stage = inner.CutLeft(0.42 * inner.W)
		_, stage = stage.CutLeft(5 * unit)
		plate, name = band(column, 0.04, 0.66), band(column, 0.8, 0.96)
	}
	s.drawTitlePlate(plate, unit)
	if puzzle, ok := s.showpiece(items); ok {
		s.drawShowpiece(puzzle, stage, unit, len(items))
	}
	s.drawPlate(name, min(name.H/2, 12*unit), unit)
	name = centred(band(name, 0.1, 0.9), name.W-16*unit)
	if pupil != "" {
		s.Heading(pupil, name, canvas.Type{Size: 9 * unit, Bold: true, Align: canvas.Centre, Colour: s.palette().heading})
	} else if !s.book.Parts.BelongsTo {
		s.drawBlank(s.Label("name"), name, canvas.Type{Size: 6 * unit, Bold: true, Colour: s.palette().heading})
	} else {
		s.drawChase(band(name, 0.1, 0.9))
	}
}

// drawPlate draws a white panel that stands out from the backdrop.
func (s *sheet) drawPlate(box drawing.Rect, radius, unit drawing.Length) {
	s.Box(box.Inset(-2.4*unit), radius+2.4*unit, canvas.Fill(drawing.White))
	s.Box(box, radius, canvas.Stroke(s.palette().heading, 1.2*unit))
}

func (s *sheet) drawTitlePlate(plate drawing.Rect, unit drawing.Length) {
	s.drawPlate(plate, 9*unit, unit)
	room := centred(plate.Inset(4*unit), plate.W-14*unit)
	var blocks []canvas.Block
	height := drawing.Length(0)
	for _, line := range [...]struct {
		text        string
		size, share drawing.Length
	}{{s.book.Subtitle, 6.6 * unit, 0.26}, {s.book.Author, 5.2 * unit, 0.15}} {
		block := s.Wrap(line.text, drawing.Size{W: room.W, H: line.share * room.H}, canvas.Type{Size: line.size, Align: canvas.Centre})
		blocks, height = append(blocks, block), height+block.Height()
	}
	t := canvas.Type{Size: 26 * unit, Bold: true, Align: canvas.Centre, Colour: s.palette().heading}
	title := s.Wrap(s.title(), drawing.Size{W: room.W, H: room.H - height}, t)
	room.Y += 0.42 * (room.H - height - title.Height())
	room.H = title.Height()
	s.Heading(s.title(), room, t)
	room.Y += room.H
	for _, block := range blocks {
		room.Y += s.Block(block, room).H
	}
}

// drawShowpiece draws the cover's maze on a plate of its own, with the book's two pictures and a count of its mazes.
func (s *sheet) drawShowpiece(puzzle figure.Puzzle, stage drawing.Rect, unit drawing.Length, mazes int) {
	side := min(stage.W, stage.H)
	plate := canvas.Square(stage.Centre(), side)
	start, finish := s.pictures()
	puzzle.Look = figure.Look{Heavy: true, Colour: s.Colour, Finish: finish}
	box := plate.Inset(0.035 * side)
	if figure.IsRound(puzzle) {
		s.Circle(plate.Centre(), side/2, canvas.Fill(drawing.White))
	} else {
		s.drawPlate(plate.Inset(0.06*side), 9*unit, unit)
		box = plate.Inset(0.17 * side)
	}
	figure.DrawBegun(s.Canvas, box, puzzle)
	radius, ink := 0.135*side, s.palette().heading
	roundel := func(centre drawing.Point) drawing.Rect {
		s.Circle(centre, radius+2.4*unit, canvas.Fill(drawing.White))
		s.Circle(centre, radius, canvas.Stroke(ink, 1.2*unit))
		return canvas.Square(centre, 1.36*radius)
	}
	reach := min(stage.W/2-radius, side/2)
	s.Pictogram(start, roundel(plate.Centre().Add(-reach, radius-side/2)), ink)
	badge := roundel(plate.Centre().Add(reach, side/2-radius))
	if mazes < 2 || badge.H < 3*s.LeastType {
		s.Pictogram(finish, badge, ink)
		return
	}
	s.Fit(strconv.Itoa(mazes), band(badge, -0.08, 0.72), canvas.Type{Size: radius, Bold: true, Align: canvas.Centre, Colour: ink})
	s.Fit(s.Label("cover_mazes"), band(badge, 0.66, 1), canvas.Type{Size: radius, Bold: true, Align: canvas.Centre, Colour: ink})
}

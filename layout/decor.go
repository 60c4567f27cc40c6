package layout

import (
	"cmp"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

// pictures returns the book's start and finish pictures. A book with arrows alone borrows two.
func (s *sheet) pictures() (start, finish string) {
	look := s.book.look()
	return cmp.Or(look.Start, "🚩"), cmp.Or(look.Finish, "🏁")
}

// drawBorder frames the whole page, and returns the room inside.
func (s *sheet) drawBorder() drawing.Rect {
	inks, unit := s.palette(), s.scale
	s.Box(s.box.Inset(0.7*unit), 9*unit, canvas.Stroke(inks.heading, 1.4*unit))
	dots := drawing.Style{Stroke: inks.frame, Width: 1.5 * unit, Gap: 3.6 * unit}
	s.Box(s.box.Inset(4.6*unit), 5.5*unit, dots)
	return s.box.Inset(11 * unit)
}

// drawDisplay sets a title in hollow letters, which spare toner and ask to be coloured in.
func (s *sheet) drawDisplay(text string, box drawing.Rect, t canvas.Type) {
	fill := drawing.White
	if s.Colour {
		fill = s.palette().accent
	}
	// The outline and its shadow reach beyond the letters.
	box = centred(box, box.W-0.16*t.Size)
	if s.TextSize > 0 {
		s.Heading(text, box, t) // Solid letters are easier to see.
		return
	}
	s.Emboss(fill, func() { s.Heading(text, box, t) })
}

// drawSparkles scatters stars on either side of something that is about reach across.
func (s *sheet) drawSparkles(centre drawing.Point, reach drawing.Length) {
	inks := s.palette()
	for i, star := range [...]struct{ x, y, radius drawing.Length }{{0.85, -0.22, 0.15}, {1.25, 0.1, 0.11}, {0.88, 0.3, 0.08}} {
		style := drawing.Style{Stroke: inks.heading, Width: 0.5 * s.scale}
		if i != 1 || s.Colour {
			style.Fill = inks.accent
		}
		s.Star(centre.Add(-star.x*reach, star.y*reach), star.radius*reach, style)
		s.Star(centre.Add(star.x*reach, star.y*reach), star.radius*reach, style)
	}
}

// drawChase draws the start picture, a winding trail of dots, and the finish picture.
func (s *sheet) drawChase(box drawing.Rect) {
	side := min(box.H, box.W/4)
	start, finish := s.pictures()
	left, right := drawing.Point{X: box.X + side/2, Y: box.Centre().Y}, drawing.Point{X: box.Right() - side/2, Y: box.Centre().Y}
	s.Pictogram(start, canvas.Square(left, side), s.palette().heading)
	s.Pictogram(finish, canvas.Square(right, side), s.palette().heading)
	from, to := left.Add(0.7*side, 0), right.Add(-0.7*side, 0)
	const waves = 4
	step := (to.X - from.X) / waves
	var trail canvas.Pen
	trail.MoveTo(from)
	for i, lift := drawing.Length(0), 0.4*min(side, 1.5*step); i < waves; i, lift = i+1, -lift {
		trail.QuadTo(from.Add((i+0.5)*step, lift), from.Add((i+1)*step, 0))
	}
	s.Path(&trail, drawing.Style{Stroke: s.palette().heading, Width: side / 18, Gap: side / 7})
}

// drawOwnMaze draws a field of dots to be joined into a maze.
func (s *sheet) drawOwnMaze() {
	body := s.drawHeading(s.Label("own_maze"))
	hint := s.Paragraph(s.Label("own_maze_hint"), body, s.plain(bodyPoints, canvas.Centre))
	_, body = body.CutTop(max(hint.H, 2.4*s.line(bodyPoints)))
	const mostDots = 40
	side := min(15*s.scale, body.H/6)
	pitch := max(11*s.scale, max(body.W, body.H)/mostDots)
	columns, rows := int((body.W-2)/pitch), int((body.H-2*side-4)/pitch)
	if min(columns, rows) < 2 {
		return
	}
	field := centred(body, drawing.Length(columns)*pitch)
	field.H = drawing.Length(rows) * pitch
	field.Y += (body.H - field.H) / 2
	var dots canvas.Pen
	for i := range (columns - 1) * (rows - 1) {
		dots.Circle(drawing.Point{X: field.X + drawing.Length(i%(columns-1)+1)*pitch, Y: field.Y + drawing.Length(i/(columns-1)+1)*pitch}, 0.55*s.scale)
	}
	ink := s.palette().heading
	s.Path(&dots, canvas.Fill(ink))
	topLeft, bottomRight := drawing.Point{X: field.X, Y: field.Y}, drawing.Point{X: field.Right(), Y: field.Bottom()}
	wall := canvas.Stroke(ink, 0.9*s.scale)
	s.Line(wall, topLeft.Add(pitch, 0), topLeft.Add(field.W, 0), bottomRight)
	s.Line(wall, topLeft, topLeft.Add(0, field.H), bottomRight.Add(-pitch, 0))
	start, finish := s.pictures()
	s.Arrow(topLeft.Add(pitch/2, -0.8*side), topLeft.Add(pitch/2, -0.2*side), 0.44*side, ink)
	s.Pictogram(start, canvas.Square(topLeft.Add(pitch/2+0.85*side, -side/2-1.8), side), ink)
	s.Arrow(bottomRight.Add(-pitch/2, 0.2*side), bottomRight.Add(-pitch/2, 0.8*side), 0.44*side, ink)
	s.Pictogram(finish, canvas.Square(bottomRight.Add(-pitch/2-0.85*side, side/2+1.8), side), ink)
}

// drawNotes draws a ruled page.
func (s *sheet) drawNotes() {
	body := s.drawHeading(s.Label("notes"))
	spacing := max(10*s.scale, s.line(headPoints))
	for y := body.Y + spacing; y < body.Bottom(); y += spacing {
		s.rule(body.X, body.Right(), y)
	}
}

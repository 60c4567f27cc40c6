package layout

import (
	"strconv"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

// A sheet is one page being drawn.
type sheet struct {
	*canvas.Canvas
	frame
	book         *Book
	box          drawing.Rect // within the margins
	index, folio int
}

// A palette is the inks of everything but the puzzles.
type palette struct{ heading, accent, frame drawing.Colour }

func (s *sheet) palette() palette {
	if s.Colour {
		return palette{heading: drawing.RGB(24, 48, 96), accent: drawing.RGB(255, 190, 40), frame: drawing.RGB(40, 160, 200)}
	}
	return palette{heading: drawing.Black, accent: drawing.Black, frame: drawing.Grey(130)}
}

func (s *sheet) plain(points drawing.Length, align canvas.Align) canvas.Type {
	return canvas.Type{Size: s.size(points), Align: align}
}

func (s *sheet) bold(points drawing.Length, align canvas.Align) canvas.Type {
	return canvas.Type{Size: s.size(points), Align: align, Bold: true, Colour: s.palette().heading}
}

// outline returns a white area with a line around it that is so many millimetres thick on A4.
func (s *sheet) outline(width drawing.Length) drawing.Style {
	return drawing.Style{Fill: drawing.White, Stroke: s.palette().heading, Width: width * s.scale}
}

// rule draws a thin line across the page.
func (s *sheet) rule(left, right, y drawing.Length) {
	s.Line(drawing.Style{Stroke: drawing.Black, Width: 0.25, Ends: drawing.Butt}, drawing.Point{X: left, Y: y}, drawing.Point{X: right, Y: y})
}

// link makes a box lead to a page, counted from 1.
func (s *sheet) link(box drawing.Rect, page int) {
	if !s.Shop.NoLinks && box.W > 0 {
		s.Link(box, page-1)
	}
}

// fits reports whether text can go on one line without being cut short.
func (s *sheet) fits(text string, width drawing.Length, t canvas.Type) bool {
	t.Size *= 0.8
	return s.Width(text, t) <= width
}

// drawFoot prints the page number, and returns the room on either side of it and the rest of the page.
func (s *sheet) drawFoot() (left, right, body drawing.Rect) {
	foot, body := s.cutFoot(s.box)
	number := s.Text(strconv.Itoa(s.folio), foot.Centre(), s.bold(footPoints+2, canvas.Centre))
	side := (foot.W-number.W)/2 - 4*s.scale
	left, _ = foot.CutLeft(side)
	right, _ = foot.CutRight(side)
	return left, right, body
}

// drawHead prints a line at the left of the head and a lighter one at its right, and rules it off.
func (s *sheet) drawHead(body drawing.Rect, main, aside string, t canvas.Type) (rest drawing.Rect) {
	head, rest := s.cutHead(body)
	s.rule(head.X, head.Right(), head.Bottom()+0.8*s.scale)
	if aside != "" {
		room := head.W
		if main != "" {
			room = max(0.4*head.W, head.W-s.Width(main, t)-6*s.scale)
		}
		box, _ := head.CutRight(room)
		head.W -= s.Fit(aside, box, s.plain(bodyPoints-1, canvas.Right)).W + 5*s.scale
	}
	s.Fit(main, head, t)
	return rest
}

// drawHeading starts a page of front or back matter, and returns the room below.
func (s *sheet) drawHeading(text string) drawing.Rect {
	_, _, body := s.drawFoot()
	head, body := body.CutTop(s.line(headingPoints))
	s.Fit(text, head, s.bold(headingPoints, canvas.Centre))
	ornament, body := body.CutTop(10 * s.scale)
	s.drawOrnament(ornament.Centre().Add(0, -s.scale), min(56*s.scale, body.W))
	return body
}

// drawOrnament draws a strip of maze, centred on a point.
func (s *sheet) drawOrnament(centre drawing.Point, width drawing.Length) {
	// One repeat of a Greek key, in steps.
	key := [...][2]drawing.Length{{0, 2}, {0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {3, 2}}
	step := 1.5 * s.scale
	repeats := int(width/(3*step)) - 1
	origin := centre.Add(-step*(3*drawing.Length(repeats)-1)/2, -step)
	points := []drawing.Point{origin.Add(-step, 2*step)}
	for i := range repeats {
		for _, corner := range key {
			points = append(points, origin.Add(step*(corner[0]+3*drawing.Length(i)), step*corner[1]))
		}
	}
	s.Line(canvas.Stroke(s.palette().heading, 0.4*s.scale), points...)
}

// drawBlank prints a label and a line to write on.
func (s *sheet) drawBlank(label string, box drawing.Rect, t canvas.Type) {
	room, _ := box.CutLeft(0.75 * box.W)
	t.Align = canvas.Left
	_, rest := box.CutLeft(s.Fit(label, room, t).W + 2*s.scale)
	s.rule(rest.X, rest.Right(), box.Centre().Y+0.5*t.Size)
}

// drawStars shows a level as five stars, of which each level fills a half. It fills the box's width.
func (s *sheet) drawStars(level int, box drawing.Rect) {
	step, inks := box.W/5, s.palette()
	var outlines, filled canvas.Pen
	for i := range 5 {
		corners := canvas.StarCorners(drawing.Point{X: box.X + (drawing.Length(i)+0.5)*step, Y: box.Centre().Y + 0.04*step}, 0.44*step)
		outlines.Polyline(corners...)
		outlines.Close()
		if level == 2*i+1 {
			filled.Polyline(append(corners[5:], corners[0])...)
		} else if level > 2*i {
			filled.Polyline(corners...)
		}
	}
	s.Path(&filled, canvas.Fill(inks.accent))
	s.Path(&outlines, canvas.Stroke(inks.heading, 0.055*step))
}

// centred returns a box of some width in the middle of another.
func centred(box drawing.Rect, width drawing.Length) drawing.Rect {
	width = min(width, box.W)
	return drawing.Rect{X: box.X + (box.W-width)/2, Y: box.Y, W: width, H: box.H}
}

package layout

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

// addTeachersPages adds the class overview, and then each pupil's answers from the top of a page.
func (b *binder) addTeachersPages() {
	v, title := b.keys, b.kit.Label("class_overview")
	_, body := b.cutFoot(b.area(0))
	_, body = b.cutHead(body)
	v.mark(title, 0)
	packets := slices.DeleteFunc(slices.Clone(b.chapters), func(items []item) bool { return len(items) == 0 })
	for rows := range slices.Chunk(packets, max(int(body.H/b.overviewRow())-1, 1)) {
		v.add(title, func(s *sheet) { s.drawOverview(rows) })
	}
	for _, items := range packets {
		v.mark(items[0].chapter.Pupil, 0)
		b.addKeys(items, false)
	}
}

// overviewRow is the height of a row: enough to write in, yet a class of thirty fits on A4 or Letter.
func (f frame) overviewRow() drawing.Length { return max(7.3, 1.15*f.line(bodyPoints-1)) }

// levelsOf returns the level of some puzzles, or their range of levels.
func levelsOf(items []item) (lowest, highest int) {
	lowest = items[0].Level
	for _, it := range items {
		lowest, highest = min(lowest, it.Level), max(highest, it.Level)
	}
	return lowest, highest
}

// drawOverview draws a table with a row for each pupil, and a box to mark each maze in.
func (s *sheet) drawOverview(packets [][]item) {
	_, _, body := s.drawFoot()
	body = s.drawHead(body, s.Label("class_overview"), s.book.Title, s.bold(headPoints, canvas.Left))
	body = body.Inset(0.3)
	mazes := 0
	for _, items := range packets {
		mazes = max(mazes, len(items))
	}
	headings, widths := s.overviewColumns(body.W, mazes)
	table, _ := body.CutTop(s.overviewRow() * drawing.Length(len(packets)+1))
	row, _ := table.CutTop(s.overviewRow())
	s.Box(row, 0, canvas.Fill(drawing.Grey(225)))
	s.drawOverviewRow(row, widths, headings, s.bold(bodyPoints-2, canvas.Left))
	for _, items := range packets {
		row.Y += row.H
		s.rule(row.X, row.Right(), row.Y)
		level := ""
		if lowest, highest := levelsOf(items); highest > lowest {
			level = fmt.Sprintf("%d–%d", lowest, highest)
		} else if highest > 0 {
			level = strconv.Itoa(highest)
		}
		texts := []string{items[0].chapter.Pupil, level, strconv.Itoa(items[0].AnswerPage)}
		s.drawOverviewRow(row, widths, texts, s.plain(bodyPoints-1, canvas.Left))
		s.link(row, items[0].AnswerPage)
	}
	x := table.X
	for _, width := range widths[:len(widths)-1] {
		x += width
		s.Line(drawing.Style{Stroke: drawing.Black, Width: 0.2, Ends: drawing.Butt}, drawing.Point{X: x, Y: table.Y}, drawing.Point{X: x, Y: table.Bottom()})
	}
	s.Box(table, 0, canvas.Stroke(drawing.Black, 0.45))
}

// overviewColumns gives each maze a column of its own if all of them fit, and leaves the rest for remarks.
func (s *sheet) overviewColumns(width drawing.Length, mazes int) (headings []string, widths []drawing.Length) {
	headings = []string{s.Label("name"), s.Label("level"), s.Label("answers")}
	widths = []drawing.Length{0.3 * width, 0, 0}
	rest := width - widths[0]
	for i := 1; i <= 2; i++ {
		widths[i] = min(s.Width(headings[i], s.bold(bodyPoints-2, canvas.Left))+4*s.scale, 0.32*width)
		rest -= widths[i]
	}
	if box := min(rest/drawing.Length(mazes), 9*s.scale); box >= 1.7*s.size(bodyPoints-2) {
		for number := range mazes {
			headings, widths, rest = append(headings, strconv.Itoa(number+1)), append(widths, box), rest-box
		}
	}
	if rest < 0.12*width {
		widths[0] += rest
		return headings, widths
	}
	return append(headings, s.Label("notes")), append(widths, rest)
}

func (s *sheet) drawOverviewRow(row drawing.Rect, widths []drawing.Length, texts []string, t canvas.Type) {
	for i, text := range texts {
		var cell drawing.Rect
		cell, row = row.CutLeft(widths[i])
		padding := 1.6 * s.scale
		if i > 0 {
			t.Align, padding = canvas.Centre, 0.4
		}
		s.Heading(text, centred(cell, cell.W-2*padding), t)
	}
}

// drawCertificate draws the page that ends a packet. Without a pupil it has a line for the name.
func (s *sheet) drawCertificate(pupil string, mazes int) {
	box := s.drawBorder()
	ink := s.palette().heading
	s.Pictogram("🏆", box.Band(0.04, 0.25), ink)
	trophy := box.Band(0.04, 0.25)
	s.drawSparkles(trophy.Centre(), min(trophy.H, 0.26*box.W))
	s.drawDisplay(s.Label("certificate"), box.Band(0.27, 0.41), s.bold(58, canvas.Centre))
	s.Heading(s.Label("certificate_for"), box.Band(0.41, 0.48), s.plain(16, canvas.Centre))
	name := centred(box.Band(0.48, 0.61), 0.86*box.W)
	s.Heading(pupil, name.Band(0, 0.94), s.bold(34, canvas.Centre))
	s.rule(name.X, name.Right(), name.Bottom())
	key := "certificate_mazes"
	if mazes == 1 {
		key = "certificate_maze"
	}
	s.Heading(s.Label(key, "count", mazes), box.Band(0.62, 0.73), s.plain(18, canvas.Centre))
	s.drawChase(centred(box.Band(0.75, 0.85), 0.62*box.W))
	signed, date := centred(box.Band(0.9, 0.98), 0.94*box.W).CutLeft(0.54 * box.W)
	signed.W -= 6 * s.scale
	s.drawBlank(s.Label("signed"), signed, s.plain(bodyPoints, canvas.Left))
	s.drawBlank(s.Label("date"), date, s.plain(bodyPoints, canvas.Left))
}

package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
)

func (s *sheet) title() string { return cmp.Or(s.book.Title, s.Label("title")) }

// showpiece returns the maze for a cover or a title page.
func (s *sheet) showpiece(items []item) (figure.Puzzle, bool) {
	if len(s.book.Art) > 0 {
		return s.book.Art[0], true
	}
	if i := slices.IndexFunc(items, func(it item) bool { return it.Maze != nil }); i >= 0 {
		return items[i].Puzzle, true
	}
	return figure.Puzzle{}, false
}

func (s *sheet) drawTitlePage(items []item) {
	s.drawDisplay(s.title(), s.box.Band(0.05, 0.27), s.bold(68, canvas.Centre))
	s.drawOrnament(s.box.Band(0.27, 0.31).Centre(), min(80*s.scale, s.box.W))
	s.Heading(s.book.Subtitle, s.box.Band(0.32, 0.41), s.plain(20, canvas.Centre))
	if puzzle, ok := s.showpiece(items); ok {
		figure.Draw(s.Canvas, centred(s.box.Band(0.43, 0.86), 0.7*s.box.W), puzzle, false)
	}
	s.Heading(s.book.Author, s.box.Band(0.89, 0.98), s.bold(20, canvas.Centre))
}

// drawCopyright sets the small print at the foot of its page.
func (s *sheet) drawCopyright() {
	book := s.book
	notice := book.Copyright
	if notice == "" && book.Author != "" {
		notice = "© " + book.Author
	}
	paragraphs := []string{strings.TrimSpace(s.title() + "\n" + book.Subtitle), notice}
	if book.ISBN != "" {
		paragraphs = append(paragraphs, s.Label("isbn", "number", book.ISBN))
	}
	paragraphs = slices.DeleteFunc(paragraphs, func(text string) bool { return text == "" })
	block := s.Wrap(strings.Join(paragraphs, "\n\n"), s.box.Size(), s.plain(11, canvas.Centre))
	foot, _ := s.box.CutBottom(block.Height())
	s.Block(block, foot)
}

func (s *sheet) drawBelongsTo() {
	box := s.drawBorder()
	picture := box.Band(0.14, 0.32)
	s.Pictogram("✏", centred(picture, 0.26*box.W), s.palette().heading)
	s.drawSparkles(picture.Centre(), min(picture.H, 0.26*box.W))
	s.Heading(s.Label("belongs_to"), box.Band(0.37, 0.52), s.bold(34, canvas.Centre))
	line := centred(box.Band(0.5, 0.64), 0.8*box.W)
	s.rule(line.X, line.Right(), line.Bottom())
	s.drawChase(centred(box.Band(0.74, 0.86), 0.7*box.W))
}

// A contentsRow is a line of the table of contents.
type contentsRow struct {
	title string
	page  int // from 1
}

func (f frame) contentsRowHeight() drawing.Length { return 1.6 * f.line(headPoints) }

// addContents keeps pages for the contents, whose rows are known once the whole book is bound.
func (b *binder) addContents() {
	rows := 0
	for _, listed := range [...]bool{b.book.Parts.HowTo, b.book.Answers != None && b.book.Answers != Separate} {
		if listed {
			rows++
		}
	}
	for _, items := range b.chapters {
		rows += min(len(items), 1)
	}
	_, body := b.cutFoot(b.area(0))
	perPage := max(int((body.H-b.line(headingPoints)-10*b.scale)/b.contentsRowHeight()), 1)
	title := b.kit.Label("contents")
	b.main.mark(title, 0)
	for first := 0; first < rows; first += perPage {
		b.main.add(title, func(s *sheet) {
			s.drawContents(b.contents[min(first, len(b.contents)):min(first+perPage, len(b.contents))])
		})
	}
}

func (s *sheet) drawContents(rows []contentsRow) {
	body := s.drawHeading(s.Label("contents"))
	body = centred(body, max(0.84*body.W, 24*s.size(headPoints)))
	for _, row := range rows {
		var line drawing.Rect
		line, body = body.CutTop(s.contentsRowHeight())
		number := s.Fit(strconv.Itoa(row.page), line, s.bold(headPoints, canvas.Right))
		room, _ := line.CutLeft(line.W - number.W - 8*s.scale)
		title := s.Fit(row.title, room, s.plain(headPoints, canvas.Left))
		// The leader starts at the number, so that the dots of all rows end alike.
		y := line.Centre().Y + 0.3*s.size(headPoints)
		s.Line(drawing.Style{Stroke: drawing.Black, Width: 0.5 * s.scale, Gap: 2 * s.scale},
			drawing.Point{X: number.X - 3*s.scale, Y: y}, drawing.Point{X: title.Right() + 3*s.scale, Y: y})
		s.link(line, row.page)
	}
	if body.H > 50*s.scale {
		foot, _ := body.CutBottom(40 * s.scale)
		s.drawChase(centred(foot.Band(0, 0.6), 0.75*foot.W))
	}
}

// drawOpener draws the page that starts a chapter.
func (s *sheet) drawOpener(number int, title string, items []item) {
	box := s.drawBorder()
	badge := box.Band(0.13, 0.3)
	radius := min(badge.H/2, 0.14*box.W)
	s.Circle(badge.Centre(), radius, s.outline(1.4))
	s.Fit(strconv.Itoa(number), canvas.Square(badge.Centre(), 1.5*radius), s.bold(64, canvas.Centre))
	s.drawSparkles(badge.Centre(), 2*radius)
	s.drawDisplay(title, box.Band(0.34, 0.54), s.bold(58, canvas.Centre))
	if items[0].chapter.Title != "" {
		s.Fit(rangeOf(s.Kit, items), box.Band(0.55, 0.61), s.plain(18, canvas.Centre))
	}
	if _, highest := levelsOf(items); s.Marks && highest > 0 {
		stars := box.Band(0.63, 0.7)
		s.drawStars(highest, centred(stars, min(5*stars.H, 56*s.scale)))
	}
	s.drawChase(centred(box.Band(0.78, 0.9), 0.7*box.W))
}

func (s *sheet) drawAnswersOpener() {
	box := s.drawBorder()
	picture := box.Band(0.18, 0.36)
	s.Pictogram("🔍", centred(picture, 0.26*box.W), s.palette().heading)
	s.drawSparkles(picture.Centre(), min(picture.H, 0.26*box.W))
	s.drawDisplay(s.Label("answers"), box.Band(0.41, 0.55), s.bold(58, canvas.Centre))
	s.Heading(s.Label("no_peeking"), box.Band(0.55, 0.66), s.plain(18, canvas.Centre))
	s.drawChase(centred(box.Band(0.78, 0.9), 0.7*box.W))
}

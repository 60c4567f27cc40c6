package layout

import (
	"fmt"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// drawPuzzles draws a page of puzzles from one chapter.
func (s *sheet) drawPuzzles(items []item) {
	left, right, body := s.drawFoot()
	chapter := items[0].chapter
	body, titled := s.drawPuzzleHead(body, chapter)
	slots := s.slots(body, s.PerPage)
	_, _, smallPoints := slotType(s.PerPage)
	switch t := s.plain(footPoints, canvas.Left); {
	case s.Codes && s.puzzleSlot(slots[0], items[0].Kind()).code.H == 0:
		s.Fit(items[0].Code, left, s.plain(smallPoints, canvas.Left))
	case s.Headless && s.PerPage > 1 && chapter.Title != "":
		s.Fit(chapter.Title, left, t)
	case !titled && s.fits(s.book.Title, left.W, t):
		s.Fit(s.book.Title, left, t)
	}
	// A pupil's page must not change when the class does, and so it names no page of answers.
	if chapter.Pupil == "" {
		s.drawAnswerReference(items, right)
	}
	for i, slot := range slots[:len(items)] {
		s.drawPuzzle(items[i], slot)
	}
}

// drawPuzzleHead prints whatever goes above the puzzles, and reports whether the book's title is among it.
func (s *sheet) drawPuzzleHead(body drawing.Rect, chapter *Chapter) (rest drawing.Rect, titled bool) {
	book := s.book
	switch {
	case chapter.Pupil != "" && !s.NameLine:
		return s.drawHead(body, chapter.Pupil, book.Title, s.bold(headPoints, canvas.Left)), true
	case s.Headless || chapter.Pupil != "":
	case book.Title != "" && !book.showsTitleInFront():
		body, titled = s.drawHead(body, book.Title, chapter.Title, s.bold(headPoints, canvas.Left)), true
	case book.Parts.RunningHeads:
		title := book.Title
		if book.showsTitleInFront() {
			title = s.title()
		}
		body, titled = s.drawHead(body, title, chapter.Title, s.plain(bodyPoints-1, canvas.Left)), true
	case chapter.Title != "":
		body = s.drawHead(body, chapter.Title, "", s.bold(headPoints-2, canvas.Left))
	}
	if s.NameLine {
		var line drawing.Rect
		line, body = s.cutNameLine(body)
		s.drawNameLine(line, chapter.Pupil)
	}
	return body, titled
}

func (s *sheet) drawNameLine(line drawing.Rect, pupil string) {
	date, name := line.CutRight(max(0.32*line.W, s.Width(s.Label("date"), s.plain(bodyPoints, canvas.Left))/0.7))
	name.W -= 6 * s.scale
	s.drawBlank(s.Label("date"), date, s.plain(bodyPoints, canvas.Left))
	if pupil == "" {
		s.drawBlank(s.Label("name"), name, s.plain(bodyPoints, canvas.Left))
		return
	}
	// The name is what a teacher reads to hand the pages out, so it also takes the space below its line.
	name.H += 2.5 * s.scale
	s.Fit(pupil, name, s.bold(headPoints+6, canvas.Left))
}

func (s *sheet) drawAnswerReference(items []item, box drawing.Rect) {
	first, last := items[0].AnswerPage, items[len(items)-1].AnswerPage
	if first == 0 {
		return
	}
	key, pages := "answer_on_page", fmt.Sprint(first)
	if last > first {
		pages = fmt.Sprintf("%d–%d", first, last)
	}
	switch {
	case s.book.Answers == Separate:
		key = "answer_in_key"
	case last > first:
		key = "answers_on_pages"
	case len(items) > 1:
		key = "answers_on_page"
	}
	text, t := s.Label(key, "page", pages), s.plain(footPoints, canvas.Right)
	if !s.fits(text, box.W, t) {
		text = "» " + pages
	}
	if printed := s.Fit(text, box, t); s.book.Answers != Separate {
		s.link(printed, first)
	}
}

func (s *sheet) drawPuzzle(it item, slot drawing.Rect) {
	s.Figure(slot)
	parts := s.puzzleSlot(slot, it.Kind())
	titlePoints, textPoints, smallPoints := slotType(s.PerPage)
	title := s.drawNumber(it, parts.title, titlePoints)
	if it.AnswerPage > 0 && s.book.Answers != Separate && s.PerPage > 1 && it.chapter.Pupil == "" {
		s.link(title, it.AnswerPage)
	}
	_, room := parts.title.CutLeft(title.W + 3*s.scale)
	// The smaller text moves down to share the number's baseline.
	room.Y += 0.35 * (s.size(titlePoints) - s.size(textPoints))
	if s.Marks && it.Level > 0 && it.chapter.Pupil == "" {
		room = s.drawMark(it.Level, room, textPoints)
	}
	s.drawAside(it, centred(room, room.W-6*s.scale), s.plain(textPoints+1, canvas.Left))
	if figure.HasRule(it.Kind()) {
		s.Heading(figure.Rule(s.Kit, it.Puzzle), parts.rule, s.plain(textPoints, canvas.Left))
	}
	figure.Draw(s.Canvas, parts.figure, it.Puzzle, false)
	if s.Codes && parts.code.H > 0 {
		s.Paragraph(it.Code, parts.code, s.plain(smallPoints, canvas.Left))
	}
}

// drawAside prints, after a puzzle's number, its chapter if no head names that, or else its theme's story.
func (s *sheet) drawAside(it item, box drawing.Rect, t canvas.Type) {
	const adultLevel = 9
	if s.Headless && s.PerPage == 1 && it.chapter.Title != "" {
		s.Fit(it.chapter.Title, box, t)
		return
	}
	// A rule says enough, and a pupil's page must not hint at its level.
	isForAdults := s.TextSize > 0 || it.Level >= adultLevel && it.chapter.Pupil == ""
	if story := s.Label("story_" + it.Look.Theme); s.PerPage <= 2 && !figure.HasRule(it.Kind()) && !isForAdults && s.fits(story, box.W, t) {
		s.Fit(story, box, t)
	}
}

func (s *sheet) nameOf(it item) string {
	if it.Kind() == maze.Rings {
		return s.Label("puzzle_number", "number", it.number)
	}
	return s.Label("maze_number", "number", it.number)
}

// drawNumber prints a puzzle's name, or only its number where room is short.
func (s *sheet) drawNumber(it item, box drawing.Rect, points drawing.Length) drawing.Rect {
	box.W *= 0.56
	text, t := s.nameOf(it), s.bold(points, canvas.Left)
	if !s.fits(text, box.W, t) {
		text = fmt.Sprint(it.number)
	}
	return s.Fit(text, box, t)
}

// drawMark shows a level at the right of a box, in stars and, if there is room, in a word. It returns the room that is left.
func (s *sheet) drawMark(level int, box drawing.Rect, points drawing.Length) drawing.Rect {
	stars, rest := box.CutRight(min(3.4*box.H, box.W))
	s.drawStars(level, stars)
	rest.W -= 2 * s.scale
	if name, t := s.LevelName(level), s.plain(points, canvas.Right); s.Width(name, t) <= rest.W {
		rest.W -= s.Fit(name, rest, t).W
	}
	return rest
}

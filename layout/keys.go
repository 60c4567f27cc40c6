package layout

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// addKeys adds the answers to a run of puzzles, as many to a page as can be read.
func (b *binder) addKeys(items []item, bookmarks bool) {
	v, most := b.keys, b.AnswersPerPage
	if b.book.hasPackets() && len(items) < most {
		// A pupil's answers have a page to themselves, so they may as well fill it.
		choices := PerPageChoices()
		enough, _ := slices.BinarySearch(choices, len(items))
		most = choices[enough]
	}
	for total := len(items); len(items) > 0; {
		count, taken := b.share(len(items), most, func(s *sheet, i int, slot drawing.Rect, count int) bool {
			if isBlank(items[i].Puzzle) {
				return true
			}
			parts := s.keySlot(items[i], slot, count)
			return parts.isWhole() && figure.KeyFits(items[i].Puzzle, parts.figure.Size())
		})
		group := items[:taken]
		items = items[taken:]
		if taken < most && (count < most || len(items) > 0) {
			b.enlarged += taken
		}
		title := rangeOf(b.kit, group)
		if bookmarks && len(group) < total {
			v.mark(title, 1)
		}
		v.add(b.kit.Label("answers")+": "+title, func(s *sheet) { s.drawKeys(group, count) })
		for i := range group {
			group[i].AnswerPage = len(v.leaves)
		}
	}
}

// isBlank reports whether a puzzle only stands in for one while pages are counted.
func isBlank(p figure.Puzzle) bool { return p.Maze == nil && p.Rings == nil }

// share returns how many slots, up to most, the next page under a head has,
// and how many of the remaining things it takes: as many in a row as fit their slots.
func (b *binder) share(remaining, most int, fits func(s *sheet, i int, slot drawing.Rect, count int) bool) (slots, taken int) {
	s := &sheet{Canvas: canvas.New(b.kit), frame: b.frame, book: b.book}
	_, body := b.cutFoot(b.area(0))
	_, body = b.cutHead(body)
	slots = 1
	for _, count := range slices.Backward(PerPageChoices()[1:]) {
		if count > most || count < taken {
			continue
		}
		slot, fitting := b.slots(body, count)[0], 0
		for fitting < min(count, remaining) && fits(s, fitting, slot, count) {
			fitting++
		}
		// Only the last page has empty slots, if fewer and larger ones hold as many.
		if fitting > taken || fitting == taken && taken < remaining {
			slots, taken = count, fitting
		}
	}
	if taken < min(remaining, 2) {
		return 1, 1
	}
	return slots, taken
}

// A keySlot is the parts of the room that one answer has.
type keySlot struct {
	title, figure, below drawing.Rect
	captions             []canvas.Block
}

// isWhole reports whether no caption is cut short and the figure has room left.
func (k keySlot) isWhole() bool {
	return min(k.figure.W, k.figure.H) >= 15 && !slices.ContainsFunc(k.captions, func(b canvas.Block) bool { return b.Cut })
}

// keySlot puts an answer's words above and below it or, if that makes its maze much larger, beside it.
func (s *sheet) keySlot(it item, slot drawing.Rect, count int) keySlot {
	parts := s.stackedKeySlot(it, slot, count, " · ")
	if it.Maze == nil || count != 2 || slot.W < 1.3*slot.H {
		return parts
	}
	words, box := slot.CutLeft(0.38 * slot.W)
	if figure.Corridor(it.Puzzle, box.Size()) < 1.08*figure.Corridor(it.Puzzle, parts.figure.Size()) {
		return parts
	}
	beside := s.stackedKeySlot(it, centred(words, words.W-4*s.scale), count, "\n")
	if !beside.isWhole() {
		return parts
	}
	// The title and the captions close up around the middle.
	beside.title.Y += beside.figure.H / 2
	beside.below.Y -= beside.figure.H / 2
	beside.figure = box
	return beside
}

// stackedKeySlot puts an answer between its title and its captions, whose facts are parted by a separator.
func (s *sheet) stackedKeySlot(it item, slot drawing.Rect, count int, separator string) (parts keySlot) {
	title, text, small := slotType(count)
	parts.title, parts.figure = slot.CutTop(s.line(title - 2))
	_, parts.figure = parts.figure.CutTop(s.scale)
	if s.Fonts == nil {
		// While pages are only counted, two lines stand for the captions.
		parts.figure.H -= 2 * s.line(text)
		return parts
	}
	height := drawing.Length(0)
	add := func(caption string, points drawing.Length) {
		if caption == "" {
			return
		}
		t, room := s.plain(points, canvas.Centre), drawing.Size{W: slot.W, H: slot.H / 5}
		if separator == "\n" || count == 1 {
			room.H = slot.H / 3
		} else if s.fits(caption, slot.W, t) {
			room.H = s.line(points)
		}
		block := s.Wrap(caption, room, t)
		parts.captions, height = append(parts.captions, block), height+block.Height()
	}
	facts := strings.Join(s.facts(it), separator)
	if separator != "\n" && !s.fits(facts, slot.W, s.plain(text-0.5, canvas.Centre)) {
		facts = strings.Join(s.facts(it), "   ") // A dot would dangle where the line breaks.
	}
	add(facts, text-0.5)
	add(figure.Note(s.Kit, it.Puzzle), text-0.5)
	// A code that is kept from the puzzle's page belongs with its answer.
	if !s.Codes || it.chapter.Pupil != "" {
		add(it.Code, small)
	}
	parts.below, parts.figure = parts.figure.CutBottom(height)
	parts.figure.H -= s.scale
	return parts
}

// facts returns the figures that go below an answer.
func (s *sheet) facts(it item) (facts []string) {
	add := func(key string, value any) {
		// A line may break between two facts, but not within one.
		facts = append(facts, strings.ReplaceAll(s.Label(key, "value", value), " ", "\u00a0"))
	}
	if it.Level > 0 && (it.chapter.Pupil != "" || it.Maze == nil) {
		add("fact_level", it.Level)
	}
	if it.Maze != nil {
		add("fact_length", it.SolutionLength)
		if it.Kind() == maze.Roads {
			add("fact_junctions", junctionsOn(it.Puzzle)) // Wrong roads lead back, and seldom end.
		}
		add("fact_dead_ends", it.DeadEnds)
		add("fact_score", strings.Replace(strconv.FormatFloat(it.Score, 'f', 1, 64), ".", s.Label("decimal_point"), 1))
	}
	return facts
}

// junctionsOn counts the places on a puzzle's route where there is a choice.
func junctionsOn(p figure.Puzzle) (count int) {
	for _, cell := range p.Route {
		ways := 0
		for _, side := range p.Maze.Grid.Sides(cell) {
			if p.Maze.IsOpen(side) {
				ways++
			}
		}
		if ways > 2 {
			count++
		}
	}
	return count
}

// drawKeys draws a page with count slots for answers.
func (s *sheet) drawKeys(items []item, count int) {
	_, _, body := s.drawFoot()
	main, aside := s.Label("answers"), s.book.Title
	if pupil := items[0].chapter.Pupil; pupil != "" {
		main, aside = pupil, main
	}
	body = s.drawHead(body, main, aside, s.bold(headPoints, canvas.Left))
	for i, slot := range s.slots(body, count)[:len(items)] {
		it := items[i]
		parts := s.keySlot(it, slot, count)
		s.drawKeyTitle(it, parts.title, count)
		if s.book.Answers != Separate {
			s.link(parts.title, it.Page)
		}
		figure.Draw(s.Canvas, parts.figure, it.Puzzle, true)
		for _, caption := range parts.captions {
			parts.below.Y += s.Block(caption, parts.below).H
		}
	}
}

// drawKeyTitle centres a puzzle's name and its page above an answer.
func (s *sheet) drawKeyTitle(it item, box drawing.Rect, count int) {
	titlePoints, textPoints, _ := slotType(count)
	bold, plain, gap := s.bold(titlePoints-2, canvas.Left), s.plain(textPoints, canvas.Left), 3*s.scale
	name, reference := s.nameOf(it), s.Label("page_number", "page", it.folio)
	width := func() drawing.Length { return s.Width(name, bold) + gap + s.Width(reference, plain) }
	if width() > box.W {
		name = strconv.Itoa(it.number)
	}
	box = centred(box, width()+1e-3)
	_, rest := box.CutLeft(s.Fit(name, box, bold).W + gap)
	// The smaller text moves down to share the name's baseline.
	rest.Y += 0.35 * (bold.Size - plain.Size)
	s.Fit(reference, rest, plain)
}

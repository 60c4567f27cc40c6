package layout

import (
	"strconv"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// addHowTo adds the steps that every maze shares with the first example, and then the other examples.
func (b *binder) addHowTo(pupil string) {
	title, examples := b.kit.Label("how_to_play"), b.book.Examples
	var first []figure.Puzzle
	if len(examples) > 0 && (examples[0].Maze != nil || isBlank(examples[0])) {
		first, examples = examples[:1], examples[1:]
		// An example that would be left alone on a page joins the first, if there is room for two.
		if area := b.area(0); len(examples)%4 == 1 && b.TextSize == 0 && area.H > max(area.W, 180) &&
			(isBlank(examples[0]) || figure.KeyFits(examples[0], drawing.Size{W: 0.45 * area.W, H: 0.25 * area.H})) {
			first, examples = b.book.Examples[:2], examples[1:]
		}
	}
	b.main.add(title, func(s *sheet) { s.drawHowTo(first, s.Marks && pupil == "") })
	for len(examples) > 0 {
		most := 4
		if len(examples) <= 2 {
			most = len(examples)
		}
		count, taken := b.share(len(examples), most, func(s *sheet, i int, slot drawing.Rect, count int) bool {
			_, _, box := s.exampleSlot(examples[i], slot, count)
			return isBlank(examples[i]) || min(box.W, box.H) >= 30 && figure.KeyFits(examples[i], box.Size())
		})
		group := examples[:taken]
		examples = examples[taken:]
		b.main.add(title, func(s *sheet) { s.drawExamples(group, count) })
	}
}

// drawHowTo draws three steps, up to two examples, and a few tips.
func (s *sheet) drawHowTo(example []figure.Puzzle, marks bool) {
	body := s.drawHeading(s.Label("how_to_play"))
	tips := []tip{{"💡", s.Label("tip_dead_end")}}
	if marks {
		tips = append(tips, tip{"⭐", s.Label("tip_stars")})
	}
	if s.book.Answers != None && s.book.Answers != Separate && !s.book.hasPackets() {
		tips = append(tips, tip{"🔍", s.Label("tip_answers")})
	}
	// The words take the room that they need, and the example has the rest: below them, or on a wide page beside them.
	words, beside := body, drawing.Rect{}
	wide := len(example) > 0 && body.W > 1.2*body.H
	if wide {
		words, beside = body.CutLeft(0.52 * body.W)
		_, beside = beside.CutLeft(6 * s.scale)
	}
	rest := s.drawSteps(words, len(example) > 0 && !wide)
	room := rest.H
	if !wide && len(example) > 0 {
		room -= min(0.28*body.H, rest.H)
	}
	rest.H -= s.drawTips(tips, rest, room)
	if wide {
		rest = beside
	}
	if rest = rest.Inset(2 * s.scale); len(example) == 0 || min(rest.W, rest.H) < 20 {
		return
	}
	if len(example) == 2 {
		left, right := rest.CutLeft(rest.W/2 + 4*s.scale)
		left.W = right.W
		s.drawExample(example[0], left, 4)
		s.drawExample(example[1], right, 4)
		return
	}
	if rule := figure.Rule(s.Kit, example[0]); rule != "" {
		t := s.plain(bodyPoints, canvas.Centre)
		block := s.Wrap(rule, rest.Size(), t)
		if block.Cut {
			return // Each puzzle has the rule above it.
		}
		var strip drawing.Rect
		strip, rest = rest.CutBottom(min(max(3*s.line(bodyPoints), block.Height()), rest.H))
		s.Heading(rule, strip, t)
	}
	// An example need only be legible, so large print's wider corridors are not asked of it.
	plain := example[0]
	if plain.Look.Heavy = false; rest.H >= 15 && figure.KeyFits(plain, rest.Size()) {
		figure.Draw(s.Canvas, rest, example[0], true)
	}
}

// A tip is a sentence with a picture.
type tip struct{ picture, text string }

// drawSteps draws the three steps at the top of a box, side by side if they
// must be compact and their words allow it, and returns the room below.
func (s *sheet) drawSteps(box drawing.Rect, compact bool) drawing.Rect {
	start, finish := s.pictures()
	steps := [...]tip{{start, s.Label("step_start")}, {"✏", s.Label("step_draw")}, {finish, s.Label("step_finish")}}
	t, gap := s.plain(bodyPoints+2, canvas.Left), 3*s.scale
	if compact && box.W >= 31*t.Size {
		side, tallest := min(34*s.scale, box.H/5), drawing.Length(0)
		t.Align = canvas.Centre
		for i, step := range steps {
			cell := centred(drawing.Rect{X: box.X + drawing.Length(i)*box.W/3, Y: box.Y, W: box.W / 3, H: box.H / 2}, box.W/3-2*gap)
			picture, text := cell.CutTop(side + gap)
			s.drawStep(i+1, step.picture, picture.Centre(), side/2)
			tallest = max(tallest, s.Block(s.Balance(step.text, text.Size(), t), text).H)
		}
		_, rest := box.CutTop(side + tallest + 2*gap)
		return rest
	}
	side, most := min(box.H/5.5, box.W/4.5), box.H/3-gap
	if compact {
		side = min(box.H/7, box.W/8)
	} else {
		t = s.plain(headPoints, canvas.Left)
	}
	for i, step := range steps {
		block := s.Balance(step.text, drawing.Size{W: box.W - side - 2*gap, H: most}, t)
		var row drawing.Rect
		row, box = box.CutTop(max(side, block.Height()) + gap)
		picture, text := row.CutLeft(side + 2*gap)
		s.drawStep(i+1, step.picture, picture.Centre().Add(-gap, 0), side/2)
		text.Y += (text.H - block.Height()) / 2
		s.Block(block, text)
	}
	return box
}

func (s *sheet) drawStep(number int, picture string, centre drawing.Point, radius drawing.Length) {
	ink := s.palette().heading
	radius -= 0.5 * s.scale
	s.Circle(centre, radius, s.outline(0.7))
	s.Pictogram(picture, canvas.Square(centre, 1.2*radius), ink)
	if badge := 0.27 * radius; 1.8*badge >= max(s.LeastType, 7*drawing.Pt) {
		centre = centre.Add(-0.73*radius, -0.73*radius)
		s.Circle(centre, badge, canvas.Fill(ink))
		s.Text(strconv.Itoa(number), centre, canvas.Type{Size: 1.4 * badge, Bold: true, Align: canvas.Centre, Colour: drawing.White})
	}
}

// drawTips draws a panel at the foot of a box, with the tips that fit into so much height, and returns the height that it took.
func (s *sheet) drawTips(tips []tip, box drawing.Rect, room drawing.Length) drawing.Length {
	side, gap := 8*s.scale, 3.5*s.scale
	var blocks []canvas.Block
	height := gap
	for _, tip := range tips {
		block := s.Balance(tip.text, drawing.Size{W: box.W - side - 4*gap, H: room}, s.plain(bodyPoints+1, canvas.Left))
		row := max(side, block.Height()) + gap
		if block.Cut || height+row+2*gap > room {
			break
		}
		blocks, height = append(blocks, block), height+row
	}
	if len(blocks) == 0 {
		return 0
	}
	panel := drawing.Rect{X: box.X, Y: box.Bottom() - gap - height, W: box.W, H: height}
	s.Box(panel.Inset(0.3*s.scale), 5*s.scale, s.outline(0.5))
	y := panel.Y + gap
	for i, block := range blocks {
		row := max(side, block.Height())
		s.Pictogram(tips[i].picture, drawing.Rect{X: box.X + 1.5*gap, Y: y, W: side, H: row}, s.palette().heading)
		s.Block(block, drawing.Rect{X: box.X + 2.5*gap + side, Y: y + (row-block.Height())/2})
		y += row + gap
	}
	return height + 2*gap
}

func (s *sheet) exampleSlot(example figure.Puzzle, slot drawing.Rect, count int) (title, rule, box drawing.Rect) {
	titlePoints, textPoints, _ := slotType(count)
	title, box = slot.CutTop(s.line(titlePoints))
	height := drawing.Length(2+count/4) * s.line(textPoints+1)
	if !isBlank(example) {
		// Large print cannot shrink to fit, so it takes more lines.
		height = max(height, s.Wrap(s.exampleRule(example), box.Size(), canvas.Type{Size: max(s.LeastType, 7*drawing.Pt)}).Height())
	}
	rule, box = box.CutTop(height)
	_, box = box.CutTop(s.scale)
	return title, rule, box
}

// drawExamples draws a page with count slots, each for a kind's name, its rule and a solved puzzle.
func (s *sheet) drawExamples(examples []figure.Puzzle, count int) {
	_, _, body := s.drawFoot()
	body = s.drawHead(body, s.Label("how_to_play"), "", s.bold(headPoints, canvas.Left))
	for i, slot := range s.slots(body, count)[:len(examples)] {
		if i == 2 && len(examples) == 3 {
			slot.X = body.Centre().X - slot.W/2
		}
		s.drawExample(examples[i], slot, count)
	}
}

func (s *sheet) exampleRule(example figure.Puzzle) string {
	if example.Kind() == maze.Classic {
		return s.Label("step_draw")
	}
	return figure.Rule(s.Kit, example)
}

func (s *sheet) drawExample(example figure.Puzzle, slot drawing.Rect, count int) {
	titlePoints, textPoints, _ := slotType(count)
	title, strip, box := s.exampleSlot(example, slot, count)
	s.Fit(s.Label("kind_"+string(example.Kind())), title, s.bold(titlePoints, canvas.Centre))
	s.Block(s.Balance(s.exampleRule(example), strip.Size(), s.plain(textPoints+1, canvas.Centre)), strip)
	figure.Draw(s.Canvas, box, example, true)
}

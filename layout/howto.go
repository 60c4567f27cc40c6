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
	}
	b.main.add(title, func(s *sheet) { s.drawHowTo(first, s.Marks && pupil == "") })
	for len(examples) > 0 {
		most := 4
		if len(examples) <= 2 {
			most = 2
		}
		count := b.share(len(examples), most, func(s *sheet, i int, slot drawing.Rect, count int) bool {
			_, _, box := s.exampleSlot(slot, count)
			return isBlank(examples[i]) || min(box.W, box.H) >= 30 && figure.KeyFits(examples[i], box.Size())
		})
		group := examples[:min(count, len(examples))]
		examples = examples[len(group):]
		b.main.add(title, func(s *sheet) { s.drawExamples(group, count) })
	}
}

// drawHowTo draws three steps, the example if there is one, and a few tips.
func (s *sheet) drawHowTo(example []figure.Puzzle, marks bool) {
	body := s.drawHeading(s.Label("how_to_play"))
	tips := []tip{{"💡", s.Label("tip_dead_end")}}
	if marks {
		tips = append(tips, tip{"⭐", s.Label("tip_stars")})
	}
	if s.book.Answers != None && s.book.Answers != Separate && !s.book.hasPackets() {
		tips = append(tips, tip{"🔍", s.Label("tip_answers")})
	}
	panel, body := body.CutBottom(min(drawing.Length(len(tips))*2.1*s.line(bodyPoints+1)+6*s.scale, 0.3*body.H))
	s.drawTips(tips, band(panel, 0, 0.97))
	body.H -= 5 * s.scale
	if len(example) == 0 {
		s.drawSteps(body, body.W > body.H)
		return
	}
	// On a wide page the example stands beside the steps, and on a tall one below them.
	wide := body.W > 1.4*body.H
	steps, rest := body.CutTop(0.34 * body.H)
	if wide {
		steps, rest = body.CutLeft(0.48 * body.W)
	}
	s.drawSteps(steps, !wide)
	rest = rest.Inset(2 * s.scale)
	if rule := figure.Rule(s.Kit, example[0]); rule != "" {
		var strip drawing.Rect
		strip, rest = rest.CutBottom(min(2*s.line(bodyPoints), rest.H/3))
		s.Heading(rule, strip, s.plain(bodyPoints, canvas.Centre))
	}
	figure.Draw(s.Canvas, rest, example[0], true)
}

// drawSteps draws the three steps side by side, or one below another.
func (s *sheet) drawSteps(box drawing.Rect, across bool) {
	start, finish := s.pictures()
	ink := s.palette().heading
	for i, step := range [...]tip{{start, s.Label("step_start")}, {"✏", s.Label("step_draw")}, {finish, s.Label("step_finish")}} {
		third := drawing.Length(i) / 3
		cell := band(box, third, third+1.0/3).Inset(1.5 * s.scale)
		picture, text := cell.CutLeft(min(cell.H, cell.W/3))
		_, text = text.CutLeft(4 * s.scale)
		t := s.plain(bodyPoints+2, canvas.Left)
		if across {
			cell = drawing.Rect{X: box.X + third*box.W, Y: box.Y, W: box.W / 3, H: box.H}.Inset(2 * s.scale)
			picture, text = cell.CutTop(min(0.58*cell.H, 0.8*cell.W))
			_, text = text.CutTop(2 * s.scale)
			t.Align = canvas.Centre
			s.Block(s.Balance(step.text, text.Size(), t), text)
		} else {
			s.Heading(step.text, text, t)
		}
		radius := min(picture.W, picture.H)/2 - 0.5*s.scale
		s.Circle(picture.Centre(), radius, s.outline(0.7))
		s.Pictogram(step.picture, canvas.Square(picture.Centre(), 1.2*radius), ink)
		if badge := 0.27 * radius; 2*badge >= 1.1*s.LeastType {
			centre := picture.Centre().Add(-0.73*radius, -0.73*radius)
			s.Circle(centre, badge, canvas.Fill(ink))
			s.Text(strconv.Itoa(i+1), centre, canvas.Type{Size: 1.4 * badge, Bold: true, Align: canvas.Centre, Colour: drawing.White})
		}
	}
}

// A tip is a sentence with a picture.
type tip struct{ picture, text string }

func (s *sheet) drawTips(tips []tip, panel drawing.Rect) {
	s.Box(panel.Inset(0.3*s.scale), 5*s.scale, s.outline(0.5))
	inner := centred(panel.Inset(2.5*s.scale), panel.W-12*s.scale)
	for i, tip := range tips {
		count := drawing.Length(len(tips))
		row := band(inner, drawing.Length(i)/count, drawing.Length(i+1)/count)
		picture, text := row.CutLeft(min(0.7*row.H, 9*s.scale))
		_, text = text.CutLeft(4 * s.scale)
		s.Pictogram(tip.picture, canvas.Square(picture.Centre(), picture.W), s.palette().heading)
		s.Heading(tip.text, text, s.plain(bodyPoints+1, canvas.Left))
	}
}

func (s *sheet) exampleSlot(slot drawing.Rect, count int) (title, rule, box drawing.Rect) {
	titlePoints, textPoints, _ := slotType(count)
	title, box = slot.CutTop(s.line(titlePoints))
	rule, box = box.CutTop(drawing.Length(2+count/4) * s.line(textPoints+1))
	_, box = box.CutTop(s.scale)
	return title, rule, box
}

// drawExamples draws a page with count slots, each for a kind's name, its rule and a solved puzzle.
func (s *sheet) drawExamples(examples []figure.Puzzle, count int) {
	_, _, body := s.drawFoot()
	body = s.drawHead(body, s.Label("how_to_play"), "", s.bold(headPoints, canvas.Left))
	titlePoints, textPoints, _ := slotType(count)
	for i, slot := range s.slots(body, count)[:len(examples)] {
		example := examples[i]
		title, strip, box := s.exampleSlot(slot, count)
		s.Fit(s.Label("kind_"+string(example.Kind())), title, s.bold(titlePoints, canvas.Left))
		rule := figure.Rule(s.Kit, example)
		if example.Kind() == maze.Classic {
			rule = s.Label("step_draw")
		}
		s.Paragraph(rule, strip, s.plain(textPoints+1, canvas.Left))
		figure.Draw(s.Canvas, box, example, true)
	}
}

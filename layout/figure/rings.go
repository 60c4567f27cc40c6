package figure

import (
	"strconv"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

// leastRingsKey holds a line of 7 pt type for each of the most routes, and the working beside or below them.
var leastRingsKey = drawing.Size{W: 100, H: 98}

func ringsPainter() painter {
	return painter{
		draw:     drawRings,
		leastKey: leastRingsKey,
		rule:     func(kit canvas.Kit, p Puzzle) string { return kit.Label("rule_rings", "divisor", p.Rings.Divisor) },
	}
}

func drawRings(c *canvas.Canvas, box drawing.Rect, p Puzzle, answer bool) Placement {
	// No puzzle is planned for a box this small, but a cover or an example may show the rings in one.
	const leastSide = 80 * drawing.Millimetre
	asked := c.LeastType
	defer allowSmallType(c)()
	switch {
	case min(box.W, box.H) < leastSide:
		drawRingRoads(c, box, p)
	case answer:
		drawRingsKey(c, box, p, asked)
	default:
		drawRingsSheet(c, box, p, asked)
	}
	return Placement{}
}

// drawRingsSheet sets the questions below the rings or, in a wide box, beside them.
// Their type is at least the size asked for, unless that leaves no room to answer.
func drawRingsSheet(c *canvas.Canvas, box drawing.Rect, p Puzzle, asked drawing.Length) {
	const (
		ruling      = 7.5 * drawing.Millimetre // the least distance between lines to write on
		fewestLines = 3
	)
	size := max(min(max(0.021*span(box.Size()), 9*drawing.Pt), 16*drawing.Pt), asked)
	questions := ringsQuestions(c.Kit, p)
	// The rings give way to long questions, but only so far.
	_, free := wrapNumbered(c, questions, box, canvas.Type{Size: size})
	roads, text := box.CutTop(min(0.54*box.H, 1.12*box.W, max(free-(fewestLines+1)*ruling-4*size, 0.46*box.H)))
	_, text = text.CutTop(size)
	if box.W > 1.1*box.H {
		roads, text = box.CutLeft(0.47 * box.W)
		_, text = text.CutLeft(1.5 * size)
	}
	drawRingRoads(c, roads, p)

	var blocks []canvas.Block
	var spare drawing.Length
	for ; ; size *= 0.96 {
		blocks, spare = wrapNumbered(c, questions, text, canvas.Type{Size: size})
		if spare -= 2.6 * size; spare >= fewestLines*ruling || size < leastProse {
			break
		}
	}
	// The lines are shared out in turn, and the second question needs them most.
	lines := min(int(spare/ruling), 12)
	for i, block := range blocks {
		text.Y += drawNumbered(c, i+1, block, text, size)
		for range (lines + [...]int{1, 2, 0}[i]) / 3 {
			text.Y += min(spare/drawing.Length(lines), 1.4*ruling)
			c.Line(canvas.Stroke(p.Look.inks().route, 0.2),
				drawing.Point{X: text.X + numberIndent*size, Y: text.Y - 0.2}, drawing.Point{X: text.Right() - 0.2, Y: text.Y - 0.2})
		}
		text.Y += size
	}
}

func ringsQuestions(kit canvas.Kit, p Puzzle) []string {
	questions := make([]string, 3)
	for i := range questions {
		questions[i] = kit.Label("rings_question_"+strconv.Itoa(i+1), "limit", p.Rings.Limit)
	}
	return questions
}

const (
	// numberIndent is the room for a question's number, in ems.
	numberIndent = 2
	// leastProse is the size at which questions and answers stop shrinking to fit.
	leastProse = 6 * drawing.Pt
)

// wrapNumbered wraps texts that will stand beside their numbers in a box, and returns the height left over.
func wrapNumbered(c *canvas.Canvas, texts []string, box drawing.Rect, t canvas.Type) (blocks []canvas.Block, spare drawing.Length) {
	spare = box.H
	for _, text := range texts {
		block := c.Wrap(text, drawing.Size{W: box.W - numberIndent*t.Size, H: box.H / 2}, t)
		blocks, spare = append(blocks, block), spare-block.Height()
	}
	return blocks, spare
}

// drawNumbered paints a block at the top of a box, after its number unless that is zero, and returns its height.
func drawNumbered(c *canvas.Canvas, number int, block canvas.Block, box drawing.Rect, size drawing.Length) drawing.Length {
	margin, box := box.CutLeft(numberIndent * size)
	if number > 0 {
		radius := canvas.Leading * size / 2
		centre := drawing.Point{X: margin.X + radius, Y: margin.Y + radius}
		c.Circle(centre, radius, canvas.Fill(drawing.Black))
		c.Text(strconv.Itoa(number), centre, canvas.Type{Size: 0.9 * size, Bold: true, Align: canvas.Centre, Colour: drawing.White})
	}
	return c.Block(block, box).H
}

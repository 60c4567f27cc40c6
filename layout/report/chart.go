package report

import (
	"strconv"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/canvas"
)

// A chart has a heading above it, and its lower axis's numbers and name below.
const headHeight, footHeight = 11, 12

// An axis runs from zero to most, with a line at each step.
type axis struct {
	label      string
	most, step int
}

// axisFor returns an axis that reaches a value in a few round steps.
func axisFor(label string, value int) axis {
	const mostSteps = 9
	for power := 1; ; power *= 10 {
		for _, step := range [...]int{power, 2 * power, 5 * power} {
			if steps := max((value+step-1)/step, 1); steps <= mostSteps {
				return axis{label, steps * step, step}
			}
		}
	}
}

// A chart is a box that values are plotted in.
type chart struct {
	*canvas.Canvas
	box          drawing.Rect
	across, down axis
}

func newChart(c *canvas.Canvas, box drawing.Rect, title string, across, down axis) chart {
	strip, box := box.CutTop(headHeight)
	c.Fit(c.Label(title), strip, heading(13, canvas.Left))
	box.H -= footHeight
	_, box = box.CutLeft(15)
	return chart{c, box, across, down}
}

func (ch chart) at(x, y float64) drawing.Point {
	return drawing.Point{
		X: ch.box.X + ch.box.W*drawing.Length(x)/drawing.Length(ch.across.most),
		Y: ch.box.Bottom() - ch.box.H*drawing.Length(y)/drawing.Length(ch.down.most),
	}
}

func (ch chart) drawAxes() {
	grid, right, top := canvas.Stroke(faint, 0.2), float64(ch.across.most), float64(ch.down.most)
	for x := 0; x <= ch.across.most; x += ch.across.step {
		ch.Line(grid, ch.at(float64(x), 0), ch.at(float64(x), top))
		ch.Text(strconv.Itoa(x), ch.at(float64(x), 0).Add(0, 3.4), words(8, canvas.Centre))
	}
	for y := 0; y <= ch.down.most; y += ch.down.step {
		ch.Line(grid, ch.at(0, float64(y)), ch.at(right, float64(y)))
		ch.Text(strconv.Itoa(y), ch.at(0, float64(y)).Add(-1.6, 0), words(8, canvas.Right))
	}
	ch.Line(canvas.Stroke(ink, 0.35), ch.at(0, top), ch.at(0, 0), ch.at(right, 0))
	ch.Text(ch.Label(ch.across.label), ch.at(right/2, 0).Add(0, 9), words(9, canvas.Centre))
	ch.Group(drawing.Group{Degrees: -90, Shift: ch.at(0, top/2).Add(-13.2, 0)}, func() {
		ch.Text(ch.Label(ch.down.label), drawing.Point{}, words(9, canvas.Centre))
	})
}

// drawDots paints a dot for each maze, the smaller the more there are.
func (ch chart) drawDots(entries []layout.Entry, place func(i int) drawing.Point) {
	size := min(max(200/drawing.Length(len(entries)), 0.8), 2.2)
	var pens [len(levelInks)]canvas.Pen
	for i, e := range entries {
		if e.Maze != nil {
			pens[pairOf(e.Level)].Circle(place(i), size/2)
		}
	}
	for pair := range pens {
		ch.Path(&pens[pair], canvas.Fill(levelInks[pair]))
	}
}

// drawCurve plots each maze's score in the book's order, over the bands of the levels.
func drawCurve(c *canvas.Canvas, box drawing.Rect, entries []layout.Entry) {
	const bandScore, nameRoom = 20, 17
	box.W -= nameRoom
	ch := newChart(c, box, "report_curve", axisFor("report_order", len(entries)), axisFor("report_score", bandScore*len(levelInks)))
	for pair := range levelInks {
		low, high := ch.at(0, float64(pair*bandScore)), ch.at(0, float64((pair+1)*bandScore))
		if pair%2 == 0 {
			c.Box(drawing.Rect{X: low.X, Y: high.Y, W: ch.box.W, H: low.Y - high.Y}, 0, canvas.Fill(tint))
		}
		t := heading(9, canvas.Left)
		t.Colour = levelInks[pair]
		c.Fit(c.LevelName(2*pair+1), drawing.Rect{X: ch.box.Right() + 2, Y: high.Y, W: nameRoom - 2, H: low.Y - high.Y}, t)
	}
	ch.drawAxes()
	place := func(i int) drawing.Point { return ch.at(float64(i+1), entries[i].Score) }
	var curve []drawing.Point
	for i, e := range entries {
		if e.Maze != nil {
			curve = append(curve, place(i))
		}
	}
	c.Line(canvas.Stroke(ink, 0.25), curve...)
	ch.drawDots(entries, place)
}

// drawScatter plots each maze's solution length against its dead ends.
func drawScatter(c *canvas.Canvas, box drawing.Rect, entries []layout.Entry) {
	deadEnds, length := 0, 0
	for _, e := range entries {
		deadEnds, length = max(deadEnds, e.DeadEnds), max(length, e.SolutionLength)
	}
	ch := newChart(c, box, "report_scatter", axisFor("report_dead_ends", deadEnds), axisFor("report_length", length))
	ch.drawAxes()
	ch.drawDots(entries, func(i int) drawing.Point {
		return ch.at(float64(entries[i].DeadEnds), float64(entries[i].SolutionLength))
	})
}

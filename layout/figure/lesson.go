package figure

import (
	"math"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

const (
	// leastLabel is the size below which labels are left out, as on a small key, where the route says it all.
	leastLabel = 5 * drawing.Pt
	// The height of a digit, and the distance between the lines of a sum, in ems.
	digitHeight, sumLeading = 0.72, 0.92
)

func lessonPainter() painter {
	return painter{draw: drawLesson, rule: lessonRule, leastKeyCorridor: 3 * drawing.Millimetre}
}

func drawLesson(c *canvas.Canvas, box drawing.Rect, p Puzzle, answer bool) Placement {
	defer allowSmallType(c)()
	s := newScene(c, box, p)
	plain, sums := s.setLabels(false), s.setLabels(true)
	// An answer must not dwarf its sum.
	plain.size = min(plain.size, 1.2*sums.size)
	if min(plain.size, sums.size) < max(leastLabel, c.LeastType) {
		return drawPlain(c, box, p, answer)
	}
	// The band lies under the walls, except where corridors are cut out of a ground that would hide it.
	if answer && s.Look.Walls != Rounded {
		s.highlightRoute()
	}
	s.drawWalls()
	if answer && s.Look.Walls == Rounded {
		s.highlightRoute()
	}
	if isLabelled := func(l maze.Label) bool { return l.Cell == s.Maze.Finish }; s.ends[1].inside && slices.ContainsFunc(s.Maze.Labels, isLabelled) {
		s.drawEnd(0, s.Look.Start, s.inks.start)
	} else {
		s.drawEnds()
	}
	s.drawLabels(plain)
	s.drawLabels(sums)
	return s.Placement
}

// highlightRoute paints the answer as a pale band, on which labels can still be read.
func (s *scene) highlightRoute() {
	style := canvas.Stroke(s.inks.shade, 0.62*s.corridor())
	s.Shape(s.ShapeOf(routePath(s.Maze.Grid, s.Route, maze.NoEdge, maze.NoEdge), style))
	style.Ends = drawing.Butt
	for i, c := range [2]maze.Cell{s.Maze.Start, s.Maze.Finish} {
		if end := s.ends[i]; !end.inside {
			s.Line(style, s.At(s.Maze.Grid.Centre(c)), s.onPage(end.gap), s.onPage(end.gap.plus(end.out.times(0.8*end.lead))))
		}
	}
}

// comfortableLabel returns the size of type that is worth crowding a cell for.
func (s *scene) comfortableLabel() drawing.Length {
	if s.Look.Heavy {
		return 18.5 * drawing.Pt
	}
	return 12.5 * drawing.Pt
}

// A labelSet is labels that share one size of type.
type labelSet struct {
	labels []setLabel
	size   drawing.Length
	sums   bool
}

type setLabel struct {
	cell  maze.Cell
	lines []string
	block drawing.Size // in ems
}

// setLabels finds the largest type at which all the sums, or all the other
// labels, fit their cells. A sum takes two lines only where one would be small.
func (s *scene) setLabels(sums bool) labelSet {
	set := labelSet{size: drawing.Length(math.Inf(1)), sums: sums}
	signs := strings.NewReplacer("-", "−", "×", s.Label("times_sign"), "÷", s.Label("divided_sign"))
	for _, label := range s.Maze.Labels {
		if label.Sum != sums {
			continue
		}
		if s.Maze.Kind != maze.Spelling {
			label.Text = signs.Replace(label.Text)
		}
		l := s.setLabel(label.Cell, label.Text)
		if sums && s.largestLabel(l) < s.comfortableLabel() {
			if stacked := s.setLabel(label.Cell, strings.SplitN(label.Text, " ", 2)...); s.largestLabel(stacked) > s.largestLabel(l) {
				l = stacked
			}
		}
		set.labels, set.size = append(set.labels, l), min(set.size, s.largestLabel(l))
	}
	return set
}

func (s *scene) setLabel(c maze.Cell, lines ...string) setLabel {
	const em = 100 // large enough to escape the least size of type
	l := setLabel{c, lines, drawing.Size{H: digitHeight + sumLeading*drawing.Length(len(lines)-1)}}
	if s.Maze.Kind == maze.Spelling {
		l.block.H = 1.1 // letters have accents and tails
	}
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(line, " ", "")
		l.block.W = max(l.block.W, s.Width(lines[i], canvas.Type{Size: em})/em)
	}
	return l
}

// largestLabel returns the size of type at which a label just keeps clear of its cell's walls.
func (s *scene) largestLabel(l setLabel) drawing.Length {
	margin := drawing.Length(0.4) // in ems, for both sides together
	if s.Maze.Kind == maze.Arithmetic {
		margin += 0.2 // for a sum's bubble
	}
	g := s.Maze.Grid
	room := drawing.Length(2*elbowRoom(g, l.cell))*s.Unit - s.rim
	across := drawing.Length(math.Hypot(float64(l.block.W), float64(l.block.H)))
	if g.Plan().Tiling == maze.Square {
		across = max(l.block.W, l.block.H)
	}
	// In wide corridors the margin grows, so that a pencil can pass and the walls stand out.
	airy := max(min(0.5*room, 0.74*room/l.block.W), 1.1*s.comfortableLabel())
	return min(room/(across+margin), airy, 44*drawing.Pt)
}

func (s *scene) drawLabels(set labelSet) {
	for _, l := range set.labels {
		centre := s.At(s.Maze.Grid.Centre(l.cell))
		t := canvas.Type{Size: set.size, Align: canvas.Centre}
		switch {
		case set.sums:
			width, height := (l.block.W+0.34)*set.size, (l.block.H+0.5)*set.size
			bubble := drawing.Rect{X: centre.X - width/2, Y: centre.Y - height/2, W: width, H: height}
			s.Box(bubble, 0.4*set.size, drawing.Style{Fill: drawing.White, Stroke: s.inks.wall, Width: 0.045 * set.size})
		case l.cell == s.Maze.Finish && s.ends[1].inside:
			// The last label takes the place of the finish's picture.
			radius := drawing.Length(elbowRoom(s.Maze.Grid, l.cell))*s.Unit - s.wall/2
			s.Circle(centre, min(0.97*radius, (l.block.W/2+0.7)*set.size), canvas.Fill(s.inks.finish))
			t.Colour, t.Bold = drawing.White, true
		}
		if len(l.lines) > 1 {
			// The numbers of a sum in two lines stand ones above ones.
			t.Align, centre = canvas.Right, centre.Add(l.block.W*set.size/2, -sumLeading*set.size/2)
		}
		for i, line := range l.lines {
			s.Text(line, centre.Add(0, drawing.Length(i)*sumLeading*set.size), t)
		}
	}
}

func lessonRule(kit canvas.Kit, p Puzzle) string {
	series, key := p.Maze.Series, "rule_"+string(p.Maze.Kind)
	step := max(series.Step, -series.Step)
	if len(series.Words) > 0 {
		key = "rule_words"
	}
	if step > 1 {
		key += "_steps"
	}
	if series.Repeats {
		key += "_again"
	}
	if series.Step < 0 {
		key += "_back"
	}
	signed := strings.NewReplacer("-", "−")
	return kit.Label(key, "first", signed.Replace(series.First), "last", signed.Replace(series.Last), "step", step,
		"words", strings.Join(series.Words, kit.Label("between_words")))
}

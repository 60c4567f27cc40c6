package figure_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/render"
	"github.com/mazebook/mazebook/rings"
	"github.com/mazebook/mazebook/templates"
)

// A printedLesson is what one figure put on a page.
type printedLesson struct {
	drawing.Page
	figure.Placement
	texts []drawing.Text
}

// printLesson draws a puzzle, and checks that it keeps to its box and that no two texts overlap.
func printLesson(t *testing.T, kit canvas.Kit, p figure.Puzzle, size drawing.Size, answer bool) (printed printedLesson) {
	t.Helper()
	c, box := canvas.New(kit), drawing.Rect{W: size.W, H: size.H}
	p.Look.Start, p.Look.Finish = "🐭", "🧀"
	printed.Placement = figure.Draw(c, box, p, answer)
	var err error
	if printed.Page, err = c.Page(""); err != nil {
		t.Fatal(err)
	}
	if ink := drawing.Bounds(printed.Items...); ink.X < -0.1 || ink.Y < -0.1 || ink.Right() > size.W+0.1 || ink.Bottom() > size.H+0.1 {
		t.Errorf("a %s figure covers %v of a box of %v", p.Kind(), ink, size)
	}
	var inks []drawing.Rect
	for _, item := range printed.Items {
		if text, ok := item.(drawing.Text); ok {
			ink := drawing.Bounds(text).Inset(0.1)
			if i := slices.IndexFunc(inks, func(other drawing.Rect) bool { return !other.Intersect(ink).Empty() }); i >= 0 {
				t.Errorf("%q overlaps %q in a box of %v", text.String, printed.texts[i].String, size)
			}
			printed.texts, inks = append(printed.texts, text), append(inks, ink)
		}
	}
	return printed
}

func lessonKit(t *testing.T, language string) canvas.Kit {
	t.Helper()
	faces, err := fonts.NewSet(fonts.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	return canvas.Kit{Fonts: faces, Labels: templates.Labels(language), LeastType: 7 * drawing.Pt}
}

func lessonPuzzle(t *testing.T, kind maze.Kind, columns, rows int, options generators.LessonOptions) figure.Puzzle {
	t.Helper()
	m, err := generators.Generate(generators.Spec{Kind: kind, Tiling: maze.Square, Ends: generators.Corners, Columns: columns, Rows: rows, Lesson: options})
	if err != nil {
		t.Fatal(err)
	}
	return figure.Puzzle{Maze: m, Route: m.Solve()}
}

func TestEveryLabelIsPrintedInItsCell(t *testing.T) {
	kit, page := lessonKit(t, "en"), drawing.Size{W: 184, H: 215}
	for _, p := range []figure.Puzzle{
		lessonPuzzle(t, maze.Counting, 12, 14, generators.LessonOptions{From: generators.SignedOf(100), Step: generators.SignedOf(-7)}),
		lessonPuzzle(t, maze.Arithmetic, 12, 14, generators.LessonOptions{Operations: generators.Subtract | generators.Divide, Most: 999, Times: 12}),
	} {
		kit.LeastType = 18 * drawing.Pt // large print must not cost a maze its labels
		printed := printLesson(t, kit, p, page, true)
		for _, label := range p.Maze.Labels {
			cell, read := canvas.Square(printed.At(p.Maze.Grid.Centre(label.Cell)), figure.Corridor(p, page)), ""
			for _, text := range printed.texts {
				if ink := drawing.Bounds(text); ink.X > cell.X && ink.Y > cell.Y && ink.Right() < cell.Right() && ink.Bottom() < cell.Bottom() {
					read += text.String
				}
			}
			if want := strings.NewReplacer(" ", "", "-", "−").Replace(label.Text); read != want {
				t.Errorf("cell %d reads %q, not %q", label.Cell, read, want)
			}
		}
	}
}

func TestEveryLessonHasItsRuleInEveryLanguage(t *testing.T) {
	for _, language := range templates.Languages() {
		kit := canvas.Kit{Labels: templates.Labels(language)}
		for kind, all := range map[maze.Kind][]maze.Series{
			maze.Counting:   {{Step: 1}, {Step: -1}, {Step: 25}, {Step: -25}},
			maze.Spelling:   {{Step: 1}, {Step: -1}, {Step: 1, Repeats: true}, {Step: -1, Repeats: true}, {Words: []string{"Q"}}, {Words: []string{"Q"}, Repeats: true}},
			maze.Arithmetic: {{}},
			maze.Trail:      {{}},
		} {
			var rules []string
			for _, series := range all {
				series.First, series.Last = "Q", "W"
				rule := figure.Rule(kit, figure.Puzzle{Maze: &maze.Maze{Kind: kind, Series: series}})
				if rule == "" || strings.Contains(rule, "{") || slices.Contains(rules, rule) || strings.Contains(rule, "Q") != (len(all) > 1) {
					t.Errorf("in %s, %s %+v has the rule %q", language, kind, series, rule)
				}
				rules = append(rules, rule)
			}
		}
	}
}

func TestATrailIsClearBetweenTwoUnbrokenLines(t *testing.T) {
	const dotsPerMillimetre = 4
	p, page := lessonPuzzle(t, maze.Trail, 5, 6, generators.LessonOptions{}), drawing.Size{W: 120, H: 160}
	printed := printLesson(t, lessonKit(t, "en"), p, page, false)
	picture, err := render.Raster(page, printed.Page, dotsPerMillimetre*float64(drawing.Inch))
	if err != nil {
		t.Fatal(err)
	}
	g, half := p.Maze.Grid, figure.Corridor(p, page)/2
	for i, c := range p.Route[1:] {
		a, b := printed.At(g.Centre(p.Route[i])), printed.At(g.Centre(c))
		pitch := maze.Pitch * printed.Unit
		for _, aside := range []drawing.Length{-half - 0.5, -half + 0.5, half - 0.5, half + 0.5} {
			x, y := (a.X+b.X)/2+aside*(b.Y-a.Y)/pitch, (a.Y+b.Y)/2+aside*(b.X-a.X)/pitch
			if black := picture.RGBAAt(int(x*dotsPerMillimetre), int(y*dotsPerMillimetre)).R < 100; black != (max(aside, -aside) > half) {
				t.Errorf("on the way into cell %d, black is %v at %.1f mm from the middle", c, black, aside)
			}
		}
	}
}

func TestRingsPrintEveryQuestionAndTheWholeTree(t *testing.T) {
	p := figure.Puzzle{Rings: &rings.Puzzle{Rings: [3][]int{{1, 13, 17}, {11, 12, 20}, {8, 9, 13, 14}}, Divisor: 5, Limit: 24}}
	var products []string
	for route := range 36 {
		products = append(products, strconv.Itoa(p.Rings.Rings[0][route/12]*p.Rings.Rings[1][route/4%3]*p.Rings.Rings[2][route%4]))
	}
	for _, language := range templates.Languages() {
		kit := lessonKit(t, language)
		questions := []string{kit.Label("rings_question_1"), kit.Label("rings_question_2"), kit.Label("rings_question_3", "limit", 24)}
		answers := append([]string{"12/36=1/3", "6/36=1/6", "18/36=1/2", "12→1,3,5,7,9,10", "2n+3(10−n)≤24", "n≥6"}, products...)
		for _, size := range []drawing.Size{{W: 184, H: 215}, {W: 184, H: 104}, {W: 112, H: 150}, {W: 130, H: 130}, {W: 184, H: 190}} {
			if size.H == 190 {
				kit.LeastType = 18 * drawing.Pt
			}
			for answer, wanted := range map[bool][]string{false: questions, true: answers} {
				if answer && !figure.KeyFits(p, size) {
					continue
				}
				var read strings.Builder
				for _, text := range printLesson(t, kit, p, size, answer).texts {
					read.WriteString(text.String)
				}
				for _, want := range wanted {
					if got := strings.Join(strings.Fields(read.String()), ""); !strings.Contains(got, strings.Join(strings.Fields(want), "")) || strings.Contains(got, "…") {
						t.Fatalf("in %s, a box of %v is cut short or lacks %q: %s", language, size, want, got)
					}
				}
			}
		}
	}
}

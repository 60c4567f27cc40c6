package plan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/templates"
)

var (
	lessonPage    = drawing.Size{W: 184, H: 215}
	lessonQuarter = drawing.Size{W: 88, H: 100}
)

func findLesson(t *testing.T, spec generators.Spec, level int, box drawing.Size, name string) (*plan.Pick, error) {
	t.Helper()
	room := figure.Room(box, figure.Look{})
	if spec.Tiling != "" && spec.Tiling != maze.Square {
		room = figure.RoomForAnyEnds(box, figure.Look{})
	}
	slot := plan.Slot{Room: room, Small: box != lessonPage,
		Pitch: func(corridor drawing.Length) drawing.Length { return figure.Pitch(corridor, figure.Look{}) }}
	return plan.Find(t.Context(), plan.Request{Spec: spec, Level: level, Slot: slot}, plan.Hunt{Name: fmt.Sprint(name, level)})
}

// labelSizes draws a puzzle and returns the size of every line of text in it.
func labelSizes(t *testing.T, faces *fonts.Set, pick *plan.Pick, box drawing.Size, look figure.Look) (sizes []drawing.Length) {
	t.Helper()
	c := canvas.New(canvas.Kit{Fonts: faces, Labels: templates.Labels("en")})
	figure.Draw(c, drawing.Rect{W: box.W, H: box.H}, figure.Puzzle{Maze: pick.Maze, Route: pick.Route, Look: look}, false)
	page, err := c.Page("")
	if err != nil {
		t.Fatal(err)
	}
	for _, item := range page.Items {
		if text, ok := item.(drawing.Text); ok {
			sizes = append(sizes, text.Size)
		}
	}
	return sizes
}

func TestLessonLabelsAreAtLeastTwelvePoint(t *testing.T) {
	faces, err := fonts.NewSet(fonts.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	words := func(list ...string) generators.Spec {
		return generators.Spec{Kind: maze.Spelling}.WithInput(&generators.Input{Words: list})
	}
	specs := []generators.Spec{
		{Kind: maze.Counting, Lesson: generators.LessonOptions{From: generators.SignedOf(-99_990), Step: generators.SignedOf(-1000)}},
		{Kind: maze.Arithmetic, Lesson: generators.LessonOptions{Most: 100_000}},
		words("Wow", "mmm"), words("迷宫", "学校"), words("பள்ளிக்கூடம்", "துணை"), words("مدرسة", "विद्यालय"),
	}
	for _, tiling := range maze.Tilings() {
		specs = append(specs, generators.Spec{Kind: maze.Counting, Tiling: tiling}, generators.Spec{Kind: maze.Spelling, Tiling: tiling})
		if tiling != maze.Triangle {
			specs = append(specs, generators.Spec{Kind: maze.Arithmetic, Tiling: tiling})
		}
	}
	for _, spec := range specs {
		for _, level := range []int{1, 5, 10} {
			for _, box := range []drawing.Size{lessonPage, lessonQuarter} {
				pick, err := findLesson(t, spec, level, box, "labels")
				if err != nil {
					if box == lessonPage || !fault.Is(err) {
						t.Errorf("%s %s at level %d: %v", spec.Tiling, spec.Kind, level, err)
					}
					continue
				}
				if sizes := labelSizes(t, faces, pick, box, figure.Look{}); len(sizes) < len(pick.Maze.Labels) || slices.Min(sizes) < 12*drawing.Pt {
					t.Errorf("%s %s at level %d in %v has %d lines for %d labels, from %.1f pt",
						spec.Tiling, spec.Kind, level, box, len(sizes), len(pick.Maze.Labels), slices.Min(append(sizes, 99))/drawing.Pt)
				}
			}
		}
	}
}

func TestLargePrintWidensALessonForItsLabels(t *testing.T) {
	faces, err := fonts.NewSet(fonts.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	look := figure.Look{Heavy: true}
	slot := plan.Slot{Room: figure.Room(lessonPage, look), LeastType: 18 * drawing.Pt,
		Pitch: func(corridor drawing.Length) drawing.Length { return figure.Pitch(corridor, look) }}
	for _, kind := range []maze.Kind{maze.Counting, maze.Spelling, maze.Arithmetic} {
		pick, err := plan.Find(t.Context(), plan.Request{Spec: generators.Spec{Kind: kind}, Level: 9, Slot: slot}, plan.Hunt{})
		if err != nil {
			t.Fatal(err)
		}
		if size := slices.Min(labelSizes(t, faces, pick, lessonPage, look)); size < slot.LeastType {
			t.Errorf("%s has labels of %.1f pt", kind, size/drawing.Pt)
		}
	}
}

func TestLevelsChooseWhatTheUserLeavesOpen(t *testing.T) {
	counting := func(from, step generators.Signed) generators.Spec {
		return generators.Spec{Kind: maze.Counting, Lesson: generators.LessonOptions{From: from, Step: step}}
	}
	given, alphabet := generators.SignedOf, generators.Spec{Kind: maze.Spelling}
	for _, c := range []struct {
		spec  generators.Spec
		level int
		want  string
	}{
		{counting(0, 0), 1, "1 to 10 by 1"},
		{counting(0, 0), 2, "1 to 20 by 1"},
		{counting(0, given(-5)), 3, "100 to 5 by -5"},
		{counting(given(0), given(3)), 1, "0 to 27 by 3"},
		{counting(given(20), given(-2)), 5, "20 to 0 by -2"},
		{counting(given(3), given(-1)), 1, "3 to -6 by -1"},
		{alphabet, 1, "A to J by 1"},
		{alphabet, 3, "A to Z by 1"},
		{alphabet, 6, "z to a by -1"},
		{alphabet.WithInput(&generators.Input{Words: []string{"cat", "dog", "fish", "bird"}}), 1, "c to d by 0 cat dog fish bird"},
		{alphabet.WithInput(&generators.Input{Words: []string{"incomprehensibilities"}}), 1, "i to s by 0 incomprehensibilities"},
	} {
		pick, err := findLesson(t, c.spec, c.level, lessonPage, "open")
		if err != nil {
			t.Fatal(c.want, err)
		}
		s := pick.Maze.Series
		if got := strings.TrimSpace(fmt.Sprintf("%s to %s by %d %s", s.First, s.Last, s.Step, strings.Join(s.Words, " "))); got != c.want {
			t.Errorf("level %d gave %s, not %s", c.level, got, c.want)
		}
	}
}

func TestRingsHaveTheLevelAskedFor(t *testing.T) {
	for _, divisor := range []int{0, 3, 6, 12, 60, 97} {
		spec := generators.Spec{Kind: maze.Rings, Rings: generators.RingsOptions{Divisor: divisor}}
		lowest, highest := plan.Levels(maze.Rings)
		for level := lowest; level <= highest; level++ {
			if pick, err := findLesson(t, spec, level, lessonPage, "rings"); err != nil || pick.Rings.Level() != level {
				t.Errorf("divisor %d at level %d gave %+v, %v", divisor, level, pick, err)
			}
		}
		if _, err := findLesson(t, spec, lowest, lessonQuarter, "rings"); !fault.Is(err) {
			t.Errorf("rings on a quarter page gave %v", err)
		}
	}
}

func TestTrailsGrowLongerAndStayWide(t *testing.T) {
	shorter := 0
	for level, least := range []drawing.Length{20, 16, 13, 10, 8, 6, 5, 4, 3, 2.5} {
		pick, err := findLesson(t, generators.Spec{Kind: maze.Trail}, level+1, lessonPage, "trail")
		if err != nil {
			t.Fatal(err)
		}
		if width := figure.Corridor(figure.Puzzle{Maze: pick.Maze, Route: pick.Route}, lessonPage); width < least || len(pick.Route) <= shorter {
			t.Errorf("level %d is %.1f mm wide and %d cells long, after %d", level+1, width, len(pick.Route), shorter)
		}
		shorter = len(pick.Route)
	}
}

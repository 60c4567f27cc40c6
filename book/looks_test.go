package book_test

import (
	"strings"
	"testing"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/pdftest"
)

func TestACoverSaysWhatTheBookIsAndWhomItSuits(t *testing.T) {
	for recipe, want := range map[string]string{
		`count = 5`:                             "Amazing Mazes For ages 4 to 10",
		`count = 2; level = "7-8"`:              "Amazing Mazes For ages 10 and up",
		`count = 1; level = 9`:                  "Amazing Mazes",
		`count = 2; title = "Ours"`:             "Ours",
		`count = 2; subtitle = ""`:              "Amazing Mazes",
		`count = 2; template = "large-print"`:   "Large Print Mazes",
		`count = 4; template = "preschool"`:     "My First Mazes For ages 3 to 6",
		`count = 1; level = 3; lang = "de"`:     "Lustige Labyrinthe Von 5 bis 6 Jahren",
		`template = "math"; labels.title = "A"`: "A For ages 4 to 7",
	} {
		text := strings.Join(strings.Fields(pdftest.Text(t, pdfOf(t, build(t, recipe).Documents[0]), 0)), " ")
		if rest, ok := strings.CutPrefix(text, want); !ok || strings.Contains(rest, "ages") {
			t.Errorf("%s: the cover says %q, want %q", recipe, text, want)
		}
	}
}

func TestAPupilsCoverGivesNoAge(t *testing.T) {
	b := buildWith(t, `template = "workbook"; count = 1`, book.Options{Pupils: []book.Pupil{{Name: "Mia", Level: "2"}}})
	if text := pdftest.Text(t, pdfOf(t, b.Documents[0]), 0); !strings.Contains(text, "Mia") || strings.Contains(text, "ages") {
		t.Errorf("the cover says %q", text)
	}
}

func TestAMazeWithItsGoalInTheMiddleIsAsWideAsAnyOther(t *testing.T) {
	shape := func(ends string) float64 {
		grid := build(t, `template = "plain"; count = 1; level = 6; ends = "`+ends+`"`).Puzzles[0].Maze.Grid.Plan()
		return float64(grid.Columns) / float64(grid.Rows)
	}
	if centre, corners := shape("centre"), shape("corners"); centre < 0.9*corners {
		t.Errorf("its width is %.2f of its height, against %.2f", centre, corners)
	}
}

func TestAChildsMazeTellsItsThemesStory(t *testing.T) {
	for settings, want := range map[string]bool{
		`theme = "bee"`: true, `theme = "bee"; level = 9`: false, `theme = "bee"; kind = "weave"`: false, `theme = "none"`: false,
	} {
		text := pdftest.Text(t, pdfOf(t, build(t, `template = "sheet"; `+settings).Documents[0]), 0)
		if strings.Contains(text, "Guide the bee to the flower!") != want {
			t.Errorf("%s: the page says %q", settings, text)
		}
	}
}

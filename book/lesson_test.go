package book_test

import (
	"bytes"
	"fmt"
	"regexp"
	"testing"

	"github.com/mazebook/mazebook/book"
)

func TestLessonSettingsReachTheLabels(t *testing.T) {
	for settings, pattern := range map[string]string{
		`kind = "counting"; from = 0; step = 1000`:                   `^\d+$`,
		`kind = "counting"; from = -50; step = -10`:                  `^-\d+$`,
		`kind = "spelling"; words = "迷宫，学校"`:                         `^[迷宫学校]$`,
		`kind = "spelling"; words = ["e\u0301 ü"]`:                   `^[éü]$`,
		`kind = "arithmetic"; operations = "Divide"; tables = "7"`:   `^\d+( ÷ 7)?$`,
		`kind = "arithmetic"; operations = "*/"; tables = "3-4"`:     `^\d+( [×÷] [34])?$`,
		`kind = "arithmetic"; tables = [2, 5]`:                       `^\d+( × [25])?$`,
		`kind = "arithmetic"; operations = ["−"]; range = "20 – 29"`: `^(\d+|2\d - \d+)$`,
		`kind = "arithmetic"; operations = "+, -"; range = 9`:        `^(\d+|\d [-+] \d)$`,
	} {
		labels := build(t, `template = "plain"; count = 1; level = 4; `+settings).Puzzles[0].Maze.Labels
		if len(labels) == 0 {
			t.Errorf("%s gave no labels", settings)
		}
		for _, label := range labels {
			if !regexp.MustCompile(pattern).MatchString(label.Text) {
				t.Errorf("%s gave the label %q", settings, label.Text)
			}
		}
	}
}

func TestLessonSettingsAreRefusedWithARemedy(t *testing.T) {
	for settings, remedy := range map[string]string{
		`kind = "counting"; step = 0`:                          "negative step",
		`kind = "counting"; algorithm = "prim"`:                "algorithm",
		`kind = "spelling"; words = "aaa"`:                     "another word",
		`kind = "arithmetic"; operations = "%"`:                "+ - x ÷",
		`kind = "arithmetic"; range = "20-1"`:                  "1-20",
		`kind = "arithmetic"; tables = "0"`:                    "2,5,10",
		`kind = "arithmetic"; tables = "2"; operations = "+"`:  "leave tables out",
		`kind = "arithmetic"; tables = "9"; range = "1-5"`:     "widen the range",
		`kind = "arithmetic"; range = "100000"; per-page = 9`:  "fewer on a page",
		`kind = "arithmetic"; size = "30x30"`:                  "smaller size",
		`kind = "rings"; per-page = 4`:                         "fewer on a page",
		`kind = "rings"; walls = "blocks"`:                     "leave out the walls",
		`kind = "rings"; level = 1`:                            "3 to 10",
		`kind = "trail"; shape = "heart"`:                      "shape",
		`kind = "spelling"; words = "extraordinary"; size = 3`: "larger size",
	} {
		_, err := book.Build(t.Context(), parse(t, `template = "plain"; count = 1; `+settings), book.Options{})
		wantRefusal(t, err, remedy)
	}
}

func TestLessonsAreRebuiltFromTheirArchive(t *testing.T) {
	first := build(t, `template = "plain"; level = 5; [[section]]; kind = "counting"; count = 1; [[section]]; kind = "spelling"; words = "Zoë,cat"; count = 1; `+
		`[[section]]; kind = "arithmetic"; count = 1; [[section]]; kind = "trail"; count = 1; [[section]]; kind = "rings"; count = 1`)
	file := pdfOf(t, first.Documents[0])
	archive := open(t, file)
	if err := archive.Verify(t.Context()); err != nil {
		t.Error(err)
	}
	again, err := book.Rebuild(t.Context(), archive, book.Recipe{}, book.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(pdfOf(t, again.Documents[0]), file) {
		t.Error("the rebuilt book differs")
	}
}

func TestEveryLessonFitsAPageOnEveryGrid(t *testing.T) {
	for _, kind := range []string{"counting", "spelling", "arithmetic"} {
		for _, grid := range []string{"square", "hex", "circle", "octagon", "brick", "cairo", "organic"} {
			for _, template := range []string{"sheet", "workbook"} {
				build(t, fmt.Sprintf("template = '%s'; kind = '%s'; grid = '%s'; level = '1-10'; count = 10; seed = 2", template, kind, grid))
			}
		}
	}
}

package book_test

import (
	"strings"
	"testing"

	"github.com/mazebook/mazebook/internal/pdftest"
)

func TestPosterTakesItsSizeFromItsSheetsOrItsSheetsFromItsSize(t *testing.T) {
	for _, c := range []struct {
		recipe            string
		sheets, leastCell int
	}{
		{``, 9, 6000}, {`sheets = "2x1"; grid = "hex"`, 2, 650}, {`level = 2`, 4, 1}, {`size = "120x20"`, 5, 2400},
	} {
		b := build(t, `poster = true; `+c.recipe)
		pdf, puzzle := pdfOf(t, b.Documents[0]), b.Puzzles[0]
		if sheets := puzzle.AnswerPage - puzzle.Page; len(b.Puzzles) != 1 || sheets != c.sheets || puzzle.Maze.Grid.Cells() < c.leastCell {
			t.Errorf("%q: %d cells on %d sheets", c.recipe, puzzle.Maze.Grid.Cells(), sheets)
		}
		for page, words := range map[int]string{0: "A2", puzzle.Page: "Sheet A2", puzzle.AnswerPage - 1: "Answers"} {
			if text := pdftest.Text(t, pdf, page); !strings.Contains(text, words) {
				t.Errorf("%q: page %d has %q, want %q", c.recipe, page+1, text, words)
			}
		}
	}
}

package layout_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// largestShape returns the box of a page's largest path, which on a page of answers is a maze's walls.
func largestShape(page drawing.Page) (largest drawing.Rect) {
	for leaf := range drawing.Leaves(page.Items...) {
		if box := leaf.Bounds(); box.W*box.H > largest.W*largest.H {
			largest = box
		}
	}
	return largest
}

func TestAPupilsAnswersFillTheirPage(t *testing.T) {
	width := func(perPage int) drawing.Length {
		book := class(t, a4, "en", 4, "Mia")
		book.Style.AnswersPerPage = perPage
		result := lay(t, book)
		if len(result.Notes) > 0 {
			t.Errorf("%d a page: %q", perPage, result.Notes)
		}
		return largestShape(pageOf(t, *result.Answers, 2)).W
	}
	if roomy, exact := width(9), width(4); roomy != exact {
		t.Errorf("four answers are %.0f mm wide where nine may share a page, and could be %.0f mm", roomy, exact)
	}
}

func TestTwoLargePrintAnswersHaveTheirWordsBesideThem(t *testing.T) {
	book := sample(t, a4, "en", 2)
	book.Style.AnswersPerPage, book.Style.TextSize = 2, 18*drawing.Pt
	if walls := largestShape(pageOf(t, lay(t, book).Puzzles, 3)); walls.H < 95 {
		t.Errorf("an answer is only %.0f mm high", walls.H)
	}
	checkEveryPage(t, "two answers", book)
}

func TestTheAnswerToARoadMapCountsItsJunctions(t *testing.T) {
	book := sample(t, a4, "en", 1)
	spec := square(9, 9, 1)
	spec.Kind, spec.Tiling, spec.Algorithm = maze.Roads, maze.Hex, ""
	book.Chapters[0].Entries[0] = entryOf(t, spec)
	texts := textsOf(pageOf(t, lay(t, book).Puzzles, 2))
	if !slices.ContainsFunc(texts, func(text string) bool {
		return strings.Contains(text, "Junctions") && !strings.Contains(text, "Junctions\u00a00")
	}) {
		t.Errorf("the key says %q", texts)
	}
}

func TestArrowsKeepTheirSizeBesideThickSlantingWalls(t *testing.T) {
	for _, walls := range figure.WallStyles() {
		book := sample(t, a4, "en", 1)
		entry := entryOf(t, tiled(maze.Hex, 20, 1))
		entry.Look = figure.Look{Walls: walls}
		book.Chapters[0].Entries[0] = entry
		// With no pictures and no code, the arrows are the last things drawn.
		book.Style.Codes = false
		items := pageOf(t, lay(t, book).Puzzles, 1).Items
		if arrow := drawing.Bounds(items[len(items)-1]); max(arrow.W, arrow.H) < 7 {
			t.Errorf("%s: the arrow is %.1f x %.1f mm", walls, arrow.W, arrow.H)
		}
	}
}

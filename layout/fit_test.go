package layout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

const (
	longTitle = "Das große Buch der verzwickten Weihnachtslabyrinthe für die ganze Familie und alle ihre Freunde, Band 2"
	longName  = "Maximiliane-Friederike Alexandra von Hohenzollern-Sigmaringen Nguyễn 欧阳修文"
)

// checkFit fails if ink leaves a box, or if text lies on other text or on a maze.
func checkFit(t *testing.T, name string, page drawing.Page, box drawing.Rect) {
	t.Helper()
	const slack = 0.02
	type spot struct {
		text  string
		box   drawing.Rect
		round bool
	}
	var texts, mazes []spot
	for leaf := range drawing.Leaves(page.Items...) {
		ink := leaf.Bounds()
		if ink.Empty() {
			continue
		}
		text, isText := leaf.Item.(drawing.Text)
		if ink.X < box.X-slack || ink.Y < box.Y-slack || ink.Right() > box.Right()+slack || ink.Bottom() > box.Bottom()+slack {
			t.Errorf("%s: %T %q at %.2f leaves the margins %.2f", name, leaf.Item, text.String, ink, box)
		}
		if isText {
			texts = append(texts, spot{text.String, ink.Inset(slack), false})
		} else if shape := leaf.Item.(drawing.Shape); shape.Stroke == drawing.Black && !shape.Fill.Inked && len(shape.Path.Dots) > 24 {
			mazes = append(mazes, spot{"a maze", ink, slices.Contains(shape.Path.Verbs, drawing.Clockwise)})
		}
	}
	for i, a := range texts {
		for _, b := range slices.Concat(texts[:i], mazes) {
			centre := b.box.Centre()
			dx, dy := max(a.box.X-centre.X, centre.X-a.box.Right(), 0), max(a.box.Y-centre.Y, centre.Y-a.box.Bottom(), 0)
			if b.round && 4*(dx*dx+dy*dy) > b.box.W*b.box.W {
				continue // in the corner beside a round maze
			}
			if !a.box.Intersect(b.box).Empty() {
				t.Errorf("%s: %q overlaps %q", name, a.text, b.text)
			}
		}
	}
}

func checkEveryPage(t *testing.T, name string, book layout.Book) {
	t.Helper()
	result := lay(t, book)
	for _, document := range []*drawing.Document{&result.Puzzles, result.Answers} {
		for i := 0; document != nil && i < document.Pages; i++ {
			box := drawing.Rect{W: document.Size.W, H: document.Size.H}.Inset(book.Style.Margin)
			checkFit(t, fmt.Sprintf("%s, page %d", name, i+1), pageOf(t, *document, i+1), box)
		}
	}
}

func TestNothingLeavesTheMarginsOrOverlaps(t *testing.T) {
	for i, page := range []drawing.Size{a4, letter, a5, trade, landscape} {
		for j, perPage := range layout.PerPageChoices() {
			language := []string{"en", "de", "zh", "fr", "es"}[(i+j)%5]
			name := fmt.Sprintf("%.0f, %d to a page, %s", page, perPage, language)
			book := sample(t, page, language, perPage, 1)
			book.Parts, book.Style.NameLine, book.Style.Headless = allParts, j%2 == 0, i%2 == 1
			book.Style.PerPage, book.Style.AnswersPerPage = perPage, perPage
			book.Chapters[1].Entries[0] = entryOf(t, generators.Spec{
				Kind: maze.Classic, Tiling: maze.Hex, Columns: 9, Rows: 5, Algorithm: "prim", Ends: generators.Random, Loops: 50, Seed: uint64(i + j),
			})
			if (i+j)%2 == 0 {
				book.Title, book.Subtitle, book.Author, book.Chapters[0].Title = longTitle, longTitle, longName, longTitle
			}
			checkEveryPage(t, name, book)

			packets := class(t, page, language, perPage, longName, "Mia")
			packets.Title, packets.Style.PerPage, packets.Style.AnswersPerPage = longTitle, perPage, perPage
			packets.Parts, packets.Style.NameLine = layout.Parts{Cover: j%2 == 0, Certificate: true}, i%2 == 0
			checkEveryPage(t, name+", packets", packets)
		}
	}
}

func TestLargePrintHasNoSmallerText(t *testing.T) {
	for _, page := range []drawing.Size{a4, a5, landscape} {
		book := sample(t, page, "de", 5)
		book.Parts, book.Style.TextSize, book.Style.NameLine = allParts, 18*drawing.Pt, true
		checkEveryPage(t, fmt.Sprintf("%.0f", page), book)
		document := lay(t, book).Puzzles
		for i := range document.Pages {
			for leaf := range drawing.Leaves(pageOf(t, document, i+1).Items...) {
				if text, ok := leaf.Item.(drawing.Text); ok && (text.Size < book.Style.TextSize || strings.HasSuffix(text.String, "…")) {
					t.Errorf("%.0f, page %d: %q is %.1f pt, or cut short", page, i+1, text.String, text.Size/drawing.Pt)
				}
			}
		}
	}
}

func TestAShopsRulesHoldOnEveryPage(t *testing.T) {
	for _, c := range []struct {
		mazes  int
		gutter drawing.Length
	}{{3, 10}, {19, 20}} {
		book := sample(t, trade, "en", c.mazes)
		book.Parts, book.Style.Shop, book.Style.Margin, book.Style.AnswersPerPage = allParts, shop, 0, 9
		book.Parts.BlankBacks = true
		document, blanks := lay(t, book).Puzzles, 0
		if document.Pages%2 == 1 || document.Size.W != trade.W+6 || document.Bookmarks != nil {
			t.Errorf("%d pages of %v, with %d bookmarks", document.Pages, document.Size, len(document.Bookmarks))
		}
		for number := 1; number <= document.Pages; number++ {
			page := pageOf(t, document, number)
			box := drawing.Rect{X: 3 + c.gutter, Y: 3 + shop.Outside, W: trade.W - c.gutter - shop.Outside, H: trade.H - 2*shop.Outside}
			if number%2 == 0 {
				box.X = 3 + shop.Outside
			}
			checkFit(t, fmt.Sprint("page ", number), page, box)
			if blanks++; len(page.Items) > 0 {
				blanks = 0
			}
			if blanks > 2 || len(page.Links) > 0 {
				t.Errorf("page %d is blank number %d in a row, and has %d links", number, blanks, len(page.Links))
			}
			for leaf := range drawing.Leaves(page.Items...) {
				shape, _ := leaf.Item.(drawing.Shape)
				if text, ok := leaf.Item.(drawing.Text); ok && text.Size < shop.LeastType || shape.Stroke.Inked && shape.Width < shop.LeastLine {
					t.Errorf("page %d: %q at %.2f pt, or a line of %.2f pt", number, text.String, text.Size/drawing.Pt, shape.Width/drawing.Pt)
				}
			}
		}
	}
}

func TestAMazeSizedForItsSlotKeepsItsCorridors(t *testing.T) {
	for _, walls := range figure.WallStyles() {
		for _, perPage := range layout.PerPageChoices() {
			for _, corridor := range []drawing.Length{1.5, 4, 10} {
				look := mouse
				look.Walls = walls
				slot := layout.Slot(layout.Style{Page: a4, Margin: layout.DefaultMargin, PerPage: perPage}, maze.Classic, 0)
				room, pitch := figure.Room(slot, look), figure.Pitch(corridor, look)
				entry := entryOf(t, square(int(room.W/pitch), int(room.H/pitch), 1))
				entry.Look = look
				if got := figure.Corridor(entry.Puzzle, slot); got < corridor || got > 1.7*corridor {
					t.Errorf("%s, %d to a page: corridors of %.2f mm, asked for %.2f", walls, perPage, got, corridor)
				}
			}
		}
	}
}

func TestTheArcsOfAShapeStayOnThePage(t *testing.T) {
	book, spec := sample(t, a4, "en", 1), square(2, 2, 1)
	spec.Tiling, spec.Shape = maze.Circle, "mushroom"
	book.Chapters[0].Entries[0] = entryOf(t, spec)
	book.Style.Codes = false
	checkEveryPage(t, "mushroom", book)
}

func TestAFittedPageHoldsItsMaze(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {1, 5}, {200, 3}, {120, 150}} {
		book := sample(t, drawing.Size{}, "en")
		entry := entryOf(t, square(size[0], size[1], 1))
		entry.Corridor = 3
		book.Chapters = []layout.Chapter{{Entries: []layout.Entry{entry}}}
		checkEveryPage(t, fmt.Sprint(size), book)
		book.Style.Page = lay(t, book).Puzzles.Size
		if got := figure.Corridor(entry.Puzzle, layout.Slot(book.Style, maze.Classic, 0)); got < 2.99 {
			t.Errorf("%v: corridors of %.2f mm on a page of %.0f", size, got, book.Style.Page)
		}
		cut, err := layout.Single(entry, layout.Style{Codes: true}, true, faces())
		if err != nil {
			t.Fatal(err)
		}
		checkFit(t, fmt.Sprint(size, " alone"), cut.Page, drawing.Rect{W: cut.Size.W, H: cut.Size.H}.Inset(3.5))
	}
}

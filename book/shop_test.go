package book_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/pdftest"
	"github.com/mazebook/mazebook/templates"
)

func documentFor(t testing.TB, b *book.Book, role book.Role) *book.Document {
	t.Helper()
	i := slices.IndexFunc(b.Documents, func(d *book.Document) bool { return d.Role == role })
	if i < 0 {
		t.Fatalf("the book has no %q document", role)
	}
	return b.Documents[i]
}

func wantInches(t testing.TB, pdf []byte, page int, width, height float64) {
	t.Helper()
	size := pdftest.Size(t, pdf, page)
	if w, h := float64(size.W/drawing.Inch), float64(size.H/drawing.Inch); math.Abs(w-width) > 0.001 || math.Abs(h-height) > 0.001 {
		t.Errorf("page %d is %.4f x %.4f in, want %g x %g", page+1, w, h, width, height)
	}
}

// inkBox returns the box around the pixels that are not white.
func inkBox(picture *image.RGBA) (box image.Rectangle) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if c := picture.RGBAAt(x, y); min(c.R, c.G, c.B) < 250 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func TestPaperbackMatchesTheShopsCheckFigure(t *testing.T) {
	b := build(t, `template = "paperback"; printer = "kdp"; pages = 120; level = "3-6"; title = "Twists"; author = "Ann Example"; isbn = "978-0-306-40615-7"`)
	interior, cover := pdfOf(t, b.Documents[0]), pdfOf(t, documentFor(t, b, book.Cover))
	if pages := pdftest.Pages(t, interior); pages != 120 {
		t.Fatalf("%d pages", pages)
	}
	wantInches(t, interior, 0, 8.5, 11)
	wantInches(t, interior, 119, 8.5, 11)
	wantInches(t, cover, 0, 17.520, 11.25)
	if text := pdftest.Text(t, interior, 1); !strings.Contains(text, "978-0-306-40615-7") {
		t.Errorf("the copyright page has %q", text)
	}
	for _, puzzle := range []*book.Puzzle{b.Puzzles[0], b.Puzzles[len(b.Puzzles)-1]} {
		for _, page := range []int{puzzle.Page, puzzle.AnswerPage} {
			if text := pdftest.Text(t, interior, page-1); !strings.Contains(text, fmt.Sprint("Maze ", puzzle.Number)) {
				t.Errorf("maze %d is not on page %d: %q", puzzle.Number, page, text)
			}
		}
	}
	for _, pdf := range [][]byte{interior, cover} {
		if found := regexp.MustCompile(`/(Outlines|Annots|EmbeddedFiles?|Metadata|Title|Author|SMask|ExtGState|Group|Encrypt|JavaScript)\b`).Find(pdf); found != nil {
			t.Errorf("a shop's PDF has %s", found)
		}
		if described := bytes.Count(pdf, []byte("/Type /FontDescriptor")); described == 0 || described != bytes.Count(pdf, []byte("/FontFile2")) {
			t.Errorf("%d fonts are described, and not each is embedded", described)
		}
	}
	if !strings.Contains(strings.Join(b.Notes, " "), "only copy") {
		t.Errorf("no note on the archive: %q", b.Notes)
	}
}

func TestContentsAndBookmarksLandOnTheirPages(t *testing.T) {
	for _, printer := range []string{"home", "lulu"} {
		pdf := pdfOf(t, build(t, `template = "paperback"; count = 11; level = "2-6"; printer = "`+printer+`"`).Documents[0])
		var rows [][]string
		for page := 0; page < 8 && rows == nil; page++ {
			if text := pdftest.Text(t, pdf, page); strings.Contains(text, "Contents") {
				rows = regexp.MustCompile(`(How to play|Starter|Easy|Medium|Answers)`).FindAllStringSubmatch(text, -1)
				numbers := regexp.MustCompile(`\d+`).FindAllString(text, -1)
				for _, row := range rows {
					if !slices.ContainsFunc(numbers, func(number string) bool { return opensOn(t, pdf, number, row[1]) }) {
						t.Errorf("%s: %s opens on none of the pages %v", printer, row[1], numbers)
					}
				}
			}
		}
		marks := pdftest.Bookmarks(t, pdf)
		if len(rows) != 5 || (len(marks) == 0) != (printer == "lulu") {
			t.Errorf("%s: %d rows of contents and %d bookmarks", printer, len(rows), len(marks))
		}
		for _, mark := range marks {
			if text := pdftest.Text(t, pdf, mark.Page); !strings.HasPrefix(mark.Title, "Mazes") && !strings.Contains(text, mark.Title) {
				t.Errorf("the bookmark %q leads to %q", mark.Title, text)
			}
		}
	}
}

// opensOn reports whether a heading is on a page, and not on the one before.
func opensOn(t testing.TB, pdf []byte, number, heading string) bool {
	t.Helper()
	var page int
	if _, err := fmt.Sscan(number, &page); err != nil || page < 2 {
		return false
	}
	before := pdftest.Text(t, pdf, page-2)
	return strings.Contains(pdftest.Text(t, pdf, page-1), heading) && (!strings.Contains(before, heading) || strings.Contains(before, "Contents"))
}

func TestPrintedMarginsAreTheShops(t *testing.T) {
	const dots = 100
	for _, c := range []struct {
		recipe                 string
		width, height          float64
		bleed, inside, outside float64
	}{
		{`printer = "kdp"; count = 8`, 6, 9, 0, 0.375, 0.25},
		{`printer = "kdp"; pages = 152`, 6, 9, 0, 0.5, 0.25},
		{`printer = "kdp"; pages = 702; count = 8`, 6, 9, 0, 0.875, 0.25},
		{`printer = "lulu"; count = 8`, 6.25, 9.25, 0.125, 0.7, 0.5},
	} {
		b := build(t, `template = "paperback"; paper = "6x9in"; margin = 0; level = "3-4"; cover = "none"; `+c.recipe)
		pdf := pdfOf(t, b.Documents[0])
		wantInches(t, pdf, 0, c.width, c.height)
		closest := math.Inf(1)
		first, key := b.Puzzles[0].Page-1, b.Puzzles[0].AnswerPage-1
		for _, page := range []int{0, 2, first, first + 1, key, key + 1} {
			picture := pdftest.Render(t, pdf, page, dots)
			ink, size := inkBox(picture), picture.Rect.Size()
			margin := func(pixels int) float64 { return float64(pixels+1)/dots - c.bleed }
			inside, outside := margin(ink.Min.X), margin(size.X-ink.Max.X)
			if page%2 == 1 {
				inside, outside = outside, inside
			}
			if closest = min(closest, inside); inside < c.inside || min(outside, margin(ink.Min.Y), margin(size.Y-ink.Max.Y)) < c.outside {
				t.Errorf("%s: page %d has ink in %v of %v", c.recipe, page+1, ink, size)
			}
		}
		if closest > c.inside+0.05 {
			t.Errorf("%s: the gutter is %.3f in, where %g would do", c.recipe, closest, c.inside)
		}
	}
}

// thinnestStroke returns the least width, in points, that a PDF's pages stroke with.
func thinnestStroke(t testing.TB, pdf []byte) float64 {
	t.Helper()
	plain := pdftest.Run(t, pdf, "qpdf", "--stream-data=uncompress", pdftest.Input, "-")
	thinnest := math.Inf(1)
	// Each shape sets its own unit, in millimetres, and then its width in that unit.
	for _, shape := range regexp.MustCompile(`([\d.]+) 0 0 [\d.]+ [-\d.]+ [-\d.]+ cm ([\d.]+) w`).FindAllSubmatch(plain, -1) {
		var unit, width float64
		if _, err := fmt.Sscan(string(shape[1])+" "+string(shape[2]), &unit, &width); err != nil {
			t.Fatal(err)
		}
		thinnest = min(thinnest, unit*width/float64(drawing.Pt))
	}
	return thinnest
}

func TestNoStrokeIsThinnerThanTheShopAllows(t *testing.T) {
	const recipe = `template = "variety"; paper = "6x9in"; answers-per-page = 9; cover = "none"; `
	if home := thinnestStroke(t, pdfOf(t, build(t, recipe+`printer = "home"`).Documents[0])); home >= 0.74 {
		t.Fatalf("at home the thinnest stroke is %.2f pt, so this book tests nothing", home)
	}
	if shop := thinnestStroke(t, pdfOf(t, build(t, recipe+`printer = "kdp"`).Documents[0])); shop < 0.749 || shop > 1 {
		t.Errorf("the thinnest stroke is %.3f pt", shop)
	}
}

func TestEveryTrimOfEveryShopPassesPreflight(t *testing.T) {
	designs := []string{"garden", "sunburst", "rainbow", "neon"}
	for _, shop := range templates.Shops() {
		for i, trim := range shop.Trims {
			b := build(t, fmt.Sprintf(`template = "paperback"; count = 3; level = "3-5"; margin = 0; printer = %q; paper = %q; cover = %q; lang = %q`,
				shop.Name, trim, designs[i%len(designs)], templates.Languages()[i%5]))
			if pages := b.Documents[0].Pages; pages != shop.LeastPages {
				t.Errorf("%s %s: %d pages", shop.Name, trim, pages)
			}
		}
	}
}

func TestPagesFillsABookExactly(t *testing.T) {
	for _, c := range []struct {
		recipe string
		pages  int
	}{
		{`template = "workbook"`, 31}, {`template = "plain"; per-page = 4; answers-per-page = 9`, 12}, {`template = "sheet"`, 2},
		{`template = "math"; answers = "none"`, 9}, {`template = "plain"; kind = "rings"`, 14},
		{`template = "paperback"; level = "2-5"; parts = ["blank-backs", "openers"]`, 50},
		{`template = "paperback"; paper = "5x8in"; level = 9; algorithm = "backtracker"; answers-per-page = 9`, 30},
		{`[[section]]; count = 1; level = 2; [[section]]; count = 3; grid = "hex"`, 40},
	} {
		b := build(t, fmt.Sprintf("pages = %d; %s", c.pages, c.recipe))
		last := b.Puzzles[len(b.Puzzles)-1]
		if got, used := b.Documents[0].Pages, max(last.Page, last.AnswerPage); got != c.pages || used < c.pages-4 {
			t.Errorf("%s: %d pages, of which %d are used; want %d", c.recipe, got, used, c.pages)
		}
	}
}

func TestPrintingRefusals(t *testing.T) {
	for recipe, phrases := range map[string][]string{
		`printer = "kdp"; paper = "a3"`:                                  {"a3", "6x9in", "4x6in to 8.5x11.69in"},
		`printer = "kdp"; landscape = true`:                              {"on its side"},
		`printer = "lulu"; paper = "5x7in"`:                              {"Lulu", "8.5x11in"},
		`printer = "kdp"; pages = 592`:                                   {"24 to 590"},
		`printer = "kdp"; paper = "6x9in"; stock = "cream"; pages = 778`: {"24 to 776", "cream"},
		`printer = "kdp"; paper = "6x9in"; count = 5000`:                 {"24 to 828", "lower the count"},
		`printer = "lulu"; pages = 30`:                                   {"32 to 800"},
		`printer = "kdp"; pages = 101`:                                   {"100 or 102"},
		`pages = 3`:                                                      {"too few"},
		`pages = 10; count = 30`:                                         {"needs", "pages"},
		`pages = 10; booklet = true`:                                     {"multiple of 4"},
		`printer = "kdp"; booklet = true`:                                {"printer home"},
		`stock = "cream"`:                                                {"stock needs"},
		`isbn = "9780306406157"`:                                         {"copyright"},
		`blurb = "Fun"`:                                                  {"blurb needs"},
		`count = 2; cover = "bare"`:                                      {"cover-image"},
		`poster = true; count = 2`:                                       {"one maze", "count"},
		`poster = true; paper = "fit"`:                                   {"fixed size"},
		`count = 2; cover = "neon"; blurb = "` + strings.Repeat(`a\n`, 300) + `"`: {"blurb does not fit"},
	} {
		_, err := book.Build(t.Context(), parse(t, recipe), book.Options{})
		wantRefusal(t, err, phrases...)
	}
}

func TestISBNsAreChecked(t *testing.T) {
	for typed, want := range map[string]string{
		"978-0-306-40615-7": "978-0-306-40615-7", "ISBN 9780306406157": "9780306406157", "0 8044 2957 x": "0-8044-2957-X",
		"978-0-306-40615-8": "", "978-0-306-46015-7": "", "0-8044-2957-1": "", "1234567890128": "", "97803064061X7": "", "twelve": "",
	} {
		var recipe book.Recipe
		if err := recipe.Set("isbn", typed); recipe.ISBN != want || (err == nil) != (want != "") {
			t.Errorf("%q gave %q, %v", typed, recipe.ISBN, err)
		}
	}
}

func TestRebuildDropsWhatAnotherPrinterHasNoUseFor(t *testing.T) {
	b := build(t, `template = "paperback"; pages = 30; level = 3; stock = "cream"`)
	for _, changes := range []string{`printer = "home"`, `printer = "lulu"`, `answers-per-page = 1`, `printer = "home"; booklet = true`} {
		recipe := parse(t, changes)
		recipe.Seed = ""
		if _, err := book.Rebuild(t.Context(), b.Archive(), recipe, book.Options{}); err != nil {
			t.Errorf("%s: %v", changes, err)
		}
	}
}

func BenchmarkPaperback(b *testing.B) {
	for b.Loop() {
		for _, document := range build(b, `template = "paperback"; pages = 120`).Documents {
			pdfOf(b, document)
		}
	}
}

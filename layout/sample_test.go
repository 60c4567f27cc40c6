package layout_test

import (
	"bytes"
	"sync"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/render"
	"github.com/mazebook/mazebook/templates"
)

var (
	a4        = drawing.Size{W: 210, H: 297}
	a5        = drawing.Size{W: 148, H: 210}
	letter    = drawing.Size{W: 8.5 * drawing.Inch, H: 11 * drawing.Inch}
	trade     = drawing.Size{W: 6 * drawing.Inch, H: 9 * drawing.Inch}
	landscape = drawing.Size{W: 297, H: 210}

	mouse    = figure.Look{Start: "🐁", Finish: "🧀"}
	allParts = layout.Parts{
		Cover: true, TitlePage: true, Copyright: true, BelongsTo: true, Contents: true,
		HowTo: true, Openers: true, RunningHeads: true, Certificate: true,
	}
	shop = layout.Shop{
		Gutters: []layout.Gutter{{Pages: 40, Margin: 10}, {Pages: 800, Margin: 20}}, Outside: 6.35, Bleed: 3,
		LeastLine: 0.75 * drawing.Pt, LeastType: 7 * drawing.Pt, EvenPages: true, MostBlanks: 2, NoLinks: true,
	}

	faces = sync.OnceValue(func() *fonts.Set {
		set, err := fonts.NewSet(fonts.Embedded())
		if err != nil {
			panic(err)
		}
		return set
	})
)

func square(columns, rows int, seed uint64) generators.Spec {
	return generators.Spec{
		Kind: maze.Classic, Tiling: maze.Square, Columns: columns, Rows: rows,
		Algorithm: "backtracker", Ends: generators.Corners, Seed: seed,
	}
}

func entryOf(t testing.TB, spec generators.Spec) layout.Entry {
	t.Helper()
	m, err := generators.Generate(spec)
	if err != nil {
		t.Fatal(err)
	}
	route := m.Solve()
	return layout.Entry{
		Maze: m, Route: route, Look: mouse, Code: spec.Code(),
		Level: 1 + int(spec.Seed%10), Score: 17.5, SolutionLength: len(route), DeadEnds: 107,
	}
}

func chapterOf(t testing.TB, title, pupil string, count int) layout.Chapter {
	chapter := layout.Chapter{Title: title, Pupil: pupil}
	for i := range count {
		chapter.Entries = append(chapter.Entries, entryOf(t, square(6+i%8, 7+i%8, uint64(i))))
	}
	return chapter
}

// sample returns a book with no parts, of one chapter for each count.
func sample(t testing.TB, page drawing.Size, language string, counts ...int) layout.Book {
	round := square(5, 5, 3)
	round.Tiling, round.Ends = maze.Circle, generators.Centre
	book := layout.Book{
		Style: layout.Style{
			Page: page, Margin: layout.DefaultMargin, AnswersPerPage: 4,
			Labels: templates.Labels(language), Language: language, Codes: true, Marks: true,
		},
		Title: "Amazing Mazes", Subtitle: "Puzzles for rainy days", Author: "Class 3B", ISBN: "978-3-16-148410-0",
		Examples: []figure.Puzzle{entryOf(t, square(7, 5, 1)).Puzzle},
		Art:      []figure.Puzzle{entryOf(t, round).Puzzle, entryOf(t, square(26, 26, 1)).Puzzle},
	}
	for i, count := range counts {
		book.Chapters = append(book.Chapters, chapterOf(t, [...]string{"First steps", "Getting tricky", "Brain busters"}[i%3], "", count))
	}
	return book
}

// class returns a book with a packet of count mazes for each pupil.
func class(t testing.TB, page drawing.Size, language string, count int, pupils ...string) layout.Book {
	book := sample(t, page, language)
	book.Answers, book.Style.NameLine, book.Style.Codes = layout.Separate, true, false
	for _, pupil := range pupils {
		book.Chapters = append(book.Chapters, chapterOf(t, "", pupil, count))
	}
	return book
}

func lay(t testing.TB, book layout.Book) layout.Result {
	t.Helper()
	result, err := layout.Lay(book, faces())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// pageOf draws a page, counted from 1.
func pageOf(t testing.TB, document drawing.Document, number int) drawing.Page {
	t.Helper()
	page, err := document.Draw(number - 1)
	if err != nil {
		t.Fatalf("page %d: %v", number, err)
	}
	return page
}

func textsOf(page drawing.Page) (texts []string) {
	for leaf := range drawing.Leaves(page.Items...) {
		if text, ok := leaf.Item.(drawing.Text); ok {
			texts = append(texts, text.String)
		}
	}
	return texts
}

func pdfOf(t testing.TB, document drawing.Document) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := render.PDF(t.Context(), &file, document, render.PDFOptions{}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

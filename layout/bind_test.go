package layout_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/pdftest"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/figure"
)

// partsOf turns the bits of a number into a choice of parts.
func partsOf(bits int) layout.Parts {
	has := func(bit int) bool { return bits>>bit&1 == 1 }
	return layout.Parts{Cover: has(0), HowTo: has(1), Openers: has(2), BlankBacks: has(3), Certificate: has(4), Contents: has(5)}
}

func TestNoAnswerBacksOrFacesAPuzzle(t *testing.T) {
	for count := 1; count <= 4; count++ {
		for _, book := range []layout.Book{sample(t, a4, "en", count), class(t, a4, "en", count, "Ada", "Ben")} {
			for bits := range 64 {
				book.Parts, book.Style.Duplex, book.Answers = partsOf(bits), true, layout.Back
				places := lay(t, book).Places
				// Pages n and n+1 either share a sheet or face each other.
				if last, first := places[len(places)-1].Page, places[0].AnswerPage; first-last < 2 {
					t.Errorf("%d mazes, %+v: a puzzle on page %d and an answer on page %d", count, book.Parts, last, first)
				}
			}
		}
	}
}

func TestAnswersStartOnAnOddPageExceptOnASheet(t *testing.T) {
	for mazes, want := range map[int]int{1: 2, 2: 3, 3: 5} {
		if got := lay(t, sample(t, a4, "en", mazes)).Places[0].AnswerPage; got != want {
			t.Errorf("%d mazes: answers from page %d, want %d", mazes, got, want)
		}
	}
}

func TestCountForetellsThePages(t *testing.T) {
	book := sample(t, a4, "en", 5, 2)
	for bits := range 64 {
		book.Parts, book.Style.Duplex = partsOf(bits), bits%3 == 0
		blank := book
		blank.Chapters = []layout.Chapter{{Entries: make([]layout.Entry, 5)}, {Entries: make([]layout.Entry, 2)}}
		blank.Examples = make([]figure.Puzzle, 1)
		if got, want := layout.Count(blank), lay(t, book).Puzzles.Pages; got != want {
			t.Errorf("%+v: counted %d pages, laid %d", book.Parts, got, want)
		}
	}
}

func TestABookIsFilledWithUsefulPages(t *testing.T) {
	book := sample(t, a4, "en", 4)
	book.Pages = 9
	document := lay(t, book).Puzzles
	if document.Pages != 9 || !slices.Contains(textsOf(pageOf(t, document, 9)), "Draw your own maze") {
		t.Errorf("%d pages, the last with %q", document.Pages, textsOf(pageOf(t, document, document.Pages)))
	}
}

func TestContentsBookmarksAndLinksLandOnTheRightPages(t *testing.T) {
	book := sample(t, trade, "en", 3, 2)
	book.Parts, book.Style.Duplex = allParts, true
	result := lay(t, book)
	pdf := pdfOf(t, result.Puzzles)
	contents := 0
	for _, mark := range pdftest.Bookmarks(t, pdf) {
		if mark.Title == "Contents" {
			contents = mark.Page
		}
		// A bookmark for several mazes leads to the first.
		want, _, _ := strings.Cut(strings.Replace(mark.Title, "Mazes", "Maze", 1), "–")
		if text := pdftest.Text(t, pdf, mark.Page); mark.Title != "Cover" && !strings.Contains(text, want) {
			t.Errorf("the bookmark %q leads to %q", mark.Title, text)
		}
	}
	rows := pageOf(t, result.Puzzles, contents+1)
	if len(rows.Links) != 4 {
		t.Fatalf("the contents have %d rows, want 4", len(rows.Links))
	}
	for i, title := range []string{"How to play", "First steps", "Getting tricky", "Answers"} {
		page, texts := pdftest.LinkAt(t, pdf, contents, rows.Links[i].Box.Centre()), textsOf(rows)
		printed := texts[slices.Index(texts, title)-1]
		if printed != fmt.Sprint(page+1) || !strings.Contains(pdftest.Text(t, pdf, page), title) || i > 0 && page%2 == 1 {
			t.Errorf("%q is listed on page %s and linked to page %d", title, printed, page+1)
		}
	}
	for i, place := range result.Places {
		puzzle, answer := pageOf(t, result.Puzzles, place.Page), pageOf(t, result.Puzzles, place.AnswerPage)
		leads := func(page drawing.Page, to int, text string) bool {
			return slices.Contains(textsOf(page), fmt.Sprint("Maze ", i+1)) && slices.Contains(textsOf(page), fmt.Sprint(text, to)) &&
				slices.ContainsFunc(page.Links, func(link drawing.Link) bool { return link.Page == to-1 })
		}
		if !leads(puzzle, place.AnswerPage, "Answer on page ") || !leads(answer, place.Page, "page ") {
			t.Errorf("maze %d at %+v: its page says %q, and its answer's %q", i+1, place, textsOf(puzzle), textsOf(answer))
		}
	}
}

func TestAPacketIsThePupilsOwn(t *testing.T) {
	whole, alone := class(t, a4, "en", 3, "Ada", "Ben", "Cy"), class(t, a4, "en", 3, "Ben")
	whole.Parts.Certificate, alone.Parts.Certificate = true, true
	all, one := lay(t, whole), lay(t, alone)
	for i := range one.Puzzles.Pages {
		page := pageOf(t, all.Puzzles, all.Packets[1].First+i)
		if !reflect.DeepEqual(page, pageOf(t, one.Puzzles, i+1)) {
			t.Errorf("page %d of the packet depends on the rest of the class", i+1)
		}
		text := strings.Join(textsOf(page), "|")
		if !strings.Contains(text, "Ben") || strings.Contains(text, "Starter") || strings.Contains(text, "Level") || strings.Contains(text, "17.5") {
			t.Errorf("page %d of the packet says %s", i+1, text)
		}
	}
	if overview := textsOf(pageOf(t, *all.Answers, 1)); !slices.Contains(overview, "Cy") || !slices.Contains(overview, "1–3") {
		t.Errorf("the overview says %q", overview)
	}
	key := strings.Join(textsOf(pageOf(t, *all.Answers, all.Places[3].AnswerPage)), "|")
	for _, want := range []string{"Ben", "Level\u00a02", whole.Chapters[1].Entries[0].Code} {
		if !strings.Contains(key, want) {
			t.Errorf("the teacher's page lacks %q: %s", want, key)
		}
	}
}

func TestNoTwoPupilsShareASheet(t *testing.T) {
	for count := 1; count <= 3; count++ {
		book := class(t, a4, "en", count, "Ada", "Ben", "Cy")
		book.Style.Duplex = true
		for _, packet := range lay(t, book).Packets {
			if packet.First%2 == 0 || packet.Last%2 == 1 {
				t.Errorf("%d mazes each: a packet has pages %+v", count, packet)
			}
		}
	}
}

func TestFineMazesGetLargerKeys(t *testing.T) {
	book := sample(t, a4, "en", 4)
	book.Style.AnswersPerPage = 9
	book.Chapters[0].Entries[2] = entryOf(t, square(70, 80, 1))
	result := lay(t, book)
	if result.Places[3].AnswerPage == result.Places[0].AnswerPage || len(result.Notes) != 1 {
		t.Errorf("answers at %+v, with the notes %q", result.Places, result.Notes)
	}
}

func TestOnlyAKeyWithLoopsSaysThatOtherRoutesExist(t *testing.T) {
	for _, loops := range []int{0, 50} {
		book, spec := sample(t, a4, "en", 1), square(9, 9, 1)
		spec.Loops = loops
		book.Chapters[0].Entries[0] = entryOf(t, spec)
		texts := textsOf(pageOf(t, lay(t, book).Puzzles, 2))
		if slices.Contains(texts, book.Style.Labels["other_routes"]) != (loops > 0) {
			t.Errorf("%d%% loops: the key says %q", loops, texts)
		}
	}
}

func TestFaultsAreFoundBeforeAnyPageIsDrawn(t *testing.T) {
	for want, spoil := range map[string]func(*layout.Book){
		"U+13000":        func(b *layout.Book) { b.Subtitle = "\U00013000" },
		"U+12000":        func(b *layout.Book) { b.Chapters[0].Pupil = "\U00012000" },
		"no pictogram":   func(b *layout.Book) { b.Chapters[0].Entries[1].Look.Finish = "x" },
		"larger paper":   func(b *layout.Book) { b.Style.Margin = 100 },
		"1, 2, 4, 6 or":  func(b *layout.Book) { b.Style.PerPage = 3 },
		"needs 3 pages":  func(b *layout.Book) { b.Pages = 2 },
		"ask for 6 or 8": func(b *layout.Book) { b.Pages, b.Style.Shop = 7, shop },
	} {
		book := sample(t, a4, "en", 2)
		spoil(&book)
		if _, err := layout.Lay(book, faces()); !fault.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a fault with %q", err, want)
		}
	}
}

func BenchmarkPage(b *testing.B) {
	book := sample(b, a4, "en")
	book.Style.AnswersPerPage, book.Chapters = 1, []layout.Chapter{{}}
	const mazes = 100
	for seed := range uint64(mazes) {
		book.Chapters[0].Entries = append(book.Chapters[0].Entries, entryOf(b, square(30, 30, seed)))
	}
	document := lay(b, book).Puzzles
	for first, name := range []string{"puzzle", "answer"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				pageOf(b, document, first*mazes+i%mazes+1)
			}
		})
	}
}

func BenchmarkHugeAnswer(b *testing.B) {
	entry := entryOf(b, square(1000, 1000, 1))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := layout.Single(entry, layout.Style{}, true, faces()); err != nil {
			b.Fatal(err)
		}
	}
}

package layout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// Lay divides a book into pages, which are drawn only when a document is asked for them.
func Lay(book Book, faces *fonts.Set) (Result, error) {
	if book.Style.Page == (drawing.Size{}) {
		book.Style.Page = fittingPage(&book)
	}
	if err := cmp.Or(checkRoom(&book), checkText(&book, faces)); err != nil {
		return Result{}, err
	}
	b := bind(&book, faces)
	if pages := len(b.main.leaves); book.Pages > 0 && pages != book.Pages {
		if pages == book.Pages+1 && book.Pages%2 == 1 && book.Style.Shop.EvenPages {
			return Result{}, fault.In("pages", "this printer needs an even number of pages; ask for %d or %d", book.Pages-1, pages)
		}
		return Result{}, fault.In("pages", "the book needs %d pages, not %d; ask for more pages or fewer mazes", pages, book.Pages)
	}
	title := cmp.Or(book.Title, b.kit.Label("title"))
	result := Result{Puzzles: b.document(b.main, title), Packets: b.packets, Notes: b.notes(), Places: make([]Place, len(b.items))}
	if b.keys != nil && b.keys != b.main {
		answers := b.document(b.keys, title+" – "+b.kit.Label("answers"))
		result.Answers = &answers
	}
	for i, it := range b.items {
		result.Places[i] = it.Place
	}
	return result, nil
}

// Count returns how many pages a book has before any filling. Its entries may
// be blank, as from make, and then their answers are taken to fit as asked.
func Count(book Book) int {
	book.Pages, book.Style.Shop.LeastPages = 0, 0
	return len(bind(&book, nil).main.leaves)
}

// document returns a volume's pages, ready to be drawn on demand.
func (b *binder) document(v *volume, title string) drawing.Document {
	bleed := b.Shop.Bleed
	document := drawing.Document{
		Title: title, Author: b.book.Author, Language: b.Language, Pages: len(v.leaves),
		Size: drawing.Size{W: b.Page.W + 2*bleed, H: b.Page.H + 2*bleed},
		Draw: func(index int) (drawing.Page, error) {
			leaf := v.leaves[index]
			s := sheet{Canvas: canvas.New(b.kit), frame: b.frame, book: b.book, box: b.area(index), index: index, folio: leaf.folio}
			if leaf.paint != nil {
				leaf.paint(&s)
			}
			return s.Page(cmp.Or(leaf.title, title))
		},
	}
	if !b.Shop.NoLinks {
		document.Bookmarks = v.bookmarks
	}
	return document
}

func (b *binder) notes() []string {
	var notes []string
	if b.enlarged > 0 {
		notes = append(notes, fmt.Sprintf("Some answers would be too small to read at %d to a page, so %d of them are on pages with fewer.",
			b.AnswersPerPage, b.enlarged))
	}
	if b.fillers > 0 && b.book.Pages == 0 {
		notes = append(notes, fmt.Sprintf("Pages for notes and for drawing mazes bring the book to the %d that the printer needs.", len(b.main.leaves)))
	}
	return notes
}

// checkRoom refuses a style that leaves a puzzle or an answer no room.
func checkRoom(book *Book) error {
	const leastSide = 15 * drawing.Millimetre
	style := book.Style
	for i, count := range [...]int{style.PerPage, style.AnswersPerPage} {
		if count != 0 && !slices.Contains(PerPageChoices(), count) {
			return fault.In([...]string{"per-page", "answers-per-page"}[i], "%d to a page is not possible; choose 1, 2, 4, 6 or 9", count)
		}
	}
	checked := maze.Kind("")
	for _, chapter := range book.Chapters {
		for _, entry := range chapter.Entries {
			if entry.Kind() == checked {
				continue
			}
			checked = entry.Kind()
			if slot := Slot(style, checked, 0); min(slot.W, slot.H) < leastSide {
				return fault.In("paper", "a page of %.0f x %.0f mm leaves each puzzle only %.0f x %.0f mm; "+
					"choose larger paper, smaller margins or type, or fewer to a page", style.Page.W, style.Page.H, slot.W, slot.H)
			}
		}
	}
	return nil
}

// checkText finds any character that no face has, so that drawing a page cannot fail halfway through a file.
func checkText(book *Book, faces *fonts.Set) error {
	var first error
	check := func(setting, text string) {
		// Every face of the main family has all of Latin-1.
		if first != nil || !strings.ContainsFunc(text, func(r rune) bool { return r > 0xff }) {
			return
		}
		if _, err := faces.Shape(text, fonts.Regular); fault.Is(err) {
			first = fault.In(setting, "%w", err)
		} else {
			first = err
		}
	}
	check("title", book.Title)
	check("subtitle", book.Subtitle)
	check("author", book.Author)
	check("copyright", book.Copyright)
	check("isbn", book.ISBN)
	for _, key := range slices.Sorted(maps.Keys(book.Style.Labels)) {
		check("labels", book.Style.Labels[key])
	}
	var look figure.Look
	for _, chapter := range book.Chapters {
		check("title", chapter.Title)
		check("roster", chapter.Pupil)
		for _, entry := range chapter.Entries {
			if entry.Look != look && first == nil {
				look = entry.Look
				first = checkPictures(look, faces)
			}
			if entry.Maze != nil {
				for _, label := range entry.Maze.Labels {
					check("words", label.Text)
				}
			}
		}
	}
	return first
}

func checkPictures(look figure.Look, faces *fonts.Set) error {
	for _, picture := range [...]string{look.Start, look.Finish} {
		if picture == "" {
			continue
		}
		if _, err := faces.Pictogram(picture); err != nil {
			return err
		}
	}
	return nil
}

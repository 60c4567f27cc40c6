package layout

import (
	"cmp"
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/layout/canvas"
)

// A leaf is one page of a volume.
type leaf struct {
	title   string
	folio   int          // the page number that is printed
	paint   func(*sheet) // nil for a blank page
	puzzles bool
}

// A volume is the pages of one file.
type volume struct {
	leaves    []leaf
	bookmarks []drawing.Bookmark
	// origin is the index of the page that is printed as number 1.
	origin int
}

func (v *volume) add(title string, paint func(*sheet)) {
	v.leaves = append(v.leaves, leaf{title: title, folio: len(v.leaves) - v.origin + 1, paint: paint})
}

// mark sets a bookmark on the next page.
func (v *volume) mark(title string, depth int) {
	v.bookmarks = append(v.bookmarks, drawing.Bookmark{Title: title, Page: len(v.leaves), Depth: depth})
}

// turnToRight adds a blank page, if the next one would otherwise be a left-hand page.
func (v *volume) turnToRight() {
	if (len(v.leaves)-v.origin)%2 == 1 {
		v.add("", nil)
	}
}

// An item is an entry with its place in the book.
type item struct {
	*Entry
	Place
	chapter *Chapter
	number  int // as printed
	folio   int // of its puzzle page
}

// A binder puts a book's pages in order.
type binder struct {
	frame
	book *Book
	kit  canvas.Kit
	// keys is main when the answers are at the back, and nil when there are none.
	main, keys *volume
	items      []item
	chapters   [][]item // the same items
	packets    []Span
	contents   []contentsRow
	// enlarged counts answers that got more room than was asked, and fillers the pages that make up the length.
	enlarged, fillers int
}

// bind paginates a book. Without faces it only counts.
func bind(book *Book, faces *fonts.Set) *binder {
	// A wider gutter can make keys need more pages, and those a wider gutter.
	for f := newFrame(book.Style, book.Pages); ; {
		b := &binder{frame: f, book: book, kit: f.kit(faces), main: new(volume)}
		b.addEverything()
		if f = newFrame(book.Style, len(b.main.leaves)); f.inside <= b.inside {
			return b
		}
	}
}

func (b *binder) addEverything() {
	b.listItems()
	if b.book.hasPackets() {
		for i, items := range b.chapters {
			b.addPacket(&b.book.Chapters[i], items)
		}
	} else {
		b.addFrontMatter()
		for i, items := range b.chapters {
			b.addChapter(i, items)
		}
		b.addCertificate("", len(b.items))
	}
	b.addAnswers()
	b.fill()
}

func (b *binder) listItems() {
	for i := range b.book.Chapters {
		chapter := &b.book.Chapters[i]
		for j := range chapter.Entries {
			it := item{Entry: &chapter.Entries[j], chapter: chapter, number: cmp.Or(chapter.Entries[j].Number, len(b.items)+1)}
			if chapter.Pupil != "" {
				it.number = j + 1
			}
			b.items = append(b.items, it)
		}
	}
	rest := b.items
	for _, chapter := range b.book.Chapters {
		b.chapters, rest = append(b.chapters, rest[:len(chapter.Entries)]), rest[len(chapter.Entries):]
	}
}

// startPart makes the next page a right-hand one, in a book that has left and right.
func (b *binder) startPart() {
	if b.isTwoSided() {
		b.main.turnToRight()
	}
}

// list puts the next page in the contents and among the bookmarks.
func (b *binder) list(title string) {
	b.contents = append(b.contents, contentsRow{title, len(b.main.leaves) + 1})
	b.main.mark(title, 0)
}

func (b *binder) addFrontMatter() {
	parts, v := b.book.Parts, b.main
	if parts.Cover {
		v.mark(b.kit.Label("cover"), 0)
		v.add("", func(s *sheet) { s.drawCover("", b.items) })
	}
	if parts.TitlePage {
		b.startPart()
		v.add("", func(s *sheet) { s.drawTitlePage(b.items) })
	}
	if parts.Copyright {
		v.add("", (*sheet).drawCopyright)
	}
	if parts.BelongsTo {
		b.startPart()
		v.add(b.kit.Label("belongs_to"), (*sheet).drawBelongsTo)
	}
	if parts.Contents {
		b.startPart()
		b.addContents()
	}
	if parts.HowTo {
		b.list(b.kit.Label("how_to_play"))
		b.addHowTo("")
	}
}

func (b *binder) addChapter(index int, items []item) {
	if len(items) == 0 {
		return
	}
	v, parts := b.main, b.book.Parts
	if parts.Openers || parts.BlankBacks {
		v.turnToRight()
	}
	title := cmp.Or(items[0].chapter.Title, rangeOf(b.kit, items))
	b.list(title)
	if parts.Openers {
		v.add(title, func(s *sheet) { s.drawOpener(index+1, title, items) })
	}
	b.addPuzzles(items, true)
}

// rangeOf names a run of puzzles by their numbers.
func rangeOf(kit canvas.Kit, items []item) string {
	if len(items) == 1 {
		return kit.Label("maze_number", "number", items[0].number)
	}
	return kit.Label("maze_range", "first", items[0].number, "last", items[len(items)-1].number)
}

func (b *binder) addPuzzles(items []item, bookmarks bool) {
	v := b.main
	for group := range slices.Chunk(items, b.PerPage) {
		if b.book.Parts.BlankBacks {
			v.turnToRight()
		}
		title := rangeOf(b.kit, group)
		if bookmarks && len(group) < len(items) {
			v.mark(title, 1)
		}
		v.add(title, func(s *sheet) { s.drawPuzzles(group) })
		page := &v.leaves[len(v.leaves)-1]
		page.puzzles = true
		for i := range group {
			group[i].Page, group[i].folio = len(v.leaves), page.folio
		}
	}
	if b.book.Parts.BlankBacks {
		v.turnToRight()
	}
}

// addPacket numbers a pupil's pages from 1, so that they are the same whoever else is in the class.
func (b *binder) addPacket(chapter *Chapter, items []item) {
	v := b.main
	v.origin = len(v.leaves)
	v.mark(chapter.Pupil, 0)
	if b.book.Parts.Cover {
		v.add(chapter.Pupil, func(s *sheet) { s.drawCover(chapter.Pupil, items) })
	}
	if b.book.Parts.HowTo {
		b.addHowTo(chapter.Pupil)
	}
	b.addPuzzles(items, false)
	b.addCertificate(chapter.Pupil, len(items))
	b.startPart()
	b.packets = append(b.packets, Span{v.origin + 1, len(v.leaves)})
	v.origin = 0
}

func (b *binder) addCertificate(pupil string, mazes int) {
	if b.book.Parts.Certificate {
		b.main.add(b.kit.Label("certificate"), func(s *sheet) { s.drawCertificate(pupil, mazes) })
	}
}

func (b *binder) addAnswers() {
	if b.book.Answers == None || len(b.items) == 0 {
		return
	}
	title := b.kit.Label("answers")
	if b.book.Answers == Separate {
		b.keys = new(volume)
	} else {
		b.keys = b.main
		b.partAnswersFromPuzzles()
	}
	switch {
	case b.book.hasPackets():
		b.addTeachersPages()
		return
	case b.keys != b.main:
		b.keys.mark(title, 0)
	default:
		b.list(title)
		if b.book.Parts.Openers {
			b.main.add(title, func(s *sheet) { s.drawAnswersOpener() })
		}
	}
	b.addKeys(b.items, true)
}

// partAnswersFromPuzzles starts the answers on an odd page, which on two-sided paper faces no puzzle.
func (b *binder) partAnswersFromPuzzles() {
	v := b.main
	if len(v.leaves) == 1 && !b.isTwoSided() {
		return // A single sheet is no book: its answer follows at once.
	}
	var between func(*sheet)
	if b.book.showsTitleInFront() && !b.book.hasPackets() {
		between = (*sheet).drawOwnMaze
	}
	hasOpener := b.book.Parts.Openers && !b.book.hasPackets()
	if len(v.leaves)%2 == 1 {
		v.add("", between)
	} else if b.isTwoSided() && v.leaves[len(v.leaves)-1].puzzles && !hasOpener {
		v.add("", between)
		v.add("", nil)
	}
}

// fill brings the book to the length that was asked for or that the shop needs, and breaks up long runs of blanks.
func (b *binder) fill() {
	v := b.main
	for len(v.leaves) < max(b.book.Pages, b.Shop.LeastPages) {
		v.add("", [...]func(*sheet){(*sheet).drawOwnMaze, (*sheet).drawNotes}[len(v.leaves)%2])
		b.fillers++
	}
	if b.Shop.EvenPages && len(v.leaves)%2 == 1 {
		v.add("", (*sheet).drawNotes)
	}
	blanks := 0
	for i := range v.leaves {
		if blanks++; v.leaves[i].paint == nil && b.Shop.MostBlanks > 0 && blanks > b.Shop.MostBlanks {
			v.leaves[i].paint = (*sheet).drawNotes
		}
		if v.leaves[i].paint != nil {
			blanks = 0
		}
	}
}

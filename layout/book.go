// Package layout places puzzles on pages, with everything that makes them a
// book: covers, front matter, answer keys and class packets.
package layout

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/figure"
)

// DefaultMargin is the margin that older school printers need.
const DefaultMargin = drawing.Inch / 2

// A Style is what all the pages of a book have in common.
type Style struct {
	// Page is the trimmed size. If it is zero, the page grows to hold the largest maze.
	Page   drawing.Size
	Margin drawing.Length
	// PerPage and AnswersPerPage are each one of PerPageChoices. Zero means 1.
	PerPage, AnswersPerPage int

	Labels   map[string]string
	Language string

	Codes    bool // print each maze's code below it
	NameLine bool // leave room for a name and a date
	Marks    bool // show each maze's difficulty
	Duplex   bool // the pages are printed on both sides, or folded
	Colour   bool
	// Headless gives the puzzles the room of the page's head. It suits a book
	// whose title is on its cover and that has no running heads, and packets with a NameLine.
	Headless bool
	// TextSize is the least size of any text, for large print.
	TextSize drawing.Length
	Shop     Shop
}

// PerPageChoices lists how many puzzles or answers can share a page.
func PerPageChoices() []int { return []int{1, 2, 4, 6, 9} }

// A Shop is a print shop's rules. The zero value is a printer at home.
type Shop struct {
	// Gutters are in rising order. With any, the margins are mirrored.
	Gutters              []Gutter
	Outside, Bleed       drawing.Length
	LeastLine, LeastType drawing.Length
	LeastPages           int
	EvenPages            bool
	MostBlanks           int  // in a row; zero for no limit
	NoLinks              bool // nor bookmarks
}

// A Gutter is the least inside margin of a book with up to so many pages.
type Gutter struct {
	Pages  int
	Margin drawing.Length
}

// An Entry is a puzzle with the facts that are printed about it.
type Entry struct {
	// Number is not printed in a packet, whose puzzles count from 1.
	Number int
	figure.Puzzle
	Code                     string
	Level                    int // zero for none
	Score                    float64
	SolutionLength, DeadEnds int
	// On a page that is cut to the maze, corridors are Corridor wide or, if that
	// is zero, as suits its size. Either way they are at least LeastCorridor.
	Corridor, LeastCorridor drawing.Length
}

// A Chapter is a run of puzzles. One with a Pupil is that pupil's whole packet.
type Chapter struct {
	Title, Pupil string
	Entries      []Entry
}

// Parts says which pages a book has besides its puzzles and answers. A
// packet has its own Cover, HowTo and Certificate, and no other front matter.
type Parts struct {
	Cover, TitlePage, Copyright, BelongsTo, Contents, HowTo bool
	Openers, RunningHeads, BlankBacks, Certificate          bool
}

// Answers says where the answer keys go. The zero value means Back.
type Answers string

// The places for answers.
const (
	Back     Answers = "back"
	Separate Answers = "separate"
	None     Answers = "none"
)

// A Book is everything that is laid out.
type Book struct {
	Style                                    Style
	Title, Subtitle, Author, Copyright, ISBN string
	Parts                                    Parts
	Answers                                  Answers
	Chapters                                 []Chapter
	// Examples are small puzzles that the how-to shows solved, one of each kind.
	Examples []figure.Puzzle
	// Art is for the cover: first the maze to show, and then one of square cells for the background.
	Art []figure.Puzzle
	// Pages, unless zero, is the exact length to fill with pages for notes and for drawing mazes.
	Pages int
}

// A Result is a book in pages.
type Result struct {
	Puzzles drawing.Document
	// Answers is the second document of a book whose answers are separate, and otherwise nil.
	Answers *drawing.Document
	// Places has an item for each entry, chapter by chapter.
	Places []Place
	// Packets has an item for each chapter with a pupil.
	Packets []Span
	// Notes tell the user where the layout departs from what was asked.
	Notes []string
}

// A Place is where a puzzle and its answer are, in pages from 1 in file order. Zero is nowhere.
type Place struct{ Page, AnswerPage int }

// A Span is a run of pages, from 1 in file order, with both ends included.
type Span struct{ First, Last int }

func (b *Book) hasPackets() bool { return len(b.Chapters) > 0 && b.Chapters[0].Pupil != "" }

// showsTitleInFront reports whether the title has a page of its own.
func (b *Book) showsTitleInFront() bool {
	return b.Parts.Cover || b.Parts.TitlePage && !b.hasPackets()
}

// look returns the look of the first maze, whose pictures also decorate the other pages.
func (b *Book) look() figure.Look {
	for _, chapter := range b.Chapters {
		if len(chapter.Entries) > 0 {
			return chapter.Entries[0].Look
		}
	}
	return figure.Look{}
}

package book

import (
	"context"
	"io"

	"github.com/mazebook/mazebook/difficulty"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/rings"
)

// The limits of one book.
const (
	maxMazes     = 100_000
	maxBookCells = 200_000_000
	maxPupils    = 10_000
)

// A Book is a set of puzzles laid out on pages. It is safe for concurrent use.
type Book struct {
	Seed    string
	Puzzles []*Puzzle
	// Documents are the files of pages: the book itself, and then any that go with it.
	Documents []*Document
	// ReportCSV has a row for each maze, if the recipe asks for a report.
	ReportCSV []byte
	// Notes tell the user what was adjusted, or is worth knowing.
	Notes []string

	archive *Archive
	// The recipe, paths included, and the options that made the book.
	recipe  Recipe
	options Options
}

// Archive returns the record from which the book can be made again.
func (b *Book) Archive() *Archive { return b.archive }

// WritePDF writes the book itself, which is the first of its Documents.
func (b *Book) WritePDF(ctx context.Context, w io.Writer) error {
	return b.Documents[0].WritePDF(ctx, w, nil)
}

// A Summary is what a book says about one of its puzzles.
type Summary struct {
	// Number counts from 1 in the book or, in a class set, in the pupil's packet.
	Number int       `json:"number"`
	Code   string    `json:"code"`
	Kind   maze.Kind `json:"kind"`
	Level  int       `json:"level"`
	// Score is nil for number rings, which have none.
	Score          *difficulty.Score `json:"score"`
	SolutionLength int               `json:"solution_length"`
	DeadEnds       int               `json:"dead_ends"`
	// Page and AnswerPage count from 1 in their files. Without answers, AnswerPage is zero.
	Page       int `json:"page"`
	AnswerPage int `json:"answer_page"`
	// Section counts the recipe's sections from 1.
	Section int `json:"section"`
	// Turn says which of its section's wall styles the maze has, from 0.
	Turn int `json:"turn,omitempty"`
	// Packet counts a class's pupils from 1, which tells namesakes apart.
	Packet int    `json:"packet,omitempty"`
	Pupil  string `json:"pupil,omitempty"`
}

// A Puzzle is a maze with its shortest route, or else number rings.
type Puzzle struct {
	Summary
	Maze  *maze.Maze
	Route []maze.Cell
	Rings *rings.Puzzle

	input *generators.Input
}

// puzzleOf returns a pick as a puzzle that has no place in a book yet.
func puzzleOf(pick *plan.Pick) *Puzzle {
	p := &Puzzle{
		Code: pick.Spec.Code(), Kind: pick.Spec.Kind, Level: pick.Level,
		SolutionLength: pick.Facts.SolutionLength, DeadEnds: pick.Facts.DeadEnds,
		Maze: pick.Maze, Route: pick.Route, Rings: pick.Rings,
		input: pick.Spec.Input,
	}
	if pick.Maze != nil {
		p.Score = new(pick.Score)
	}
	return p
}

// spec returns what the puzzle's code and stored input say that it was made from.
func (p *Puzzle) spec() (generators.Spec, error) {
	spec, err := generators.ParseCode(p.Code)
	spec.Input = p.input
	return spec, err
}

// score returns the puzzle's score, or zero if it has none.
func (s Summary) score() difficulty.Score {
	if s.Score == nil {
		return 0
	}
	return *s.Score
}

package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/fault"
)

type rebuildCommand struct {
	Archive string `arg:"" name:"ARCHIVE" help:"A seed archive, a book's PDF, or a folder of SVG pages."`
	Replace []int  `placeholder:"N" help:"Swap maze N for another of its level, and change nothing else. In a class, N counts on through the packets printed."`
}

func (rebuildCommand) Help() string {
	return `The mazes stay the same; the pages may differ.

Examples:

    mazebook rebuild book.seeds.json -o again.pdf
    mazebook rebuild book.pdf --paper letter --per-page 2
    mazebook rebuild book.pdf --replace 7 -o book.pdf
    mazebook rebuild class.seeds.json --only "Ada Okoye"`
}

func (rebuildCommand) takes(s book.Setting) (book.Setting, bool) {
	if s.Scope == book.ScopeMaze && s.Name != "corridor" {
		s.Help = "" // The flag is still read, so that the book can say why it is refused.
	}
	return withBookFormats(s), s.Scope != book.ScopeRun || s.Group != "Class"
}

func (c rebuildCommand) Run(ctx context.Context, flags book.Recipe) error {
	if flags.Exclude != nil && c.Replace == nil {
		return fault.In("exclude", "a rebuild keeps the book's mazes, so --exclude only applies to --replace; leave it out")
	}
	archive, err := readArchive(c.Archive)
	if err != nil {
		return err
	}
	options, err := bookOptions(flags)
	if err != nil {
		return err
	}
	to, err := bookDestination(flags, cmp.Or(stemOf(c.Archive), "book"))
	if err != nil {
		return err
	}
	made, err := book.Rebuild(ctx, archive, flags, options)
	if err != nil {
		return err
	}
	var notes []string
	for _, number := range slices.Compact(slices.Sorted(slices.Values(c.Replace))) {
		if made, err = made.Replace(ctx, number); err != nil {
			return err
		}
		fresh, whose := made.Puzzles[number-1], "Maze"
		if fresh.Pupil != "" {
			whose = fresh.Pupil + "'s maze"
		}
		notes = append(notes, fmt.Sprintf("%s %d is now %s.", whose, fresh.Number, fresh.Code))
	}
	return save(ctx, made, to, options.Jobs, notes...)
}

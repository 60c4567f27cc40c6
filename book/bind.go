package book

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// bind lays puzzles out as a book, fills in their pages, and makes the archive.
func (p *press) bind(ctx context.Context, puzzles []*Puzzle) (*Book, error) {
	entries, err := p.entries(puzzles)
	if err != nil {
		return nil, err
	}
	contents, err := p.contents(ctx, puzzles, entries)
	if err != nil {
		return nil, err
	}
	pages, err := p.lay(ctx, contents, puzzles, entries)
	if err != nil {
		return nil, err
	}
	archive := &Archive{recipe: p.recipe.stored(), files: p.files, excluded: p.excludedCodes(puzzles), entries: make([]entry, len(puzzles))}
	for i, puzzle := range puzzles {
		puzzle.Page, puzzle.AnswerPage = pages.Places[i].Page, pages.Places[i].AnswerPage
		archive.entries[i] = entryOf(puzzle)
	}
	if err := archive.checkSize(); err != nil {
		return nil, err
	}
	b := &Book{Seed: p.recipe.Seed, Puzzles: puzzles, archive: archive, recipe: p.recipe, options: p.options}
	b.Documents = []*Document{p.document(Main, pages.Puzzles, archive)}
	if pages.Answers != nil {
		b.Documents = append(b.Documents, p.document(Answers, *pages.Answers, archive))
	}
	if err := cmp.Or(p.addWrap(ctx, b, entries), p.addReport(b, entries)); err != nil {
		return nil, err
	}
	if p.isClass {
		p.notef("The archive holds the pupils' names and levels, so share it as you would the class list. The pupils' file carries no archive.")
	}
	b.Notes = slices.Concat(p.notes, pages.Notes)
	return b, nil
}

// lay returns the pages as they go to the printer, checked against its rules.
func (p *press) lay(ctx context.Context, contents layout.Book, puzzles []*Puzzle, entries []layout.Entry) (layout.Result, error) {
	if on(p.recipe.Poster) && len(puzzles) == 1 {
		return p.layPoster(puzzles[0], entries[0])
	}
	pages, err := layout.Lay(contents, p.faces)
	if err == nil {
		err = p.checkCorridors(ctx, puzzles, entries, pages.Puzzles.Pages)
	}
	switch {
	case err != nil:
	case p.shop != nil:
		err = p.preflight(ctx, pages.Puzzles)
	case on(p.recipe.Booklet):
		return p.fold(contents, pages)
	}
	return pages, err
}

func (p *press) document(role Role, pages drawing.Document, archive *Archive) *Document {
	d := &Document{Role: role, Pages: pages.Pages, pages: pages, bare: p.shop != nil && role != Report, jobs: p.options.jobs()}
	// The archive would give a class every name, level and answer.
	if !d.bare && (role == Answers || role == Main && !p.isClass) {
		d.carried = archive
	}
	return d
}

// entries returns the puzzles as the layout needs them, each with its look.
func (p *press) entries(puzzles []*Puzzle) ([]layout.Entry, error) {
	entries := make([]layout.Entry, len(puzzles))
	for i, puzzle := range puzzles {
		var err error
		if entries[i], err = p.entry(puzzle); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func (p *press) entry(puzzle *Puzzle) (layout.Entry, error) {
	look := p.look(p.sections[puzzle.Section-1], puzzle.Turn, puzzle.Number-1)
	var tiling maze.Tiling
	if puzzle.Maze != nil {
		tiling = puzzle.Maze.Grid.Plan().Tiling
	}
	entry := layout.Entry{
		Number: puzzle.Number, Code: puzzle.Code, Level: puzzle.Level, Score: float64(puzzle.score()) / 10,
		SolutionLength: puzzle.SolutionLength, DeadEnds: puzzle.DeadEnds,
		Maze: puzzle.Maze, Route: puzzle.Route, Rings: puzzle.Rings, Look: look,
	}
	if p.recipe.Paper == fit && puzzle.Maze != nil {
		// This depends on the maze alone, so that its code draws the same page again.
		entry.Corridor, entry.LeastCorridor = drawing.Length(p.sections[puzzle.Section-1].Corridor), puzzle.marksNeed(0)*roomyMarks
		if entry.Corridor == 0 && puzzle.Kind == maze.Classic && puzzle.Maze.Grid.Plan().Mask == nil {
			entry.LeastCorridor = plan.LevelCorridor(puzzle.score().Level())
		}
	}
	return entry, look.Check(puzzle.Kind, tiling)
}

// roomyMarks sets labels and symbols above their least size where the page can grow, and allows for a shape's bold rim.
const roomyMarks = 1.2

// marksNeed returns the corridor width under which a maze's labels or symbols cannot be read, or zero.
func (p *Puzzle) marksNeed(level int) drawing.Length {
	spec, err := p.spec()
	if err != nil {
		return 0 // Verify reports a bad code, and the stored maze can be drawn without it.
	}
	return plan.MarksNeed(spec, level)
}

// contents returns everything that goes into the book.
func (p *press) contents(ctx context.Context, puzzles []*Puzzle, entries []layout.Entry) (contents layout.Book, err error) {
	contents = p.outline(puzzles, entries)
	if r := p.recipe; r.Title == nil && r.Subtitle == nil && contents.Parts.Cover && !p.isClass && !on(r.LargePrint) {
		contents.Subtitle = p.ages(puzzles)
	}
	if contents.Parts.HowTo {
		if contents.Examples, err = p.examples(ctx, puzzles); err != nil {
			return contents, err
		}
	}
	if contents.Parts.Cover || contents.Parts.TitlePage || contents.Parts.Openers || contents.Parts.Certificate {
		contents.Art, err = p.art(ctx, puzzles)
	}
	return contents, err
}

// outline returns the contents without their illustrations.
func (p *press) outline(puzzles []*Puzzle, entries []layout.Entry) layout.Book {
	r := p.recipe
	return layout.Book{
		Style: p.style, Parts: p.parts(), Answers: layout.Answers(r.Answers), Pages: r.Pages,
		Title: r.Get("title"), Subtitle: r.Get("subtitle"), Author: r.Author, Copyright: r.Copyright, ISBN: r.ISBN,
		Chapters: p.chapters(puzzles, entries),
	}
}

// chapters groups entries by pupil or else by section. In a book that shows
// its chapters, a section with no title is divided by the names of its levels.
func (p *press) chapters(puzzles []*Puzzle, entries []layout.Entry) []layout.Chapter {
	parts := p.parts()
	title := func(puzzle *Puzzle) string {
		switch own := p.sections[puzzle.Section-1].Title; {
		case p.isClass:
			return ""
		case own != "" || !parts.Openers && !parts.Contents:
			return own
		case len(p.sections) > 1 && puzzle.Kind != maze.Classic:
			return p.style.Labels["kind_"+string(puzzle.Kind)]
		}
		return p.style.Labels["level_"+plan.LevelName(puzzle.Level)]
	}
	var chapters []layout.Chapter
	from := 0
	for i, puzzle := range puzzles {
		if next := i + 1; next == len(puzzles) || puzzles[next].Packet != puzzle.Packet || title(puzzles[next]) != title(puzzle) {
			chapters = append(chapters, layout.Chapter{Title: title(puzzle), Pupil: puzzle.Pupil, Entries: entries[from:next]})
			from = next
		}
	}
	return chapters
}

// checkCorridors measures each maze as it is drawn. It refuses one that is too
// fine for a pencil, and notes those that are narrower than their level asks.
func (p *press) checkCorridors(ctx context.Context, puzzles []*Puzzle, entries []layout.Entry, pages int) error {
	if p.recipe.Paper == fit {
		return nil
	}
	widths := make([]drawing.Length, len(puzzles))
	err := inParallel(ctx, p.options.jobs(), len(puzzles), func(i int) error {
		widths[i] = figure.Corridor(entries[i].Puzzle, layout.Slot(p.style, puzzles[i].Kind, pages))
		return p.checkCorridor(puzzles[i], widths[i])
	})
	narrowed, narrowest := 0, drawing.Length(0)
	for i, puzzle := range puzzles {
		section := p.sections[puzzle.Section-1]
		selected := section.Level != "" || section.Age != 0
		if puzzle.Maze != nil && selected && section.Corridor == 0 && widths[i] < plan.LevelCorridor(puzzle.Level)-measuringSlack {
			narrowed, narrowest = narrowed+1, min(widths[i], cmp.Or(narrowest, widths[i]))
		}
	}
	if narrowed > 0 {
		p.notef("To fit, %d of the mazes have narrower corridors than their level's usual, down to %.2f mm.", narrowed, narrowest)
	}
	return err
}

// measuringSlack is less than any printer can show.
const measuringSlack = 0.02 * drawing.Millimetre

func (p *press) checkCorridor(puzzle *Puzzle, width drawing.Length) error {
	if puzzle.Maze == nil {
		return nil
	}
	least := cmp.Or(drawing.Length(p.sections[puzzle.Section-1].Corridor), plan.NarrowestCorridor)
	least = max(least, puzzle.marksNeed(puzzle.Level))
	if width >= least-measuringSlack {
		return nil
	}
	which := fmt.Sprintf("maze %d", puzzle.Number)
	if puzzle.Pupil != "" {
		which = puzzle.Pupil + "'s " + which
	}
	return fault.In("paper", "%s would have corridors of %.2f mm, and needs at least %.3g mm; "+
		"%s, or paper fit", which, width, least, plan.Slot{Shared: p.style.PerPage > 1}.MoreRoom())
}

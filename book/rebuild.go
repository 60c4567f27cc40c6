package book

import (
	"context"
	"errors"
	"fmt"

	"github.com/mazebook/mazebook/internal/fault"
)

// Rebuild lays out an archive's mazes again, neither generating nor scoring
// them. The changes may set anything but which mazes the book holds.
func Rebuild(ctx context.Context, archive *Archive, changes Recipe, opt Options) (*Book, error) {
	changes, err := changes.tidied()
	if err != nil {
		return nil, err
	}
	if len(changes.Sections) > 0 {
		return nil, fault.Errorf("a rebuild keeps the book's sections; use build for new ones")
	}
	if err := changes.checkOnlyPages("a rebuild keeps the book's mazes"); err != nil {
		return nil, err
	}
	kinds := make([]string, len(archive.entries))
	for i, e := range archive.entries {
		kinds[i] = string(e.Kind)
	}
	if err := changes.checkTheme(kinds...); err != nil {
		return nil, err
	}
	recipe := archive.recipe.changed(changes, archive.isClass())
	b, err := archive.bindAs(ctx, recipe, changes, opt)
	if isAboutPages(err) && recipe.Pages != 0 {
		// The first book's length does not suit this paper or printer.
		recipe.Pages = 0
		b, err = archive.bindAs(ctx, recipe, changes, opt)
	}
	if first := archive.recipe.Pages; err == nil && first != 0 && recipe.Pages == 0 {
		b.Notes = append(b.Notes, fmt.Sprintf("The book is no longer held to %d pages, which suited its first layout.", first))
	}
	return b, err
}

func (a *Archive) isClass() bool { return a.entries[0].Packet != 0 }

func (a *Archive) bindAs(ctx context.Context, recipe, changes Recipe, opt Options) (*Book, error) {
	press, err := newPress(recipe, opt, a.isClass())
	if err != nil {
		return nil, err
	}
	if err := press.checkFiles(a.files); err != nil {
		return nil, err
	}
	press.excluded = a.excluded
	press.noteIdle(changes)
	entries, err := onlyPupil(press.recipe.Only, a.entries, func(e entry) string { return e.Pupil })
	if err != nil {
		return nil, err
	}
	puzzles := make([]*Puzzle, len(entries))
	err = inParallel(ctx, opt.jobs(), len(entries), func(i int) (err error) {
		if puzzles[i], err = entries[i].restore(); err != nil {
			return damaged(fmt.Errorf("maze %d: %w", i+1, err))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return press.bind(ctx, puzzles)
}

// checkOnlyPages refuses the settings that would call for other mazes.
func (r Recipe) checkOnlyPages(reason string) error {
	for _, s := range declared() {
		// A corridor's width can still be checked, or let off.
		if s.Scope == ScopeMaze && s.Name != "corridor" && !s.in(&r.Settings).IsZero() {
			return fault.In(s.Name, "%s, so %s cannot be given; leave it out, or use build for new mazes", reason, s.Name)
		}
	}
	return nil
}

// restore returns the puzzle that an entry holds, solved.
func (e entry) restore() (*Puzzle, error) {
	p := &Puzzle{Summary: e.Summary, Rings: e.Puzzle, input: e.Input}
	if p.Rings != nil {
		return p, p.Rings.Check()
	}
	var err error
	if p.Maze, err = e.Restore(); err != nil {
		return nil, err
	}
	if p.Route = p.Maze.Solve(); p.Route == nil {
		return nil, errors.New("it has no route")
	}
	if len(p.Route) != e.SolutionLength {
		return nil, fmt.Errorf("its route has %d cells, not %d", len(p.Route), e.SolutionLength)
	}
	return p, nil
}

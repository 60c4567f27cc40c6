package studio

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"slices"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/fault"
)

// An edition is the book that a draft makes.
type edition struct {
	*book.Book
	// recipe and files make the book on the command line, but for its rerolls.
	recipe book.Recipe
	files  Files
	// rerolls are those of the draft's that found their maze.
	rerolls []string
}

const maxRerolls = 1000

func (d draft) key() string {
	if len(d.Rerolls) == 0 {
		d.Rerolls = nil
	}
	text, _ := json.Marshal(d) // plain data always marshals
	sum := sha256.Sum256(text)
	return string(sum[:])
}

// edition returns a draft's book, which it makes unless it still has it.
func (s *studio) edition(ctx context.Context, d draft) (*edition, error) {
	if made, found := s.books.Get(d.key()); found {
		return made, nil
	}
	if len(d.Rerolls) > maxRerolls {
		return nil, fault.Errorf("over %d mazes have been swapped; download the archive and reopen it to swap more", maxRerolls)
	}
	if err := s.builds.enter(ctx); err != nil {
		return nil, err
	}
	defer s.builds.leave()
	made, rest, err := s.nearest(ctx, d)
	for _, code := range rest {
		if err == nil {
			s.Pause()
			made, err = made.rerolled(ctx, code)
		}
	}
	if err != nil {
		return nil, err
	}
	s.keep(d, made)
	// The page drops the rerolls that found nothing.
	d.Rerolls = made.rerolls
	s.keep(d, made)
	return made, nil
}

// nearest returns a book from which the draft's is only some rerolls away, and those rerolls.
func (s *studio) nearest(ctx context.Context, d draft) (made *edition, rest []string, err error) {
	all := d.Rerolls
	for _, done := range []int{len(all), max(len(all)-1, 0), 0} {
		d.Rerolls = all[:done]
		if made, found := s.books.Get(d.key()); found {
			return made, all[done:], nil
		}
	}
	made, err = s.build(ctx, d)
	return made, all, err
}

func (s *studio) keep(d draft, made *edition) {
	if _, found := s.books.Get(d.key()); found {
		return
	}
	// A book also holds its fonts and files, which bounds how many small ones are kept.
	const leastCost, bytesPerCell = keptCells / 16, keptFileBytes / keptCells
	cost := leastCost
	for _, puzzle := range made.Puzzles {
		cost += puzzle.Cost()
	}
	for _, file := range made.files {
		cost += len(file) / bytesPerCell
	}
	s.books.Put(d.key(), made, min(cost, keptCells))
}

func (s *studio) build(ctx context.Context, d draft) (*edition, error) {
	recipe, files, err := s.read(d)
	if err != nil {
		return nil, err
	}
	options, err := s.options(recipe, files)
	if err != nil {
		return nil, err
	}
	if d.Archive != "" {
		return s.reopen(ctx, d.Archive, recipe, files, options)
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	options.Progress = func(_, total int) {
		if total > maxMazes {
			stop(tooManyMazes(total))
		}
		s.Pause()
	}
	made, err := book.Build(ctx, recipe, options)
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	} else if err != nil {
		return nil, err
	}
	// Left open, these two would be settled anew on the command line.
	recipe.Seed, recipe.Paper = made.Seed, made.Archive().Recipe().Paper
	return &edition{Book: made, recipe: recipe, files: files}, nil
}

func tooManyMazes(total int) error {
	return fault.In("count", "that is %d mazes, and the studio's limit is %d; lower the count, or use the command line", total, maxMazes)
}

func (s *studio) reopen(ctx context.Context, id string, changes book.Recipe, files Files, options book.Options) (*edition, error) {
	file, err := s.file(id)
	if err != nil {
		return nil, err
	}
	archive, err := book.OpenArchive(file)
	if err != nil {
		return nil, err
	}
	if archive.Len() > maxMazes {
		return nil, tooManyMazes(archive.Len())
	}
	made, err := book.Rebuild(ctx, archive, changes, options)
	if err != nil {
		return nil, err
	}
	return &edition{Book: made, recipe: archive.Recipe().Override(changes), files: files}, nil
}

// rerolled returns the edition with the maze of some code swapped for another.
// Naming it by code lets a reroll outlast a new title, and lapse with a new level.
func (e *edition) rerolled(ctx context.Context, code string) (*edition, error) {
	i := slices.IndexFunc(e.Puzzles, func(p *book.Puzzle) bool { return p.Code == code })
	if i < 0 {
		return e, nil
	}
	made, err := e.Replace(ctx, i+1)
	return &edition{made, e.recipe, e.files, append(slices.Clip(e.rerolls), code)}, err
}

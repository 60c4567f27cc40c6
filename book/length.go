package book

import (
	"context"
	"errors"
	"slices"
	"sort"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// mostPages returns a length that the book will not pass, so that its mazes
// are planned for a gutter at least as wide as the one they get.
func (p *press) mostPages() int {
	if p.recipe.Pages != 0 {
		return p.recipe.Pages
	}
	const frontMatter, openers = 24, 10 // the second for each section
	pages := frontMatter
	for _, section := range p.sections {
		puzzles := section.Count/max(p.recipe.PerPage, 1) + 1
		if p.parts().BlankBacks {
			puzzles *= 2
		}
		// At worst, each answer needs a page.
		pages += openers + puzzles + section.Count
	}
	return pages * max(len(p.options.Pupils), 1)
}

// samples hold the mazes found so far for each request. They stand in for
// others while pages are counted, since fine mazes need larger answer keys.
type samples map[*plan.Request][]*plan.Pick

// fillPages makes the book with as many mazes as its pages hold.
func (p *planner) fillPages(ctx context.Context) (*Book, error) {
	found, notes := samples{}, p.notes
	for most := min(p.recipe.Pages*max(p.recipe.PerPage, 1), maxMazes); ; {
		count, err := p.countThatFits(most, found)
		if err != nil {
			return nil, err
		}
		p.setCount(count)
		orders, picks, err := p.pickAll(ctx)
		if err != nil {
			return nil, err
		}
		b, err := p.bind(ctx, inBookOrder(orders, picks))
		if !isAboutPages(err) || count == 1 {
			return b, err
		}
		// The mazes took more pages than their stand-ins.
		most, p.notes = count-1, slices.Clip(notes)
		clear(found)
		for i, o := range orders {
			found[o.request] = append(found[o.request], picks[i])
		}
	}
}

// isAboutPages reports whether an error says that the book cannot have the pages that were asked for.
func isAboutPages(err error) bool {
	refusal, ok := errors.AsType[*fault.Input](err)
	return ok && refusal.Setting == "pages"
}

// checkPlannedLength refuses a book that is too long for its print shop, before any maze is made.
func (p *planner) checkPlannedLength(orders []order) error {
	if p.shop == nil {
		return nil
	}
	pages, err := p.pagesFor(orders, nil)
	if err != nil {
		return err
	}
	return p.checkLength(max(pages, p.shop.LeastPages), "count", shortenTheBook)
}

func (p *planner) setCount(count int) {
	recipe := p.recipe
	recipe.Count = count
	p.sections = recipe.sections()
}

// countThatFits returns the largest count, up to most, whose book is no longer than the recipe's pages.
func (p *planner) countThatFits(most int, found samples) (int, error) {
	var failure error
	needed := 0
	count := sort.Search(most, func(fewer int) bool {
		p.setCount(fewer + 1)
		orders, err := p.orders()
		if err == nil {
			needed, err = p.pagesFor(orders, found)
		}
		failure = err
		return err != nil || needed > p.recipe.Pages
	})
	switch {
	case count > 0:
		return count, nil
	case failure != nil:
		return 0, failure
	}
	return 0, fault.In("pages", "%d pages are too few for one maze with its answer and the book's parts; ask for at least %d, or leave parts out",
		p.recipe.Pages, max(needed, p.recipe.Pages+1))
}

// pagesFor returns the length of the book that orders would make, before any padding.
func (p *planner) pagesFor(orders []order, found samples) (int, error) {
	picks, used := make([]*plan.Pick, len(orders)), map[*plan.Request]int{}
	for i, o := range orders {
		if picks[i] = inTurn(found[o.request], used[o.request]); picks[i] == nil {
			picks[i] = &plan.Pick{Spec: o.request.Spec, Level: max(o.request.Level, plan.Lowest)}
		}
		used[o.request]++
	}
	puzzles := inBookOrder(orders, picks)
	entries := make([]layout.Entry, len(puzzles))
	var kinds []maze.Kind
	blanks := false
	for i, puzzle := range puzzles {
		if !slices.Contains(kinds, puzzle.Kind) {
			kinds = append(kinds, puzzle.Kind)
		}
		if puzzle.Maze == nil && puzzle.Rings == nil {
			blanks = true
			continue
		}
		var err error
		if entries[i], err = p.entry(puzzle); err != nil {
			return 0, err
		}
	}
	outline := p.outline(puzzles, entries)
	outline.Examples = make([]figure.Puzzle, len(kinds))
	if blanks {
		return layout.Count(outline), nil
	}
	// Real mazes have captions, which take room too.
	outline.Pages, outline.Style.Shop.LeastPages = 0, 0
	pages, err := layout.Lay(outline, p.faces)
	return pages.Puzzles.Pages, err
}

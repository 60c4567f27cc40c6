package book

import (
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/layout/figure"
)

// This file has what a program needs to show pages on a screen and take clicks on them.

// Figures returns the boxes of the puzzles on the page at an index.
func (d *Document) Figures(index int) ([]drawing.Rect, error) {
	page, err := d.pages.Draw(index)
	return page.Figures, err
}

// Size returns the size of the document's pages.
func (d *Document) Size() drawing.Size { return d.pages.Size }

// FromCode is like the function of that name, but takes the maze from the book
// if it is there. It then keeps its look, and needs no other archive.
func (b *Book) FromCode(code string, recipe Recipe, opt Options) (*Single, error) {
	spec, err := generators.ParseCode(code)
	if err != nil {
		return nil, err
	}
	code = spec.Code()
	i := slices.IndexFunc(b.Puzzles, func(p *Puzzle) bool { return p.Code == code })
	if i < 0 {
		return FromCode(code, recipe, opt)
	}
	puzzle := *b.Puzzles[i]
	section := b.recipe.sections()[puzzle.Section-1]
	recipe.Theme, recipe.Walls, recipe.View, puzzle.Section = section.Theme, section.Walls, section.View, 1
	press, err := singlePress(recipe, opt)
	return &Single{Puzzle: &puzzle, press: press}, err
}

// Placement returns the size of the page that Write draws, and where the maze lies on it.
func (s *Single) Placement() (drawing.Size, figure.Placement, error) {
	cut, err := s.cutout(false)
	return cut.Size, cut.Placement, err
}

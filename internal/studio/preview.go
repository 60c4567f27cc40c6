package studio

import (
	"context"
	"strings"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
)

// A preview describes a book, whose pages are then asked for as they come into view.
type preview struct {
	Documents []document     `json:"documents"`
	Puzzles   []book.Summary `json:"puzzles"`
	Notes     []string       `json:"notes"`
	Rerolls   []string       `json:"rerolls"`
	Downloads []offer        `json:"downloads"`
	// Settled is the recipe with its template applied, which shows what an empty control stands for.
	Settled form `json:"settled"`
}

type document struct {
	Role   book.Role      `json:"role"`
	Pages  int            `json:"pages"`
	Width  drawing.Length `json:"width"`
	Height drawing.Length `json:"height"`
}

func (s *studio) preview(ctx context.Context, d draft) (preview, error) {
	made, err := s.edition(ctx, d)
	if err != nil {
		return preview{}, err
	}
	shown := preview{
		Notes: append([]string{}, made.Notes...), Rerolls: append([]string{}, made.rerolls...),
		Downloads: made.offers(), Settled: formOf(made.Archive().Recipe()),
	}
	for _, each := range made.Documents {
		shown.Documents = append(shown.Documents, document{each.Role, each.Pages, each.Size().W, each.Size().H})
	}
	for _, puzzle := range made.Puzzles {
		shown.Puzzles = append(shown.Puzzles, puzzle.Summary)
	}
	return shown, nil
}

// A pageRequest counts documents and pages from 0.
type pageRequest struct {
	Draft          draft
	Document, Page int
}

type page struct {
	SVG     string         `json:"svg"`
	Figures []drawing.Rect `json:"figures"`
}

func (s *studio) page(ctx context.Context, want pageRequest) (page, error) {
	made, err := s.edition(ctx, want.Draft)
	if err != nil {
		return page{}, err
	}
	if want.Document < 0 || want.Document >= len(made.Documents) || want.Page < 0 || want.Page >= made.Documents[want.Document].Pages {
		return page{}, fault.Errorf("the book has no such page; reload the studio")
	}
	if err := s.drawings.enter(ctx); err != nil {
		return page{}, err
	}
	defer s.drawings.leave()
	var svg strings.Builder
	from := made.Documents[want.Document]
	if err := from.WriteSVG(&svg, want.Page); err != nil {
		return page{}, err
	}
	figures, err := from.Figures(want.Page)
	return page{svg.String(), figures}, err
}

package book

import (
	"context"
	"io"
	"math"
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/blocktext"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/render"
)

// A Single is one puzzle on a page of its own, to paste into a document.
type Single struct {
	*Puzzle
	// Seed is the recipe's, or empty for a maze that came from its code.
	Seed  string
	press *press
}

// singleSettings are the page settings that mean something without a book.
var singleSettings = []string{"lang", "font", "paper", "landscape", "margin", "no-codes", "large-print", "colour", "output", "format", "force", "jobs"}

// ForSingle reports whether the setting applies to a maze alone.
func (s Setting) ForSingle() bool {
	return s.InSection || s.Name == "seed" || slices.Contains(singleSettings, s.Name)
}

func singlePress(recipe Recipe, opt Options) (*press, error) {
	for _, s := range declared() {
		if !s.ForSingle() && !s.in(&recipe.Settings).IsZero() {
			return nil, fault.In(s.Name, "%s is for a book, not one maze alone; leave it out, or use build", s.Name)
		}
	}
	opt.Pupils = nil
	full, err := resolve(recipe, "single", opt)
	if err != nil {
		return nil, err
	}
	p, err := newPress(full, opt, false)
	if err == nil && full.Margin == nil && full.Paper == fit {
		p.style.Margin = 0 // which leaves it to the layout
	}
	return p, err
}

// Singles makes the mazes that a recipe describes, and hands each on as it
// comes. Unlike a book's, they are not sorted and may repeat.
func Singles(ctx context.Context, recipe Recipe, opt Options, each func(*Single) error) error {
	press, err := singlePress(recipe, opt)
	if err != nil {
		return err
	}
	planner := newPlanner(press, recipe)
	orders, err := planner.orders()
	if err != nil {
		return err
	}
	const cellsAtOnce = 200_000
	for batch := range slices.Chunk(orders, int(cellsAtOnce/max(orders[len(orders)-1].request.Cells(), 1))+1) {
		picks, err := planner.fill(ctx, batch, nil)
		if err != nil {
			return err
		}
		for i, pick := range picks {
			puzzle := batch[i].puzzle(pick)
			puzzle.Number = 1
			if err := each(&Single{puzzle, press.recipe.Seed, press}); err != nil {
				return err
			}
		}
	}
	return nil
}

// FromCode makes the maze that a printed code names. The recipe may say only how it looks.
func FromCode(code string, recipe Recipe, opt Options) (*Single, error) {
	spec, err := generators.ParseCode(code)
	if err != nil {
		return nil, err
	}
	if err := recipe.checkOnlyPages("a code names one maze"); err != nil {
		return nil, err
	}
	if err := recipe.checkTheme(string(spec.Kind)); err != nil {
		return nil, err
	}
	press, err := singlePress(recipe, opt)
	if err != nil {
		return nil, err
	}
	pick, err := plan.Make(spec)
	if spec.NeedsArchive() {
		return nil, err // which says so
	}
	if err != nil {
		return nil, fault.Errorf("the code %s names no maze: %w", code, err)
	}
	puzzle := puzzleOf(pick)
	puzzle.Number, puzzle.Section = 1, 1
	return &Single{Puzzle: puzzle, press: press}, nil
}

// Write writes the puzzle, with its route if answer is set, as "pdf", "svg", "png", "text" or "json".
func (s *Single) Write(ctx context.Context, w io.Writer, format string, answer bool) error {
	if format == "text" {
		if s.Maze == nil || answer {
			return fault.In("format", "block text holds only the walls of a maze; choose another format")
		}
		return blocktext.Write(w, s.Maze)
	}
	cut, err := s.cutout(answer)
	if err != nil {
		return err
	}
	switch format {
	case "json":
		return writeJSON(w, s.Puzzle, cut.Size, cut.Placement)
	case "svg":
		return render.SVG(w, cut.Size, cut.Page)
	case "png":
		return render.PNG(w, cut.Size, cut.Page, dotsPerInch(cut.Size))
	case "pdf":
		draw := func(int) (drawing.Page, error) { return cut.Page, nil }
		page := drawing.Document{Title: s.Code, Language: s.press.recipe.Lang, Size: cut.Size, Pages: 1, Draw: draw}
		return render.PDF(ctx, w, page, render.PDFOptions{})
	}
	return fault.In("format", "there is no format called %q; %s", format, fault.Suggest(format, choices["format"]()))
}

func (s *Single) cutout(answer bool) (layout.Cutout, error) {
	entry, err := s.press.entry(s.Puzzle)
	if err != nil {
		return layout.Cutout{}, err
	}
	return layout.Single(entry, s.press.style, answer, s.press.faces)
}

// dotsPerInch is fine enough for print, or as fine as a huge page allows.
func dotsPerInch(size drawing.Size) float64 {
	const forPrint = 300
	squareInches := float64(size.W/drawing.Inch) * float64(size.H/drawing.Inch)
	return min(forPrint, math.Floor(math.Sqrt(render.MaxPixels/2/squareInches)))
}

package book

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/layout/poster"
	"github.com/mazebook/mazebook/maze"
)

const (
	// posterCorridor suits a felt pen. Levels with wider corridors keep them.
	posterCorridor = 6 * drawing.Millimetre
	// usualSheets is about 50 x 75 cm of A4.
	usualSheets = "3x3"
)

func tidySheets(value string) (string, error) {
	sheets, err := parseDimensions(value)
	if err != nil || sheets.down == 0 || max(sheets.across, sheets.down) > poster.MostSheets {
		return "", fmt.Errorf("is not ACROSSxDOWN, as in 3x2, with each from 1 to %d", poster.MostSheets)
	}
	return sheets.String(), nil
}

// forPoster leaves a poster's size to its sheets, unless the user's own recipe gives a size or a level.
func (r Recipe) forPoster(own Recipe) Recipe {
	if on(r.Poster) && !own.givesLevels() && r.Size == "" && r.Import == "" {
		r.Level, r.Sheets = "", cmp.Or(r.Sheets, usualSheets)
	}
	return r
}

// checkPoster refuses the settings that are for a book of many pages.
func (p *press) checkPoster() error {
	r := p.recipe
	if !on(r.Poster) {
		return nil
	}
	for _, rival := range []struct {
		setting string
		given   bool
	}{
		{"roster", p.isClass}, {"pages", r.Pages != 0}, {sectionKey, len(r.Sections) > 0}, {"count", r.Count > 1},
		{"parts", !slices.Equal(r.Parts, []string{none})}, {"per-page", r.PerPage > 1}, {"answers-per-page", r.AnswersPerPage > 1},
		{"name-line", on(r.NameLine)}, {"certificate", on(r.Certificate)}, {"duplex", on(r.Duplex)}, {"booklet", on(r.Booklet)},
		{"printer", p.shop != nil}, {"cover", r.hasWrap()},
	} {
		if rival.given {
			return fault.In(rival.setting, "a poster is one maze on loose sheets, so %s does not apply; leave it out, and any template that sets it", rival.setting)
		}
	}
	if !p.tiling().HasRoom() {
		return fault.In("paper", "a poster needs sheets of a fixed size with about 70 x 80 mm inside the margins; choose larger paper or smaller margins")
	}
	return nil
}

// tiling returns the sheets that were asked for, or else the most there can be.
func (p *press) tiling() poster.Tiling {
	sheets := dimensions{poster.MostSheets, poster.MostSheets}
	if p.recipe.Sheets != "" {
		sheets, _ = parseDimensions(p.recipe.Sheets) // it was checked when it was set
	}
	return poster.Tiling{Page: p.style.Page, Margin: p.style.Margin, Across: sheets.across, Down: sheets.down}
}

// posterSlot returns the box that a poster's maze is planned for. A4 and Letter get the same maze.
func (p *press) posterSlot() drawing.Size {
	tiling := p.tiling()
	slot := tiling.Slot()
	if office := []string{"a4", "letter"}; slices.Contains(office, p.recipe.Paper) {
		for _, paper := range office {
			tiling.Page = p.sheet(paper)
			slot = drawing.Size{W: min(slot.W, tiling.Slot().W), H: min(slot.H, tiling.Slot().H)}
		}
	}
	return slot
}

// fillPoster sizes a request that has neither size nor level to the poster's sheets.
func (p *press) fillPoster(request *plan.Request) (err error) {
	spec := request.Spec
	switch {
	case !on(p.recipe.Poster) || request.Level != 0 || spec.Columns != 0:
	case spec.Kind == maze.Classic || spec.Kind == maze.Weave:
		filling := *request
		filling.Slot.Corridor = cmp.Or(request.Slot.Corridor, posterCorridor)
		request.Spec, err = filling.Filling()
	default:
		// The other kinds take their options from a level.
		_, request.Level = plan.Levels(spec.Kind)
	}
	return err
}

// layPoster returns the pages of a poster, on the sheets that were asked for or else on as many as it needs.
func (p *press) layPoster(puzzle *Puzzle, entry layout.Entry) (layout.Result, error) {
	tiling := p.tiling()
	if p.recipe.Sheets == "" {
		corridor := cmp.Or(drawing.Length(p.sections[0].Corridor), max(posterCorridor, plan.LevelCorridor(puzzle.Level)))
		if spec, err := puzzle.spec(); err == nil {
			corridor = max(corridor, plan.MarksNeed(spec, puzzle.Level))
		}
		tiling.Across, tiling.Down = 1, 1
		// Fewer than four sheets would hardly be a poster.
		if tiling = tiling.Holding(figure.BoxFor(entry.Puzzle, corridor)); tiling.Across*tiling.Down < 4 {
			tiling.Across, tiling.Down = max(tiling.Across, 2), max(tiling.Down, 2)
		}
	}
	if p.checkCorridor(puzzle, figure.Corridor(entry.Puzzle, tiling.Slot())) != nil {
		return layout.Result{}, fault.In("sheets", "the maze's corridors would be too narrow on %dx%d sheets; use more sheets or larger paper", tiling.Across, tiling.Down)
	}
	size, r := tiling.Size(), p.recipe
	p.notef("The poster is %d sheets across and %d down, and measures %.0f x %.0f cm. Its first page shows how to join them.",
		tiling.Across, tiling.Down, size.W/10, size.H/10)
	return poster.Lay(poster.Poster{
		Tiling: tiling, Entry: entry, Kit: p.kit(), Codes: p.style.Codes, Answers: layout.Answers(r.Answers),
		Title: r.Get("title"), Subtitle: r.Get("subtitle"), Author: r.Author, Language: r.Lang,
	})
}

package book

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/templates"
)

// A press is what a resolved recipe says about pages. Building and rebuilding share it.
type press struct {
	recipe     Recipe
	sections   []Section
	options    Options
	isClass    bool
	style      layout.Style
	shop       *templates.Shop // nil at home
	faces      *fonts.Set
	files      []storedFile
	excluded   []string // the codes that an archive of this book already excludes
	coverImage []byte
	notes      []string
}

const largePrintSize = 18 * drawing.Pt

func newPress(recipe Recipe, opt Options, isClass bool) (*press, error) {
	p := &press{recipe: recipe, sections: recipe.sections(), options: opt, isClass: isClass}
	if err := p.checkNeeds(); err != nil {
		return nil, err
	}
	labels := templates.Labels(cmp.Or(recipe.Lang, "en"))
	labels["title"] = cmp.Or(labels["title_"+recipe.Template], labels["title"])
	maps.Copy(labels, recipe.Labels)
	p.style = layout.Style{
		Page: p.sheet(recipe.Paper), Margin: layout.DefaultMargin,
		PerPage: recipe.PerPage, AnswersPerPage: recipe.AnswersPerPage,
		Labels: labels, Language: recipe.Lang,
		Codes: !on(recipe.NoCodes), NameLine: on(recipe.NameLine), Marks: !isClass,
		Duplex: on(recipe.Duplex) || on(recipe.Booklet), Colour: on(recipe.Colour),
	}
	if recipe.Margin != nil {
		p.style.Margin = drawing.Length(*recipe.Margin)
	}
	if on(recipe.LargePrint) {
		p.style.TextSize = largePrintSize
	}
	// A book that has its title in front, or a pupil's name on each page, needs no head above its mazes.
	parts := p.parts()
	p.style.Headless = isClass && p.style.NameLine || !isClass && (parts.Cover || parts.TitlePage) && !parts.RunningHeads
	if err := cmp.Or(p.useShop(), p.checkPoster()); err != nil {
		return nil, err
	}
	return p, cmp.Or(p.loadFonts(), p.loadCoverImage())
}

func (p *press) loadFonts() (err error) {
	own := make([][]byte, len(p.recipe.Font))
	for i, path := range p.recipe.Font {
		if own[i], err = p.useFile("font", path); err != nil {
			return err
		}
	}
	files := p.options.Fonts
	if files == nil {
		files = fonts.Embedded()
	}
	p.faces, err = fonts.NewSet(files, own...)
	return err
}

func (p *press) notef(format string, args ...any) {
	p.notes = append(p.notes, fmt.Sprintf(format, args...))
}

// sheet returns the size of a page: its paper as it lies, or half of that in a booklet.
func (p *press) sheet(paper string) drawing.Size {
	size, _ := parsePaper(paper) // it was checked when it was set
	if on(p.recipe.Booklet) {
		return drawing.Size{W: max(size.W, size.H) / 2, H: min(size.W, size.H)}
	}
	if on(p.recipe.Landscape) {
		return drawing.Size{W: max(size.W, size.H), H: min(size.W, size.H)}
	}
	return size
}

// slot returns the space that the search may fill with a maze.
func (p *press) slot(spec generators.Spec, look figure.Look) plan.Slot {
	box := layout.Slot(p.style, spec.Kind, p.mostPages())
	grows := p.recipe.Paper == fit
	if grows || p.recipe.Paper == "a4" || p.recipe.Paper == "letter" {
		box = p.officeSlot(p.style, spec.Kind)
	}
	if on(p.recipe.Poster) {
		box = p.posterSlot()
	}
	room := figure.RoomForAnyEnds(box, look)
	atCorners := spec.Kind != maze.Picture && (spec.Ends == "" || spec.Ends == generators.Corners)
	if atCorners || spec.Ends == generators.Centre && (spec.Tiling == maze.Circle || cmp.Or(spec.Tiling, maze.Square) == maze.Square) {
		sideways := room.W
		if room = figure.Room(box, look); spec.Tiling == maze.Hex && spec.Kind != maze.Floors {
			room.W = (room.W + sideways) / 2 // A hexagon's gap slants, so its arrow takes some of the width.
		}
	}
	office := press{recipe: Recipe{Settings: Settings{Landscape: p.recipe.Landscape}}}
	whole := office.officeSlot(layout.Style{Margin: layout.DefaultMargin, NameLine: true}, spec.Kind)
	return plan.Slot{
		Room: room, Grows: grows, Shared: p.style.PerPage > 1, Small: !grows && box.W*box.H < 0.9*whole.W*whole.H,
		LeastType: p.style.TextSize, ThickWalls: look.HasThickWalls(),
		Pitch: func(corridor drawing.Length) drawing.Length { return figure.Pitch(corridor, look) },
	}
}

// officeSlot returns the slot that both A4 and Letter have room for, so that they get the same mazes.
func (p *press) officeSlot(style layout.Style, kind maze.Kind) drawing.Size {
	style.Page = p.sheet("a4")
	a4 := layout.Slot(style, kind, p.mostPages())
	style.Page = p.sheet("letter")
	letter := layout.Slot(style, kind, p.mostPages())
	return drawing.Size{W: min(a4.W, letter.W), H: min(a4.H, letter.H)}
}

// look returns how a section draws the maze that takes its lists' values at turn,
// and is the book's or packet's nth, from 0.
func (p *press) look(section Section, turn, nth int) figure.Look {
	look := figure.Look{
		Walls: figure.Walls(inTurn(section.Walls, turn)), View: figure.View(section.View),
		Colour: on(p.recipe.Colour), Heavy: on(p.recipe.LargePrint), Young: p.isForTheYoung(section),
	}
	themes, name := templates.Themes(), inTurn(section.Theme, nth)
	i := slices.IndexFunc(themes, func(theme templates.Theme) bool { return theme.Name == name })
	if name == mixed {
		i = nth % len(themes)
	}
	if i >= 0 {
		look.Theme, look.Start, look.Finish = themes[i].Name, themes[i].Start, themes[i].Finish
	}
	return look
}

// isForTheYoung reports whether a section's pages are all for children who
// cannot read yet. Their corridors are wide enough to make way for large pictures.
func (p *press) isForTheYoung(section Section) bool {
	levels, _ := parseLevels(section.Level) // it was checked when it was set; none gives zero
	if section.Age != 0 {
		levels.high = plan.LevelForAge(section.Age)
	}
	isEasy := levels.high == 1 || levels.high == 2 || slices.Equal(section.Kind, []string{string(maze.Trail)})
	return isEasy && !p.isClass && p.recipe.PerPage == 1 && p.recipe.Paper != fit
}

func themeNames() []string {
	var names []string
	for _, theme := range templates.Themes() {
		names = append(names, theme.Name)
	}
	return names
}

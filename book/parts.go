package book

import (
	"context"
	"fmt"
	"slices"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// A part is an optional piece of a book, and the switch that asks the layout for it.
type part struct {
	name   string
	wanted *bool
}

func partsOf(p *layout.Parts) []part {
	return []part{
		{"cover", &p.Cover}, {"title-page", &p.TitlePage}, {"copyright", &p.Copyright}, {"belongs-to", &p.BelongsTo},
		{"contents", &p.Contents}, {"how-to", &p.HowTo}, {"openers", &p.Openers},
		{"running-heads", &p.RunningHeads}, {"blank-backs", &p.BlankBacks},
	}
}

func partNames() []string {
	var names []string
	for _, part := range partsOf(&layout.Parts{}) {
		names = append(names, part.name)
	}
	return append(names, none)
}

func (p *press) parts() layout.Parts {
	parts := layout.Parts{Certificate: on(p.recipe.Certificate)}
	for _, part := range partsOf(&parts) {
		*part.wanted = slices.Contains(p.recipe.Parts, part.name)
	}
	// A print shop binds the pages into a cover of their own.
	if p.shop != nil && parts.Cover && !p.isClass {
		parts.Cover, parts.TitlePage = false, true
	}
	return parts
}

// illustration returns a maze that is only to be looked at, so that no puzzle of the book is given away.
func (p *press) illustration(ctx context.Context, spec generators.Spec, level int, look figure.Look) (figure.Puzzle, error) {
	office := press{recipe: Recipe{Settings: Settings{Paper: fit}}, style: layout.Style{Margin: layout.DefaultMargin}}
	request := plan.Request{Spec: spec, Level: level, Slot: office.slot(spec, look)}
	// A square leaves room for the words beside it.
	request.Slot.Room.H = request.Slot.Room.W
	var err error
	if spec.Kind == maze.Picture {
		if request.Shape, err = plan.NamedShape("heart", p.faces); err != nil {
			return figure.Puzzle{}, err
		}
	}
	pick, err := plan.Find(ctx, request, plan.Hunt{Name: fmt.Sprintf("%q illustration", p.recipe.Seed), Proven: true})
	if err != nil {
		return figure.Puzzle{}, err
	}
	return figure.Puzzle{Maze: pick.Maze, Route: pick.Route, Rings: pick.Rings, Look: look}, nil
}

// examples returns an easy puzzle of each kind in the book, for the how-to.
func (p *press) examples(ctx context.Context, puzzles []*Puzzle) ([]figure.Puzzle, error) {
	var examples []figure.Puzzle
	for _, puzzle := range puzzles {
		if slices.ContainsFunc(examples, func(example figure.Puzzle) bool { return example.Kind() == puzzle.Kind }) {
			continue
		}
		lowest, _ := plan.Levels(puzzle.Kind)
		look := p.look(Section{Theme: p.sections[0].Theme}, 0, 0)
		example, err := p.illustration(ctx, generators.Spec{Kind: puzzle.Kind}, max(lowest, 2), look)
		if err != nil {
			return nil, err
		}
		examples = append(examples, example)
	}
	return examples, nil
}

// levelsOf returns the range of the mazes' levels. Rings, which are graded as mathematics, only raise its top.
func levelsOf(puzzles []*Puzzle) levelRange {
	levels := levelRange{low: plan.Highest}
	for _, puzzle := range puzzles {
		level := puzzle.Level
		if puzzle.Maze == nil {
			level = plan.Highest
		}
		levels = levelRange{min(levels.low, max(level, plan.Lowest)), max(levels.high, level)}
	}
	return levels
}

// ages returns a line for a cover that says whom a book suits, or nothing if it is for adults.
func (p *press) ages(puzzles []*Puzzle) string {
	levels, adult := levelsOf(puzzles), plan.Age(plan.Highest)
	first, last := plan.Age(levels.low), plan.Age(min(levels.high+1, plan.Highest))
	switch {
	case first == adult:
		return ""
	case last == adult:
		return p.kit().Label("ages_from", "first", first)
	}
	return p.kit().Label("ages_between", "first", first, "last", last)
}

// art returns the cover's maze, which hints at how hard the book is, and its background.
func (p *press) art(ctx context.Context, puzzles []*Puzzle) ([]figure.Puzzle, error) {
	rings := 6
	if levels := levelsOf(puzzles); !p.isClass {
		rings = min(max((levels.low+levels.high+1)/2+2, 4), 8)
	}
	look := p.look(Section{Theme: p.sections[0].Theme}, 0, 0)
	shown, err := p.illustration(ctx, generators.Spec{Kind: maze.Classic, Tiling: maze.Circle, Columns: rings, Rows: rings}, 0, look)
	if err != nil {
		return nil, err
	}
	background, err := p.illustration(ctx, generators.Spec{Kind: maze.Classic, Columns: 32, Rows: 32}, 0, look)
	return []figure.Puzzle{shown, background}, err
}

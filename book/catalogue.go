package book

import (
	"fmt"

	"github.com/mazebook/mazebook/difficulty"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/templates"
)

// A Topic is one list of things to choose from.
type Topic struct {
	Name  string
	Items []Item
}

// An Item is one choice, with a few words about it where its name is not enough.
type Item struct{ Name, About string }

var kindsAbout = map[maze.Kind]string{
	maze.Classic:    "find the way from start to finish",
	maze.Weave:      "corridors pass over and under each other",
	maze.Roads:      "a tangle of roads with no dead ends",
	maze.Floors:     "several floors joined by stairs",
	maze.Quest:      "keys, doors, a boat and a treasure",
	maze.Rings:      "a probability lesson on three ring roads",
	maze.Picture:    "the shaded route reveals a picture",
	maze.Counting:   "follow the numbers",
	maze.Spelling:   "follow the alphabet or a word list",
	maze.Arithmetic: "each fork poses a sum",
	maze.Trail:      "one wide path with no branches, for pencil control",
}

// Catalogue lists what a recipe can choose from.
func Catalogue() []Topic {
	var levels, kinds, labels []Item
	for level := plan.Lowest; level <= plan.Highest; level++ {
		low, high := difficulty.Band(level)
		levels = append(levels, Item{fmt.Sprint(level), fmt.Sprintf("%-7s  from age %2d  score %s to %s",
			plan.LevelName(level), plan.Age(level), low, high)})
	}
	for _, kind := range generators.Kinds() {
		low, high := plan.Levels(kind)
		kinds = append(kinds, Item{string(kind), fmt.Sprintf("%s (levels %d to %d)", kindsAbout[kind], low, high)})
	}
	english := templates.Labels("en")
	for _, key := range labelKeys() {
		labels = append(labels, Item{key, english[key]})
	}
	chosen := func(setting string, about func(string) string) (items []Item) {
		for _, name := range choices[setting]() {
			items = append(items, Item{name, about(name)})
		}
		return items
	}
	bare := func(string) string { return "" }
	return []Topic{
		{"templates", chosen("template", templates.Description)},
		{"levels", levels},
		{"kinds", kinds},
		{"grids", chosen("grid", bare)},
		{"algorithms", chosen("algorithm", bare)},
		{"shapes", chosen("shape", bare)},
		{"themes", chosen("theme", bare)},
		{"papers", chosen("paper", bare)},
		{"languages", chosen("lang", bare)},
		{"parts", chosen("parts", bare)},
		{"labels", labels},
	}
}

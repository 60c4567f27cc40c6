package book

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/templates"
)

// builtIn returns one of the embedded recipes.
func builtIn(name string) (Recipe, error) { return ParseRecipe(name, templates.Recipe(name)) }

// resolve lays a recipe over its template, or else the usual one, and gives it a seed and paper.
func resolve(own Recipe, usual string, opt Options) (Recipe, error) {
	own, err := own.tidied()
	if err != nil {
		return own, err
	}
	if err := own.checkRivals(); err != nil {
		return own, err
	}
	if on(own.Poster) {
		usual = "poster"
	}
	layers := []string{"defaults", cmp.Or(own.Template, usual)}
	if len(opt.Pupils) > 0 {
		layers = []string{"defaults", cmp.Or(own.Template, "classroom"), "class"}
	}
	var full Recipe
	for _, name := range layers {
		layer, err := builtIn(name)
		if err != nil {
			return own, err
		}
		full = full.Override(layer)
	}
	full = full.Override(own).forPoster(own)
	full.Template, full.Seed = layers[1], cmp.Or(full.Seed, freshSeed())
	if full.Paper == "" {
		err = full.Set("paper", full.usualPaper(opt))
	}
	return full, err
}

// freshSeed returns a seed that is easy to type again.
func freshSeed() string { return strings.ToLower(rand.Text()[:8]) }

// checkRivals refuses settings that answer the same question in one place.
func (r Recipe) checkRivals() error {
	rivals := [][]string{
		{"level", "age"},
		{"shape", "shape-text", "shape-image"},
	}
	for _, s := range declared() {
		if s.InSection && s.Scope == ScopeMaze && !slices.Contains([]string{"import", "count", "corridor"}, s.Name) {
			rivals = append(rivals, []string{"import", s.Name})
		}
	}
	places := []Mazes{r.Mazes}
	for _, section := range r.Sections {
		places = append(places, section.Mazes)
	}
	for _, place := range places {
		given := tableOf(&place)
		for _, names := range rivals {
			both := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return given[name] == nil })
			if len(both) > 1 {
				return fault.In(both[1], "%s and %s cannot both be given; leave one out", both[0], both[1])
			}
		}
	}
	return nil
}

// sections returns the book's sections, each with all its settings and its final count.
func (r Recipe) sections() []Section {
	if len(r.Sections) == 0 {
		whole := Section{Mazes: r.Mazes}
		whole.Count = max(whole.Count, 1)
		return []Section{whole}
	}
	sections := slices.Clone(r.Sections)
	for i, count := range r.sectionCounts() {
		sections[i].Mazes = r.overridden(sections[i].Mazes)
		sections[i].Count = count
	}
	return sections
}

// givesLevels reports whether the recipe itself, and not its template, says what levels to make.
func (r Recipe) givesLevels() bool {
	gives := func(s Section) bool { return s.Level != "" || s.Age != 0 }
	return gives(Section{Mazes: r.Mazes}) || slices.ContainsFunc(r.Sections, gives)
}

// on reports whether a switch is set and true.
func on(option *bool) bool { return option != nil && *option }

// inTurn returns the value of a list that falls to the maze at an index.
func inTurn[T any](list []T, index int) (value T) {
	if len(list) == 0 {
		return value
	}
	return list[index%len(list)]
}

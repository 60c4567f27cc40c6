package book

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/templates"
)

const (
	maxSections = 500
	// sectionCount is the size of a section when nothing gives one.
	sectionCount = 6
)

// A Recipe describes a book. The zero Recipe is the workbook template with a fresh seed.
type Recipe struct {
	Settings
	// Sections take the place of the template's. Each inherits what it leaves unset from Settings.
	Sections []Section
	// Labels replaces printed words, by their keys.
	Labels map[string]string
}

// Set gives a setting a value as a person would type it. A list takes several
// values, or one with commas.
func (r *Recipe) Set(name string, values ...string) error {
	s, err := lookUp(name)
	if err != nil {
		return err
	}
	return s.set(&r.Settings, values)
}

// Get returns a setting's value as text, or nothing if it is unset or unknown.
func (r Recipe) Get(name string) string {
	s, err := lookUp(name)
	if err != nil {
		return ""
	}
	return strings.Join(s.values(&r.Settings), ", ")
}

// Set gives one of the section's settings a value, as Recipe.Set does.
func (section *Section) Set(name string, values ...string) error {
	s, err := lookUp(name)
	switch {
	case err != nil:
		return err
	case s.Name == "title":
		var own Settings
		if err = s.set(&own, values); err == nil {
			section.Title = *own.Title
		}
		return err
	case !s.InSection:
		return fault.In(s.Name, "%s holds for the whole book; move it above the first [[section]]", s.Name)
	}
	return s.set(&section.Mazes, values)
}

// setLabel replaces one printed label.
func (r *Recipe) setLabel(key, text string) error {
	known := labelKeys()
	i := slices.IndexFunc(known, func(label string) bool { return plainName(label) == plainName(key) })
	if i < 0 {
		return fault.In("labels", "there is no label called %.60q; %s", key, fault.Suggest(key, known))
	}
	if len([]rune(text)) > 2*maxTextLength {
		return fault.In("labels", "the label %s is too long; the limit is %d characters", key, 2*maxTextLength)
	}
	if r.Labels == nil {
		r.Labels = map[string]string{}
	}
	r.Labels[known[i]] = text
	return nil
}

func labelKeys() []string { return slices.Sorted(maps.Keys(templates.Labels("en"))) }

// MapPaths replaces each path in the recipe, as when it is to be read from another folder.
func (r *Recipe) MapPaths(replace func(path string) string) {
	r.Sections = slices.Clone(r.Sections)
	for _, s := range declared() {
		if !s.Path {
			continue
		}
		for _, holder := range r.holders(s) {
			paths := slices.Clone(s.values(holder))
			for i := range paths {
				paths[i] = replace(paths[i])
			}
			if s.in(holder).SetZero(); len(paths) > 0 && paths[0] != "" {
				_ = s.set(holder, paths) // a path that is too long stays unset
			}
		}
	}
}

// holders returns every place in the recipe that can hold a setting.
func (r *Recipe) holders(s Setting) []any {
	holders := []any{&r.Settings}
	for i := range r.Sections {
		if s.InSection {
			holders = append(holders, &r.Sections[i].Mazes)
		}
	}
	return holders
}

// tidied returns a copy with every value checked and in its usual spelling,
// which a recipe written in Go has not yet been.
func (r Recipe) tidied() (Recipe, error) {
	if len(r.Sections) > maxSections {
		return r, fault.Errorf("the recipe has %d sections; the limit is %d", len(r.Sections), maxSections)
	}
	r.Sections = slices.Clone(r.Sections)
	for _, s := range declared() {
		for _, holder := range r.holders(s) {
			if values := s.values(holder); values != nil {
				if err := s.set(holder, values); err != nil {
					return r, err
				}
			}
		}
	}
	labels := r.Labels
	r.Labels = nil
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		if err := r.setLabel(key, labels[key]); err != nil {
			return r, err
		}
	}
	return r, nil
}

// Override returns the recipe with everything that another sets in its place,
// in every section too. This is how flags apply to a recipe, and a recipe to
// its template.
func (r Recipe) Override(over Recipe) Recipe {
	r.Sections = slices.Clone(r.Sections)
	switch {
	case len(over.Sections) > 0:
		r.Sections, r.Count = slices.Clone(over.Sections), 0
	case over.Import != "":
		r.Sections, r.Count = nil, 0
	default:
		for i, count := range r.sectionCounts() {
			own := r.Sections[i].Count
			r.Sections[i].Mazes = r.Sections[i].without(over.Mazes)
			// A new total is shared in the proportions that the old one gave.
			if r.Sections[i].Count = own; over.Count != 0 {
				r.Sections[i].Count = count
			}
		}
	}
	r.Mazes = r.overridden(over.Mazes)
	for _, s := range declared() {
		if field := s.in(&over.Settings); !field.IsZero() {
			s.in(&r.Settings).Set(field)
		}
	}
	if over.Pages != 0 && over.Count == 0 {
		r.Count = 0
	}
	if len(over.Labels) > 0 {
		labels := map[string]string{}
		maps.Copy(labels, r.Labels)
		maps.Copy(labels, over.Labels)
		r.Labels = labels
	}
	return r
}

// without returns m less whatever over sets or rules out.
func (m Mazes) without(over Mazes) Mazes {
	if over.Import != "" {
		return Mazes{Corridor: m.Corridor, Theme: m.Theme, Walls: m.Walls, View: m.View}
	}
	if over.Level != "" || over.Age != 0 || over.Size != "" {
		m.Level, m.Age = "", 0
	}
	if over.hasShape() {
		m.Shape, m.ShapeText, m.ShapeImage = nil, "", ""
	}
	for _, s := range declared() {
		if s.InSection && !s.in(&over).IsZero() {
			s.in(&m).SetZero()
		}
	}
	return m
}

// overridden returns m with whatever over sets.
func (m Mazes) overridden(over Mazes) Mazes {
	m = m.without(over)
	for _, s := range declared() {
		if s.InSection && !s.in(&over).IsZero() {
			s.in(&m).Set(s.in(&over))
		}
	}
	return m
}

func (m Mazes) hasShape() bool { return m.Shape != nil || m.ShapeText != "" || m.ShapeImage != "" }

// sectionCounts returns each section's number of mazes. Sections without a
// count share what is left of the book's. If the counts then miss the book's,
// they are scaled to it. An import is always one maze.
func (r Recipe) sectionCounts() []int {
	counts, open := make([]int, len(r.Sections)), make([]int, len(r.Sections))
	given, imports := 0, 0
	for i, section := range r.Sections {
		switch {
		case section.Import != "":
			imports += max(section.Count, 1)
		case section.Count == 0:
			open[i] = 1
		default:
			counts[i] = section.Count
			given += section.Count
		}
	}
	total := r.Count - imports
	rest := share(max(total-given, 0), open)
	for i := range counts {
		if open[i] == 1 {
			counts[i] = cmp.Or(rest[i], sectionCount)
		}
	}
	if r.Count > 0 {
		counts = share(max(total, 0), counts)
	}
	for i, section := range r.Sections {
		if section.Import != "" {
			counts[i] = max(section.Count, 1)
		}
	}
	return counts
}

// share divides a total in proportion to weights.
func share(total int, weights []int) []int {
	var whole, sofar int64
	for _, weight := range weights {
		whole += int64(weight)
	}
	shares, given := make([]int, len(weights)), 0
	for i, weight := range weights {
		sofar += int64(weight)
		shares[i] = int((2*sofar*int64(total)+whole)/max(2*whole, 1)) - given
		given += shares[i]
	}
	return shares
}

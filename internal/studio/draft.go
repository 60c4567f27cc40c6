package studio

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/pelletier/go-toml/v2"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/roster"
)

// fields are the values of controls as they were typed, by their settings' names.
type fields map[string][]string

// A form is a recipe as the page's controls hold it.
type form struct {
	Settings fields            `json:"settings"`
	Sections []fields          `json:"sections"`
	Labels   map[string]string `json:"labels"`
}

// A draft is everything that decides the book on show.
type draft struct {
	form
	// Files gives the id of each dropped file, by the name that settings call it.
	Files map[string]string `json:"files"`
	// Archive is the id of a reopened book. The form then holds only the changes to it.
	Archive string `json:"archive"`
	// Rerolls are the codes of the mazes that were swapped for others, in order.
	Rerolls []string `json:"rerolls"`
}

func (f form) recipe() (book.Recipe, error) {
	recipe := book.Recipe{Labels: f.Labels, Sections: make([]book.Section, len(f.Sections))}
	if err := f.Settings.setEach(recipe.Set); err != nil {
		return recipe, err
	}
	for i, section := range f.Sections {
		if err := section.setEach(recipe.Sections[i].Set); err != nil {
			return recipe, fmt.Errorf("section %d: %w", i+1, err)
		}
	}
	recipe.MapPaths(bareName)
	return recipe, nil
}

func (f fields) setEach(set func(name string, values ...string) error) error {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if settingNamed(name).Name == "" {
			return fault.Errorf("the studio has no setting called %.60q; start again from a template", name)
		}
		if err := set(name, f[name]...); err != nil {
			return err
		}
	}
	return nil
}

func formOf(recipe book.Recipe) form {
	var whole map[string]any
	var parts struct{ Section []map[string]any }
	// A recipe's own TOML always parses.
	file := recipe.TOML()
	_, _ = toml.Unmarshal(file, &whole), toml.Unmarshal(file, &parts)
	f := form{Settings: fieldsOf(whole), Sections: []fields{}, Labels: map[string]string{}}
	for _, section := range parts.Section {
		f.Sections = append(f.Sections, fieldsOf(section))
	}
	maps.Copy(f.Labels, recipe.Labels)
	return f
}

func fieldsOf(table map[string]any) fields {
	f := fields{}
	for _, s := range offered() {
		values, isList := table[s.Name].([]any)
		if !isList && table[s.Name] != nil {
			values = []any{table[s.Name]}
		}
		for _, value := range values {
			if number, ok := value.(float64); ok {
				value = strconv.FormatFloat(number, 'f', -1, 64)
			}
			f[s.Name] = append(f[s.Name], fmt.Sprint(value))
		}
	}
	return f
}

// read returns a draft's recipe, and the files that it names. Naming one that was not dropped is a fault.
func (s *studio) read(d draft) (book.Recipe, Files, error) {
	recipe, err := d.recipe()
	if err != nil {
		return recipe, nil, err
	}
	ids := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(d.Files)) {
		ids[bareName(name)] = d.Files[name]
	}
	files, tidy := Files{}, formOf(recipe)
	for section, given := range append([]fields{tidy.Settings}, tidy.Sections...) {
		for _, setting := range offered() {
			if !setting.Path {
				continue
			}
			for _, name := range given[setting.Name] {
				if ids[name] == "" {
					return recipe, nil, notDropped(setting.Name, name, section)
				}
				if files[name], err = s.file(ids[name]); err != nil {
					return recipe, nil, err
				}
			}
		}
	}
	return recipe, files, nil
}

func notDropped(setting, name string, section int) error {
	err := fault.In(setting, "%s names the file %.80s, and the studio opens no file by itself; choose it here, or remove it", setting, name)
	if section > 0 {
		err = fmt.Errorf("section %d: %w", section, err)
	}
	return err
}

// options gathers what a recipe needs besides itself.
func (s *studio) options(recipe book.Recipe, files Files) (book.Options, error) {
	options := book.Options{Files: files, Fonts: s.Fonts, DefaultPaper: s.Paper, Memory: s.memory}
	for _, name := range recipe.Exclude {
		archive, err := book.OpenArchive(files[name])
		if err != nil {
			return options, fault.In("exclude", "%s: %w", name, err)
		}
		options.Exclude = append(options.Exclude, archive)
	}
	class, err := classOf(recipe, files)
	for _, pupil := range class.Pupils {
		options.Pupils = append(options.Pupils, book.Pupil(pupil))
	}
	return options, err
}

func classOf(recipe book.Recipe, files Files) (roster.List, error) {
	if recipe.Roster == "" {
		return roster.List{}, nil
	}
	class, err := roster.Read(files[recipe.Roster], roster.Options{
		Encoding: recipe.Encoding, NameColumn: recipe.NameColumn, LevelColumn: recipe.LevelColumn, Sheet: recipe.Worksheet,
	})
	if input, ok := errors.AsType[*fault.Input](err); ok {
		err = fault.In(cmp.Or(input.Setting, "roster"), "%w", err)
	}
	return class, err
}

// class returns a draft's class list as it is understood.
func (s *studio) class(ctx context.Context, d draft) (roster.List, error) {
	recipe, files, err := s.read(d)
	if err != nil {
		return roster.List{}, err
	}
	if err := s.builds.enter(ctx); err != nil {
		return roster.List{}, err
	}
	defer s.builds.leave()
	return classOf(recipe, files)
}

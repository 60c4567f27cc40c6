package studio

import (
	"cmp"
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/templates"
)

// A catalogue is what the page builds its controls from, in one language.
type catalogue struct {
	Words         map[string]string `json:"words"`
	Languages     []choice          `json:"languages"`
	Groups        []choice          `json:"groups"`
	Settings      []control         `json:"settings"`
	Levels        []level           `json:"levels"`
	KindLevels    map[string][2]int `json:"kindLevels"`
	Labels        map[string]string `json:"labels"`
	ClassTemplate string            `json:"classTemplate"`
}

// A control is a setting as it is declared, with its words translated.
type control struct {
	book.Setting
	Label   string
	Choices []choice
}

type choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
	About string `json:"about,omitempty"`
}

type level struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	Age    int    `json:"age"`
}

// offered lists the settings that mean something in a browser, which itself chooses where files go.
func offered() []book.Setting {
	return slices.DeleteFunc(book.AllSettings(), func(s book.Setting) bool { return s.Group == "Output" })
}

func settingNamed(name string) book.Setting {
	for _, s := range offered() {
		if s.Name == name {
			return s
		}
	}
	return book.Setting{}
}

func catalogueIn(language string) catalogue {
	labels := templates.Labels(language)
	c := catalogue{Words: words("page", language), KindLevels: map[string][2]int{}, Labels: labels, ClassTemplate: classTemplate}
	names, helps, values, abouts := words("setting", language), words("help", language), words("value", language), words("about", language)
	groups := words("group", language)
	for _, s := range offered() {
		if !slices.ContainsFunc(c.Groups, func(group choice) bool { return group.Value == s.Group }) {
			c.Groups = append(c.Groups, choice{Value: s.Group, Label: cmp.Or(groups[s.Group], s.Group)})
		}
		shown := control{Setting: s, Label: cmp.Or(names[s.Name], asLabel(s.Name))}
		shown.Help = cmp.Or(helps[s.Name], s.Help)
		for _, value := range s.Choices() {
			label := cmp.Or(values[s.Name+"_"+value], labels[s.Name+"_"+value], values[value], asLabel(value))
			shown.Choices = append(shown.Choices, choice{Value: value, Label: label})
			if s.Name == "template" {
				shown.Choices[len(shown.Choices)-1].About = cmp.Or(abouts[value], templates.Description(value))
			}
		}
		if c.Settings = append(c.Settings, shown); s.Name == "lang" {
			c.Languages = shown.Choices
		}
	}
	for number := plan.Lowest; number <= plan.Highest; number++ {
		c.Levels = append(c.Levels, level{number, labels["level_"+plan.LevelName(number)], plan.Age(number)})
	}
	for _, kind := range settingNamed("kind").Choices() {
		lowest, highest := plan.Levels(maze.Kind(kind))
		c.KindLevels[kind] = [2]int{lowest, highest}
	}
	return c
}

// asLabel turns a name such as "per-page" into English.
func asLabel(name string) string {
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "-", " ")
}

//go:embed words
var wordFiles embed.FS

// translations holds each table of the word files. A row has a text for each
// of templates.Languages, in that order; an empty one leaves the declared English.
var translations = sync.OnceValue(func() map[string]map[string][]string {
	all := map[string]map[string][]string{}
	files, _ := wordFiles.ReadDir("words") // the folder is embedded
	for _, file := range files {
		var tables map[string]map[string][]string
		text, _ := wordFiles.ReadFile("words/" + file.Name())
		if err := toml.Unmarshal(text, &tables); err != nil {
			panic(fmt.Sprintf("studio: %s: %v", file.Name(), err)) // The tests read every file, so this is a broken build.
		}
		maps.Copy(all, tables)
	}
	return all
})

func words(table, language string) map[string]string {
	column, texts := slices.Index(templates.Languages(), language), map[string]string{}
	for key, row := range translations()[table] {
		texts[key] = row[column]
	}
	return texts
}

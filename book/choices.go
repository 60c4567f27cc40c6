package book

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/templates"
)

// Values that mean the same in several settings.
const (
	none  = "none"
	mixed = "mixed"
)

// choices gives the values of each setting that has a list of them.
var choices = map[string]func() []string{
	"template":         templates.Names,
	"kind":             func() []string { return texts(generators.Kinds()) },
	"grid":             func() []string { return texts(maze.Tilings()) },
	"algorithm":        func() []string { return texts(generators.Algorithms()) },
	"ends":             func() []string { return texts(generators.AllEnds()) },
	"shape":            generators.Shapes,
	"theme":            func() []string { return append([]string{mixed, none}, themeNames()...) },
	"walls":            func() []string { return texts(figure.WallStyles()) },
	"view":             func() []string { return texts(figure.Views()) },
	"lang":             templates.Languages,
	"parts":            partNames,
	"paper":            paperNames,
	"per-page":         words("1 2 4 6 9"),
	"answers-per-page": words("1 2 4 6 9"),
	"answers":          words("back separate none"),
	"flip":             words("short long"),
	"printer":          printerNames,
	"cover":            coverNames,
	"stock":            words("white cream"),
	"format":           words("pdf svg png text json"),
}

// otherSpellings maps what people also type to the name that it means.
var otherSpellings = map[string]string{
	"center": "centre", "color": "colour", "sections": sectionKey, "language": "lang", "maths": "math",
}

// Choices lists the setting's usual values, or nothing if it is free. Paper
// and shape also take values that are not listed.
func (s Setting) Choices() []string {
	if list := choices[s.Name]; list != nil {
		return list()
	}
	return nil
}

func words(list string) func() []string { return func() []string { return strings.Fields(list) } }

func texts[Name ~string](names []Name) []string {
	list := make([]string, len(names))
	for i, name := range names {
		list[i] = string(name)
	}
	return list
}

// These errors, like those of the tidiers, complete a sentence that starts with a setting and its value.
var (
	errEmpty   = errors.New("is empty; give it a value or leave it out")
	errNotText = errors.New("is not valid UTF-8 text; type it again")
)

func choose(value string, known []string) (string, error) {
	if slices.Contains(known, plainName(value)) {
		return plainName(value), nil
	}
	if strings.ContainsAny(value, smartQuotes) {
		return "", errors.New(`has smart quotes; type straight quotes (") in their place`)
	}
	return "", fmt.Errorf("is unknown; %s", fault.Suggest(value, known))
}

const smartQuotes = "“”„‘’«»"

func tidySwitch(value string) (string, error) {
	switch strings.ToLower(value) {
	case "true", "yes", "on", "1":
		return "true", nil
	case "false", "no", "off", "0":
		return "false", nil
	}
	return "", errors.New("is neither true nor false")
}

package templates

import (
	"embed"
	"slices"
	"sync"
)

//go:embed themes.toml
var themeFile embed.FS

// A Theme is a pair of pictograms for a maze's start and finish.
type Theme struct{ Name, Start, Finish string }

var themes = sync.OnceValue(func() []Theme {
	var file struct{ Themes []Theme }
	decode(themeFile, "themes.toml", &file)
	return file.Themes
})

// Themes lists the picture pairs, the default first.
func Themes() []Theme { return slices.Clone(themes()) }

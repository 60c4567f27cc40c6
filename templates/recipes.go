package templates

import (
	"bytes"
	"embed"
)

//go:embed recipes
var recipeFiles embed.FS

// Names lists the built-in recipes, the most used first.
func Names() []string {
	return []string{"workbook", "sheet", "plain", "classroom", "preschool", "math", "large-print", "variety", "adventure", "paperback", "poster"}
}

// Recipe returns the TOML of a built-in recipe, or nil. Besides the Names there
// are "defaults", which lies under every recipe, "single" for a maze alone, and "class", which lies over
// the template when there is a class list.
func Recipe(name string) []byte {
	text, _ := recipeFiles.ReadFile("recipes/" + name + ".toml") // an unknown name gives nil
	return text
}

// Description returns a built-in recipe's opening comment.
func Description(name string) string {
	line, _, _ := bytes.Cut(Recipe(name), []byte("\n"))
	return string(bytes.TrimPrefix(line, []byte("# ")))
}

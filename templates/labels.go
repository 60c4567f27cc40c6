// Package templates is mazebook's embedded data: built-in recipes, papers,
// picture themes, print-shop rules and translated labels.
package templates

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed labels
var labelFiles embed.FS

// Languages lists the tags that labels are translated into.
func Languages() []string { return []string{"en", "zh", "es", "fr", "de"} }

// translations maps each label's key to its text in each language.
var translations = sync.OnceValue(func() map[string]map[string]string {
	all := map[string]map[string]string{}
	names, _ := fs.Glob(labelFiles, "labels/*.toml") // the pattern is well formed
	for _, name := range names {
		decode(labelFiles, name, &all)
	}
	return all
})

// Labels returns every printed label in one of the Languages, by its key.
// A word in braces stands for a value.
func Labels(language string) map[string]string {
	labels := make(map[string]string, len(translations()))
	for key, texts := range translations() {
		labels[key] = texts[language]
	}
	return labels
}

// decode reads an embedded TOML file. The tests read every one, so a failure
// here means a broken build.
func decode(files embed.FS, name string, into any) {
	text, err := files.ReadFile(name)
	if err == nil {
		err = toml.Unmarshal(text, into)
	}
	if err != nil {
		panic(fmt.Sprintf("templates: %s: %v", name, err))
	}
}

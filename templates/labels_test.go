package templates

import (
	"io/fs"
	"regexp"
	"slices"
	"testing"
)

func TestNoTwoFilesClaimOneLabel(t *testing.T) {
	names, err := fs.Glob(labelFiles, "labels/*.toml")
	if err != nil || len(names) < 2 {
		t.Fatal(names, err)
	}
	homes := map[string]string{}
	for _, name := range names {
		var labels map[string]map[string]string
		decode(labelFiles, name, &labels)
		for key := range labels {
			if homes[key] != "" {
				t.Errorf("%s is in both %s and %s", key, homes[key], name)
			}
			homes[key] = name
		}
	}
}

func TestEveryTranslationHasTheSameValues(t *testing.T) {
	value := regexp.MustCompile(`\{\w+\}`)
	valuesOf := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(value.FindAllString(text, -1))))
	}
	for key, texts := range translations() {
		for _, language := range Languages() {
			if text := texts[language]; text == "" || !slices.Equal(valuesOf(text), valuesOf(texts["en"])) {
				t.Errorf("%s in %s is %q, and in English %q", key, language, text, texts["en"])
			}
		}
	}
}

func TestFrenchPunctuationCannotStartALine(t *testing.T) {
	loose := regexp.MustCompile(` [:;?!]`)
	for key, text := range Labels("fr") {
		if loose.MatchString(text) {
			t.Errorf("%s needs a no-break space: %q", key, text)
		}
	}
}

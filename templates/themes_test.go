package templates_test

import (
	"testing"

	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/templates"
)

func TestEveryThemeHasANameAndTwoPictures(t *testing.T) {
	faces, err := fonts.NewSet(fonts.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]bool{}
	for _, theme := range templates.Themes() {
		names[theme.Name] = true
		if templates.Labels("en")["story_"+theme.Name] == "" {
			t.Errorf("%s has no story", theme.Name)
		}
		for _, picture := range []string{theme.Start, theme.Finish} {
			if _, err := faces.Pictogram(picture); err != nil {
				t.Errorf("%s: %v", theme.Name, err)
			}
		}
	}
	if len(names) < 12 || len(names) != len(templates.Themes()) {
		t.Errorf("%d themes have %d names", len(templates.Themes()), len(names))
	}
}

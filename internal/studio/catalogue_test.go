package studio

import (
	"fmt"
	"io/fs"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/templates"
)

func TestEveryRowHasEveryLanguage(t *testing.T) {
	values := func(text string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`\{\w+\}`).FindAllString(text, -1)))
	}
	for table, rows := range translations() {
		for key, row := range rows {
			if len(row) != len(templates.Languages()) || slices.Contains(row[1:], "") || table == "page" && row[0] == "" {
				t.Fatalf("%s.%s lacks a language: %q", table, key, row)
			}
			for _, text := range row {
				if !slices.Equal(values(text), values(row[0])) {
					t.Errorf("%s.%s: %q has other values than the English", table, key, text)
				}
			}
		}
	}
}

func TestEverySettingIsTranslated(t *testing.T) {
	// Numbers, paper sizes and proper names are the same everywhere.
	untranslated := regexp.MustCompile(`^(a?\d.*|lulu|prim|kruskal|wilson|aldous-broder|eller|sidewinder|hunt-and-kill)$`)
	rows, labels := translations(), templates.Labels("en")
	for _, s := range offered() {
		if rows["setting"][s.Name] == nil || rows["help"][s.Name] == nil || rows["group"][s.Group] == nil {
			t.Errorf("words/settings.toml lacks the name, help or group of %s", s.Name)
		}
		for _, value := range s.Choices() {
			if key := s.Name + "_" + value; rows["value"][value] == nil && rows["value"][key] == nil && labels[key] == "" && !untranslated.MatchString(value) {
				t.Errorf("words/values.toml lacks the %s %s", s.Name, value)
			}
		}
	}
	for _, template := range templates.Names() {
		if rows["about"][template] == nil {
			t.Errorf("words/values.toml says nothing about %s", template)
		}
	}
	for name := range rows["setting"] {
		if settingNamed(name).Name == "" {
			t.Errorf("there is no longer a setting called %s", name)
		}
	}
}

func TestScriptsSayOnlyWordsThatExist(t *testing.T) {
	names, _ := fs.Glob(web, "web/*.js")
	for _, name := range names {
		script, _ := web.ReadFile(name)
		for _, call := range regexp.MustCompile(`\bsay\("(\w+)"`).FindAllSubmatch(script, -1) {
			if translations()["page"][string(call[1])] == nil {
				t.Errorf("%s says %s, which words/page.toml lacks", name, call[1])
			}
		}
	}
}

func TestEveryTemplateAndKindHasItsThumbnails(t *testing.T) {
	c := newClient(t)
	var paths []string
	for _, template := range templates.Names() {
		paths = append(paths, "de/"+template+"-front", "de/"+template+"-inside")
	}
	seen := map[string]string{}
	for _, path := range append(paths, settingNamed("kind").Choices()...) {
		response := c.get(fmt.Sprintf("/thumbnails/%s.svg", path))
		picture := response.Body.String()
		if response.Code != http.StatusOK || !strings.Contains(picture, "<path") || seen[picture] != "" {
			t.Errorf("%s: got status %d, the same as %q: %.200s", path, response.Code, seen[picture], picture)
		}
		seen[picture] = path
	}
}

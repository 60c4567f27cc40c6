package book_test

import (
	"fmt"
	"reflect"
	"regexp"
	"testing"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

func TestTheAdvisedSizeWorks(t *testing.T) {
	for settings, size := range map[string]string{
		"level = 10; grid = 'circle'":         "12",
		"level = 7; algorithm = 'sidewinder'": "15x15",
		"level = 6; per-page = 9":             "3x3",
	} {
		const recipe = "count = 2; %s; size = '%s'"
		_, err := book.Build(t.Context(), parse(t, fmt.Sprintf(recipe, settings, size)), book.Options{})
		wantRefusal(t, err, "a size of about")
		advised := regexp.MustCompile(`about ([\dx]+)`).FindStringSubmatch(err.Error())[1]
		build(t, fmt.Sprintf(recipe, settings, advised))
	}
}

// Advice on the size or level is no use while another setting rules the maze out.
func TestASettingThatCannotWorkIsRefusedFirst(t *testing.T) {
	for recipe, phrase := range map[string]string{
		"kind = 'quest'; shape = 'star'; size = '8x8'":          "cannot use the setting shape",
		"algorithm = 'division'; shape = 'heart'; size = '3x3'": "whole rows",
		"algorithm = 'eller'; grid = 'hex'; size = '2000x2000'": "whole rows",
	} {
		_, err := book.Build(t.Context(), parse(t, recipe), book.Options{})
		wantRefusal(t, err, phrase)
	}
}

func TestAThemeThatNoMazeShowsIsRefused(t *testing.T) {
	_, err := book.Build(t.Context(), parse(t, "theme = 'space'; kind = 'quest'"), book.Options{})
	wantRefusal(t, err, "theme", "quest")
	build(t, "count = 2; theme = 'space'; kind = ['quest', 'classic']")
}

func TestEveryOtherKindShowsItsTheme(t *testing.T) {
	for _, kind := range generators.Kinds() {
		if kind == maze.Quest {
			continue
		}
		firstPage := func(theme string) drawing.Page {
			b := build(t, "template = 'sheet'; seed = 1; theme = '"+theme+"'; kind = '"+string(kind)+"'")
			page, err := b.Documents[0].Drawing().Draw(0)
			if err != nil {
				t.Fatal(err)
			}
			return page
		}
		if reflect.DeepEqual(firstPage("space"), firstPage("mouse")) {
			t.Errorf("%s looks the same in two themes", kind)
		}
	}
}

func TestTemplateLevelsRiseToSuitManyKeys(t *testing.T) {
	if b := build(t, "count = 2; kind = 'quest'; keys = 7"); len(b.Puzzles[0].Maze.Keys) != 8 {
		t.Errorf("the first quest has the keys %v", b.Puzzles[0].Maze.Keys)
	}
}

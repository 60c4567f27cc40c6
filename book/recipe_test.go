package book_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/templates"
)

func TestRecipeReadsTheSameHoweverItIsSaved(t *testing.T) {
	const clean = "seed = 7\nper-page = 2\npaper = \"6x9in\"\n[[section]]\nlevel = \"3-4\"\ngrid = [\"hex\", \"circle\"]\nends = \"centre\"\n"
	want := parse(t, clean)
	utf16 := []byte{0xff, 0xfe}
	for _, b := range []byte(clean) {
		utf16 = append(utf16, b, 0)
	}
	for name, text := range map[string]string{
		"Notepad": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":  string(utf16),
		"capital": strings.ToUpper(clean),
		"loose":   "Seed = '7'\nper_page = '2'\npaper = '6 × 9 in'\n[[sections]]\nlevel = 'Easy'\ngrid = 'hex, circle'\nends = 'center'",
		"written": string(want.TOML()),
	} {
		if got, err := book.ParseRecipe(name, []byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %s, %v", name, got.TOML(), err)
		}
	}
}

func TestRecipeErrorsGiveTheLineAndTheRemedy(t *testing.T) {
	for text, phrases := range map[string][]string{
		"seed = 1\n\nalgoritm = 'prim'":                               {"line 3", `did you mean "algorithm"?`},
		"[[section]]\ngrid = 'hex'\n[[section]]\ncount=1\ngrid='hxe'": {"line 5", `did you mean "hex"?`},
		"[[section]]\npaper = 'a4'":                                   {"line 2", "whole book"},
		"count = 1\n[[sectoin]]\ncount = 1":                           {"line 2", `did you mean "section"?`},
		"Level = 3\rlevel = 4":                                        {"line 2", "the same key"},
		"[[section]]\nlevel = 3\nLEVEL = 4":                           {"line 2", "the same key"},
		"count =\u00a01":                                              {"line 1", "no-break"},
		"count = 1\ntitle = “Mazes”":                                  {"line 2", "smart quotes"},
		"level = 2-6":                                                 {"line 1", "quotes"},
		"level = '6-2'":                                               {"write 2-6"},
		"count = 0":                                                   {"1 to 100000"},
		"count = 2.5":                                                 {"whole number"},
		"corridor = nan":                                              {"millimetres"},
		"count = 1\ncount = 2":                                        {"already"},
		"paper = '6x9'":                                               {"6x9in"},
		"[labels]\nanswrs = 'Keys'":                                   {"line 2", `did you mean "answers"?`},
		`import = "C:\mazes\one.txt"`:                                 {"single quotes"},
		"title = 'caf\xe9'":                                           {"UTF-8"},
		"title = '" + strings.Repeat("x", 301) + "'":                  {"limit is 300"},
	} {
		_, err := book.ParseRecipe("r.toml", []byte(text))
		wantRefusal(t, err, append(phrases, "r.toml")...)
	}
}

func sectionSizes(b *book.Book) []int {
	var sizes []int
	for _, p := range b.Puzzles {
		for len(sizes) < p.Section {
			sizes = append(sizes, 0)
		}
		sizes[p.Section-1]++
	}
	return sizes
}

func TestCountIsSharedAmongSections(t *testing.T) {
	for _, c := range []struct {
		recipe string
		flag   int
		want   []int
	}{
		{"[[section]]; count = 2; [[section]]; count = 6", 0, []int{2, 6}},
		{"[[section]]; count = 2; [[section]]; count = 6", 4, []int{1, 3}},
		{"count = 9; [[section]]; count = 2; [[section]]", 0, []int{2, 7}},
		{"count = 9; [[section]]; count = 3; [[section]]", 3, []int{1, 2}},
		{"[[section]]; count = 1; [[section]]", 0, []int{1, 6}},
	} {
		var flags book.Recipe
		flags.Count = c.flag
		b, err := book.Build(t.Context(), parse(t, c.recipe).Override(flags), book.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := sectionSizes(b); !slices.Equal(got, c.want) {
			t.Errorf("%s with count %d: sections of %v, want %v", c.recipe, c.flag, got, c.want)
		}
	}
}

func TestFlagsOverrideEverySection(t *testing.T) {
	recipe := parse(t, "[[section]]; count = 2; level = 2; grid = 'hex'; loops = 50; [[section]]; count = 2; age = 9")
	b, err := book.Build(t.Context(), recipe.Override(parse(t, "level = 4; grid = 'brick'; loops = 0")), book.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range b.Puzzles {
		if p.Level != 4 || p.Maze.Grid.Plan().Tiling != "brick" || p.Maze.HasLoops() {
			t.Errorf("maze %d is level %d on %s", p.Number, p.Level, p.Maze.Grid.Plan().Tiling)
		}
	}
}

func TestStarterRecipeBuildsItsTemplate(t *testing.T) {
	for _, name := range templates.Names() {
		file, err := book.StarterRecipe(name)
		if err != nil {
			t.Fatal(err)
		}
		starter, err := book.ParseRecipe(name, file)
		if err != nil {
			t.Fatal(err)
		}
		short := parse(t, shortened(name, 6))
		starter.Count = short.Count
		got, err := book.Build(t.Context(), starter, book.Options{})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		want := build(t, shortened(name, 6)+"; seed = '"+starter.Seed+"'")
		if !slices.Equal(codes(got.Puzzles), codes(want.Puzzles)) {
			t.Errorf("%s: the starter recipe gives other mazes than its template", name)
		}
	}
}

func FuzzParseRecipe(f *testing.F) {
	for _, name := range templates.Names() {
		f.Add(templates.Recipe(name))
	}
	f.Add([]byte("size = '3x4'\npaper = '10x12cm'\nmargin = 1.5\nstep = -2\nlang = 'de-AT'\n[labels]\nanswers = 'x'"))
	f.Fuzz(func(t *testing.T, file []byte) {
		recipe, err := book.ParseRecipe("fuzz", file)
		if _, refused := errors.AsType[*book.InputError](err); refused {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		if again, err := book.ParseRecipe("again", recipe.TOML()); err != nil || !reflect.DeepEqual(again, recipe) {
			t.Fatalf("written and read again: %s, %v", recipe.TOML(), err)
		}
	})
}

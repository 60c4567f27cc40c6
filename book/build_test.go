package book_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/maze"
)

func TestWorkbookRisesEvenlyFromLevelTwoToSix(t *testing.T) {
	b := build(t, "")
	perLevel := map[int]int{}
	for i, p := range b.Puzzles {
		perLevel[p.Level]++
		if p.Level != p.Score.Level() || i > 0 && *p.Score < *b.Puzzles[i-1].Score {
			t.Errorf("maze %d, level %d, scores %s", p.Number, p.Level, p.Score)
		}
	}
	if got, want := fmt.Sprint(perLevel), "map[2:5 3:5 4:5 5:5 6:4]"; got != want {
		t.Errorf("levels %s, want %s", got, want)
	}
	if page := b.Puzzles[0].AnswerPage; page%2 != 1 {
		t.Errorf("the answers start on page %d", page)
	}
}

func TestEveryLevelIsReachedOnEveryGrid(t *testing.T) {
	for _, grid := range maze.Tilings() {
		for i, p := range build(t, fmt.Sprintf("count = 10; level = '1-10'; grid = '%s'", grid)).Puzzles {
			if p.Score.Level() != i+1 {
				t.Errorf("%s: maze %d scores %s", grid, i+1, p.Score)
			}
		}
	}
}

func TestSameSeedGivesTheSameBytesForAnyJobs(t *testing.T) {
	want := pdfOf(t, buildWith(t, "", book.Options{Jobs: 1}).Documents[0])
	if !bytes.Equal(pdfOf(t, buildWith(t, "", book.Options{Jobs: 7}).Documents[0]), want) {
		t.Error("seven workers wrote other bytes than one")
	}
	if bytes.Equal(pdfOf(t, build(t, "seed = 0").Documents[0]), want) {
		t.Error("another seed wrote the same bytes")
	}
}

func TestA4AndLetterGetTheSameMazes(t *testing.T) {
	for _, recipe := range []string{"level = '1-9'; count = 9", "per-page = 4", "landscape = true", "template = 'adventure'"} {
		if !slices.Equal(codes(build(t, recipe+"; paper = 'a4'").Puzzles), codes(build(t, recipe+"; paper = 'letter'").Puzzles)) {
			t.Errorf("%s: the mazes differ", recipe)
		}
	}
}

func TestAddingAMazeLeavesTheOthersAlone(t *testing.T) {
	more := codes(build(t, "level = 4; count = 9").Puzzles)
	for _, code := range codes(build(t, "level = 4; count = 8").Puzzles) {
		if !slices.Contains(more, code) {
			t.Errorf("%s is gone", code)
		}
	}
}

// A 2x3 grid has 15 spanning trees.
func TestNoBookHoldsAMazeTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range build(t, "size = '2x3'; algorithm = 'wilson'; count = 15").Puzzles {
		seen[string(p.Maze.Passages)] = true
	}
	if len(seen) != 15 {
		t.Errorf("%d distinct mazes, want 15", len(seen))
	}
	_, err := book.Build(t.Context(), parse(t, "size = '2x3'; algorithm = 'wilson'; count = 16"), book.Options{})
	wantRefusal(t, err, "too few distinct")
}

func TestExcludeKeepsVolumesApart(t *testing.T) {
	const recipe = "size = '2x3'; algorithm = 'wilson'; count = 7"
	first := build(t, recipe)
	for _, p := range buildWith(t, recipe, book.Options{Exclude: []*book.Archive{first.Archive()}}).Puzzles {
		if slices.ContainsFunc(first.Puzzles, func(old *book.Puzzle) bool { return bytes.Equal(old.Maze.Passages, p.Maze.Passages) }) {
			t.Errorf("maze %d was in the first volume", p.Number)
		}
	}
}

func TestAReplacementRepeatsNoMazeOfAnEarlierVolume(t *testing.T) {
	// Of the fifteen mazes of this size, only one is in neither volume.
	const recipe = "size = '2x3'; algorithm = 'wilson'; count = 7"
	first := build(t, recipe)
	second := buildWith(t, recipe, book.Options{Exclude: []*book.Archive{first.Archive()}})
	for number := 1; number <= 7; number++ {
		// Each edit starts from the file, with the first volume nowhere at hand.
		b, err := book.Rebuild(t.Context(), open(t, second.Archive().Bytes()), book.Recipe{}, book.Options{})
		if err == nil {
			second, err = b.Replace(t.Context(), number)
		}
		if err != nil {
			t.Fatal(err)
		}
		fresh := second.Puzzles[number-1].Maze.Passages
		if slices.ContainsFunc(first.Puzzles, func(old *book.Puzzle) bool { return bytes.Equal(old.Maze.Passages, fresh) }) {
			t.Errorf("the new maze %d was in the first volume", number)
		}
	}
}

func TestSettingsThatChangeNoPageAreNoted(t *testing.T) {
	for recipe, want := range map[string]string{
		"template = 'sheet'; subtitle = 'Two'":              "The subtitle",
		"template = 'plain'; pages = 6; author = 'A'":       "The author",
		"count = 2; answers = 'none'; answers-per-page = 2": "Answers-per-page",
		"count = 2; subtitle = 'Two'; author = 'A'":         "",
	} {
		notes := strings.Join(build(t, recipe).Notes, " ")
		if !strings.Contains(notes, want) || strings.Contains(notes, "changes no page") != (want != "") {
			t.Errorf("%s: the notes are %q", recipe, notes)
		}
	}
}

func TestImpossibleRequestsSayWhatWouldWork(t *testing.T) {
	for recipe, phrases := range map[string][]string{
		"level = 'expert'; size = '3x3'":     {"3x3", "a size of about"},
		"level = 10; per-page = 9":           {"fewer on a page", "choose level"},
		"level = 1; size = '60x60'":          {"60x60"},
		"level = 8; corridor = 20":           {"20 mm"},
		"size = '1000x1000'":                 {"paper fit"},
		"size = '90000x90000'; paper='fit'":  {"limits"},
		"size = '99x99'; count = 90000":      {"limit"},
		"algorithm = 'eller'; grid = 'hex'":  {"eller", "hex"},
		"keys = 3":                           {"only for the kind quest"},
		"level = 3; age = 7":                 {"level and age"},
		"kind = 'rings'; level = 1":          {"choose a level from"},
		"title = 'ᚠᚢᚦ'":                      {"U+16A0"},
		"shape-image = 'cat.png'":            {"no files can be read"},
		"only = 'Mia'":                       {"class list"},
		"flip = 'long'":                      {"booklet"},
		"paper = '60x60mm'; margin = 40":     {"margin"},
		"import = 'a.txt'; algorithm='prim'": {"import and algorithm"},
	} {
		_, err := book.Build(t.Context(), parse(t, recipe), book.Options{})
		wantRefusal(t, err, phrases...)
	}
}

func TestTemplateLevelsGiveWayToSmallSlots(t *testing.T) {
	for _, recipe := range []string{"per-page = 9; paper = 'a5'", "per-page = 9; grid = 'circle'", "algorithm = 'binary-tree'"} {
		if b := build(t, recipe); len(b.Puzzles) != 24 {
			t.Errorf("%s: %d mazes", recipe, len(b.Puzzles))
		}
	}
}

func TestImportIsOneSectionAmongOthers(t *testing.T) {
	files := fstest.MapFS{"mine.txt": {Data: []byte("# ###\n#   #\n### #\n#   #\n# ###\n")}}
	b := buildWith(t, "count = 4; level = 2; [[section]]; [[section]]; import = 'mine.txt'", book.Options{Files: files})
	if got := sectionSizes(b); !slices.Equal(got, []int{3, 1}) || b.Puzzles[3].SolutionLength != 4 {
		t.Errorf("sections of %v, and a last route of %d cells", got, b.Puzzles[len(b.Puzzles)-1].SolutionLength)
	}
	if file := b.Archive().Bytes(); bytes.Contains(file, []byte("mine.txt")) || open(t, file).Verify(t.Context()) != nil {
		t.Error("the archive names the file, or fails without it")
	}
}

func TestBuildStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := book.Build(ctx, parse(t, "count = 5000"), book.Options{Progress: func(int, int) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestReplaceSwapsOneMazeAndKeepsTheOrder(t *testing.T) {
	before := build(t, "")
	for _, number := range []int{1, 12, 24} {
		after, err := before.Replace(t.Context(), number)
		if err != nil {
			t.Fatal(err)
		}
		for i, p := range after.Puzzles {
			old := before.Puzzles[i]
			if (p.Code != old.Code) != (p.Number == number) || p.Level != old.Level || p.Page != old.Page ||
				i > 0 && *p.Score < *after.Puzzles[i-1].Score {
				t.Errorf("replacing %d: maze %d went from %+v to %+v", number, i+1, old.Summary, p.Summary)
			}
		}
	}
	_, err := before.Replace(t.Context(), 25)
	wantRefusal(t, err, "1 to 24")
}

func TestTheRoomiestGridsKeepTheirCorridorsAtTheTopLevel(t *testing.T) {
	if b := build(t, "template = 'sheet'; count = 6; level = 10; grid = ['hex', 'brick']"); len(b.Notes) > 0 {
		t.Error(b.Notes)
	}
}

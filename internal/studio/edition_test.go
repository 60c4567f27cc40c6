package studio

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/roster"
	"github.com/mazebook/mazebook/templates"
)

func zipNames(t *testing.T, file []byte) (names []string) {
	t.Helper()
	folder, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	for _, each := range folder.File {
		names = append(names, each.Name)
	}
	return names
}

// One studio remembers its searches from change to change, and must still make what a fresh build does.
func TestEachChangeGivesTheBookOfItsRecipe(t *testing.T) {
	c := client{t, Server(Options{Paper: "letter"})}
	for _, change := range [][]string{
		{}, {"title", "Hello"}, {"count", "5"}, {"paper", "a5"}, {"per-page", "4"}, {"landscape", "true"}, {"margin", "30.5"},
		{"walls", "blocks"}, {"large-print", "true"}, {"corridor", "5"}, {"grid", "hex"}, {"loops", "20"}, {"shape", "heart", "level", "5"},
		{"kind", "spelling", "words", "cat"}, {"kind", "spelling", "words", "dog"}, {"kind", "counting"}, {"kind", "counting", "step", "3"},
	} {
		d := draftOf(change...)
		recipe, err := book.ParseRecipe("recipe", c.download(d, "recipe"))
		if err != nil {
			t.Fatal(err)
		}
		fresh, err := book.Build(t.Context(), recipe, book.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(c.download(d, "archive"), fresh.Archive().Bytes()) {
			t.Errorf("%q: the studio's book is not its recipe's", change)
		}
	}
}

func TestARerollSwapsOneMazeAndOutlastsANewTitle(t *testing.T) {
	c, d := newClient(t), draftOf()
	before := codesOf(ask[preview](c, "book", d))
	d.Rerolls = []string{before[1]}
	once := codesOf(ask[preview](c, "book", d))
	d.Rerolls = append(d.Rerolls, once[1])
	twice := codesOf(ask[preview](c, "book", d))
	if twice[0] != before[0] || twice[2] != before[2] || once[1] == before[1] || twice[1] == once[1] {
		t.Errorf("got %q, then %q, then %q", before, once, twice)
	}
	d.Settings["title"] = []string{"New"}
	if got := codesOf(ask[preview](newClient(t), "book", d)); !slices.Equal(got, twice) {
		t.Errorf("with a title, in another studio: got %q, want %q", got, twice)
	}
	d.Settings["seed"] = []string{"8"}
	if got := ask[preview](c, "book", d).Rerolls; len(got) != 0 {
		t.Errorf("other mazes keep the rerolls %q", got)
	}
}

func TestAReopenedBookIsTheSame(t *testing.T) {
	c, d := newClient(t), draftOf("title", "Again")
	pdf := c.download(d, "pdf")
	for name, file := range map[string][]byte{"book.PDF": pdf, "book.seeds.json": c.download(d, "archive")} {
		again := draft{Archive: c.upload(file)}
		if !ask[opened](c, "open", opening{name, again.Archive}).Archive || !bytes.Equal(c.download(again, "pdf"), pdf) {
			t.Errorf("%s does not give the book back", name)
		}
		again.Settings = fields{"level": {"5"}}
		if got := c.refusal("book", again); got.Setting != "level" {
			t.Errorf("a new level: got %+v", got)
		}
	}
	c.refusal("open", opening{"other.pdf", c.upload([]byte("%PDF-1.4"))})
	c.refusal("open", opening{"letter.docx", c.upload(nil)})
}

func TestAForgottenFileIsAskedFor(t *testing.T) {
	c, d := newClient(t), draftOf("roster", "class.csv")
	list := []byte("Name,Level\nAda,2\nLeo,4\n")
	d.Files = map[string]string{"class.csv": newClient(t).upload(list)}
	if got := decoded[problem](c, c.post("book", d, http.StatusConflict)); got.Missing != c.upload(list) {
		t.Errorf("got %+v", got)
	}
	if got := ask[roster.List](c, "class", d).Pupils; !slices.Equal(got, []roster.Pupil{{Name: "Ada", Level: "2"}, {Name: "Leo", Level: "4"}}) {
		t.Errorf("got the class %v", got)
	}
	shown := ask[preview](c, "book", d)
	names := zipNames(t, c.download(d, "svg"))
	if want := 1 + shown.Documents[0].Pages + shown.Documents[1].Pages; len(names) != want || !slices.Contains(names, "answers-0001.svg") {
		t.Errorf("got %q, want %d files", names, want)
	}
}

func TestABuildReadsADroppedFile(t *testing.T) {
	c, d := newClient(t), draftOf("import", "maze.txt", "count", "1")
	d.Files = map[string]string{"maze.txt": c.upload([]byte("#####\n#S  #\n### #\n#F  #\n#####\n"))}
	if got := ask[preview](c, "book", d).Puzzles[0].SolutionLength; got != 4 {
		t.Errorf("the imported maze has a route of %d cells, want 4", got)
	}
}

func TestProblemsNameTheirControl(t *testing.T) {
	c := newClient(t)
	for _, test := range []struct {
		sections []fields
		setting  string
	}{
		{[]fields{{}, {"size": {"wide"}}}, "size"},
		{[]fields{{}, {"kind": {"rings"}, "level": {"1"}}}, "level"},
		{[]fields{{}, {"import": {"maze.txt"}}}, "import"},
	} {
		d := draftOf()
		d.Sections = test.sections
		if got := c.refusal("book", d); got.Setting != test.setting || got.Section != 2 {
			t.Errorf("%v: got %+v", test.sections, got)
		}
	}
	c.refusal("page", pageRequest{draftOf(), 0, 99})
	c.refusal("page", pageRequest{draftOf(), -1, 0})
}

func TestEveryTemplateSurvivesTheForm(t *testing.T) {
	for _, name := range templates.Names() {
		want, err := book.ParseRecipe(name, templates.Recipe(name))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := formOf(want).recipe(); err != nil || !bytes.Equal(got.TOML(), want.TOML()) {
			t.Errorf("%s: got %v and\n%s", name, err, got.TOML())
		}
	}
}

func TestAPageSaysWhereItsMazesAre(t *testing.T) {
	c, d := newClient(t), draftOf("per-page", "4")
	got := ask[page](c, "page", pageRequest{d, 0, 0})
	if len(got.Figures) != 3 || got.Figures[1].X <= got.Figures[0].X || got.Figures[2].Y <= got.Figures[0].Y || !strings.Contains(got.SVG, "<svg") {
		t.Errorf("got %v", got.Figures)
	}
}

func BenchmarkPreview(b *testing.B) {
	for _, mazes := range []string{"24", "500"} {
		for _, changed := range []string{"seed", "title"} {
			b.Run(changed+"-"+mazes, func(b *testing.B) {
				s := newStudio(Options{})
				for i := 0; b.Loop(); i++ {
					if _, err := s.preview(b.Context(), draftOf("template", "workbook", "count", mazes, changed, fmt.Sprint(i))); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

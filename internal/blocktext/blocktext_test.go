package blocktext

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

func imported(t *testing.T, text string) *maze.Maze {
	t.Helper()
	spec, err := Read([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	m, err := generators.Generate(spec)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func written(t *testing.T, m *maze.Maze) string {
	t.Helper()
	var text strings.Builder
	if err := Write(&text, m); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

const sample = "# #####\n#   # #\n### # #\n#      \n#######\n"

func respelt(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sample) }

func TestEveryFormGivesTheSameMaze(t *testing.T) {
	want := respelt("#", "@@", " ", "  ")
	for name, text := range map[string]string{
		"our own":         want,
		"hashes":          sample,
		"blocks":          respelt("#", "█"),
		"double blocks":   respelt("#", "██", " ", "  "),
		"dots":            respelt(" ", "."),
		"digits":          respelt("#", "1", " ", "0"),
		"spaced digits":   respelt("#", "1 ", " ", "0 "),
		"lists":           "[\n[" + respelt("#", "1, ", " ", "0, ", "\n", "],\n[") + "]",
		"Notepad":         "\ufeff" + respelt("\n", "\r\n"),
		"UTF-16":          "\xff\xfe" + strings.Join(strings.Split(sample, ""), "\x00") + "\x00",
		"stripped":        respelt("#      \n", "#\n"),
		"title, caption":  "# Maze 1, for Sofia\n\n" + sample + "\nHave fun!",
		"double spaced":   respelt("\n", "\n\n"),
		"indented":        "   " + respelt("\n", "\n   "),
		"border marks":    "#S#####\n#   # #\n### # #\n#     f\n#######",
		"inside marks":    "# #####\n#s  # #\n### # #\n#    F \n#######",
		"one mark":        respelt("#      ", "#     F"),
		"double marks":    strings.Replace(want, "@@  @@", "@@SS@@", 1),
		"marks in digits": "1S11111\n1000101\n1110101\n100000F\n1111111",
	} {
		if got := written(t, imported(t, text)); got != want {
			t.Errorf("%s gave\n%s", name, got)
		}
	}
}

func TestLoopsSealedCellsAndInsideEndsAreKept(t *testing.T) {
	m := imported(t, "#########\n#F  # ###\n# # #####\n#      S#\n#########")
	if !m.HasLoops() || m.Degree(2) != 0 || m.Degree(3) != 0 || m.Start != 7 || m.Finish != 0 || m.Entrance != maze.NoEdge {
		t.Errorf("got\n%s", written(t, m))
	}
	if route := imported(t, "#####\n\n#####").Solve(); len(route) != 2 {
		t.Errorf("a straight corridor has the route %v", route)
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for seed := range 200 {
		spec := generators.Spec{
			Kind: maze.Classic, Tiling: maze.Square, Columns: 1 + seed%9, Rows: 1 + seed%7,
			Ends: generators.AllEnds()[seed%4], Loops: seed % 3 * 30, Seed: uint64(seed),
		}
		if seed%5 == 4 {
			spec.Shape, spec.Columns, spec.Rows = generators.Shapes()[seed/5], 15, 15
		}
		m, err := generators.Generate(spec)
		if err != nil {
			t.Fatal(err)
		}
		again := imported(t, written(t, m))
		if len(again.Solve()) != len(m.Solve()) || spec.Shape == "" &&
			(!bytes.Equal(again.Passages, m.Passages) || !slices.Equal(again.Solve(), m.Solve())) {
			t.Errorf("%s changed:\n%s\n%s", spec.Code(), written(t, m), written(t, again))
		}
	}
}

func TestErrorsNameTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "no maze",
		"Dear diary":                           "no maze",
		"title\n" + respelt("### #", "### x"):  "line 4, column 5: 'x'",
		"#S###\n# # #\n###F#":                  "no route from the start (line 2, column 2) to the finish (line 2, column 4)",
		"#####\n#   #\n#####":                  "lacks a start",
		"# # #\n#    \n#####":                  "line 2, column 5: one gap too many",
		"#####\n#S S#\n###F#":                  "line 2, column 4: a second S",
		"#####\n#S  #\n##F##":                  "line 3, column 3: F is where only a wall",
		"1,1,1,1,1\n1,S,0,0,1,1\n1,1,1,F,1":    "line 2, column 11: this row is wider",
		"#####\n#S F#\n#   #\n#####":           "line 4: the maze ends after 4 rows",
		"####\n#SF#\n####":                     "line 1: the top row is 4",
		"@@  @@\n@@ @@@\n@@  @@":               "line 2, column 3: half a wall",
		strings.Repeat("#", MaxBytes+1):        "over 32 MB",
		strings.Repeat("#", 4003) + tall(4002): "over the limits",
	} {
		if _, err := Read([]byte(text)); !fault.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", text, err, want)
		}
	}
}

func tall(rows int) string { return strings.Repeat("\n###", rows) }

func TestWriteRefusesWhatBlocksCannotShow(t *testing.T) {
	m, err := generators.Generate(generators.Spec{Kind: maze.Classic, Tiling: maze.Hex, Columns: 3, Rows: 3, Ends: generators.Corners})
	if err != nil {
		t.Fatal(err)
	}
	if err := Write(new(bytes.Buffer), m); !fault.Is(err) {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{sample, respelt("#", "██", " ", "  "), "1,S,1\n1,0,1\n1,F,1", "#####\n#s f#\n#####"} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, err := Read(file); err != nil {
			if !fault.Is(err) {
				t.Fatal(err)
			}
			return
		}
		if m := imported(t, string(file)); m.Solve() == nil {
			t.Fatal("a maze with no route was accepted")
		}
	})
}

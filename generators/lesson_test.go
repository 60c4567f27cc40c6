package generators_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

func lessonSpec(kind maze.Kind, columns, rows int, options generators.LessonOptions) generators.Spec {
	return generators.Spec{Kind: kind, Tiling: maze.Square, Ends: generators.Corners, Columns: columns, Rows: rows, Lesson: options}
}

func countingSpec(columns, rows, from, step, length int) generators.Spec {
	return lessonSpec(maze.Counting, columns, rows,
		generators.LessonOptions{From: generators.SignedOf(from), Step: generators.SignedOf(step), Length: length})
}

func wordsSpec(columns, rows int, words ...string) generators.Spec {
	return lessonSpec(maze.Spelling, columns, rows, generators.LessonOptions{}).WithInput(&generators.Input{Words: words})
}

// A lessonSheet is a maze as a pupil sees it: rooms, doorways and text.
type lessonSheet struct {
	*maze.Maze
	name  string
	text  map[maze.Cell]string
	doors map[maze.Cell][]maze.Cell
}

// eachSheet generates a Spec from many seeds, and checks that every maze is one tree.
func eachSheet(t *testing.T, spec generators.Spec, seeds uint64, check func(lessonSheet)) {
	t.Helper()
	for spec.Seed = range seeds {
		m, err := generators.Generate(spec)
		if err != nil {
			t.Fatalf("%s %s %dx%d, seed %d: %v", spec.Kind, spec.Tiling, spec.Columns, spec.Rows, spec.Seed, err)
		}
		s := lessonSheet{m, spec.Code(), map[maze.Cell]string{}, map[maze.Cell][]maze.Cell{}}
		for _, label := range m.Labels {
			s.text[label.Cell] = label.Text
		}
		passages := 0
		for e := range maze.Edge(m.Grid.Edges()) {
			if a, b := m.Grid.Joins(e); m.IsOpen(e) && b != maze.Outside {
				s.doors[a], s.doors[b] = append(s.doors[a], b), append(s.doors[b], a)
				passages++
			}
		}
		if _, reached := m.Distances(m.Start); len(reached) != passages+1 || m.Kind != maze.Trail && len(reached) != m.Grid.Cells() {
			t.Fatalf("%s is not one tree", s.name)
		}
		check(s)
	}
}

func (s lessonSheet) onward(from, here maze.Cell) []maze.Cell {
	return slices.DeleteFunc(slices.Clone(s.doors[here]), func(c maze.Cell) bool { return c == from })
}

// follow walks from the start by the labels alone, and returns those that it read.
func (s lessonSheet) follow(t *testing.T, due func(step int) string) (read []string) {
	t.Helper()
	from, here, forks := maze.Outside, s.Start, 0
	if s.text[here] != "" {
		read = append(read, s.text[here])
	}
	for here != s.Finish {
		ways := s.onward(from, here)
		right := slices.DeleteFunc(slices.Clone(ways), func(c maze.Cell) bool { return !strings.EqualFold(s.text[c], due(len(read))) })
		if len(right) != 1 {
			t.Fatalf("%s: after %v, %d ways on read %q", s.name, read, len(right), due(len(read)))
		}
		forks += len(ways) - 1
		from, here, read = here, right[0], append(read, s.text[right[0]])
	}
	if forks == 0 || read[0] != due(0) || len(s.text) < s.Grid.Cells()-1 || s.Series.First != read[0] || s.Series.Last != read[len(read)-1] {
		t.Fatalf("%s: %d wrong turnings, %d labels, and %v read where the rule says %+v", s.name, forks, len(s.text), read, s.Series)
	}
	return read
}

func TestCountingSolvesTheMaze(t *testing.T) {
	for _, c := range []struct{ columns, rows, from, step, length int }{
		{4, 5, 1, 1, 10}, {5, 5, 10, -1, 11}, {6, 7, 20, -1, 20}, {7, 8, 10, 10, 0}, {7, 9, 3, -4, 0}, {5, 5, -999_999, 1_000_000, 0}, {3, 3, 0, 1, 0},
	} {
		eachSheet(t, countingSpec(c.columns, c.rows, c.from, c.step, c.length), 60, func(s lessonSheet) {
			read := s.follow(t, func(step int) string { return strconv.Itoa(c.from + step*c.step) })
			if c.length != 0 && len(read) != c.length {
				t.Errorf("%s counts %v, which is not %d numbers", s.name, read, c.length)
			}
			for _, text := range s.text {
				if strings.HasPrefix(text, "-") && !strings.Contains(strings.Join(read, ""), "-") {
					t.Errorf("%s shows %s to a pupil who counts %v", s.name, text, read)
				}
			}
		})
	}
}

func TestTheAlphabetSolvesTheMaze(t *testing.T) {
	for _, c := range []struct {
		options generators.LessonOptions
		want    string
	}{
		{generators.LessonOptions{Length: 26}, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
		{generators.LessonOptions{Length: 26, Lower: 1, From: generators.SignedOf(25), Step: generators.SignedOf(-1)}, "zyxwvutsrqponmlkjihgfedcba"},
		{generators.LessonOptions{Length: 17, From: generators.SignedOf(20)}, "UVWXYZABCDEFGHIJK"},
	} {
		eachSheet(t, lessonSpec(maze.Spelling, 7, 8, c.options), 70, func(s lessonSheet) {
			read := s.follow(t, func(step int) string { return string(c.want[step%len(c.want)]) })
			if strings.Join(read, "") != c.want || s.Series.Repeats != strings.Contains(c.want, "ZA") {
				t.Errorf("%s reads %v under the rule %+v", s.name, read, s.Series)
			}
		})
	}
}

func TestWordsSolveTheMaze(t *testing.T) {
	for _, list := range [][]string{
		{"c a t", "d o g"}, {"b a n a n a", "B a l l", "a"}, {"迷 宫"}, {"Z o e\u0308", "क्ष मा"},
		{"b e c a u s e", "f r i e n d", "p e o p l e", "s c h o o l", "w a t e r", "e n o u g h"},
	} {
		var words []string
		letters := map[string][]string{}
		for _, spaced := range list {
			word := strings.ReplaceAll(spaced, " ", "")
			words, letters[word] = append(words, word), strings.Fields(spaced)
		}
		eachSheet(t, wordsSpec(6, 8, words...), 50, func(s lessonSheet) {
			var due []string
			for _, word := range s.Series.Words {
				due = append(due, letters[word]...)
			}
			read := s.follow(t, func(step int) string { return due[step%len(due)] })
			rest := strings.Join(read, "")
			for i := 0; rest != ""; i++ {
				var whole bool
				if rest, whole = strings.CutPrefix(rest, s.Series.Words[i%len(s.Series.Words)]); !whole {
					t.Fatalf("%s reads %v, which is not whole words of %v", s.name, read, s.Series.Words)
				}
			}
			if len(read) < len(due) || s.Series.Repeats != (len(read) > len(due)) {
				t.Errorf("%s reads %v under the rule %+v", s.name, read, s.Series)
			}
		})
	}
}

func workOut(t *testing.T, text string) (a int, sign string, b, answer int) {
	t.Helper()
	if _, err := fmt.Sscanf(text, "%d %s %d", &a, &sign, &b); err != nil || sign == "÷" && a%b != 0 {
		t.Fatalf("%q is not a sum with a whole answer", text)
	}
	return a, sign, b, map[string]int{"+": a + b, "-": a - b, "×": a * b, "÷": a / b}[sign]
}

// checkSums visits every fork, and returns the cells that the right answers lead along.
func (s lessonSheet) checkSums(t *testing.T) (route []maze.Cell) {
	t.Helper()
	type visit struct {
		from, here maze.Cell
		sinceFork  int
		right      bool
	}
	for queue := []visit{{maze.Outside, s.Start, 3, true}}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		ways, answer := s.onward(v.from, v.here), ""
		if v.right {
			route = append(route, v.here)
		}
		if len(ways) > 1 {
			_, _, _, n := workOut(t, s.text[v.here])
			var offered []string
			for _, way := range ways {
				offered = append(offered, s.text[way])
			}
			slices.Sort(offered)
			answer = strconv.Itoa(n)
			if v.sinceFork < 3 || !slices.Contains(offered, answer) || offered[0] < "0" || len(slices.Compact(offered)) != len(ways) {
				t.Fatalf("%s: %s, %d cells after a fork, offers %q", s.name, s.text[v.here], v.sinceFork, offered)
			}
			v.sinceFork = 0
		}
		for _, way := range ways {
			queue = append(queue, visit{v.here, way, v.sinceFork + 1, v.right && (answer == "" || s.text[way] == answer)})
		}
	}
	if !slices.Equal(route, s.Solve()) {
		t.Fatalf("%s: the right answers do not lead to the finish", s.name)
	}
	return route
}

func TestSumsSolveTheMaze(t *testing.T) {
	const all = generators.Add | generators.Subtract | generators.Multiply | generators.Divide
	for _, c := range []struct {
		columns, rows int
		options       generators.LessonOptions
		signs         string
		allowed       func(a, b, answer int) bool
	}{
		{5, 6, generators.LessonOptions{Operations: generators.Add, Least: 1, Most: 5}, "+",
			func(a, b, answer int) bool { return min(a, b) >= 1 && answer <= 5 }},
		{7, 9, generators.LessonOptions{Operations: generators.Add | generators.Subtract, Least: 10, Most: 100}, "+-",
			func(a, b, answer int) bool { return min(a, b, answer) >= 10 && max(a, answer) <= 100 }},
		{8, 10, generators.LessonOptions{Operations: generators.Multiply | generators.Divide, Tables: generators.TablesOf(2, 7), Times: 10}, "×÷",
			func(a, b, answer int) bool { return (b == 2 || b == 7) && min(a, answer) <= 10 }},
		{10, 12, generators.LessonOptions{Operations: all, Least: 1, Most: 20}, "+-×÷",
			func(a, b, answer int) bool { return min(a, b, answer) >= 1 && max(a, b, answer) <= 20 }},
	} {
		var labels, cells [2]int // on the route and off it
		signs := map[string]bool{}
		eachSheet(t, lessonSpec(maze.Arithmetic, c.columns, c.rows, c.options), 80, func(s lessonSheet) {
			route := s.checkSums(t)
			cells[0], cells[1] = cells[0]+len(route), cells[1]+s.Grid.Cells()-len(route)
			for _, label := range s.Labels {
				if labels[1]++; slices.Contains(route, label.Cell) {
					labels[0], labels[1] = labels[0]+1, labels[1]-1
				}
				if n, _ := strconv.Atoi(label.Text); c.options.Times == 0 && n > c.options.Most {
					t.Errorf("%s offers %d, which is outside its range", s.name, n)
				}
				if label.Sum {
					a, sign, b, answer := workOut(t, label.Text)
					if signs[sign] = true; !strings.Contains(c.signs, sign) || !c.allowed(a, b, answer) {
						t.Errorf("%s poses %s, against %+v", s.name, label.Text, c.options)
					}
				}
			}
		})
		on, off := 100*labels[0]/cells[0], 100*labels[1]/cells[1]
		if len(signs) != len([]rune(c.signs)) || off < on-12 || off > on+12 {
			t.Errorf("%+v used the signs %v, and labelled %d%% of the route and %d%% of the rest", c.options, signs, on, off)
		}
	}
}

func TestLessonsRunOnEveryGridWithAnyEnds(t *testing.T) {
	for _, tiling := range maze.Tilings() {
		for _, ends := range generators.AllEnds() {
			count := countingSpec(1, 1, 5, 5, 0)
			sums := lessonSpec(maze.Arithmetic, 1, 1, generators.LessonOptions{Operations: generators.Add, Most: 20})
			for _, spec := range []*generators.Spec{&count, &sums} {
				spec.Tiling, spec.Ends = tiling, ends
				spec.Columns, spec.Rows = tiling.Within(9*maze.Pitch, 11*maze.Pitch)
			}
			eachSheet(t, count, 3, func(s lessonSheet) { s.follow(t, func(step int) string { return strconv.Itoa(5 + 5*step) }) })
			if tiling != maze.Triangle {
				eachSheet(t, sums, 3, func(s lessonSheet) { s.checkSums(t) })
			}
		}
	}
}

func TestLessonsComeBackFromCodeAndRecord(t *testing.T) {
	spec := countingSpec(6, 7, -12, -3, 15)
	spec.Seed = 7
	m, err := generators.Generate(spec)
	if err != nil {
		t.Fatal(err)
	}
	if parsed, err := generators.ParseCode(spec.Code()); err != nil || !reflect.DeepEqual(parsed, spec) {
		t.Errorf("the code gave %+v, %v", parsed, err)
	}
	if _, err := m.Record().Restore(); err != nil {
		t.Error(err)
	}
	m.Labels[1].Cell = m.Labels[0].Cell
	if _, err := m.Record().Restore(); err == nil {
		t.Error("a record with two labels in one cell was restored")
	}
}

func TestLessonsRefuseByName(t *testing.T) {
	with := func(change func(*generators.Spec)) generators.Spec {
		spec := countingSpec(6, 6, 1, 1, 0)
		change(&spec)
		return spec
	}
	sums := func(options generators.LessonOptions) generators.Spec {
		return lessonSpec(maze.Arithmetic, 6, 6, options)
	}
	for setting, specs := range map[string][]generators.Spec{
		"algorithm":  {with(func(s *generators.Spec) { s.Algorithm = generators.Prim })},
		"grid":       {with(func(s *generators.Spec) { s.Kind, s.Tiling = maze.Arithmetic, maze.Triangle })},
		"loops":      {with(func(s *generators.Spec) { s.Loops = 10 }), with(func(s *generators.Spec) { s.Kind, s.Loops = maze.Trail, 10 })},
		"size":       {countingSpec(1, 1, 1, 1, 0), countingSpec(1, 9, 1, 1, 0), countingSpec(50, 50, 1, 1, 0), wordsSpec(3, 3, "extraordinary")},
		"step":       {countingSpec(6, 6, 1, 0, 0), countingSpec(6, 6, 1, -1_000_001, 0)},
		"from":       {countingSpec(6, 6, 1_000_001, 1, 0)},
		"words":      {wordsSpec(6, 6, "aA"), wordsSpec(6, 6, "cat", " "), wordsSpec(6, 6, strings.Repeat("ab", 21))},
		"operations": {sums(generators.LessonOptions{Most: 10})},
		"range": {sums(generators.LessonOptions{Operations: generators.Add, Most: 1}),
			sums(generators.LessonOptions{Operations: generators.Multiply, Tables: generators.TablesOf(7), Most: 6})},
	} {
		for _, spec := range specs {
			_, err := generators.Generate(spec)
			if blamed, ok := errors.AsType[*fault.Input](err); !ok || blamed.Setting != setting {
				t.Errorf("%+v gave %v, which does not blame %s", spec, err, setting)
			}
		}
	}
}

func TestATrailHasNoBranchesAndFillsItsPage(t *testing.T) {
	for _, c := range []struct {
		tiling                      maze.Tiling
		columns, rows, leastPercent int
	}{
		{maze.Square, 1, 1, 100}, {maze.Square, 1, 5, 100}, {maze.Square, 3, 4, 50},
		{maze.Square, 5, 6, 65}, {maze.Square, 9, 11, 80}, {maze.Hex, 6, 7, 75},
	} {
		spec := lessonSpec(maze.Trail, c.columns, c.rows, generators.LessonOptions{})
		spec.Tiling = c.tiling
		eachSheet(t, spec, 50, func(s lessonSheet) {
			route := s.Solve()
			if len(route) < len(s.doors) || 100*len(route) < c.leastPercent*s.Grid.Cells() {
				t.Errorf("%s runs through %d of %d open cells and %d in all", s.name, len(route), len(s.doors), s.Grid.Cells())
			}
		})
	}
}

func BenchmarkLessons(b *testing.B) {
	for _, spec := range []generators.Spec{
		countingSpec(14, 17, 100, -7, 0),
		wordsSpec(16, 20, "because", "friend", "people"),
		lessonSpec(maze.Arithmetic, 12, 15, generators.LessonOptions{Operations: generators.Add | generators.Divide, Most: 1000, Times: 12}),
		lessonSpec(maze.Trail, 14, 17, generators.LessonOptions{}),
	} {
		b.Run(string(spec.Kind), func(b *testing.B) {
			for b.Loop() {
				spec.Seed++
				if _, err := generators.Generate(spec); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

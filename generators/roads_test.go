package generators_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

func roadsSpec(columns, rows, seed int) generators.Spec {
	return generators.Spec{Kind: maze.Roads, Tiling: maze.Hex, Columns: columns, Rows: rows, Ends: generators.Corners, Seed: uint64(seed)}
}

func wordSpec(t *testing.T, word string, seed int) generators.Spec {
	t.Helper()
	columns, rows, err := generators.RoadWordSize(word, 32)
	if err != nil {
		t.Fatal(err)
	}
	return roadsSpec(columns, rows, seed).WithInput(&generators.Input{Words: []string{word}})
}

func TestRoadsKeepTheirRules(t *testing.T) {
	for _, size := range []struct {
		columns, rows, tangles, seeds int
		// A map with only two or three loops cannot be balanced finely, or hold a wanderer for long.
		imbalance, luck float64
	}{
		{8, 9, 2, 80, 2.5, 0.6}, {10, 12, 2, 70, 2.5, 0.5}, {15, 21, 3, 30, 1.7, 0.35}, {22, 12, 3, 10, 2, 0.4}, {32, 36, 4, 12, 1.4, 0.2},
	} {
		t.Run(fmt.Sprintf("%dx%d", size.columns, size.rows), func(t *testing.T) {
			var fromStart, fromFinish, luck float64
			for seed := range size.seeds {
				spec := roadsSpec(size.columns, size.rows, seed)
				m, err := generators.Generate(spec)
				if err != nil {
					t.Fatalf("%s: %v", spec.Code(), err)
				}
				picture := readRoads(m)
				if err := errors.Join(picture.checkRules(), picture.checkWrongRoadsLeadBack()); err != nil {
					t.Fatalf("%s: %v", spec.Code(), err)
				}
				if tangles := picture.tangles(); tangles < size.tangles || tangles > 3*size.tangles {
					t.Errorf("%s has %d tangles, want %d or a few more", spec.Code(), tangles, size.tangles)
				}
				there, back := picture.searchEffort(m.Start, m.Finish), picture.searchEffort(m.Finish, m.Start)
				if max(there, back) > size.imbalance*min(there, back) {
					t.Errorf("%s takes %.0f steps from the start and %.0f from the finish", spec.Code(), there, back)
				}
				fromStart, fromFinish, luck = fromStart+there, fromFinish+back, luck+picture.wanderersLuck()/float64(size.seeds)
			}
			t.Logf("steps from the start / from the finish: %.2f; a wanderer's luck: %.2f", fromStart/fromFinish, luck)
			if max(fromStart, fromFinish) > 1.15*min(fromStart, fromFinish) {
				t.Errorf("in all, %.0f steps from the start and %.0f from the finish", fromStart, fromFinish)
			}
			if luck > size.luck {
				t.Errorf("%.0f%% of wanderers reach the finish before they are back at the start", 100*luck)
			}
		})
	}
}

func TestRouteMustPassThroughEveryLetter(t *testing.T) {
	words := []string{"Mia", "Zoë", "2027", "I", "ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ", "13456 8-9", "jolly", "TYPEFACE",
		"Alexander", "Happy Birthday", "Anne-Sophie", "Łukasz", "I am Christopher"}
	for seed := range 2 * len(words) {
		word := words[seed/2]
		spec := wordSpec(t, word, seed)
		if seed%2 == 1 && len(word) < 5 {
			spec.Columns, spec.Rows = 2*spec.Columns, 2*spec.Rows // room for larger letters
		}
		m, err := generators.Generate(spec)
		// The tightest map that holds a long text is often unlucky, and a book goes on to its next seed.
		for tries := 0; errors.Is(err, generators.ErrUnlucky) && tries < 12; tries++ {
			spec.Seed += 1000
			m, err = generators.Generate(spec)
		}
		if err != nil {
			t.Fatalf("%s: %v", word, err)
		}
		picture := readRoads(m)
		if err := picture.checkRules(); err != nil {
			t.Errorf("%s, seed %d: %v", word, seed, err)
		}
		letters := picture.letters()
		if want := len(slices.DeleteFunc([]rune(word), func(r rune) bool { return r == ' ' })); len(letters) != want {
			t.Errorf("%s has %d letters, want %d", word, len(letters), want)
		}
		top, bottom := m.Place(m.Start).Y, m.Place(m.Finish).Y
		for _, letter := range letters {
			if picture.reach(m.Start, func(_, to maze.Cell) bool { return !slices.Contains(letter, to) })[m.Finish] {
				t.Errorf("%s: a route avoids a letter", word)
			}
			if y := m.Place(letter[0]).Y; spec.Rows*int(min(y-top, bottom-y)) < 4*int(bottom-top) {
				t.Errorf("%s: a letter is not in the middle", word)
			}
		}
	}
}

func TestRoadsComeBackFromTheirRecord(t *testing.T) {
	m, err := generators.Generate(wordSpec(t, "Al", 1))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := json.Marshal(m.Record())
	var record maze.Record
	if err := json.Unmarshal(text, &record); err != nil {
		t.Fatal(err)
	}
	again, err := record.Restore()
	if err != nil || !reflect.DeepEqual(again.RoadMarks, m.RoadMarks) || !slices.Equal(again.Solve(), m.Solve()) {
		t.Errorf("the restored map differs (%v)", err)
	}
	record.Places = record.Places[1:]
	if _, err := record.Restore(); err == nil {
		t.Error("a record that lacks a place was restored")
	}
}

func TestRoadsRefuseWhatTheyCannotDo(t *testing.T) {
	word := func(text string) func(*generators.Spec) {
		return func(s *generators.Spec) { *s = s.WithInput(&generators.Input{Words: []string{text}}) }
	}
	for _, changes := range []map[string]func(*generators.Spec){
		{
			"grid":      func(s *generators.Spec) { s.Tiling = maze.Triangle },
			"algorithm": func(s *generators.Spec) { s.Algorithm = generators.Prim },
			"loops":     func(s *generators.Spec) { s.Loops = 10 },
			"ends":      func(s *generators.Spec) { s.Ends = generators.Centre },
			"shape":     func(s *generators.Spec) { s.Shape = "heart" },
		},
		{"shape-text": word("迷宫"), "size": word("Bartholomew")},
		{"shape-text": word("a&b"), "size": func(s *generators.Spec) { s.Columns, s.Rows = 1, 1 }},
		{"shape-text": word(" "), "size": func(s *generators.Spec) { s.Columns, s.Rows = 1000, 1000 }},
	} {
		refuses(t, roadsSpec(20, 26, 1), changes)
	}
}

func BenchmarkRoads(b *testing.B) { benchmarkSeeds(b, roadsSpec(32, 36, 0)) }

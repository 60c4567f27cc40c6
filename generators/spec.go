// Package generators turns a Spec into a maze.
//
// A Spec written as text is a maze's code, and a code names one maze for
// good. Everything here that decides a wall is therefore frozen: a better
// generator gets a new name.
package generators

import (
	"slices"
	"strings"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// SeedBits is how many bits of seed a code holds.
const SeedBits = 35

// A Spec is everything that decides one maze.
type Spec struct {
	Kind          maze.Kind
	Tiling        maze.Tiling
	Columns, Rows int
	// Algorithm is empty where a kind or an import carves in its own way.
	Algorithm Algorithm
	Ends      Ends
	Loops     int    // percent of dead ends to open
	Shape     string // a built-in shape's name, or empty
	Seed      uint64 // below 1<<SeedBits

	// Input is what the user supplied. A code holds only its hash, so a Spec
	// read from a code has InputHash alone until an archive gives the rest.
	Input     *Input
	InputHash int

	// Only the options of the Spec's own kind count.
	Floors FloorsOptions
	Quest  QuestOptions
	Rings  RingsOptions
	Lesson LessonOptions
}

// WithInput returns the Spec with an input and the hash that names it.
func (s Spec) WithInput(in *Input) Spec {
	s.Input, s.InputHash = in, in.hash()
	return s
}

// NeedsArchive reports whether the maze was made from something that its code does not hold.
func (s Spec) NeedsArchive() bool { return s.InputHash != 0 }

// plan returns the Spec's whole grid, before any seeded geometry or shape.
func (s Spec) plan() maze.Plan { return maze.Plan{Tiling: s.Tiling, Columns: s.Columns, Rows: s.Rows} }

// cells counts those of the whole grid, on every floor.
func (s Spec) cells() int64 {
	return s.Tiling.Cells(s.Columns, s.Rows) * int64(min(max(s.Floors.Count, 1), maze.MaxFloors))
}

// check applies the rules that hold for every kind with a grid.
func (s Spec) check() error {
	switch err := s.plan().Check(); {
	case err != nil:
		return fault.In("size", "%w; choose a size within them", err)
	case s.cells() > s.kind().mostCells:
		return fault.In("size", "the kind %s has a limit of %d cells, and %dx%d makes %d; choose a smaller size",
			s.Kind, s.kind().mostCells, s.Columns, s.Rows, s.cells())
	case s.Loops < 0 || s.Loops > 100:
		return fault.In("loops", "loops is %d; give a percentage from 0 to 100", s.Loops)
	case !slices.Contains(AllEnds(), s.Ends):
		return fault.In("ends", "there are no ends called %q", s.Ends)
	case s.Algorithm != "" && !slices.Contains(Algorithms(), s.Algorithm):
		return fault.In("algorithm", "there is no algorithm called %q", s.Algorithm)
	case s.NeedsArchive() && s.Input == nil:
		return fault.Errorf("maze %s was made from a word, picture or file that its code does not hold, so it needs its archive; "+
			"run mazebook rebuild on the book's PDF or .seeds.json file", s.Code())
	}
	return s.CheckSettings(false)
}

// CheckSettings refuses, before any work is done, a setting that does not suit
// the kind or the algorithm. Shaped says that the Spec is yet to be cut to a shape.
func (s Spec) CheckSettings(shaped bool) error {
	honoured := strings.Fields(s.kind().honours)
	for _, setting := range []struct {
		name  string
		given bool
	}{
		{"grid", s.Tiling != "" && s.Tiling != maze.Square},
		{"algorithm", s.Algorithm != ""},
		{"shape", shaped || s.hasShape()},
		{"loops", s.Loops != 0},
		{"ends", s.Ends != "" && s.Ends != Corners},
		{"words", s.Input != nil && s.Input.Words != nil},
	} {
		if setting.given && !slices.Contains(honoured, setting.name) {
			return fault.In(setting.name, "the kind %s cannot use the setting %s; leave it out, or choose another kind", s.Kind, setting.name)
		}
	}
	if shaped && s.Algorithm.NeedsRows() {
		return s.Algorithm.refuse("a shape")
	}
	return s.checkAlgorithm()
}

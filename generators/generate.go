package generators

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// ErrUnlucky means that a Spec's seed gives no maze that keeps its kind's
// rules, though another seed may.
var ErrUnlucky = errors.New("this seed gives no maze that keeps the rules")

// A kind is one way to make a puzzle.
type kind struct {
	name     maze.Kind
	generate func(Spec, *rand.Rand) (*maze.Maze, error)
	// options lists the kind's own numbers, none negative, in the order that codes tag them.
	options func(*Spec) []*int
	// honours lists the settings that the kind takes, of those that CheckSettings knows.
	honours string
	// mostCells is the kind's limit, over all floors. It keeps a short code from asking for minutes of work.
	mostCells int64
}

// MaxPlannedCells is the most cells in a trail or a lesson. Both are made for
// wide corridors, and this many fill more than a sheet of A3.
const MaxPlannedCells = 1600

// Codes hold an index into this table, so it only ever grows at its end.
var kinds []kind

// The generators refer back to the table, so it cannot be filled where it is declared.
func init() {
	lesson := func(s *Spec) []*int { return s.Lesson.fields() }
	none := func(*Spec) []*int { return nil }
	kinds = []kind{
		{maze.Classic, generateClassic, none, "grid algorithm shape loops ends words", maze.MaxCells},
		{maze.Weave, generateWeave, none, "algorithm shape loops ends", 1_000_000},
		{maze.Roads, generateRoads, none, "grid words", maze.MaxCells},
		{maze.Floors, generateFloors, func(s *Spec) []*int { return s.Floors.fields() }, "grid algorithm ends", 500_000},
		{maze.Quest, generateQuest, func(s *Spec) []*int { return s.Quest.fields() }, "algorithm ends", 1_000_000},
		{maze.Rings, nil, func(s *Spec) []*int { return s.Rings.fields() }, "", 0},
		{maze.Picture, generatePicture, none, "grid shape", 250_000},
		{maze.Counting, generateCounting, lesson, "grid shape ends", MaxPlannedCells},
		{maze.Spelling, generateSpelling, lesson, "grid shape ends words", MaxPlannedCells},
		{maze.Arithmetic, generateArithmetic, lesson, "grid shape ends", MaxPlannedCells},
		{maze.Trail, generateTrail, none, "grid ends", MaxPlannedCells},
	}
}

// Kinds lists every kind, in the order that codes number them.
func Kinds() []maze.Kind {
	var names []maze.Kind
	for _, k := range kinds {
		names = append(names, k.name)
	}
	return names
}

// kind returns the Spec's row of the table, or the zero row.
func (s Spec) kind() kind {
	if i := slices.IndexFunc(kinds, func(k kind) bool { return k.name == s.Kind }); i >= 0 {
		return kinds[i]
	}
	return kind{options: func(*Spec) []*int { return nil }}
}

// random returns the only source of chance that a generator may use.
func (s Spec) random() *rand.Rand {
	const stream = 0x6d617a65626f6f6b // "mazebook"
	return rand.New(rand.NewPCG(s.Seed, stream))
}

// Generate makes the maze that a Spec names. Number rings come from GenerateRings instead.
func Generate(spec Spec) (*maze.Maze, error) {
	generate := spec.kind().generate
	if generate == nil {
		return nil, fault.In("kind", "%q is not a kind of maze with a route", spec.Kind)
	}
	if err := spec.check(); err != nil {
		return nil, err
	}
	m, err := generate(spec, spec.random())
	if err != nil {
		return nil, err
	}
	m.Kind = spec.Kind
	return m, nil
}

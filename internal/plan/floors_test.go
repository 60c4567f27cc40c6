package plan

import (
	"errors"
	"strconv"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// belowRule is about what a Letter page leaves for a grid under a rule line.
var belowRule = Slot{
	Room:  drawing.Size{W: 188, H: 178},
	Pitch: func(corridor drawing.Length) drawing.Length { return (corridor + 0.2) / 0.935 },
}

func TestFloorsAndQuestsMeetEveryLevel(t *testing.T) {
	for _, kind := range []maze.Kind{maze.Floors, maze.Quest} {
		lowest, highest := Levels(kind)
		for level := lowest; level <= highest; level++ {
			for seed := range 8 {
				request := Request{Spec: generators.Spec{Kind: kind}, Level: level, Slot: belowRule}
				pick, err := Find(t.Context(), request, Hunt{Name: strconv.Itoa(seed)})
				if err != nil {
					t.Fatalf("%s, level %d: %v", kind, level, err)
				}
				low, high := pick.Maze.Grid.Bounds()
				pitch := belowRule.Pitch(max(levelCorridors[level], MarksNeed(pick.Spec, level))) / maze.Pitch
				switch {
				case pick.Score.Level() != level:
					t.Errorf("maze %s scores %v at level %d", pick.Spec.Code(), pick.Score, level)
				case drawing.Length(high.X-low.X)*pitch > belowRule.Room.W || drawing.Length(high.Y-low.Y)*pitch > belowRule.Room.H:
					t.Errorf("maze %s is too large for level %d", pick.Spec.Code(), level)
				case kind == maze.Floors && pick.Maze.HasLoops() != (level >= 5):
					t.Errorf("maze %s at level %d has loops: %t", pick.Spec.Code(), level, pick.Maze.HasLoops())
				}
			}
		}
	}
}

func TestAnEasyQuestFitsHalfAPage(t *testing.T) {
	half := Slot{Room: drawing.Size{W: 188, H: 70}, Small: true, Pitch: belowRule.Pitch}
	for seed := range 10 {
		if _, err := Find(t.Context(), Request{Spec: generators.Spec{Kind: maze.Quest}, Level: 3, Slot: half}, Hunt{Name: strconv.Itoa(seed)}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestGivenFloorsAndKeysAreKept(t *testing.T) {
	find := func(spec generators.Spec, level int) *maze.Maze {
		t.Helper()
		pick, err := Find(t.Context(), Request{Spec: spec, Level: level, Slot: belowRule}, Hunt{})
		if err != nil {
			t.Fatalf("%+v at level %d: %v", spec, level, err)
		}
		return pick.Maze
	}
	for count := 2; count <= maze.MaxFloors; count++ {
		spec := generators.Spec{Kind: maze.Floors, Floors: generators.FloorsOptions{Count: count}}
		byLevel := find(spec, 6).Grid.Plan()
		spec.Columns, spec.Rows = 5, 4
		if bySize := find(spec, 0).Grid.Plan(); byLevel.Floors != count || bySize.Floors != count || bySize.Columns != 5 {
			t.Errorf("%d floors became %+v and %+v", count, byLevel, bySize)
		}
	}
	for keys := 1; keys < maze.MaxKeys; keys++ {
		if m := find(generators.Spec{Kind: maze.Quest, Quest: generators.QuestOptions{Keys: keys}}, 8); len(m.Keys) != keys+1 {
			t.Errorf("%d keys and a boat became %v", keys, m.Keys)
		}
	}
}

func TestFloorsAndQuestsThatCannotFitAreRefused(t *testing.T) {
	for setting, request := range map[string]Request{
		"floors": {Spec: generators.Spec{Kind: maze.Floors, Floors: generators.FloorsOptions{Count: 5}}, Level: 3},
		"size":   {Spec: generators.Spec{Kind: maze.Floors, Columns: 30, Rows: 30}},
		"keys":   {Spec: generators.Spec{Kind: maze.Quest, Quest: generators.QuestOptions{Keys: 7}}, Level: 3},
		"level":  {Spec: generators.Spec{Kind: maze.Quest}, Level: 10},
		"shape":  {Spec: generators.Spec{Kind: maze.Quest}, Level: 5, Shape: new(Shape)},
	} {
		request.Slot = belowRule
		_, err := Find(t.Context(), request, Hunt{})
		if input, ok := errors.AsType[*fault.Input](err); !ok || input.Setting != setting {
			t.Errorf("a bad %s gave the error %v", setting, err)
		}
	}
}

// BenchmarkFloorsAndQuests times the whole search for one maze.
func BenchmarkFloorsAndQuests(b *testing.B) {
	for _, kind := range []maze.Kind{maze.Floors, maze.Quest} {
		b.Run(string(kind), func(b *testing.B) {
			_, level := Levels(kind)
			for seed := 0; b.Loop(); seed++ {
				request := Request{Spec: generators.Spec{Kind: kind}, Level: level, Slot: belowRule}
				if _, err := Find(b.Context(), request, Hunt{Name: strconv.Itoa(seed)}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

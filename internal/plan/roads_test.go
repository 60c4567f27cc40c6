package plan

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

func TestWeavesAndRoadsMeetEveryLevel(t *testing.T) {
	for kind, width := range map[maze.Kind]drawing.Length{maze.Weave: maze.WeaveWidth, maze.Roads: maze.RoadWidth} {
		lowest, highest := Levels(kind)
		for level := lowest; level <= highest; level++ {
			for seed := range 2 {
				request := Request{Spec: generators.Spec{Kind: kind}, Level: level, Slot: belowRule}
				pick, err := Find(t.Context(), request, Hunt{Name: strconv.Itoa(seed)})
				if err != nil {
					t.Fatalf("%s, level %d: %v", kind, level, err)
				}
				low, high := pick.Maze.Grid.Bounds()
				unit := belowRule.Pitch(levelCorridors[level]) / width
				if pick.Score.Level() != level {
					t.Errorf("maze %s scores %v at level %d", pick.Spec.Code(), pick.Score, level)
				}
				if drawing.Length(high.X-low.X)*unit > belowRule.Room.W || drawing.Length(high.Y-low.Y)*unit > belowRule.Room.H {
					t.Errorf("maze %s is too large for level %d", pick.Spec.Code(), level)
				}
			}
		}
	}
}

func TestARoadWordNamesTheLevelThatHoldsIt(t *testing.T) {
	faces, err := fonts.NewSet(fonts.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	shape, err := TextShape("Maze", faces)
	if err != nil {
		t.Fatal(err)
	}
	request := Request{Spec: generators.Spec{Kind: maze.Roads}, Level: 4, Shape: shape, Slot: belowRule}
	_, err = Find(t.Context(), request, Hunt{})
	request.Level = request.LevelForShape()
	if input, ok := errors.AsType[*fault.Input](err); !ok || !strings.Contains(input.Error(), "choose level "+strconv.Itoa(request.Level)) {
		t.Errorf("level 4 gave %v, want advice to choose level %d", err, request.Level)
	}
	if pick, err := Find(t.Context(), request, Hunt{}); err != nil || pick.Maze.Lettering.Count() == 0 {
		t.Errorf("level %d spelt no word (%v)", request.Level, err)
	}
}

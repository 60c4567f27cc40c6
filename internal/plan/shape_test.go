package plan_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

var (
	shapePage      = drawing.Size{W: 184, H: 225}
	leastCorridors = []drawing.Length{20, 16, 13, 10, 8, 6, 5, 4, 3, 2.5}
)

// shapeRequest asks for a built-in shape or a pictogram or, after an equals sign, a text.
func shapeRequest(t *testing.T, faces *fonts.Set, name string, spec generators.Spec) plan.Request {
	t.Helper()
	open := plan.NamedShape
	if strings.HasPrefix(name, "=") {
		open = plan.TextShape
	}
	shape, err := open(strings.TrimPrefix(name, "="), faces)
	if err != nil {
		t.Fatal(err)
	}
	room := figure.Room(shapePage, figure.Look{})
	if spec.Kind == maze.Picture {
		room = figure.RoomForAnyEnds(shapePage, figure.Look{})
	}
	pitch := func(corridor drawing.Length) drawing.Length { return figure.Pitch(corridor, figure.Look{}) }
	return plan.Request{Spec: spec, Shape: shape, Slot: plan.Slot{Room: room, Pitch: pitch}}
}

func TestAShapeKeepsItsLevelsCorridorsOrNamesALevelThatWorks(t *testing.T) {
	faces, err := fonts.NewSet(fonts.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	for i, name := range append(generators.Shapes(), "🦕", "=Mia", "=Zoë", "=2027", "=迷宫", "=I", "=Ben", "=Ana", "=Leo") {
		for _, spec := range []generators.Spec{
			{Kind: maze.Classic, Tiling: maze.Square},
			{Kind: []maze.Kind{maze.Classic, maze.Classic, maze.Picture}[i%3], Tiling: maze.Tilings()[i%8]},
		} {
			r := shapeRequest(t, faces, name, spec)
			lowest, _ := plan.Levels(spec.Kind)
			r.Level = max(lowest, 1+i%7)
			if works := r.LevelForShape(); works != r.Level {
				_, err := plan.Find(t.Context(), r, plan.Hunt{})
				if !fault.Is(err) || !strings.Contains(err.Error(), fmt.Sprintf("choose level %d", works)) {
					t.Errorf("%s at level %d: got %v", name, r.Level, err)
				}
				r.Level = works
			}
			pick, err := plan.Find(t.Context(), r, plan.Hunt{})
			if err != nil {
				t.Errorf("%s, %s on %s at level %d: %v", name, spec.Kind, spec.Tiling, r.Level, err)
				continue
			}
			if got := figure.Corridor(figure.Puzzle{Maze: pick.Maze}, shapePage); got < leastCorridors[r.Level-1] {
				t.Errorf("%s, %s on %s at level %d has corridors of %.2f mm", name, spec.Kind, spec.Tiling, r.Level, got)
			}
		}
	}
}

func TestASizeTooSmallForAShapeNamesOneThatWorks(t *testing.T) {
	faces, err := fonts.NewSet(fonts.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	r := shapeRequest(t, faces, "=Mia", generators.Spec{Kind: maze.Classic, Columns: 9, Rows: 9})
	if _, err = plan.Find(t.Context(), r, plan.Hunt{}); !fault.Is(err) {
		t.Fatalf("got %v", err)
	}
	_, advice, _ := strings.Cut(err.Error(), "about ")
	if _, err := fmt.Sscanf(advice, "%dx%d", &r.Spec.Columns, &r.Spec.Rows); err != nil {
		t.Fatalf("no size in %q", advice)
	}
	if _, err := plan.Find(t.Context(), r, plan.Hunt{}); err != nil {
		t.Error(err)
	}
}

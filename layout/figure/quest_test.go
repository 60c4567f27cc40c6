package figure

import (
	"strings"
	"testing"

	"github.com/mazebook/mazebook/maze"
)

func TestQuestLegsKeepApart(t *testing.T) {
	for seed := range uint64(100) {
		p := proofPuzzle(t, maze.Quest, seed, Flat)
		seen, shared := map[vector]bool{}, false
		for i, s := range stridesOf(p.Maze.Grid, p.Route) {
			middle := s.from.plus(s.heading.times(maze.Pitch / 2)).plus(s.heading.right().times(2 * s.lane))
			if seen[middle] || s.lane < -1 || s.lane > 1 {
				t.Fatalf("seed %d: step %d is in lane %v, which is taken or outside the corridor", seed, i, s.lane)
			}
			seen[middle], shared = true, shared || s.lane != 0
		}
		if !shared {
			t.Fatalf("seed %d: the route never doubles back", seed)
		}
	}
}

func TestQuestAnswersGiveTheOrder(t *testing.T) {
	kit := proofKit(t)
	for seed := range uint64(10) {
		p := proofPuzzle(t, maze.Quest, seed, Views()[seed%2])
		var order []string
		for _, c := range p.Route {
			for _, key := range p.Maze.Keys {
				if key.Cell == c {
					order = append(order, key.Name)
				}
			}
		}
		if note, want := Note(kit, p), "Order: "+strings.Join(order, ", ")+"."; note != want {
			t.Errorf("the note is %q, want %q", note, want)
		}
		if numbers := strings.Join(textsOf(proofOf(t, kit, p, true).page), ""); numbers != "1234" {
			t.Errorf("the keys are numbered %q, want 1 to 4", numbers)
		}
	}
}

package studio

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/maze"
)

// A standing is where a player is, and with which keys.
type standing struct {
	spot maze.Cell
	held maze.Keyring
}

// shortestMoves searches a board as a player would see it, with no help from the solver.
func shortestMoves(b board) []move {
	queue := []standing{{b.Start, b.Spots[b.Start].Gives}}
	ways := map[standing][]move{queue[0]: {}}
	for ; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if here.spot == b.Finish {
			return ways[here]
		}
		for _, step := range b.Spots[here.spot].Moves {
			next := standing{step.To, here.held | b.Spots[step.To].Gives}
			if step.Needs&^here.held == 0 && ways[next] == nil {
				ways[next], queue = append(slices.Clip(ways[here]), step), append(queue, next)
			}
		}
	}
	return nil
}

func (c client) boardOf(pairs ...string) (board, game) {
	c.Helper()
	d := draftOf(append([]string{"count", "1", "age", "7"}, pairs...)...)
	g := game{Code: ask[preview](c, "book", d).Puzzles[0].Code, Draft: &d}
	return ask[board](c, "play", g), g
}

func everyGridAndKind() (cases [][]string) {
	for _, name := range []string{"grid", "kind"} {
		for _, value := range settingNamed(name).Choices() {
			cases = append(cases, []string{name, value})
		}
	}
	return cases
}

func TestEveryGridAndKindCanBePlayed(t *testing.T) {
	c := newClient(t)
	for _, pairs := range append(everyGridAndKind(), []string{"kind", "quest", "view", "raised"}, []string{"shape-text", "Mia"}, []string{"grid", "hex", "loops", "30"}) {
		b, g := c.boardOf(pairs...)
		if b.Picture == b.Answer || (len(b.Spots) == 0) != (b.Kind == maze.Rings) {
			t.Errorf("%q: the board has %d spots, or no answer", pairs, len(b.Spots))
		}
		if b.Kind == maze.Rings {
			continue
		}
		if got, want := len(shortestMoves(b)), ask[preview](c, "book", g.Draft).Puzzles[0].SolutionLength-1; got != want || b.Shortest != want {
			t.Errorf("%q: the shortest way has %d moves, and is said to have %d; want %d", pairs, got, b.Shortest, want)
		}
		checkSpots(t, b)
		if got := followHints(c, b, g); got != b.Shortest {
			t.Errorf("%q: hints take %d moves, want %d", pairs, got, b.Shortest)
		}
	}
}

// checkSpots checks that each spot is on the picture, and that each of its moves is a short one with keys of its own.
func checkSpots(t *testing.T, b board) {
	t.Helper()
	for i, here := range b.Spots {
		if min(here.At[0], here.At[1], b.Size[0]-here.At[0], b.Size[1]-here.At[1]) <= 0 {
			t.Fatalf("%s: spot %d is off the picture", b.Code, i)
		}
		var used []string
		for _, step := range here.Moves {
			if (step.Stair == "") == (len(step.Press) == 0) || slices.ContainsFunc(step.Press, func(key string) bool { return slices.Contains(used, key) }) {
				t.Fatalf("%s: spot %d has the moves %+v", b.Code, i, here.Moves)
			}
			used = append(used, step.Press...)
			for _, at := range append(slices.Clip(step.Bends), b.Spots[step.To].At) {
				if step.Stair == "" && math.Hypot(at[0]-here.At[0], at[1]-here.At[1]) > 3*float64(b.Pitch) {
					t.Fatalf("%s: the move %+v strays from spot %d", b.Code, step, i)
				}
			}
		}
	}
}

func followHints(c client, b board, g game) (moves int) {
	for here := (standing{b.Start, 0}); here.spot != b.Finish && moves <= b.Shortest; {
		for _, spot := range ask[[]maze.Cell](c, "hint", hintRequest{g, here.spot, here.held})[1:] {
			here, moves = standing{spot, here.held | b.Spots[spot].Gives}, moves+1
		}
	}
	return moves
}

func TestACodeIsPlayedWithoutItsBookUnlessItNeedsIt(t *testing.T) {
	want, g := newClient(t).boardOf()
	if got := ask[board](newClient(t), "play", game{Code: strings.ToLower(g.Code)}); got.Code != want.Code || len(got.Spots) != len(want.Spots) {
		t.Errorf("got %s, want %s", got.Code, want.Code)
	}
	c := newClient(t)
	_, word := newClient(t).boardOf("shape-text", "Mia")
	if got := c.refusal("play", game{Code: word.Code}); !strings.Contains(got.Message, "archive") {
		t.Errorf("got %+v", got)
	}
	ask[board](c, "play", word)
	c.refusal("play", game{Code: "nonsense"})
	c.refusal("hint", hintRequest{g, -1, 0})
	c.refusal("hint", hintRequest{g, 0, 1})
}

func TestArrowsReachAsManyWaysAsTheyCan(t *testing.T) {
	upLeft, upRight, right, downRight, downLeft := point{-1, -1.7}, point{1, -1.7}, point{1, 0}, point{1, 1.7}, point{-1, 1.7}
	for _, test := range []struct {
		headings []point
		want     string
	}{
		{[]point{{0, -1}, right}, "Up|Right"},
		{[]point{upRight}, "Up Right"},
		{[]point{upRight, right, downRight}, "Up|Right|Down"},
		{[]point{upRight, right, downRight, downLeft}, "Up|Right|Down|Left"},
		{[]point{upLeft, {0.9, -1.7}, right, {0.9, 1.7}, {-1, 0}}, "1|Up|Right|Down|Left"},
	} {
		var got []string
		for _, keys := range steer(test.headings) {
			got = append(got, strings.ReplaceAll(strings.Join(keys, " "), "Arrow", ""))
		}
		if strings.Join(got, "|") != test.want {
			t.Errorf("%v: got %q, want %s", test.headings, got, test.want)
		}
	}
}

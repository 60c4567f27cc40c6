package difficulty

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

func TestTheBaseNeverFallsAndTheCorrectionIsBounded(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	some := func() int { return random.IntN(1 << random.IntN(24)) }
	for range 20_000 {
		f := Facts{SolutionLength: 1 + some(), DeadEnds: some(), Turns: some(), LuredCells: some()}
		longer, bushier := f, f
		longer.SolutionLength += 1 + some()
		bushier.DeadEnds += 1 + some()
		if longer.base() < f.base() || bushier.base() < f.base() || longer.Score() < f.Score() {
			t.Fatalf("%+v scores more than a longer or bushier maze", f)
		}
		if base, score := min(f.base(), MaxScore), f.Score(); score < max(base-200, 0) || score > min(base+200, MaxScore) {
			t.Fatalf("%+v: base %v, score %v", f, base, score)
		}
	}
}

func TestLog2(t *testing.T) {
	for n := 1; n < math.MaxInt32/2; n += 1 + n/50 {
		if want := 4096 * math.Log2(float64(n)); math.Abs(float64(log2(n))-want) > 1.01 {
			t.Fatalf("log2(%d) = %d, want %.1f", n, log2(n), want)
		}
	}
}

func TestLevelsAreBandsOfTheScore(t *testing.T) {
	for score, level := range map[Score]int{0: 1, 99: 1, 100: 2, 175: 2, 899: 9, 900: 10, 1000: 10} {
		if score.Level() != level {
			t.Errorf("%v is level %d, want %d", score, score.Level(), level)
		}
	}
	for score := range MaxScore + 1 {
		for level := 1; level <= MaxLevel; level++ {
			if lowest, highest := Band(level); (lowest <= score && score <= highest) != (score.Level() == level) {
				t.Fatalf("%v and the band of level %d disagree", score, level)
			}
		}
	}
}

func TestAScoreIsWrittenInPoints(t *testing.T) {
	if text, err := json.Marshal([]Score{0, 175, 1000}); err != nil || string(text) != "[0.0,17.5,100.0]" {
		t.Errorf("got %s, %v", text, err)
	}
	for score := range MaxScore + 1 {
		var again Score
		if err := json.Unmarshal([]byte(score.String()), &again); err != nil || again != score {
			t.Fatalf("%v came back as %v, %v", score, again, err)
		}
	}
	for _, bad := range []string{"-1", "100.1", "1e999", `"high"`} {
		if json.Unmarshal([]byte(bad), new(Score)) == nil {
			t.Errorf("%s was taken for a score", bad)
		}
	}
}

func median[T Score | float64](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func TestTypicalMazesLandInTheirLevels(t *testing.T) {
	typical := func(algorithm generators.Algorithm, columns, rows, count int) Score {
		var scores []Score
		for seed := range count {
			scores = append(scores, factsOf(generated(t, specOf(maze.Square, algorithm, columns, rows, seed))).Score())
		}
		t.Logf("%s %dx%d: %v", algorithm, columns, rows, median(scores))
		return median(scores)
	}
	for i, columns := range []int{4, 6, 8, 11, 14, 18, 22, 29, 37, 50} {
		algorithm, count := generators.Backtracker, 201
		if i >= 6 {
			algorithm, count = generators.Devious, 9
		}
		lowest, highest := Band(i + 1)
		if score := typical(algorithm, columns, (12*columns+5)/10, count); score < lowest+25 || score > highest-25 {
			t.Errorf("%v is not in the middle of level %d", score, i+1)
		}
	}
	if typical(generators.Backtracker, 60, 72, 21).Level() != 10 || typical(generators.Devious, 32, 36, 9).Level() == 10 {
		t.Error("level 10 begins at the wrong size")
	}
}

func TestTheWorkedExampleIsTrue(t *testing.T) {
	page, err := os.ReadFile("../docs/difficulty.md")
	if err != nil {
		t.Fatal(err)
	}
	spec := specOf(maze.Square, generators.Backtracker, 14, 17, 7)
	f := factsOf(generated(t, spec))
	// The example is worked again in floating point, from the formula as the page gives it.
	baseSteps := math.Pow(float64(f.SolutionLength), 0.9) * math.Pow(float64(f.DeadEnds+1), 0.36)
	steps := strings.Trim(strings.ReplaceAll(fmt.Sprint(levelSteps), " ", " | "), "[]")
	for _, want := range []string{
		spec.Code(),
		"| " + steps + " |",
		fmt.Sprintf("%d cells, %d dead ends, %d turns and %d lured cells", f.SolutionLength, f.DeadEnds, f.Turns, f.LuredCells),
		fmt.Sprintf("%d^0.9 x %d^0.36 = %.0f steps | %v |", f.SolutionLength, f.DeadEnds+1, baseSteps, f.base()),
		fmt.Sprintf("%d + %d/4 + 2 x %d = %d steps | %v |", f.SolutionLength, f.Turns, f.LuredCells, f.walk(), onScale(log2(f.walk()))),
		fmt.Sprintf("**%v**, level %d", f.Score(), f.Score().Level()),
	} {
		if !strings.Contains(string(page), want) {
			t.Errorf("the page should say %q", want)
		}
	}
}

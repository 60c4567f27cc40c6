package difficulty

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/walker"
	"github.com/mazebook/mazebook/maze"
)

// spearman is the correlation of the ranks, with ties sharing theirs.
func spearman(a, b []float64) float64 {
	centredRanks := func(values []float64) (ranks []float64) {
		sorted := slices.Sorted(slices.Values(values))
		for _, value := range values {
			first, _ := slices.BinarySearch(sorted, value)
			end, _ := slices.BinarySearch(sorted, math.Nextafter(value, math.Inf(1)))
			ranks = append(ranks, float64(first+end-len(values))/2)
		}
		return ranks
	}
	a, b = centredRanks(a), centredRanks(b)
	var ab, aa, bb float64
	for i := range a {
		ab, aa, bb = ab+a[i]*b[i], aa+a[i]*a[i], bb+b[i]*b[i]
	}
	return ab / math.Sqrt(aa*bb)
}

// sample makes mazes of every algorithm that suits a tiling, in boxes of the given widths.
func sample(t *testing.T, tiling maze.Tiling, count, narrowest, widest int) (mazes []*maze.Maze, scores []float64) {
	random, algorithms := rand.New(rand.NewPCG(3, 4)), generators.Algorithms()
	for seed := 0; len(mazes) < count; seed++ {
		width := (narrowest + random.IntN(widest-narrowest+1)) * maze.Pitch
		columns, rows := tiling.Within(width, width)
		if spec := specOf(tiling, algorithms[seed%len(algorithms)], columns, rows, seed); spec.CheckSettings(false) == nil {
			m := generated(t, spec)
			mazes, scores = append(mazes, m), append(scores, float64(factsOf(m).Score()))
		}
	}
	return mazes, scores
}

func stepsOf(w walker.Walker, mazes []*maze.Maze) (steps []float64) {
	for _, m := range mazes {
		steps = append(steps, w.Steps(m))
	}
	return steps
}

func TestTheScoreRanksMazesAsTheWalkersDo(t *testing.T) {
	for _, test := range []struct {
		narrowest, widest int
		least             float64
	}{{5, 60, 0.95}, {23, 23, 0.75}} {
		mazes, scores := sample(t, maze.Square, 480, test.narrowest, test.widest)
		for _, w := range []walker.Walker{walker.Typical, walker.Hasty, walker.Careful, walker.Observant} {
			rho := spearman(scores, stepsOf(w, mazes))
			t.Logf("sides %d to %d, %+v: Spearman %.3f", test.narrowest, test.widest, w, rho)
			if rho < test.least {
				t.Errorf("that is below %v", test.least)
			}
		}
		var fromStart []float64
		for _, m := range mazes {
			fromStart = append(fromStart, walker.Typical.StepsBetween(m, m.Start, m.Finish))
		}
		rho := spearman(scores, fromStart)
		if t.Logf("always from the start: Spearman %.3f", rho); rho < test.least {
			t.Errorf("that is below %v", test.least)
		}
	}
}

func TestALevelIsTheSameEffortOnEveryTiling(t *testing.T) {
	var onSquares [MaxLevel + 1]float64
	for _, tiling := range maze.Tilings() {
		mazes, scores := sample(t, tiling, 400, 6, 36)
		steps := stepsOf(walker.Typical, mazes)
		var byLevel [MaxLevel + 1][]float64
		for i, score := range scores {
			level := Score(score).Level()
			byLevel[level] = append(byLevel[level], steps[i])
		}
		var medians []int
		for level := 2; level <= 6; level++ {
			effort := median(byLevel[level])
			if medians = append(medians, int(effort)); tiling == maze.Square {
				onSquares[level] = effort
			}
			// One level is about 1.8 times the steps of the last, so this is less than half a level.
			if ratio := effort / onSquares[level]; max(ratio, 1/ratio) > 1.3 {
				t.Errorf("level %d is %.0f steps on %s and %.0f on squares", level, effort, tiling, onSquares[level])
			}
		}
		rho := spearman(scores, steps)
		t.Logf("%s: Spearman %.3f, median steps at levels 2 to 6 %v", tiling, rho, medians)
		if rho < 0.95 {
			t.Error("that is below 0.95")
		}
	}
}

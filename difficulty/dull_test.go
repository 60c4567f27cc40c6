package difficulty

import (
	"strings"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

func dullness(m *maze.Maze, level int) string { return Dull(m, m.Solve(), factsOf(m), level) }

func TestDullMazesAreNamed(t *testing.T) {
	const snake = `
#########
#       #
####### #
#       #
# #######
#       #
#########`
	for _, test := range []struct {
		picture string
		level   int
		want    string
	}{
		{snake, 1, ""},
		{snake, 2, "no real choice"},
		{`
#########
#       #
# # # # #
# # # # #
# # # # #
# # # # #
# # # # #
# # # # #
#########`, 2, "hugs the border"},
		{`
#########
#       #
# # ### #
# #   # #
# ### # #
# # # # #
# # # ###
#   #   #
#########`, 1, "unvisited"},
	} {
		if got := dullness(drawn(t, test.picture), test.level); !strings.Contains(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("level %d: got %q, want %q%s", test.level, got, test.want, test.picture)
		}
	}
}

func TestMostCandidatesAreNotDull(t *testing.T) {
	const candidates = 30
	for _, tiling := range maze.Tilings() {
		columns, rows := tiling.Within(12*maze.Pitch, 14*maze.Pitch)
		for _, algorithm := range generators.Algorithms() {
			spec := specOf(tiling, algorithm, columns, rows, 0)
			dull := 0
			for seed := 0; seed < candidates && spec.CheckSettings(false) == nil; seed++ {
				spec.Seed, spec.Ends = uint64(seed), generators.AllEnds()[seed%4]
				if dullness(generated(t, spec), 4) != "" {
					dull++
				}
			}
			if 2*dull > candidates {
				t.Errorf("%d of %d %s mazes on %s are dull", dull, candidates, algorithm, tiling)
			}
		}
	}
}

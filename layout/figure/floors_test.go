package figure

import (
	"slices"
	"strconv"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/maze"
)

func textsOf(page drawing.Page) (texts []string) {
	for _, item := range page.Items {
		if text, ok := item.(drawing.Text); ok {
			texts = append(texts, text.String)
		}
	}
	return texts
}

// textIn returns the text that is written in a cell.
func (s proofSheet) textIn(g *maze.Grid, c maze.Cell) string {
	cell := s.rect(around(vectorOf(g.Centre(c)), maze.Pitch/2))
	for _, item := range s.page.Items {
		if text, ok := item.(drawing.Text); ok && !drawing.Bounds(text).Intersect(cell.Inset(cell.W/4)).Empty() {
			return text.String
		}
	}
	return ""
}

func TestFloorsAreNamedAndStairsPaired(t *testing.T) {
	kit := proofKit(t)
	for seed := range uint64(10) {
		p := proofPuzzle(t, maze.Floors, seed, Flat)
		sheet, g := proofOf(t, kit, p, false), p.Maze.Grid
		for floor := range 5 {
			if name := "Floor " + strconv.Itoa(floor+1); !slices.Contains(textsOf(sheet.page), name) {
				t.Errorf("seed %d: no plan is called %s", seed, name)
			}
		}
		used := map[string]bool{"": true}
		for _, stair := range g.Plan().Stairs {
			lower, upper := sheet.textIn(g, stair[0]), sheet.textIn(g, stair[1])
			if lower != upper || used[lower] {
				t.Errorf("seed %d: a stair runs from %q to %q, which is no pair of its own", seed, lower, upper)
			}
			used[lower] = true
		}
	}
}

func TestFloorsAnswersNumberTheLegs(t *testing.T) {
	kit := proofKit(t)
	for seed := range uint64(10) {
		p := proofPuzzle(t, maze.Floors, seed, Flat)
		sheet, g := proofOf(t, kit, p, true), p.Maze.Grid
		leg, numbered := 1, 0
		for i, c := range p.Route {
			if i > 0 && g.Floor(c) != g.Floor(p.Route[i-1]) {
				leg++
			}
			if sheet.textIn(g, c) == strconv.Itoa(leg) {
				numbered++
			}
		}
		if numbered != leg {
			t.Errorf("seed %d: %d of %d legs carry their number", seed, numbered, leg)
		}
	}
}

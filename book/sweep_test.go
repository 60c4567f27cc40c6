package book_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

var (
	sweepCount = flag.Int("sweep", 250, "how many combinations of settings to try")
	sweepFrom  = flag.Int("sweep.from", 0, "the first combination")
)

// sweepRecipe returns one seeded combination of settings.
func sweepRecipe(t *testing.T, n int) book.Recipe {
	random := rand.New(rand.NewPCG(uint64(n), 8))
	recipe := parse(t, fmt.Sprintf("template = 'plain'; count = %d; seed = %d", 1+random.IntN(2), n))
	choices := map[string][]string{}
	for _, s := range book.AllSettings() {
		choices[s.Name] = s.Choices()
	}
	// Many settings rule each other out, so most are given only now and then.
	for _, dial := range []struct {
		name    string
		percent int
		values  string
	}{
		{"kind", 55, ""}, {"grid", 35, ""}, {"algorithm", 25, ""}, {"shape", 15, ""}, {"ends", 15, ""},
		{"level", 80, "1 2 3 4 5 6 7 8 9 10"}, {"size", 15, "1x1 1x5 5x1 2x2 3x3 2x9 7x7 12x9 20x24 3"},
		{"paper", 70, "a3 a4 a5 letter legal 6x9in 100x150mm fit"}, {"per-page", 50, ""}, {"answers-per-page", 50, ""},
		{"loops", 10, "10 50 100"}, {"shape-text", 4, "Mia 2027 迷宫"}, {"walls", 15, ""}, {"view", 5, ""}, {"lang", 30, ""},
		{"landscape", 15, "true"}, {"large-print", 5, "true"}, {"name-line", 20, "true"}, {"parts", 10, "cover,how-to"},
	} {
		values := choices[dial.name]
		if dial.values != "" {
			values = strings.Fields(dial.values)
		}
		if value := values[random.IntN(len(values))]; random.IntN(100) < dial.percent {
			if err := recipe.Set(dial.name, value); err != nil {
				t.Error(err)
			}
		}
	}
	return recipe
}

// onceFailed are combinations beyond the quick sample that have found faults.
var onceFailed = []int{2201, 4143, 7276, 7593, 9569, 10212, 20058, 22041, 22231}

func TestAnyCombinationGivesASoundBookOrARefusal(t *testing.T) {
	combinations := slices.Clone(onceFailed)
	for n := range *sweepCount {
		combinations = append(combinations, *sweepFrom+n)
	}
	var next, built atomic.Int64
	var workers sync.WaitGroup
	for range 2 {
		workers.Go(func() {
			for n := int(next.Add(1)) - 1; n < len(combinations); n = int(next.Add(1)) - 1 {
				recipe := sweepRecipe(t, combinations[n])
				b, err := book.Build(t.Context(), recipe, book.Options{Jobs: 1})
				// A size that the search chose must never be found too fine afterwards.
				if _, refused := errors.AsType[*book.InputError](err); refused && (recipe.Size != "" || !strings.Contains(err.Error(), "would have corridors")) {
					continue
				} else if err == nil {
					built.Add(1)
					err = cmp.Or(checkSettings(recipe, b), checkRoutes(b), checkPages(b), b.Archive().Verify(t.Context()))
				}
				if err != nil {
					t.Errorf("%s: %v", strings.ReplaceAll(string(recipe.TOML()), "\n", "; "), err)
				}
			}
		})
	}
	workers.Wait()
	t.Logf("%d of %d combinations gave a book", built.Load(), len(combinations))
	if 3*int(built.Load()) < *sweepCount {
		t.Error("too many combinations were refused")
	}
}

// checkSettings finds a setting that was accepted but not obeyed.
func checkSettings(r book.Recipe, b *book.Book) error {
	if len(b.Puzzles) != r.Count {
		return fmt.Errorf("%d mazes", len(b.Puzzles))
	}
	for _, p := range b.Puzzles {
		spec, err := generators.ParseCode(p.Code)
		if err != nil {
			return err
		}
		got := map[string]string{
			"kind": string(p.Kind), "level": strconv.Itoa(p.Level), "algorithm": string(spec.Algorithm),
			"ends": string(spec.Ends), "loops": strconv.Itoa(spec.Loops), "shape": spec.Shape, "grid": "",
		}
		if p.Maze != nil {
			got["grid"] = string(p.Maze.Grid.Plan().Tiling)
		}
		for name, value := range got {
			if want := r.Get(name); want != "" && value != want {
				return fmt.Errorf("maze %d has %s %q", p.Number, name, value)
			}
		}
		if r.ShapeText != "" && !spec.NeedsArchive() {
			return fmt.Errorf("maze %d has no text", p.Number)
		}
	}
	return nil
}

// checkRoutes walks each answer, with no help from the solver.
func checkRoutes(b *book.Book) error {
	for _, p := range b.Puzzles {
		m := p.Maze
		if m == nil {
			continue
		}
		if p.Route[0] != m.Start || p.Route[len(p.Route)-1] != m.Finish || len(p.Route) != p.SolutionLength {
			return fmt.Errorf("maze %d's route does not join its ends", p.Number)
		}
		for i, c := range p.Route[1:] {
			e := m.Grid.Between(p.Route[i], c)
			shut := func(door maze.Door) bool {
				return door.Edge == e && !slices.ContainsFunc(m.Keys, func(key maze.Key) bool {
					return key.Name == door.Key && slices.Contains(p.Route[:i+1], key.Cell)
				})
			}
			if e == maze.NoEdge || !m.IsOpen(e) || slices.ContainsFunc(m.Doors, shut) {
				return fmt.Errorf("maze %d's route is blocked at step %d", p.Number, i+1)
			}
		}
	}
	return nil
}

// checkPages finds ink outside the margins, and text that is cut short or on top of other text.
func checkPages(b *book.Book) error {
	const margin, hair = drawing.Inch / 2, 0.05
	document := b.Documents[0].Drawing()
	inside := drawing.Rect{W: document.Size.W, H: document.Size.H}.Inset(margin - hair)
	for index := range document.Pages {
		page, err := document.Draw(index)
		if err != nil {
			return err
		}
		if ink := drawing.Bounds(page.Items...); !ink.Empty() &&
			(ink.X < inside.X || ink.Y < inside.Y || ink.Right() > inside.Right() || ink.Bottom() > inside.Bottom()) {
			return fmt.Errorf("page %d has ink at %.1f, outside the margins %.1f", index+1, ink, inside)
		}
		var texts []drawing.Text
		var boxes []drawing.Rect
		for leaf := range drawing.Leaves(page.Items...) {
			text, ok := leaf.Item.(drawing.Text)
			if !ok {
				continue
			}
			if strings.HasSuffix(text.String, "…") {
				return fmt.Errorf("on page %d, %q is cut short", index+1, text.String)
			}
			box := leaf.Bounds().Inset(hair)
			if i := slices.IndexFunc(boxes, func(other drawing.Rect) bool { return !other.Intersect(box).Empty() }); i >= 0 {
				return fmt.Errorf("on page %d, %q overlaps %q", index+1, text.String, texts[i].String)
			}
			texts, boxes = append(texts, text), append(boxes, box)
		}
	}
	return nil
}

package generators_test

import (
	"errors"
	"math/big"
	"reflect"
	"slices"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/rings"
)

func ringsSpec(gates [3]int, largest, divisor int) generators.Spec {
	return generators.Spec{Kind: maze.Rings, Tiling: maze.Square, Ends: generators.Corners,
		Rings: generators.RingsOptions{Gates: gates, Largest: largest, Divisor: divisor}}
}

// playRings plays every route once. It returns the chance of the centre, and
// how far the odd player ends ahead of the even one.
func playRings(gates [3][]int, divisor int) (chance *big.Rat, lead int) {
	products := []int{1}
	for _, ring := range gates {
		var next []int
		for _, gate := range ring {
			for _, product := range products {
				next = append(next, product*gate)
			}
		}
		products = next
	}
	chance = new(big.Rat)
	for _, product := range products {
		if product%divisor == 0 {
			chance.Add(chance, big.NewRat(1, int64(len(products))))
		} else {
			lead += 6*(product%2) - 3
		}
	}
	return chance, lead
}

func checkRingsAnswers(t *testing.T, p *rings.Puzzle) (fair bool) {
	t.Helper()
	chance, lead := playRings(p.Rings, p.Divisor)
	if chance.Cmp(p.Probability()) != 0 || chance.IsInt() || p.Tally().Fair() != (lead == 0) || lead != 0 && len(p.Changes()) == 0 {
		t.Fatalf("%+v has chance %v and lead %d, but answers %v, %+v and %v", p, chance, lead, p.Probability(), p.Tally(), p.Changes())
	}
	for _, change := range p.Changes() {
		changed := p.Rings
		changed[1] = slices.Clone(changed[1])
		changed[1][slices.Index(changed[1], change.From)] = change.To
		if chance, lead := playRings(changed, p.Divisor); lead != 0 || chance.IsInt() {
			t.Fatalf("%+v is no fair game after %+v", p, change)
		}
	}
	centres := 0
	for 2*centres+3*(10-centres) > p.Limit {
		centres++
	}
	if p.Limit < 21 || p.Limit > 29 || centres != p.LeastCentres() {
		t.Fatalf("%+v needs %d centres, not %d", p, centres, p.LeastCentres())
	}
	return lead == 0
}

func TestEveryRingsQuestionHasItsAnswer(t *testing.T) {
	const seeds = 150
	for _, spec := range []generators.Spec{ringsSpec([3]int{2, 2, 2}, 9, 0), ringsSpec([3]int{2, 3, 3}, 9, 6), ringsSpec([3]int{3, 3, 4}, 20, 5)} {
		fair := 0
		for spec.Seed = range seeds {
			p, err := generators.GenerateRings(spec)
			if err != nil {
				t.Fatal(spec.Code(), err)
			}
			if checkRingsAnswers(t, p) {
				fair++
			}
			for i, ring := range p.Rings {
				if len(slices.Compact(slices.Clone(ring))) != spec.Rings.Gates[i] {
					t.Fatalf("%+v does not have %v different gates", p, spec.Rings.Gates)
				}
			}
		}
		if parsed, err := generators.ParseCode(spec.Code()); err != nil || !reflect.DeepEqual(parsed, spec) || fair == 0 || fair > seeds/2 {
			t.Errorf("%+v came back as %+v, %v, and %d of %d were fair", spec, parsed, err, fair, seeds)
		}
	}
}

func TestRingsTakeEveryDivisor(t *testing.T) {
	for divisor := rings.LeastDivisor; divisor <= rings.LargestNumber; divisor++ {
		for _, gates := range [][3]int{{2, 2, 2}, {3, 3, 4}} {
			p, err := generators.GenerateRings(ringsSpec(gates, 9, divisor))
			if err != nil || p.Divisor != divisor {
				t.Fatalf("divisor %d with %v gates gave %+v, %v", divisor, gates, p, err)
			}
			checkRingsAnswers(t, p)
		}
	}
}

func TestRingsRefuseByName(t *testing.T) {
	for setting, change := range map[string]func(*generators.Spec){
		"divisor":   func(s *generators.Spec) { s.Rings.Divisor = 2 },
		"size":      func(s *generators.Spec) { s.Columns, s.Rows = 5, 5 },
		"grid":      func(s *generators.Spec) { s.Tiling = maze.Hex },
		"algorithm": func(s *generators.Spec) { s.Algorithm = generators.Prim },
		"shape":     func(s *generators.Spec) { s.Shape = "heart" },
		"loops":     func(s *generators.Spec) { s.Loops = 5 },
		"ends":      func(s *generators.Spec) { s.Ends = generators.Far },
		"":          func(s *generators.Spec) { s.Rings.Gates = [3]int{4, 4, 4} },
	} {
		spec := ringsSpec([3]int{2, 2, 3}, 9, 0)
		change(&spec)
		_, err := generators.GenerateRings(spec)
		if blamed, ok := errors.AsType[*fault.Input](err); !ok || blamed.Setting != setting {
			t.Errorf("%+v gave %v, which does not blame %q", spec, err, setting)
		}
	}
}

func BenchmarkRings(b *testing.B) {
	spec := ringsSpec([3]int{3, 3, 4}, 20, 0)
	for b.Loop() {
		spec.Seed++
		if _, err := generators.GenerateRings(spec); err != nil {
			b.Fatal(err)
		}
	}
}

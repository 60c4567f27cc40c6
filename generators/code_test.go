package generators

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

func anySpec(t *rapid.T) Spec {
	spec := Spec{
		Kind:      rapid.SampledFrom(Kinds()).Draw(t, "kind"),
		Tiling:    rapid.SampledFrom(maze.Tilings()).Draw(t, "tiling"),
		Columns:   rapid.IntRange(0, maze.MaxSide).Draw(t, "columns"),
		Rows:      rapid.IntRange(0, maze.MaxSide).Draw(t, "rows"),
		Algorithm: rapid.SampledFrom(append(Algorithms(), "")).Draw(t, "algorithm"),
		Ends:      rapid.SampledFrom(AllEnds()).Draw(t, "ends"),
		Loops:     rapid.IntRange(0, 100).Draw(t, "loops"),
		Shape:     rapid.SampledFrom(append(Shapes(), "")).Draw(t, "shape"),
		Seed:      rapid.Uint64Max(1<<SeedBits-1).Draw(t, "seed"),
		InputHash: rapid.IntRange(0, 1<<20-1).Draw(t, "hash"),
	}
	for _, option := range spec.kind().options(&spec) {
		*option = rapid.IntRange(0, 1<<16).Draw(t, "option")
	}
	return spec
}

func TestCodeHoldsItsWholeSpecHoweverItIsTyped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spec := anySpec(t)
		code := spec.Code()
		sloppy := strings.NewReplacer("0", "o", "1", "I", "-", " – ").Replace(strings.ToLower(code))
		for _, typed := range []string{code, sloppy, strings.NewReplacer("-", "", "1", "l").Replace(code)} {
			if got, err := ParseCode(typed); err != nil || !reflect.DeepEqual(got, spec) {
				t.Fatalf("%q reads as %+v, %v", typed, got, err)
			}
		}
	})
}

func TestCheckCatchesEveryWrongCharacterAndSwap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		code := strings.ReplaceAll(anySpec(t).Code(), "-", "")
		at := rapid.IntRange(0, len(code)-1).Draw(t, "at")
		var slips []string
		for _, wrong := range alphabet {
			slips = append(slips, code[:at]+string(wrong)+code[at+1:])
		}
		if at > 0 {
			slips = append(slips, code[:at-1]+code[at:at+1]+code[at-1:at]+code[at+1:])
		}
		for _, slip := range slips {
			if _, err := ParseCode(slip); slip != code && !fault.Is(err) {
				t.Fatalf("%s passed for %s", slip, code)
			}
		}
	})
}

func TestPlainCodesAreShort(t *testing.T) {
	largest := Spec{Kind: maze.Classic, Tiling: maze.Organic, Columns: 3000, Rows: 3000,
		Algorithm: Devious, Ends: Random, Loops: 100, Seed: 1<<SeedBits - 1}
	if code := largest.Code(); len(code) > 32 {
		t.Errorf("%s has %d characters", code, len(code))
	}
}

func TestCodeWithAnUnknownFieldAsksForAnUpgrade(t *testing.T) {
	symbols := appendFixed([]byte{1, 5, 5, tagFirstOption - 1, 1}, 7, seedSymbols)
	var code []byte
	for _, symbol := range appendFixed(symbols, checksum(symbols), checkSymbols) {
		code = append(code, alphabet[symbol])
	}
	if _, err := ParseCode(string(code)); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
}

// The fuzzer's bytes are given a right check, or hardly any would get past it.
func FuzzParseCode(f *testing.F) {
	f.Add([]byte{1, 5, 5, 0, 0, 0, 0, 0, 0, 7}, "1554-0000-07AB")
	f.Add([]byte{1, 9, 9, 0, 4, 16, 2, 0, 0, 0, 0, 0, 0, 7}, "")
	f.Fuzz(func(t *testing.T, body []byte, typed string) {
		if _, err := ParseCode(typed); err != nil && !fault.Is(err) {
			t.Fatal(err)
		}
		var symbols, code []byte
		for _, b := range body {
			symbols = append(symbols, b%byte(len(alphabet)))
		}
		for _, symbol := range appendFixed(symbols, checksum(symbols), checkSymbols) {
			code = append(code, alphabet[symbol])
		}
		spec, err := ParseCode(string(code))
		if err != nil || min(spec.Columns, 100)*min(spec.Rows, 100) > 99 {
			return
		}
		if spec.Kind == maze.Rings {
			if puzzle, err := GenerateRings(spec); err == nil && puzzle.Check() != nil {
				t.Fatalf("%s gives rings that fail their check", code)
			}
		} else if m, err := Generate(spec); err == nil && m.Solve() == nil {
			t.Fatalf("%s has no route", code)
		}
	})
}

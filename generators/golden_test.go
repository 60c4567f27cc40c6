package generators_test

import (
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

//go:embed testdata/golden-codes.txt
var goldenCodes string

// digest sums up the puzzle that a Spec names, in the form that archives store.
func digest(spec generators.Spec) (string, error) {
	var puzzle any
	var err error
	if spec.Kind == maze.Rings {
		puzzle, err = generators.GenerateRings(spec)
	} else if m, failed := generators.Generate(spec); failed != nil {
		err = failed
	} else {
		puzzle = m.Record()
	}
	if err != nil {
		return "", err
	}
	text, err := json.Marshal(puzzle)
	return fmt.Sprintf("%.8x", sha256.Sum256(text)), err
}

// If this fails, printed codes would give other mazes. Mend the generator, never the file.
func TestGoldenCodes(t *testing.T) {
	pinned := map[string]bool{}
	for line := range strings.Lines(goldenCodes) {
		fields := strings.Fields(line)
		if fields[0] == "#" {
			continue
		}
		spec, err := generators.ParseCode(fields[0])
		if err != nil {
			t.Fatal(err)
		}
		if got, err := digest(spec); got != fields[1] || spec.Code() != fields[0] {
			t.Errorf("%s gives %s, %v", strings.TrimSpace(line), got, err)
		}
		for _, name := range []any{spec.Kind, spec.Tiling, spec.Algorithm, spec.Ends, spec.Shape} {
			pinned[fmt.Sprintf("%T %[1]v", name)] = true
		}
	}
	wantPinned(t, pinned, generators.Kinds())
	wantPinned(t, pinned, maze.Tilings())
	wantPinned(t, pinned, generators.Algorithms())
	wantPinned(t, pinned, generators.AllEnds())
	wantPinned(t, pinned, generators.Shapes())
}

func wantPinned[Name ~string](t *testing.T, pinned map[string]bool, names []Name) {
	t.Helper()
	for _, name := range names {
		if !pinned[fmt.Sprintf("%T %[1]v", name)] {
			t.Errorf("no golden code has %s; add one", name)
		}
	}
}

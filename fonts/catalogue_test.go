package fonts

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite coverage.txt")

func TestCoverageMatchesTheFaces(t *testing.T) {
	var want strings.Builder
	for _, family := range catalogue {
		for _, file := range slices.Compact(family[:]) {
			f := &face{file: file, files: Embedded()}
			if err := f.open(); err != nil {
				t.Fatal(err)
			}
			if err := f.prepareShaper(); err != nil {
				t.Fatal(err)
			}
			var runes []rune
			for each := f.shaper.Face().Cmap.Iter(); each.Next(); {
				if r, glyph := each.Char(); glyph != 0 {
					runes = append(runes, r)
				}
			}
			slices.Sort(runes)
			want.WriteString(file)
			for i, r := range runes {
				if i == 0 || runes[i-1] != r-1 {
					fmt.Fprintf(&want, " %x", r)
				}
				if i+1 == len(runes) || runes[i+1] != r+1 {
					fmt.Fprintf(&want, " %x", r+1)
				}
			}
			want.WriteString("\n")
		}
	}
	if *update {
		if err := os.WriteFile("coverage.txt", []byte(want.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if coverageText != want.String() {
		t.Error("coverage.txt is out of date: run go generate ./fonts")
	}
}

package fonts

import (
	_ "embed"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Embedded returns the faces in the program, by file name. A WebAssembly build
// holds only Andika and the pictograms, or none with the tag latefonts; the
// rest are the files in fonts/faces.
func Embedded() fs.FS {
	files, _ := fs.Sub(embedded, "faces") // It fails only for a malformed name.
	return files
}

const (
	emojiFile = "NotoEmoji-Regular.ttf"
	hanFile   = "wqy-microhei.ttc"
)

// catalogue lists each family's regular and bold file, in the order of choice.
// The first is the main family, and the largest comes last.
var catalogue = [...][2]string{
	{"Andika-Regular.ttf", "Andika-Bold.ttf"},
	{"NotoSans-Regular.ttf", "NotoSans-Bold.ttf"},
	{emojiFile, emojiFile},
	{"NotoSansArabic-Regular.ttf", "NotoSansArabic-Bold.ttf"},
	{"NotoSansHebrew-Regular.ttf", "NotoSansHebrew-Bold.ttf"},
	{"NotoSansDevanagari-Regular.ttf", "NotoSansDevanagari-Bold.ttf"},
	{"NotoSansBengali-Regular.ttf", "NotoSansBengali-Bold.ttf"},
	{"NotoSansTamil-Regular.ttf", "NotoSansTamil-Bold.ttf"},
	{"NotoLoopedThai-Regular.ttf", "NotoLoopedThai-Bold.ttf"},
	{"NotoSansSymbols-Regular.ttf", "NotoSansSymbols-Regular.ttf"},
	{"NotoSansSymbols2-Regular.ttf", "NotoSansSymbols2-Regular.ttf"},
	{hanFile, hanFile},
}

// coverageText has a line for each file: its name, and then in hexadecimal
// each character at which it starts or stops having glyphs. With it, no face
// is opened in vain.
//
//go:generate go test -run TestCoverageMatchesTheFaces -update
//go:embed coverage.txt
var coverageText string

var coverage = sync.OnceValue(func() map[string][]rune {
	all := map[string][]rune{}
	for line := range strings.Lines(coverageText) {
		fields := strings.Fields(line)
		edges := make([]rune, len(fields)-1)
		for i, field := range fields[1:] {
			edge, err := strconv.ParseInt(field, 16, 32)
			if err != nil {
				panic(fmt.Errorf("fonts: coverage.txt: %w", err))
			}
			edges[i] = rune(edge)
		}
		all[fields[0]] = edges
	}
	return all
})

// covers reports whether a file of the catalogue has a glyph for r.
func covers(file string, r rune) bool {
	edgesUpTo, _ := slices.BinarySearch(coverage()[file], r+1)
	return edgesUpTo%2 == 1
}

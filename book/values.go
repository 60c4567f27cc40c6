package book

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/templates"
)

// tidiers check the settings whose values have a syntax of their own.
var tidiers = map[string]func(string) (string, error){
	"level":  func(value string) (string, error) { return text(parseLevels(value)) },
	"size":   func(value string) (string, error) { return text(parseDimensions(value)) },
	"sheets": tidySheets,
	"paper":  tidyPaper,
	"shape":  tidyShape,
	"lang":   tidyLanguage,
	"isbn":   tidyISBN,
}

func text(value fmt.Stringer, err error) (string, error) { return value.String(), err }

// squeezed returns a value in lower case with no spaces, and with one spelling of dash and of times.
func squeezed(value string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return -1
		case unicode.Is(unicode.Pd, r):
			return '-'
		case r == '×' || r == '*':
			return 'x'
		}
		return unicode.ToLower(r)
	}, value)
}

// A levelRange is the levels that a section rises through. The zero value selects nothing.
type levelRange struct{ low, high int }

func (l levelRange) String() string {
	if l.low == l.high {
		return strconv.Itoa(l.low)
	}
	return fmt.Sprintf("%d-%d", l.low, l.high)
}

func parseLevels(value string) (levelRange, error) {
	first, last, isRange := strings.Cut(squeezed(value), "-")
	if !isRange {
		last = first
	}
	low, errLow := parseLevel(first)
	high, errHigh := parseLevel(last)
	switch {
	case errLow != nil:
		return low, errLow
	case errHigh != nil:
		return high, errHigh
	case low.low > high.high:
		return low, fmt.Errorf("falls, but levels rise through a book; write %s-%s", last, first)
	}
	return levelRange{low.low, high.high}, nil
}

func parseLevel(word string) (levelRange, error) {
	if i := slices.Index(plan.LevelNames(), word); i >= 0 {
		return levelRange{2*i + 1, 2*i + 2}, nil
	}
	level, err := strconv.Atoi(word)
	if err != nil || level < plan.Lowest || level > plan.Highest {
		return levelRange{}, fmt.Errorf("is not a level from %d to %d, a range such as 2-6, or a level's name; %s",
			plan.Lowest, plan.Highest, fault.Suggest(word, plan.LevelNames()))
	}
	return levelRange{level, level}, nil
}

// at returns the level of one of count mazes, so that the range is spread evenly.
func (l levelRange) at(index, count int) int {
	levels := l.high - l.low + 1
	if count >= levels || count == 1 {
		return l.low + index*levels/count
	}
	// Too few mazes for every level still reach both ends.
	return l.low + (2*index*(levels-1)+count-1)/(2*(count-1))
}

// within returns the nearest range that lies inside another.
func (l levelRange) within(low, high int) levelRange {
	return levelRange{min(max(l.low, low), high), min(max(l.high, low), high)}
}

// Dimensions are so many across by so many down. Down is zero if only one number was given.
type dimensions struct{ across, down int }

func (d dimensions) String() string {
	if d.down == 0 {
		return strconv.Itoa(d.across)
	}
	return fmt.Sprintf("%dx%d", d.across, d.down)
}

func parseDimensions(value string) (dimensions, error) {
	var d dimensions
	first, second, isPair := strings.Cut(squeezed(value), "x")
	var errAcross, errDown error
	d.across, errAcross = strconv.Atoi(first)
	if isPair {
		d.down, errDown = strconv.Atoi(second)
	}
	if errAcross != nil || errDown != nil || d.across < 1 || isPair && d.down < 1 {
		return d, errors.New("is not two whole numbers from 1 up, as in 4x3, or a single one")
	}
	return d, nil
}

// fit is the paper that grows to hold its maze.
const fit = "fit"

// The limits of a sheet's side. PDF viewers stop at 200 inches.
const (
	shortestSide = 50 * drawing.Millimetre
	longestSide  = 200 * drawing.Inch
)

func paperNames() []string {
	var names []string
	for _, paper := range templates.Papers() {
		names = append(names, paper.Name)
	}
	return append(names, fit)
}

func tidyPaper(value string) (string, error) {
	_, err := parsePaper(squeezed(value))
	return squeezed(value), err
}

// parsePaper returns a sheet's size, which is zero for fit.
func parsePaper(name string) (drawing.Size, error) {
	for _, paper := range templates.Papers() {
		if paper.Name == name {
			return drawing.Size{W: drawing.Length(paper.Width), H: drawing.Length(paper.Height)}, nil
		}
	}
	if name == fit {
		return drawing.Size{}, nil
	}
	numbers := strings.TrimRightFunc(name, unicode.IsLetter)
	unit := map[string]drawing.Length{"mm": drawing.Millimetre, "cm": 10 * drawing.Millimetre, "in": drawing.Inch}[name[len(numbers):]]
	first, second, _ := strings.Cut(strings.ReplaceAll(numbers, ",", "."), "x")
	width, errWidth := strconv.ParseFloat(first, 64)
	height, errHeight := strconv.ParseFloat(second, 64)
	size := drawing.Size{W: drawing.Length(width) * unit, H: drawing.Length(height) * unit}
	switch inLimits := min(size.W, size.H) >= shortestSide && max(size.W, size.H) <= longestSide; {
	case errWidth != nil || errHeight != nil:
		return size, fmt.Errorf("is neither a size such as 6x9in or 148x210mm nor a paper's name; %s", fault.Suggest(name, paperNames()))
	case unit == 0:
		return size, fmt.Errorf("needs a unit; write %sin or %[1]smm", numbers)
	case !inLimits:
		return size, fmt.Errorf("is outside the limits of %.0f to %.0f mm a side", shortestSide, longestSide)
	}
	return size, nil
}

// tidyShape takes a built-in shape's name, or else a pictogram, which is looked for later.
func tidyShape(value string) (string, error) {
	if strings.ContainsFunc(value, unicode.IsSymbol) || !strings.ContainsFunc(value, unicode.IsLetter) {
		return value, nil
	}
	name, err := choose(value, generators.Shapes())
	if err != nil {
		return "", fmt.Errorf("%w (any emoji works too, and shape-text draws a word)", err)
	}
	return name, nil
}

// tidyLanguage drops a tag's region, since labels have none.
func tidyLanguage(tag string) (string, error) {
	language, _, _ := strings.Cut(plainName(tag), "-")
	return choose(language, templates.Languages())
}

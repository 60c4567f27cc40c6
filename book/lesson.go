package book

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// withLesson returns the Spec with what the settings say about its lesson, if its kind has one.
func withLesson(spec generators.Spec, settings Mazes) (generators.Spec, error) {
	var err error
	switch spec.Kind {
	case maze.Counting:
		if settings.From != nil {
			spec.Lesson.From = generators.SignedOf(*settings.From)
		}
		if settings.Step != nil {
			spec.Lesson.Step = generators.SignedOf(*settings.Step)
		}
	case maze.Spelling:
		if len(settings.Words) > 0 {
			words := spellingList(settings.Words)
			spec, err = spec.WithInput(&generators.Input{Words: words}), generators.CheckWords(words)
		}
	case maze.Arithmetic:
		spec.Lesson, err = sumsOf(settings)
	}
	return spec, err
}

// spellingList parts the words at the commas of any script, and tidies their spaces and accents.
func spellingList(given []string) (words []string) {
	for word := range strings.FieldsFuncSeq(strings.Join(given, ","), func(r rune) bool { return strings.ContainsRune(",，、،\n", r) }) {
		if word = strings.Join(strings.Fields(norm.NFC.String(word)), " "); word != "" {
			words = append(words, word)
		}
	}
	return words
}

func sumsOf(settings Mazes) (sums generators.LessonOptions, err error) {
	if sums.Operations, err = parseOperations(settings.Operations); err != nil {
		return sums, err
	}
	if sums.Tables, err = parseTables(settings.Tables); err != nil {
		return sums, err
	}
	if sums.Tables != 0 && sums.Operations != 0 && sums.Operations&(generators.Multiply|generators.Divide) == 0 {
		return sums, fault.In("tables", "times tables are given, but the operations neither multiply nor divide; add x or ÷ to them, or leave tables out")
	}
	if settings.Range != "" {
		var ok bool
		if sums.Least, sums.Most, ok = parseSpan(settings.Range); !ok || sums.Most < 2 || sums.Most > generators.MaxRange {
			return sums, fault.In("range", "the range %.40q is not two rising whole numbers such as 1-20, the second from 2 to %d",
				settings.Range, generators.MaxRange)
		}
		if !strings.ContainsAny(squeezed(settings.Range), "-.") {
			sums.Least = 0 // a lone number is the top of the range
		}
	}
	return sums, nil
}

// operationNames holds the ways to write +, -, x and ÷, once squeezed.
var operationNames = map[generators.Operations]string{
	generators.Add:      "+ ＋ add addition plus",
	generators.Subtract: "- − sub subtract subtraction minus",
	generators.Multiply: "x · mul multiply multiplication times",
	generators.Divide:   "÷ / : div divide division",
}

func parseOperations(given []string) (operations generators.Operations, err error) {
	named := func(name string) generators.Operations {
		for operation, names := range operationNames {
			if slices.Contains(strings.Fields(names), name) {
				return operation
			}
		}
		return 0
	}
	for word := range strings.FieldsSeq(strings.Join(given, " ")) {
		names := []string{squeezed(word)}
		if named(names[0]) == 0 {
			names = strings.Split(names[0], "") // signs may be run together, as in +-
		}
		for _, name := range names {
			if named(name) == 0 {
				return 0, fault.In("operations", "%.40q is not an operation; give any of + - x ÷, or add, subtract, multiply and divide", word)
			}
			operations |= named(name)
		}
	}
	return operations, nil
}

func parseTables(given []string) (tables int, err error) {
	for _, item := range given {
		first, last, ok := parseSpan(item)
		if !ok || first < 1 || last > generators.MaxTable {
			return 0, fault.In("tables", "%.40q is not a times table from 1 to %d; give a list such as 2,5,10 or a run such as 2-6", item, generators.MaxTable)
		}
		for table := first; table <= last; table++ {
			tables |= generators.TablesOf(table)
		}
	}
	return tables, nil
}

// parseSpan reads 1-20 or 1..20, or a lone number as both ends.
func parseSpan(value string) (first, last int, ok bool) {
	low, high, isPair := strings.Cut(strings.Replace(squeezed(value), "..", "-", 1), "-")
	if !isPair {
		high = low
	}
	first, errFirst := strconv.Atoi(low)
	last, errLast := strconv.Atoi(high)
	return first, last, errFirst == nil && errLast == nil && first <= last
}

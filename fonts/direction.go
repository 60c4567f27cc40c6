package fonts

import (
	"slices"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"
)

// levelRuns splits text by bidirectional level. The library splits only where
// the direction changes, which in a left-to-right line joins a number that
// belongs to right-to-left words (level 2) to the text beside it (level 0).
func levelRuns(text []rune, direction bidi.Direction) []bidi.Run {
	var paragraph bidi.Paragraph
	runs := paragraph.Segment(text, direction)
	var all []bidi.Run
	for n := range runs.NumRuns() {
		run := runs.Run(n)
		if direction == bidi.RightToLeft || !run.IsLeftToRight() {
			all = append(all, run)
			continue
		}
		from, to := run.Start, run.End
		for run.Level > 0 && from < to && inNumber(text, from) {
			from++
		}
		for to > from && class(text, to-1) == classes.AN {
			to--
		}
		all = append(all, bidi.Run{Start: run.Start, End: from, Level: 2}, bidi.Run{Start: from, End: to}, bidi.Run{Start: to, End: run.End, Level: 2})
	}
	return slices.DeleteFunc(all, func(run bidi.Run) bool { return run.Start == run.End })
}

// firstDirection returns the direction of the first letter, which is that of the line.
func firstDirection(text []rune) bidi.Direction {
	for i := range text {
		if c := class(text, i); c == classes.R || c == classes.AL {
			return bidi.RightToLeft
		} else if c == classes.L {
			break
		}
	}
	return bidi.LeftToRight
}

func class(text []rune, i int) classes.Class {
	if i >= len(text) {
		return classes.B
	}
	properties, _ := classes.LookupRune(text[i])
	return properties.Class()
}

// inNumber reports whether a number goes on at i: with a digit, a sign such as %, or a separator before a digit.
func inNumber(text []rune, i int) bool {
	here, next := class(text, i), class(text, i+1)
	if here == classes.CS || here == classes.ES {
		return next == classes.EN || next == classes.AN
	}
	return here == classes.EN || here == classes.AN || here == classes.ET || here == classes.NSM
}

// reorder applies rule L2 of the Unicode bidirectional algorithm.
func reorder(spans []span) {
	var deepest bidi.Level
	for _, s := range spans {
		deepest = max(deepest, s.level)
	}
	for level := deepest; level > 0; level-- {
		for start := 0; start < len(spans); start++ {
			end := start
			for end < len(spans) && spans[end].level >= level {
				end++
			}
			slices.Reverse(spans[start:end])
			start = end
		}
	}
}

package fonts

import (
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/segmenter"

	"github.com/mazebook/mazebook/drawing"
)

// Wrap breaks text into lines no wider than width, at its line ends and where
// Unicode allows. A word too long for a line is broken between characters, and
// only a single character can overrun. An empty paragraph gives an empty line.
func (s *Set) Wrap(text string, style Style, size, width drawing.Length) ([]Line, error) {
	var lines []Line
	for text = strings.ReplaceAll(text, "\r\n", "\n"); text != ""; {
		paragraph, rest := text, ""
		if i := strings.IndexFunc(text, isLineEnd); i >= 0 {
			_, length := utf8.DecodeRuneInString(text[i:])
			paragraph, rest = text[:i], text[i+length:]
		}
		whole, err := s.Shape(strings.TrimRight(paragraph, " "), style)
		if err != nil {
			return nil, err
		}
		if text = rest; whole.Width(size) <= width {
			lines = append(lines, whole)
			continue
		}
		w := wrapper{set: s, style: style, size: size, width: width, text: []rune(whole.text), direction: bidi.LeftToRight}
		if whole.rightToLeft {
			w.direction = bidi.RightToLeft
		}
		if lines = w.appendLines(lines); w.err != nil {
			return nil, w.err
		}
	}
	return lines, nil
}

// A wrapper breaks one paragraph.
type wrapper struct {
	set         *Set
	style       Style
	direction   bidi.Direction
	size, width drawing.Length
	text        []rune
	err         error
}

func (w *wrapper) appendLines(lines []Line) []Line {
	var breaks segmenter.Segmenter
	breaks.Init(w.text)
	var words, clusters []int // where each ends
	for each := breaks.LineIterator(); each.Next(); {
		words = append(words, each.Line().Offset+len(each.Line().Text))
	}
	for each := breaks.GraphemeIterator(); each.Next(); {
		clusters = append(clusters, each.Grapheme().Offset+len(each.Grapheme().Text))
	}
	for start := 0; start < len(w.text) && w.err == nil; {
		end := w.furthest(start, clusters[sort.SearchInts(clusters, start+1):])
		for end < len(w.text) && w.text[end] == ' ' {
			end++
		}
		if i := sort.SearchInts(words, end+1) - 1; i >= 0 && words[i] > start {
			end = words[i]
		}
		lines, start = append(lines, w.line(start, end)), end
	}
	return lines
}

// furthest returns the last of ends up to which the text fits, or else the
// first. Doubling its reach keeps the work in step with the line's length.
func (w *wrapper) furthest(start int, ends []int) int {
	overruns := func(i int) bool { return w.line(start, ends[i]).Width(w.size) > w.width }
	reach := 16
	for reach < len(ends) && !overruns(reach) {
		reach *= 2
	}
	return ends[max(0, sort.Search(min(reach, len(ends)), overruns)-1)]
}

func (w *wrapper) line(start, end int) Line {
	line, err := w.set.line(request{strings.TrimRight(string(w.text[start:end]), " "), w.style, w.direction})
	if err != nil {
		w.err = err
	}
	return line
}

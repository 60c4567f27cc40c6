package fonts

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"

	"github.com/mazebook/mazebook/internal/fault"
)

// A span is a stretch of text with one direction, script and face.
type span struct {
	start, end int
	level      bidi.Level
	script     language.Script
	face       *face
	style      Style
}

// spans splits text, and returns the parts from left to right.
func (s *Set) spans(text []rune, style Style, direction bidi.Direction) ([]span, error) {
	faces := slices.Concat(s.users, s.builtIn[style])
	var all []span
	var clusters segmenter.Segmenter
	for _, part := range scriptSpans(text, direction) {
		// One face for all of a script's letters keeps a word from changing its look midway.
		usual := firstWith(s.builtIn[style], slices.DeleteFunc(slices.Clone(text[part.start:part.end]), func(r rune) bool {
			return language.LookupScript(r) != part.script || !part.script.Strong()
		}))
		forText := slices.Concat(s.users, []*face{usual}, faces)
		forEmoji := slices.Concat(s.users, []*face{s.emoji}, faces)
		clusters.Init(text[part.start:part.end])
		for each, first := clusters.GraphemeIterator(), len(all); each.Next(); {
			cluster, choices := each.Grapheme(), forText
			if slices.ContainsFunc(cluster.Text, marksEmoji) {
				choices = forEmoji
			} else if '0' <= cluster.Text[0] && cluster.Text[0] <= '9' { // Numbers look alike all over a page.
				choices = faces
			}
			f := firstWith(choices, cluster.Text)
			if f == nil {
				return nil, missing(faces, cluster.Text, text)
			}
			start := part.start + cluster.Offset
			if len(all) == first || all[len(all)-1].face != f && slices.ContainsFunc(cluster.Text, needsGlyph) {
				all = append(all, span{start, start, part.level, part.script, f, style})
			}
			all[len(all)-1].end = start + len(cluster.Text)
		}
	}
	reorder(all)
	return all, nil
}

// scriptSpans splits text by direction and script. Digits, spaces and
// punctuation go with the script before them.
func scriptSpans(text []rune, direction bidi.Direction) []span {
	var all []span
	for _, run := range levelRuns(text, direction) {
		part := span{start: run.Start, end: run.End, level: run.Level, script: language.Common}
		for i := run.Start; i < run.End; i++ {
			script := language.LookupScript(text[i])
			if !script.Strong() || script == language.Unknown {
				continue
			}
			if part.script.Strong() && script != part.script {
				all = append(all, span{start: part.start, end: i, level: part.level, script: part.script})
				part.start = i
			}
			part.script = script
		}
		all = append(all, part)
	}
	return all
}

// firstWith returns the first face that can show all of text, or nil.
func firstWith(faces []*face, text []rune) *face {
	for _, f := range faces {
		if f != nil && !slices.ContainsFunc(text, func(r rune) bool { return needsGlyph(r) && !f.has(r) }) {
			return f
		}
	}
	return nil
}

// needsGlyph is false for joiners and the like, and for the odd spaces that the shaper makes from a plain one.
func needsGlyph(r rune) bool {
	return !harfbuzz.IsDefaultIgnorable(r) && (r == ' ' || r == '\u1680' || !unicode.Is(unicode.Zs, r))
}

func marksEmoji(r rune) bool {
	const emojiStyle, keycap = '\ufe0f', '\u20e3'
	return r == emojiStyle || r == keycap || 0x1f000 <= r && r <= 0x1faff
}

// missing names the character of a cluster that no face has, or else the last, which none has with the others.
func missing(faces []*face, cluster, text []rune) error {
	culprit := cluster[len(cluster)-1]
	if i := slices.IndexFunc(cluster, func(r rune) bool { return firstWith(faces, []rune{r}) == nil }); i >= 0 {
		culprit = cluster[i]
	}
	return fault.In("font", "no font has the character %#U in %s: remove it, or add a font that has it with --font FILE", culprit, quote(string(text)))
}

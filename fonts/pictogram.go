package fonts

import (
	"strings"

	"github.com/go-text/typesetting/language"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
)

// A Pictogram is a line drawing, to be filled, with the corners of its ink.
// Its path is shared and must not be changed.
type Pictogram struct {
	Path     *drawing.Path
	Min, Max drawing.Dot
}

// Pictogram returns the picture for one emoji, with the same path each time.
func (s *Set) Pictogram(emoji string) (Pictogram, error) {
	if err := s.emoji.open(); err != nil {
		return Pictogram{}, err
	}
	const longestSequence = 16
	var glyphs []drawing.Glyph
	switch runes := []rune(strings.TrimRight(emoji, "\ufe0e\ufe0f")); {
	case len(runes) == 1 && runes[0] > '~':
		glyphs = []drawing.Glyph{{ID: s.emoji.glyph(runes[0])}}
	case 1 < len(runes) && len(runes) <= longestSequence && firstWith([]*face{s.emoji}, runes) != nil:
		var line Line
		if err := s.shapeSpan(&line, runes, span{end: len(runes), script: language.Common, face: s.emoji}); err != nil {
			return Pictogram{}, err
		}
		glyphs = line.runs[0].Glyphs
	}
	var found *Pictogram
	count := 0
	for _, glyph := range glyphs {
		if ink := s.emoji.ink(glyph.ID); glyph.ID != 0 && ink.Min != ink.Max {
			found, count = ink, count+1
		}
	}
	if count != 1 {
		return Pictogram{}, fault.Errorf("there is no pictogram for %s: give one emoji, such as 🐭", quote(emoji))
	}
	return *found, nil
}

// IsEmoji reports whether a run's face is the one that draws emoji.
func (s *Set) IsEmoji(f drawing.Face) bool { return f == drawing.Face(s.emoji) }

package fonts

import (
	"bytes"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"

	"github.com/mazebook/mazebook/drawing"
)

// shape sets clean text in any script.
func (s *Set) shape(text string, style Style, direction bidi.Direction) (line Line, err error) {
	if len(s.users) > 0 {
		defer catchDamage(&err) // Even looking a character up reads the user's tables.
	}
	runes := []rune(text)
	if direction == bidi.Neutral {
		direction = firstDirection(runes)
	}
	spans, err := s.spans(runes, style, direction)
	if err != nil {
		return Line{}, err
	}
	line = Line{text: text, rightToLeft: direction == bidi.RightToLeft}
	for _, part := range spans {
		if err := s.shapeSpan(&line, runes, part); err != nil {
			return Line{}, err
		}
	}
	return line, nil
}

// shapeSpan adds a run at the right end of line.
func (s *Set) shapeSpan(line *Line, text []rune, part span) error {
	f := part.face
	if err := f.open(); err != nil {
		return err
	}
	s.shaping.Lock()
	defer s.shaping.Unlock()
	if err := f.prepareShaper(); err != nil {
		return err
	}
	buffer := s.runShaper(text, part)
	glyphs := make([]drawing.Glyph, len(buffer.Info))
	em := float64(f.UnitsPerEm())
	for i, info := range buffer.Info {
		r, at := text[info.Cluster], buffer.Pos[i]
		if info.Glyph == 0 {
			return missing(nil, []rune{r}, text)
		}
		glyph := drawing.Glyph{ID: uint32(info.Glyph), X: line.ems + float64(at.XOffset)/em, Y: float64(-at.YOffset) / em}
		if part.style == Bold && f.file == hanFile {
			glyph.ID |= thickened
		}
		if _, err := f.outline(glyph.ID); err != nil {
			return f.blame(err)
		}
		// The glyph stands for the character only if it alone shows that character alone.
		if f.main && r <= 0xffff && len(glyphs) == part.end-part.start && info.Cluster == part.start+i && at.YOffset == 0 && f.glyph(r) == glyph.ID {
			glyph.Rune, glyph.Advance = r, float32(float64(f.shaper.GlyphHAdvance(info.Glyph))/em)
		}
		glyphs[i] = glyph
		line.ems += float64(at.XAdvance) / em
	}
	line.runs = append(line.runs, drawing.Run{Face: f, Glyphs: glyphs})
	return nil
}

func (s *Set) runShaper(text []rune, part span) *harfbuzz.Buffer {
	if s.buffer == nil {
		s.buffer = harfbuzz.NewBuffer()
	}
	buffer := s.buffer
	buffer.Clear()
	buffer.AddRunes(text, part.start, part.end-part.start)
	buffer.Props = harfbuzz.SegmentProperties{Script: part.script, Direction: harfbuzz.LeftToRight}
	if part.level%2 == 1 {
		buffer.Props.Direction = harfbuzz.RightToLeft
	}
	var features []harfbuzz.Feature
	if part.face.main { // Early readers should see "fi" as two letters.
		features = []harfbuzz.Feature{{Tag: opentype.MustNewTag("liga"), End: harfbuzz.FeatureGlobalEnd}}
	}
	buffer.Shape(part.face.shaper, features)
	return buffer
}

func (f *face) prepareShaper() error {
	if f.shaper != nil {
		return nil
	}
	tables, err := extract(f.source, shapingTables)
	if err != nil {
		return err
	}
	parsed, err := font.ParseTTF(bytes.NewReader(tables))
	if err != nil {
		return err
	}
	f.shaper = harfbuzz.NewFont(parsed)
	return nil
}

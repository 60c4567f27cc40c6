package fonts

import (
	"errors"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"

	"github.com/mazebook/mazebook/drawing"
)

// Plain text is Western European letters and punctuation, for which the main
// face needs only widths and kerning pairs. Setting it without the shaper
// spares a short run the parsing of the face's layout tables.

const (
	firstMark, lastMark = '–', '…'
	plainCount          = 0x100 + lastMark - firstMark + 1
)

// plainIndex returns the place of r in a plainTable, or -1.
func plainIndex(r rune) int {
	switch {
	case ' ' <= r && r <= '~':
		return int(r)
	case strings.ContainsRune("\u00ad¨¯´¸", r): // The shaper hides a soft hyphen, and may set a lone accent over a letter.
		return -1
	case '\u00a0' <= r && r <= 'ÿ':
		return int(r)
	case r == '–', r == '—', '‘' <= r && r <= '•', r == '…':
		return int(0x100 + r - firstMark)
	}
	return -1
}

func isPlain(text string) bool {
	for _, r := range text {
		if plainIndex(r) < 0 {
			return false
		}
	}
	return true
}

// A plainTable is filled as characters and pairs are met.
type plainTable [plainCount]atomic.Pointer[plainGlyph]

type plainGlyph struct {
	id      sfnt.GlyphIndex
	advance int32
	// kerning holds, for each character that may follow, twice the adjustment plus 1; or 0 until it is known.
	kerning [plainCount]atomic.Int32
}

func (f *face) setPlain(text string) (Line, error) {
	if err := f.open(); err != nil || text == "" {
		return Line{}, err
	}
	glyphs := make([]drawing.Glyph, 0, utf8.RuneCountInString(text))
	perUnit, pen := 1/float64(f.UnitsPerEm()), 0.0
	var before *plainGlyph
	for _, r := range text {
		index := plainIndex(r)
		g := f.plain[index].Load()
		var err error
		if g == nil {
			if g, err = f.learnGlyph(r); err != nil {
				return Line{}, err
			}
		}
		if before != nil {
			if before.kerning[index].Load() == 0 {
				if err := f.learnPair(before, g, index); err != nil {
					return Line{}, err
				}
			}
			pen += float64(before.kerning[index].Load()>>1) * perUnit
		}
		advance := float64(g.advance) * perUnit
		glyphs = append(glyphs, drawing.Glyph{ID: uint32(g.id), X: pen, Rune: r, Advance: float32(advance)})
		pen, before = pen+advance, g
	}
	return Line{text: text, runs: []drawing.Run{{Face: f, Glyphs: glyphs}}, ems: pen}, nil
}

func (f *face) learnGlyph(r rune) (*plainGlyph, error) {
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	id := sfnt.GlyphIndex(f.glyph(r))
	advance, err := f.font.GlyphAdvance(buffer, id, f.wholeUnits(), font.HintingNone)
	if err != nil {
		return nil, err
	}
	g := &plainGlyph{id: id, advance: int32(advance)}
	f.plain[plainIndex(r)].Store(g)
	return g, nil
}

func (f *face) learnPair(before, after *plainGlyph, index int) error {
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	kerning, err := f.font.Kern(buffer, before.id, after.id, f.wholeUnits(), font.HintingNone)
	if err != nil && !errors.Is(err, sfnt.ErrNotFound) {
		return err
	}
	before.kerning[index].Store(int32(kerning)<<1 | 1)
	return nil
}

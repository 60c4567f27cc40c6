package render

import (
	"fmt"
	"math"
	"slices"
	"unicode/utf16"

	"github.com/mazebook/mazebook/drawing"
)

// A fontUse is a face and the characters of it that the file must embed.
type fontUse struct {
	face  drawing.Face
	runes [0x10000]bool
}

func (e *pageEncoder) text(t drawing.Text) {
	if len(t.Runs) == 0 || !t.Colour.Inked || t.Size <= 0 {
		return
	}
	needsOutlines := slices.ContainsFunc(t.Runs, func(run drawing.Run) bool {
		return slices.ContainsFunc(run.Glyphs, func(g drawing.Glyph) bool { return g.Rune <= 0 || g.Rune > 0xffff })
	})
	if needsOutlines {
		for glyph := range t.Shapes() {
			e.shape(glyph)
		}
		e.caption(t)
		return
	}
	e.content = append(appendInks(append(e.content, "q "...), drawing.Style{Fill: t.Colour}), "BT"...)
	for _, run := range t.Runs {
		if len(run.Glyphs) > 0 {
			e.run(t, run)
		}
	}
	e.content = append(e.content, "ET Q\n"...)
}

// run writes characters by their code points, as gofpdf's fonts expect.
func (e *pageEncoder) run(t drawing.Text, run drawing.Run) {
	name := run.Face.Name()
	use := e.fonts[name]
	if use == nil {
		use = &fontUse{face: run.Face}
		e.fonts[name] = use
	}
	b := append(append(append(e.content, '/'), name...), ' ')
	b = append(appendNumbers(b, widthPlaces, t.Size), "Tf 1 0 0 -1 "...)
	start := run.Glyphs[0].X
	b = append(appendNumbers(b, lengthPlaces, t.Origin.X+t.Size*drawing.Length(start), t.Origin.Y), "Tm[("...)
	// The viewer's pen moves by widths rounded to thousandths of an em, and is corrected once it strays.
	const slack = 3
	pen := 0.0
	for _, glyph := range run.Glyphs {
		if ahead := math.Round(pen - 1000*(glyph.X-start)); math.Abs(ahead) >= slack {
			b = append(appendInt(append(b, ')'), int64(ahead)), '(')
			pen -= ahead
		}
		use.runes[glyph.Rune] = true
		b = appendStringByte(appendStringByte(b, byte(glyph.Rune>>8)), byte(glyph.Rune))
		pen += math.Round(1000 * float64(glyph.Advance))
	}
	b = append(b, ")]TJ "...)
	e.content = b
}

func appendStringByte(b []byte, c byte) []byte {
	switch c {
	case '(', ')', '\\':
		return append(b, '\\', c)
	case '\r':
		return append(b, '\\', 'r')
	}
	return append(b, c)
}

// caption lets a viewer select and search text that is drawn as outlines. It
// lays one blank glyph over the whole line, and says what that glyph stands for.
func (e *pageEncoder) caption(t drawing.Text) {
	if e.bare || t.Width <= 0 {
		return
	}
	e.captions = true
	b := fmt.Appendf(e.content, "/Span<</ActualText<%x>>>BDC BT/%s ", textString(t.String), captionFont)
	b = append(appendNumbers(b, widthPlaces, t.Size), "Tf "...)
	e.content = append(appendNumbers(b, lengthPlaces, t.Width/t.Size, 0, 0, -1, t.Origin.X, t.Origin.Y), "Tm(x)Tj ET EMC\n"...)
}

// textString returns text as PDF wants it outside a page: UTF-16 with a byte order mark.
func textString(text string) string {
	b := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode([]rune(text)) {
		b = append(b, byte(unit>>8), byte(unit))
	}
	return string(b)
}

package wrap

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/layout/canvas"
)

// A lettering is a way to paint large words so that they read on any ground.
type lettering struct {
	// fills go to the lines in turn or, if motley is set, to the letters.
	fills  []drawing.Colour
	motley bool
	// rims are outlines, the outermost first.
	rims []rim
	// drop is the depth, in ems, of a solid shadow in the outermost rim's colour.
	drop drawing.Length
}

// A rim reaches so many ems beyond the letters.
type rim struct {
	ink   drawing.Colour
	reach drawing.Length
}

// A row is one line of lettering, set at rowEm with its baseline's left end at the origin.
type row struct {
	text drawing.Text
	ink  drawing.Rect
	// separate is true if each glyph is a letter that stands apart from its neighbours.
	separate bool
	scale    drawing.Length
}

const (
	rowEm = 100
	// Letters are fattened by so many ems, and moved apart to match.
	fatten, fattenDense = 0.055, 0.022
	// Rows are this many ems apart, and their rims take this many on each side.
	rowGap, rimRoom = 0.2, 0.14
)

func (a *artist) row(line fonts.Line) row {
	r := row{text: line.At(drawing.Point{}, rowEm, drawing.Black)}
	r.separate = !strings.ContainsFunc(line.String(), func(letter rune) bool {
		return unicode.IsMark(letter) || unicode.IsLetter(letter) && !unicode.In(letter, unicode.Latin, unicode.Greek, unicode.Cyrillic)
	})
	if r.separate {
		r.text.Runs = slices.Clone(r.text.Runs)
		shift := 0.0
		for i := range r.text.Runs {
			glyphs := slices.Clone(r.text.Runs[i].Glyphs)
			for j := range glyphs {
				glyphs[j].X, shift = glyphs[j].X+shift, shift+fatten/2
			}
			r.text.Runs[i].Glyphs = glyphs
		}
	}
	r.ink = drawing.Bounds(r.text).Inset(-rimRoom * rowEm)
	return r
}

// stack breaks text into the rows that fill a box best. Each is as wide as the
// box, unless that would make it much larger than the others.
func (a *artist) stack(text string, box drawing.Size) (best []row) {
	const mostRows, longestWord = 7, 24
	longestRun := 7
	// Full-width punctuation shows where phrases end, and those are kept whole if they can be.
	if phrases := strings.TrimSpace(strings.NewReplacer("：", "：\n", "，", "，\n", "！", "！\n").Replace(text)); phrases != text {
		text, longestRun = phrases, 12
	}
	bold := canvas.Type{Size: rowEm, Bold: true}
	narrowest := drawing.Length(2 * rowEm)
	for word := range strings.FieldsSeq(text) {
		// Chinese, Japanese and Thai have no spaces, so a long run of them is no word.
		unspaced := strings.ContainsFunc(word, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai) })
		if length := utf8.RuneCountInString(word); length <= longestRun || !unspaced && length <= longestWord {
			narrowest = max(narrowest, a.Width(word, bold)+1)
		}
	}
	var bestArea drawing.Length
	for width := a.Width(text, bold) + 1; ; width = max(0.94*width, narrowest) {
		lines, err := a.Fonts.Wrap(text, fonts.Bold, rowEm, width)
		if a.Fail(err); len(lines) > mostRows && best != nil {
			return best
		}
		var rows []row
		for _, line := range lines {
			if strings.TrimSpace(line.String()) != "" {
				rows = append(rows, a.row(line))
			}
		}
		// A further row has to earn its place.
		if area := scaleRows(rows, box); area > 1.02*bestArea {
			best, bestArea = rows, area
		}
		if width <= narrowest {
			return best
		}
	}
}

// scaleRows gives each row its scale in a box, and returns the area that their ems cover.
func scaleRows(rows []row, box drawing.Size) (area drawing.Length) {
	const mostContrast = 1.55
	var widest drawing.Length
	for _, r := range rows {
		widest = max(widest, r.ink.W)
	}
	for i := range rows {
		rows[i].scale = min(box.W/rows[i].ink.W, mostContrast*box.W/widest)
	}
	shrink := min(1, box.H/stackHeight(rows))
	for i := range rows {
		rows[i].scale *= shrink
		area += rows[i].scale * rows[i].scale * (rows[i].ink.W - 2*rimRoom*rowEm)
	}
	return area
}

// height is the room that a row takes, given that its rim may run into the next one's.
func (r row) height() drawing.Length { return r.scale * (r.ink.H + (rowGap-2*rimRoom)*rowEm) }

func stackHeight(rows []row) (height drawing.Length) {
	for _, r := range rows {
		height += r.height()
	}
	return height
}

// shout returns a title in capitals, unless it has letters whose capitals depend on the language.
func shout(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool {
		return r == 'ß' || r > unicode.MaxLatin1 && unicode.In(r, unicode.Latin, unicode.Greek)
	}) {
		return text
	}
	return strings.ToUpper(text)
}

// letter paints rows in the middle of a box.
func (a *artist) letter(rows []row, box drawing.Rect, style lettering) {
	texts, top := make([]drawing.Text, len(rows)), box.Centre().Y-stackHeight(rows)/2
	for i, r := range rows {
		texts[i] = r.text
		texts[i].Size, texts[i].Width, texts[i].Colour = rowEm*r.scale, r.text.Width*r.scale, style.fills[i%len(style.fills)]
		texts[i].Origin = drawing.Point{X: box.Centre().X - r.scale*r.ink.Centre().X, Y: top + r.height()/2 - r.scale*r.ink.Centre().Y}
		top += r.height()
	}
	for i, rim := range style.rims {
		for _, text := range texts {
			const dropSteps = 3
			for step := drawing.Length(1); i == 0 && style.drop > 0 && step <= dropSteps; step++ {
				shadow, depth := text, style.drop*text.Size*step/dropSteps
				shadow.Origin = text.Origin.Add(0.45*depth, depth)
				a.outline(shadow, 2*rim.reach, rim.ink)
			}
			a.outline(text, 2*rim.reach, rim.ink)
		}
	}
	for i, text := range texts {
		// The plain text under the fattened outlines keeps the words searchable.
		a.Add(text)
		switch {
		case !rows[i].separate:
			a.outline(text, fattenDense, text.Colour)
		case style.motley:
			turn := 2 * i % len(style.fills)
			a.outline(text, fatten, slices.Concat(style.fills[turn:], style.fills[:turn])...)
		default:
			a.outline(text, fatten, text.Colour)
		}
	}
}

// outline paints a text's glyphs with a stroke of so many ems, in the inks by turns.
func (a *artist) outline(text drawing.Text, ems drawing.Length, inks ...drawing.Colour) {
	turn := 0
	for glyph := range text.Shapes() {
		glyph.Style = canvas.Fill(inks[turn%len(inks)])
		if ems*text.Size >= cmp.Or(a.LeastLine, 0.1) {
			glyph.Stroke, glyph.Width = glyph.Fill, ems*text.Size
		}
		a.Shape(glyph)
		turn++
	}
}

package drawing

import "iter"

// Text is one line of shaped text.
type Text struct {
	String string // in reading order
	Origin Point  // the left end of the baseline
	Size   Length // of the em
	Width  Length
	Colour Colour
	Runs   []Run
}

// Shapes yields the outline of each glyph that has ink.
func (t Text) Shapes() iter.Seq[Shape] {
	return func(yield func(Shape) bool) {
		for _, run := range t.Runs {
			shape := Shape{Unit: t.Size / Length(run.Face.UnitsPerEm()), Fill: t.Colour, Shared: true}
			for _, glyph := range run.Glyphs {
				shape.Path = run.Face.Outline(glyph.ID)
				shape.Origin = t.Origin.Add(t.Size*Length(glyph.X), t.Size*Length(glyph.Y))
				if len(shape.Path.Verbs) > 0 && !yield(shape) {
					return
				}
			}
		}
	}
}

// A Run is the glyphs of a line that come from one face.
type Run struct {
	Face   Face
	Glyphs []Glyph
}

// A Glyph is placed in ems from its line's origin.
type Glyph struct {
	ID   uint32
	X, Y float64
	// Rune is set when a PDF may write the glyph as that character of the face.
	Rune rune
	// Advance is the face's own width for that character, before kerning.
	Advance float32
}

// A Face is a typeface. It is safe for concurrent use.
type Face interface {
	Name() string
	UnitsPerEm() int
	// Outline returns a glyph's path in font units, with y growing downward.
	Outline(glyph uint32) *Path
	// Program returns a copy of the TrueType file, which the caller may change.
	Program() []byte
}

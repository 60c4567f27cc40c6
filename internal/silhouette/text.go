package silhouette

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
)

// maxLetters is the most letters that a text can have.
const maxLetters = 80

// em is the size of type, in pixels, at which letters are drawn.
const em = 100

// A Text is the letters of a word or phrase, ready to be set at any size.
type Text struct {
	letters     []letter // in reading order
	rightToLeft bool
	// The ink of all the letters, and the lengths of its level and upright edges, in pixels.
	area, levelEdges, uprightEdges int
}

// A letter is a glyph with its marks or, in a script that joins, a run of joined glyphs.
type letter struct {
	*generators.Bitmap
	// top is where the bitmap starts, in pixels below the baseline.
	top int
	// startsWord is true after a space, and standsAlone where a line may break without one.
	startsWord, standsAlone bool
}

// A cluster is the outlines of one letter.
type cluster struct {
	outlines    []drawing.Shape
	box         drawing.Rect
	face        string
	spaceBefore bool
}

// NewText shapes a text in bold.
func NewText(faces *fonts.Set, text string) (*Text, error) {
	line, err := faces.Shape(text, fonts.Bold)
	if err != nil {
		return nil, err
	}
	joined := strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Arabic, unicode.Devanagari, unicode.Bengali) })
	clusters := clustersOf(line.At(drawing.Point{}, em, drawing.Black), joined)
	if len(clusters) == 0 || len(clusters) > maxLetters {
		return nil, fault.Errorf("the text has %d letters; give a word or a few, with 1 to %d letters", len(clusters), maxLetters)
	}
	t := &Text{rightToLeft: line.RightToLeft()}
	for i, c := range clusters {
		l, err := c.draw()
		if err != nil {
			return nil, err
		}
		l.startsWord = c.spaceBefore
		if t.rightToLeft {
			l.startsWord = i+1 < len(clusters) && clusters[i+1].spaceBefore
		}
		t.add(l)
	}
	if t.rightToLeft {
		slices.Reverse(t.letters)
	}
	return t, nil
}

func (t *Text) add(l letter) {
	t.letters = append(t.letters, l)
	for y := range l.Height + 1 {
		for x := range l.Width + 1 {
			t.area += int(l.At(x, y))
			t.levelEdges += int(l.At(x, y) ^ l.At(x, y-1))
			t.uprightEdges += int(l.At(x, y) ^ l.At(x-1, y))
		}
	}
}

// clustersOf gathers a line's glyphs into letters, from left to right.
func clustersOf(text drawing.Text, joined bool) (clusters []cluster) {
	var glyphs []cluster
	for _, run := range text.Runs {
		for i := range run.Glyphs {
			one := text
			one.Runs = []drawing.Run{{Face: run.Face, Glyphs: run.Glyphs[i : i+1]}}
			glyph := cluster{outlines: slices.Collect(one.Shapes()), box: drawing.Bounds(one), face: run.Face.Name()}
			if len(glyph.outlines) == 0 {
				glyph.box = drawing.Rect{X: em * drawing.Length(run.Glyphs[i].X)}
			}
			glyphs = append(glyphs, glyph)
		}
	}
	slices.SortStableFunc(glyphs, func(a, b cluster) int { return cmp.Compare(a.box.X, b.box.X) })
	afterBlank := false
	for _, glyph := range glyphs {
		if len(glyph.outlines) == 0 {
			afterBlank = true
			continue
		}
		glyph.spaceBefore, afterBlank = afterBlank, false
		if len(clusters) > 0 {
			last := &clusters[len(clusters)-1]
			overlap := last.box.Right() - glyph.box.X
			// A mark lies mostly over its letter, where kerning only tucks one letter under another.
			if overlap > min(last.box.W, glyph.box.W)*3/5 || joined && overlap >= 0 {
				last.outlines, last.box = append(last.outlines, glyph.outlines...), last.box.Union(glyph.box)
				continue
			}
		}
		clusters = append(clusters, glyph)
	}
	return clusters
}

// draw paints a letter with strokes fat enough to hold corridors.
func (c cluster) draw() (letter, error) {
	const margin = 6
	left, top := int(math.Floor(float64(c.box.X)))-margin, int(math.Floor(float64(c.box.Y)))-margin
	var items []drawing.Item
	for _, outline := range c.outlines {
		outline.Origin = outline.Origin.Add(-drawing.Length(left), -drawing.Length(top))
		items = append(items, outline)
	}
	b, err := paint(int(c.box.W)+2*margin+2, int(c.box.H)+2*margin+2, items...)
	if err != nil {
		return letter{}, err
	}
	isEmoji, isHan := strings.Contains(c.face, "Emoji"), strings.Contains(c.face, "microhei")
	switch {
	case isEmoji:
		b = filled(fattened(b, 1, 1))
	case !isHan: // whose strokes are too close already
		b = fattened(b, 2, 0)
	}
	b, box := cropped(b)
	return letter{Bitmap: b, top: top + box.Min.Y, standsAlone: isEmoji || isHan}, nil
}

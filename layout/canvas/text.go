package canvas

import (
	"cmp"
	"sort"
	"strings"
	"unicode"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
)

// Leading is the height of a line of text, in ems.
const Leading = 1.3

// capsMiddle is how far the middle of a capital or digit is above the baseline, in ems.
const capsMiddle = 0.35

// An Align is where a line goes across its box.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// A Type is how text is set.
type Type struct {
	Size   drawing.Length
	Bold   bool
	Tight  bool // lines as close together as their accents allow, for large titles
	Align  Align
	Colour drawing.Colour // black if unset
}

func (t Type) style() fonts.Style {
	if t.Bold {
		return fonts.Bold
	}
	return fonts.Regular
}

// smallest is the size below which text is cut short instead of shrunk.
func (c *Canvas) smallest(t Type) drawing.Length { return max(c.LeastType, min(t.Size, 5*drawing.Pt)) }

func (c *Canvas) shape(text string, t Type) fonts.Line {
	line, err := c.Fonts.Shape(text, t.style())
	c.Fail(err)
	return line
}

// Width returns how wide text is on one line.
func (c *Canvas) Width(text string, t Type) drawing.Length {
	return c.shape(text, t).Width(max(t.Size, c.LeastType))
}

// Text paints one line and returns its box. The point is level with the
// middle of the capitals, and is the line's left, middle or right as t aligns it.
func (c *Canvas) Text(text string, at drawing.Point, t Type) drawing.Rect {
	t.Size = max(t.Size, c.LeastType)
	return c.set(c.shape(text, t), at, t)
}

func (c *Canvas) set(line fonts.Line, at drawing.Point, t Type) drawing.Rect {
	width := line.Width(t.Size)
	left := at.X - width*drawing.Length(t.Align)/2
	if width > 0 {
		c.Add(line.At(drawing.Point{X: left, Y: at.Y + capsMiddle*t.Size}, t.Size, cmp.Or(t.Colour, drawing.Black)))
	}
	return drawing.Rect{X: left, Y: at.Y - Leading*t.Size/2, W: width, H: Leading * t.Size}
}

func anchor(box drawing.Rect, y drawing.Length, t Type) drawing.Point {
	return drawing.Point{X: box.X + box.W*drawing.Length(t.Align)/2, Y: y}
}

// Fit paints one line halfway down a box, shrunk if need be, and returns the line's own box.
// What is too long even at the least size ends in an ellipsis.
func (c *Canvas) Fit(text string, box drawing.Rect, t Type) drawing.Rect {
	line := c.shape(text, t)
	size := min(t.Size, box.H/Leading)
	if width := line.Width(size); width > box.W {
		size *= box.W / width
	}
	if t.Size = max(size, c.smallest(t)); line.Width(t.Size) > box.W+1e-6 {
		line = c.cutShort(line.String(), box.W, t)
	}
	return c.set(line, anchor(box, box.Centre().Y, t), t)
}

// FitFirst is Fit for the first of some wordings that needs no ellipsis. If all do, it paints nothing.
func (c *Canvas) FitFirst(box drawing.Rect, t Type, wordings ...string) {
	for _, text := range wordings {
		if c.shape(text, t).Width(c.smallest(t)) <= box.W {
			c.Fit(text, box, t)
			return
		}
	}
}

// cutShort returns as much of the text as fits a width with an ellipsis after it.
func (c *Canvas) cutShort(text string, width drawing.Length, t Type) fonts.Line {
	runes := []rune(text)
	start := func(n int) fonts.Line { return c.shape(strings.TrimRight(string(runes[:n]), " ")+"…", t) }
	tooMany := sort.Search(len(runes)+1, func(n int) bool { return start(n).Width(t.Size) > width })
	if tooMany == 0 {
		return fonts.Line{}
	}
	return start(tooMany - 1)
}

// A Block is wrapped text that is ready to paint.
type Block struct {
	lines []fonts.Line
	t     Type
	// Cut is set if the end of the text had to be left out.
	Cut bool
}

// spacing returns the distance from one line to the next.
func (b Block) spacing() drawing.Length {
	if !b.t.Tight {
		return Leading * b.t.Size
	}
	ems := drawing.Length(1.12)
	for i := 1; i < len(b.lines); i++ {
		ems = max(ems, b.lines[i-1].Descent(1)+b.lines[i].Ascent(1)+0.08)
	}
	return ems * b.t.Size
}

// Height returns the height of all the lines.
func (b Block) Height() drawing.Length {
	if len(b.lines) == 0 {
		return 0
	}
	return drawing.Length(len(b.lines)-1)*b.spacing() + Leading*b.t.Size
}

// Wrap breaks text into lines for a box, at the largest size up to t's that
// fits and splits no word. What is too long even at the least size ends in an ellipsis.
func (c *Canvas) Wrap(text string, box drawing.Size, t Type) Block {
	const step = 0.94
	smallest := c.smallest(t)
	t.Size = min(t.Size, box.H/Leading)
	if !strings.Contains(text, "\n") && text != "" && t.Size >= smallest {
		if line := c.shape(text, t); line.Width(t.Size) <= box.W {
			return Block{lines: []fonts.Line{line}, t: t}
		}
	}
	for word := range strings.FieldsFuncSeq(text, partsWords) {
		// A run that would need far smaller type is no word, and is better split.
		if width := c.shape(word, t).Width(t.Size); width > box.W && width < 4*box.W {
			t.Size *= 0.999 * box.W / width
		}
	}
	for t.Size = max(t.Size, smallest); ; t.Size = max(step*t.Size, smallest) {
		lines, err := c.Fonts.Wrap(text, t.style(), t.Size, box.W)
		c.Fail(err)
		block := Block{lines: lines, t: t}
		if block.Height() <= box.H+1e-6 || len(lines) <= 1 {
			return block
		}
		if t.Size == smallest {
			kept := max(int(box.H/(Leading*t.Size)+1e-6), 1)
			lines[kept-1] = c.cutShort(lines[kept-1].String(), box.W, t)
			block.lines, block.Cut = lines[:kept], true
			return block
		}
	}
}

// partsWords reports whether a line may break at a character: a space, a
// hyphen, or a letter of Chinese or Japanese. Thai has no spaces either, but its words must not be split.
func partsWords(r rune) bool {
	return r == ' ' || r == '\n' || r == '-' || r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.So)
}

// Block paints wrapped text from the top of a box, and returns the part of the box that it took.
func (c *Canvas) Block(b Block, box drawing.Rect) drawing.Rect {
	spacing := b.spacing()
	for i, line := range b.lines {
		c.set(line, anchor(box, box.Y+drawing.Length(i)*spacing+Leading*b.t.Size/2, b.t), b.t)
	}
	box.H = b.Height()
	return box
}

// Paragraph wraps text to fit a box, paints it from the top, and returns the part of the box that it took.
func (c *Canvas) Paragraph(text string, box drawing.Rect, t Type) drawing.Rect {
	return c.Block(c.Wrap(text, box.Size(), t), box)
}

// Balance is Wrap with lines of about equal length.
func (c *Canvas) Balance(text string, box drawing.Size, t Type) Block {
	block := c.Wrap(text, box, t)
	for width := 0.93 * box.W; len(block.lines) > 1 && !block.Cut && width > box.W/2; width *= 0.93 {
		narrower := c.Wrap(text, drawing.Size{W: width, H: block.Height() + 1e-3}, block.t)
		if narrower.t.Size < block.t.Size || narrower.Cut {
			break
		}
		block = narrower
	}
	return block
}

// Heading is Paragraph for text that sits halfway down its box, in lines of about equal length.
func (c *Canvas) Heading(text string, box drawing.Rect, t Type) drawing.Rect {
	block := c.Balance(text, box.Size(), t)
	box.Y += (box.H - block.Height()) / 2
	return c.Block(block, box)
}

// Pictogram paints an emoji as large as fits in the middle of a box. An empty one paints nothing.
func (c *Canvas) Pictogram(emoji string, box drawing.Rect, ink drawing.Colour) {
	if emoji == "" {
		return
	}
	picture, err := c.Fonts.Pictogram(emoji)
	if err != nil {
		c.Fail(err)
		return
	}
	low, high := picture.Min, picture.Max
	unit := min(box.W/drawing.Length(high.X-low.X), box.H/drawing.Length(high.Y-low.Y))
	origin := box.Centre().Add(-unit*drawing.Length(low.X+high.X)/2, -unit*drawing.Length(low.Y+high.Y)/2)
	c.Add(drawing.Shape{Path: picture.Path, Origin: origin, Unit: unit, Style: Fill(ink), Shared: true})
}

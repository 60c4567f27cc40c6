package silhouette

import (
	"image"
	"slices"
	"sort"

	"github.com/mazebook/mazebook/generators"
)

// A Setting is the room that a text has, in cells.
type Setting struct {
	Columns, Rows int
	// Gap keeps letters from touching.
	Gap int
	// BreakWords lets a line end inside a word that is not long.
	BreakWords bool
}

// A scale is hundredths of a cell to the em.
type scale struct{ across, down int }

// cells rounds a length in pixels to whole cells.
func cells(pixels, scale int) int {
	if pixels < 0 {
		return -cells(-pixels, scale)
	}
	return int((int64(pixels)*int64(scale) + 100*em/2) / (100 * em))
}

// Set draws the text as large as fits. Every letter starts and ends on a
// whole cell, which keeps strokes even when they are only two cells wide.
// It also returns how thick strokes are, in hundredths of a cell.
func (t *Text) Set(s Setting) (b *generators.Bitmap, stroke int) {
	var best []image.Rectangle
	bestMerit, lineCount := 0, len(t.letters)+1
	for width := em / 4; lineCount > 1; width += em / 8 {
		lines := t.wrap(width, s.BreakWords)
		if len(lines) == lineCount {
			continue
		}
		lineCount = len(lines)
		// One more line must make the letters a good deal larger.
		size := t.largestScale(lines, s)
		if merit := (3*size.across + size.down) * 100 / (7 + lineCount); merit >= bestMerit {
			best, _ = t.place(lines, s, size)
			bestMerit, stroke = merit, t.stroke(size)
		}
	}
	fine := max(1, min(4, 2000/max(s.Columns, s.Rows, 1))) // pixels to a cell
	b = &generators.Bitmap{Width: max(s.Columns, 1) * fine, Height: max(s.Rows, 1) * fine, Letters: len(t.letters)}
	b.Pixels = make([]byte, b.Width*b.Height)
	for i, box := range best {
		l, box := t.letters[i], image.Rectangle{Min: box.Min.Mul(fine), Max: box.Max.Mul(fine)}
		seen := box.Intersect(image.Rect(0, 0, b.Width, b.Height))
		for y := seen.Min.Y; y < seen.Max.Y; y++ {
			for x := seen.Min.X; x < seen.Max.X; x++ {
				b.Pixels[y*b.Width+x] = byte(i+1) * l.At((2*(x-box.Min.X)+1)*l.Width/(2*box.Dx()), (2*(y-box.Min.Y)+1)*l.Height/(2*box.Dy()))
			}
		}
	}
	return b, stroke
}

// stroke returns the mean thickness of the letters' strokes, which is twice their area over their outline.
func (t *Text) stroke(size scale) int {
	outline := int64(t.levelEdges)*int64(size.across) + int64(t.uprightEdges)*int64(size.down)
	return int(2 * int64(t.area) * int64(size.across) * int64(size.down) / max(outline*em, 1))
}

// MayBreakWords reports whether the text is long enough to be read with its words broken.
func (t *Text) MayBreakWords() bool { return len(t.letters) > 5 }

// wordSpace is what a space adds to the gap between letters, in pixels.
const wordSpace = em / 4

// wrap breaks the letters into lines of about a width, in pixels.
func (t *Text) wrap(width int, breakWords bool) (lines [][]letter) {
	const longWord = 10
	lengthOf := func(letters []letter) (length int) {
		for _, l := range letters {
			length += l.Width + em/10
		}
		return length
	}
	used := 0
	for rest := t.letters; len(rest) > 0; {
		word := rest
		if end := slices.IndexFunc(rest[1:], func(l letter) bool { return l.startsWord || l.standsAlone }); end >= 0 {
			word = rest[:end+1]
		}
		rest = rest[len(word):]
		if len(lines) == 0 || used+lengthOf(word) > width {
			lines, used = append(lines, nil), 0
		}
		for _, l := range word {
			if (breakWords || len(word) >= longWord) && used > 0 && used+l.Width+em/10 > width {
				lines, used = append(lines, nil), 0
			}
			lines[len(lines)-1] = append(lines[len(lines)-1], l)
			used += l.Width + em/10
		}
	}
	return lines
}

// largestScale makes letters tall rather than wide, since pages are, and since that keeps their bowls open.
func (t *Text) largestScale(lines [][]letter, s Setting) scale {
	sizeAt := func(n int) image.Point {
		_, size := t.place(lines, s, scale{n, n})
		return size
	}
	most := min(400*max(s.Columns, s.Rows), 400_000)
	across := sort.Search(most, func(n int) bool { return sizeAt(n+1).X > s.Columns })
	down := sort.Search(most, func(n int) bool { return sizeAt(n+1).Y > s.Rows })
	tallestPercent := 210
	if slices.ContainsFunc(t.letters, func(l letter) bool { return l.standsAlone }) {
		tallestPercent = 165 // square characters are known by their proportions
	}
	return scale{min(across, down*6/5), min(down, across*tallestPercent/100)}
}

// place returns the box of each letter, with every line centred, and the size of them all.
func (t *Text) place(lines [][]letter, s Setting, size scale) (boxes []image.Rectangle, all image.Point) {
	gap := max(s.Gap, cells(em/8, size.across))
	// The bridge from the end of one line to the start of the next runs between them.
	lineGap := 2*s.Gap + 1
	for _, line := range lines {
		first, x := len(boxes), 0
		var whole image.Rectangle
		for i, l := range line {
			if l.startsWord && i > 0 {
				x += cells(wordSpace, size.across)
			}
			top := cells(l.top, size.down)
			box := image.Rect(x, top, x+max(cells(l.Width, size.across), 1), max(cells(l.top+l.Height, size.down), top+1))
			boxes, whole, x = append(boxes, box), whole.Union(box), box.Max.X+gap
		}
		if first > 0 {
			all.Y += lineGap
		}
		for i, box := range boxes[first:] {
			if t.rightToLeft {
				box = box.Add(image.Pt(whole.Dx()-box.Max.X-box.Min.X, 0))
			}
			boxes[first+i] = box.Add(image.Pt((s.Columns-whole.Dx())/2, all.Y-whole.Min.Y))
		}
		all = image.Pt(max(all.X, whole.Dx()), all.Y+whole.Dy())
	}
	for i := range boxes {
		boxes[i] = boxes[i].Add(image.Pt(0, (s.Rows-all.Y)/2))
	}
	return boxes, all
}

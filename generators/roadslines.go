package generators

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	// lineRows is the step from one line of text to the next: its own rows, and one for the road back.
	lineRows = wordBottom - wordTop + 2
	// shortWord is the width of a word that is never broken, about seven letters.
	shortWord = 28
)

// roadCapitals returns a text in capitals, without accents or apostrophes.
func roadCapitals(text string) string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || strings.ContainsRune("'’ʻ", r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, norm.NFD.String(text))
	// These have no accent that Unicode takes off.
	return strings.NewReplacer("ß", "SS", "ẞ", "SS", "Æ", "AE", "Œ", "OE", "Ø", "O", "Ł", "L", "Đ", "D", "Ð", "D", "Ħ", "H", "Þ", "TH").Replace(plain)
}

// wrapRoadText breaks capitals into lines of at most a width, where it can:
// at spaces and hyphens, or else within a long word.
func wrapRoadText(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		gap := " "
		for part := range strings.SplitAfterSeq(word, "-") {
			if last := len(lines) - 1; last >= 0 && lineWidth(lines[last]+gap+part) <= width {
				lines[last] += gap + part
			} else if part != "" {
				lines = append(lines, breakWord(part, width)...)
			}
			gap = ""
		}
	}
	return lines
}

// breakWord cuts a word into as few even pieces as will fit a width.
func breakWord(word string, width int) []string {
	const mostPieces = 3
	pieces, letters := []string{word}, []rune(word)
	isWide := func(piece string) bool { return lineWidth(piece) > width }
	for count := 2; count <= mostPieces && lineWidth(word) > shortWord && slices.ContainsFunc(pieces, isWide); count++ {
		pieces = nil
		for i := range count {
			pieces = append(pieces, string(letters[i*len(letters)/count:(i+1)*len(letters)/count]))
		}
	}
	return pieces
}

func lineWidth(text string) int {
	line, _ := spellLine(text) // a letter that roads lack is reported when the line is set
	return line.width
}

// stackLines centres lines one under another, with a road from the end of each back to the start of the next.
func stackLines(lines []roadWord) (word roadWord) {
	for _, line := range lines {
		word.width = max(word.width, line.width)
	}
	for i, line := range lines {
		left, top := (word.width-line.width)/2, i*lineRows
		if back := top + wordTop - 1; i > 0 {
			word.roads = append(word.roads, []penPoint{
				tiePoint(word.outColumn, word.outRow), tiePoint(word.outColumn, back), tiePoint(left, back), tiePoint(left, top+line.inRow)})
		} else {
			word.inColumn, word.inRow = left, line.inRow
		}
		for _, road := range line.roads {
			for j, p := range road {
				road[j] = penPoint{p.column + left, p.row + top, p.x + 10*left, p.y + 10*top, p.tie}
			}
		}
		word.roads = append(word.roads, line.roads...)
		word.outColumn, word.outRow, word.bottom = left+line.width, top+line.outRow, top+wordBottom
	}
	return word
}

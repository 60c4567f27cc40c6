package generators

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// AlphabetLength is how many letters the alphabet has.
const AlphabetLength = len(smallLetters)

const smallLetters = "abcdefghijklmnopqrstuvwxyz"

// mistaken lists, for each letter from a to z, those that look or sound like it.
var mistaken = [AlphabetLength]string{
	"eou", "dp", "kse", "bpt", "aic", "vt", "jqk", "nb", "eyj", "gi", "cg", "rt", "nw",
	"mhu", "aue", "bqd", "pgk", "nwl", "zc", "df", "ona", "fwu", "vm", "ksz", "iev", "sx",
}

// A spelling is the series of a spelling maze: letters that start again after the last.
type spelling []string

func generateSpelling(spec Spec, random *rand.Rand) (*maze.Maze, error) {
	if spec.Input != nil && spec.Input.Words != nil {
		return generateWords(spec, random)
	}
	l, err := planLesson(spec, syllabus{labels: func(least, wanted int) int { return max(least, wanted) }}, random)
	if err != nil {
		return nil, err
	}
	alphabet := strings.ToUpper(smallLetters)
	if spec.Lesson.Lower > 0 {
		alphabet = smallLetters
	}
	letters, step := spelling(strings.Split(alphabet, "")), 1
	place := (spec.Lesson.From.Int()%AlphabetLength + AlphabetLength) % AlphabetLength
	if spec.Lesson.Step.Int() < 0 {
		slices.Reverse(letters)
		place, step = AlphabetLength-1-place, -1
	}
	last := l.labelSeries(letters, letters.at(place), random)
	l.Series = maze.Series{First: letters[place], Last: last.text, Step: step, Repeats: place+len(l.route) > AlphabetLength}
	return l.Maze, nil
}

// generateWords spells whole words from a list, in its order. A list that is
// too long for one maze is entered at a random word, and a short one repeats.
func generateWords(spec Spec, random *rand.Rand) (*maze.Maze, error) {
	words := spec.Input.Words
	if err := CheckWords(words); err != nil {
		return nil, err
	}
	split, total := make([][]string, len(words)), 0
	for i, word := range words {
		split[i] = Letters(word)
		total += len(split[i])
	}
	var first, count int
	l, err := planLesson(spec, syllabus{exact: true, labels: func(least, wanted int) (labels int) {
		first = 0
		if total > wanted {
			first = random.IntN(len(words))
		}
		for count = 0; ; count++ {
			next := len(split[(first+count)%len(words)])
			if count > 0 && labels >= least && labels+next > wanted {
				return labels
			}
			labels += next
		}
	}}, random)
	if err != nil {
		return nil, err
	}
	letters := spelling(slices.Concat(slices.Concat(split[first:], split[:first])...))
	last := l.labelSeries(letters, letters.at(0), random)
	l.Series = maze.Series{
		First: letters[0], Last: last.text, Repeats: count > len(words),
		Words: slices.Concat(words[first:], words[:first])[:min(count, len(words))],
	}
	return l.Maze, nil
}

// maxLetters is the most letters in a word of a spelling list.
const maxLetters = 40

// CheckWords reports whether a spelling list can make mazes.
func CheckWords(words []string) error {
	if len(words) == 0 || len(words) > maze.MaxWords {
		return fault.In("words", "the spelling list has %d words; give 1 to %d", len(words), maze.MaxWords)
	}
	var all []string
	for _, word := range words {
		if len(word) > maze.MaxWordBytes || len(Letters(word)) == 0 || len(Letters(word)) > maxLetters {
			return fault.In("words", "the word %.40q is empty or too long; give words of 1 to %d letters, with commas between them", word, maxLetters)
		}
		all = append(all, Letters(word)...)
	}
	if !slices.ContainsFunc(all, func(letter string) bool { return !strings.EqualFold(letter, all[0]) }) {
		return fault.In("words", "the spelling list has no letter but %q, so no turning could be wrong; add another word", all[0])
	}
	return nil
}

// Letters splits a word into what a reader takes for its letters, and leaves out any spaces.
func Letters(word string) []string {
	var letters []string
	var text segmenter.Segmenter
	text.Init([]rune(word))
	for graphemes := text.GraphemeIterator(); graphemes.Next(); {
		if letter := graphemes.Grapheme().Text; unicode.IsGraphic(letter[0]) && !unicode.IsSpace(letter[0]) {
			letters = append(letters, string(letter))
		}
	}
	return letters
}

func (s spelling) at(place int) term { return term{s[place%len(s)], place % len(s)} }

func (s spelling) after(t term) term { return s.at(t.place + 1) }

func (s spelling) slips(right term, random *rand.Rand) []term {
	// A letter skipped, or one that looks or sounds like the right one.
	slips := []term{s.after(right)}
	small := strings.ToLower(right.text)
	if i := strings.Index(smallLetters, small); i >= 0 {
		for _, other := range mistaken[i] {
			if small != right.text {
				other = unicode.ToUpper(other)
			}
			slip := term{string(other), slices.Index(s, string(other))}
			if slip.place < 0 {
				slip.place = random.IntN(len(s))
			}
			slips = append(slips, slip)
		}
	}
	shuffled(slips, random)
	for ahead := 2; ahead <= len(s); ahead++ {
		slips = append(slips, s.at(right.place+ahead))
	}
	return slips
}

package roster

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mazebook/mazebook/internal/fault"
)

const maxLineBytes = 64 << 10

func readText(data []byte, encodingName string) (table, error) {
	text, err := decode(data, encodingName)
	if err != nil {
		return table{}, err
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\x1a", "").Replace(text)
	for line := range strings.Lines(text) {
		if len(line) > maxLineBytes {
			return table{}, fault.In("roster", "the class list has a line of more than %d kB; write one name on each line", maxLineBytes>>10)
		}
	}

	// Excel's "sep=;" line is blanked, not cut, so that rows keep their numbers.
	first, rest, _ := strings.Cut(text, "\n")
	if strings.HasPrefix(strings.ToLower(strings.TrimLeft(first, `"`)), "sep=") {
		text = "\n" + rest
	}
	t, err := split(text, chooseSeparator(text), maxRows+1)
	if t.commas {
		rejoinNames(t.rows)
	}
	splitLevels(t.rows)
	return t, cmp.Or(err, splitTrailingLevels(t.rows))
}

func decode(data []byte, name string) (string, error) {
	fallback := encoding.Nop
	if name != "" {
		var err error
		if fallback, err = htmlindex.Get(name); err != nil {
			return "", fault.In("encoding", "%q is no known encoding; %s", name,
				fault.Suggest(name, []string{"windows-1252", "windows-1250", "windows-1251", "macintosh", "gbk", "big5", "shift_jis", "euc-kr", "utf-16le"}))
		}
	}
	text, _, err := transform.String(unicode.BOMOverride(fallback.NewDecoder()), string(data))
	if err != nil || strings.ContainsRune(text, utf8.RuneError) || strings.ContainsRune(text, 0) {
		if name == "" {
			name = "UTF-8"
		}
		return "", fault.In("encoding", "the class list's encoding is not %s; name it with --encoding "+
			`(windows-1252 for western Europe, gbk for Chinese), or save the file as "CSV UTF-8"`, name)
	}
	return text, nil
}

// chooseSeparator prefers the separator that reveals the best header, and then the one that splits most rows.
func chooseSeparator(text string) rune {
	best, bestScore := ',', 0
	for _, separator := range "\t;,，、|" {
		// A separator that upsets the quoting is judged on the rows before the fault.
		sample, _ := split(text, separator, headerSearch)
		_, score := findHeader(sample.rows)
		score *= headerSearch + 1
		for _, r := range sample.rows {
			if len(r.cells) > 1 {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

// split reads up to limit rows.
func split(text string, separator rune, limit int) (table, error) {
	t := table{commas: separator == ','}
	newReader := func(text string, lazy bool) *csv.Reader {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, lazy
		return reader
	}
	reader := newReader(text, false)
	for len(t.rows) < limit {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		var number int
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			// A nickname in quotes is harmless, but an open quote would swallow the pupils after it.
			line := text[start:reader.InputOffset()]
			if bad.Line != bad.StartLine || errors.Is(bad, csv.ErrQuote) && strings.Count(line, `"`)%2 == 1 {
				return t, fault.In("roster", "row %d of the class list opens a quotation mark and does not close it; remove or close it", bad.StartLine)
			}
			number = bad.StartLine
			cells, err = newReader(line, true).Read()
		} else if err == nil {
			number, _ = reader.FieldPos(0)
		}
		if err == nil {
			err = t.add(number, cells)
		}
		if err != nil {
			return t, err
		}
	}
	return t, nil
}

// splitLevels gives the level in a line such as "Ada: 3" or "Ada - hard" a cell of its own.
func splitLevels(rows []row) {
	for i, r := range rows {
		for _, mark := range []string{":", "：", " - ", " – ", ","} {
			name, level, _ := strings.Cut(r.cell(0), mark)
			if len(r.cells) == 1 && isLevel(tidy(level)) && isName(unlisted(name)) && !isSystemRow(name) && !isTitle(row{cells: []string{name}}) {
				rows[i].cells = []string{name, level}
				break
			}
		}
	}
}

var trailingMark = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(.*?\S)(?: ((?:level |lvl )?\d+)| ?[(（]([^()]+)[)）])$`)
})

// splitTrailingLevels does the same for "Ada 3" and "Tom (hard)", unless the
// numbers are part of the names: some are no levels, or all only tell namesakes apart.
func splitTrailingLevels(rows []row) error {
	type marked struct {
		row         int
		name, level string
	}
	var found []marked
	namesakes, counting := map[string]int{}, true
	for i, r := range rows {
		name := unlisted(r.cell(0))
		if match := trailingMark().FindStringSubmatch(name); match != nil && len(r.cells) == 1 && !isTitle(r) && !isSystemRow(name) {
			name = match[1]
			if level := match[2] + match[3]; isLevel(level) && isName(name) && classify(name).role == unknown {
				found = append(found, marked{i, name, level})
				counting = counting && level == strconv.Itoa(len(found))
			} else if match[2] != "" {
				return nil
			}
		}
		namesakes[name]++
	}
	if !slices.ContainsFunc(found, func(m marked) bool { return namesakes[m.name] == 1 }) {
		return nil
	}
	if counting && len(found) > 2 {
		return fault.In("roster", "from row %d of the class list, the names end in 1, 2, 3, which could be levels or a numbering; "+
			`put a comma before each level ("%s, 1"), or take the numbers out`, rows[found[0].row].number, found[0].name)
	}
	for _, m := range found {
		rows[m.row].cells = []string{m.name, m.level}
	}
	return nil
}

// rejoinNames puts an unquoted "Last, First" back into one cell. The space
// after the comma tells it from two columns, unless a header says that there are two.
func rejoinNames(rows []row) {
	width, from := 0, 0
	if header, _ := findHeader(rows); header >= 0 && len(rows[header].cells) > 1 {
		width, from = len(rows[header].cells), header+1
	}
	for i := from; i < len(rows); i++ {
		r := &rows[i]
		for at := 1; at < len(r.cells) && len(r.cells) > width; at++ {
			if !strings.HasPrefix(r.cells[at], " ") || !isName(unlisted(r.cell(at-1))) || !isName(r.cell(at)) {
				continue
			}
			end := at + 1
			if isSuffix(r.cell(end)) {
				end++
			}
			r.cells = slices.Replace(r.cells, at-1, end, strings.Join(r.cells[at-1:end], ","))
			break
		}
	}
}

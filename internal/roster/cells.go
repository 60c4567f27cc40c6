package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// tidy removes what a reader does not see in a cell, and the wrapping that spreadsheets put around text.
func tidy(cell string) string {
	// No name is this long, and the cut bounds the work on a cell of notes.
	const longest = 8 * maxNameLength
	if cell = strings.TrimSpace(cell); len(cell) > longest {
		cell = strings.ToValidUTF8(cell[:longest], "")
	}
	if !strings.ContainsFunc(cell, func(r rune) bool { return r <= '"' || r > '~' }) {
		return cell
	}
	cell = strings.Map(func(r rune) rune {
		if strings.ContainsRune("\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff", r) {
			return -1
		}
		return r
	}, cell)
	cell = norm.NFC.String(strings.Join(strings.Fields(cell), " "))
	if inner, ok := strings.CutPrefix(strings.TrimPrefix(cell, "="), `"`); ok && strings.Index(inner, `"`) == len(inner)-1 {
		return strings.TrimSpace(strings.TrimSuffix(inner, `"`))
	}
	return cell
}

var listMarks = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\(?\d+ ?[.)、．-] ?|\d+ |[-*–] |[•·▪◦☐] ?)| ?<[^<>]*@[^<>]*>$`)
})

// unlisted strips a list's number or bullet from a name, and the address from "Name <address>".
func unlisted(name string) string { return listMarks().ReplaceAllString(name, "") }

func hasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

// isName tells words from numbers, codes, addresses and levels.
func isName(cell string) bool {
	return hasLetter(cell) && !strings.ContainsAny(cell, "0123456789@") && !isLevel(cell)
}

func isSuffix(part string) bool {
	return slices.Contains([]string{"jr", "sr", "jnr", "snr", "ii", "iii", "iv"}, key(part))
}

// naturalOrder turns "Last, First" around. Where the header says that the family
// name comes first, it also does so without a comma, if the two can be told apart.
func naturalOrder(name string, surnameFirst bool) string {
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == ',' || r == '，' })
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	switch {
	case len(parts) == 1 && surnameFirst:
		all := strings.Fields(parts[0])
		capitals := slices.IndexFunc(all, func(word string) bool { return word != strings.ToUpper(word) })
		if len(all) == 2 {
			return joinName(all[1], all[0])
		} else if capitals > 0 {
			return joinName(strings.Join(all[capitals:], " "), strings.Join(all[:capitals], " "))
		}
		return parts[0]
	case len(parts) == 1:
		return parts[0]
	case len(parts) == 2 && !isSuffix(parts[1]):
		return joinName(parts[1], parts[0])
	case len(parts) == 3 && isSuffix(parts[2]):
		return joinName(parts[1], parts[0]) + " " + parts[2]
	case len(parts) == 3 && isSuffix(parts[1]):
		return joinName(parts[2], parts[0]) + " " + parts[1]
	}
	return name
}

// joinName puts the given name first, except in Chinese, Japanese and Korean script.
func joinName(given, family string) string {
	if strings.ContainsFunc(given+family, func(r rune) bool {
		return !unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
	}) {
		return given + " " + family
	}
	return family + given
}

var levelNames = []string{"starter", "easy", "medium", "hard", "expert"}

// translatedLevels are the words for levels in the other languages of headers.
var translatedLevels = map[string]string{
	"leicht": "easy", "einfach": "easy", "facile": "easy", "fácil": "easy", "简单": "easy", "容易": "easy",
	"mittel": "medium", "moyen": "medium", "medio": "medium", "中等": "medium",
	"schwer": "hard", "schwierig": "hard", "difficile": "hard", "difícil": "hard", "困难": "hard",
}

var levelShape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:level|lvl|stufe|niveau|nivel)? ?0*(10|[1-9])(?:[.,]0+)?(?: ?[-–] ?(10|[1-9]))? ?级?$`)
})

// parseLevel returns a level as --level spells it. A blank or a dash is no level, and no fault.
func parseLevel(cell string) (level string, ok bool) {
	cell = strings.ToLower(width.Fold.String(cell))
	if slices.Contains([]string{"", "-", "–", "—", "n/a", "#n/a", "na", "none", "null"}, cell) {
		return "", true
	}
	if slices.Contains(levelNames, cell) {
		return cell, true
	}
	if level, ok := translatedLevels[cell]; ok {
		return level, true
	}
	match := levelShape().FindStringSubmatch(cell)
	if match == nil {
		return "", false
	}
	if match[2] == "" {
		return match[1], true
	}
	low, _ := strconv.Atoi(match[1])
	high, _ := strconv.Atoi(match[2])
	return match[1] + "-" + match[2], low <= high
}

func isLevel(cell string) bool {
	level, ok := parseLevel(cell)
	return ok && level != ""
}

// quote shows a cell in a message, cut short if it is long.
func quote(cell string) string {
	const longest = 40
	if runes := []rune(cell); len(runes) > longest {
		cell = string(runes[:longest]) + "…"
	}
	return strconv.Quote(cell)
}

func quoteAll(cells []string) string {
	quoted := make([]string, len(cells))
	for i, cell := range cells {
		quoted[i] = quote(cell)
	}
	return strings.Join(quoted, ", ")
}

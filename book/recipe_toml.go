package book

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mazebook/mazebook/internal/fault"
)

// MaxRecipeBytes is the size of the largest recipe file.
const MaxRecipeBytes = 256 << 10

// The keys of a recipe that are not settings.
const (
	sectionKey = "section"
	labelsKey  = "labels"
)

// ParseRecipe reads a recipe in TOML. Errors give the file's name and the line.
func ParseRecipe(name string, file []byte) (Recipe, error) {
	if len(file) > MaxRecipeBytes {
		return Recipe{}, fault.Errorf("%s is too large for a recipe; the limit is %d KB", name, MaxRecipeBytes>>10)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || !utf8.Valid(text) {
		return Recipe{}, fault.Errorf("%s is not UTF-8 text; if it is a recipe, save it again with the encoding UTF-8", name)
	}
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	var table map[string]any
	if err := toml.Unmarshal(text, &table); err != nil {
		return Recipe{}, syntaxError(name, text, err)
	}
	recipe, place, err := recipeFromTable(table)
	if err != nil {
		return Recipe{}, fmt.Errorf("%s, line %d: %w", name, lineOf(text, place), err)
	}
	return recipe, nil
}

func syntaxError(name string, text []byte, err error) error {
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	decoding, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return fault.Errorf("%s: %s", name, cause)
	}
	number, _ := decoding.Position()
	lines := strings.Split(string(text), "\n")
	line := strings.TrimSpace(lines[min(number, len(lines))-1])
	switch {
	case strings.ContainsAny(line, smartQuotes):
		cause = `it has smart quotes, as a word processor makes; type straight quotes (") in their place`
	case strings.ContainsAny(line, "\u00a0\u202f\u3000"):
		cause = "it has a no-break or wide space, as a word processor makes; type an ordinary space in its place"
	case strings.Contains(cause, "already"):
		cause += "; keep one, or start each section with [[section]]"
	case strings.Contains(line, `\`):
		cause += `; put a path with \ in it between single quotes`
	default:
		cause += `; write each setting as key = value, with text in quotes, as in level = "2-6"`
	}
	return fault.Errorf("%s, line %d (%.60s): %s", name, number, line, cause)
}

// A keyPlace finds a key in a recipe's text.
type keyPlace struct {
	table string // empty at the top
	nth   int    // which table of that name, from 0
	key   string
}

// recipeFromTable reads a recipe that was decoded from TOML or JSON. On
// failure it also says which key is to blame.
func recipeFromTable(table map[string]any) (Recipe, keyPlace, error) {
	var r Recipe
	if key, err := repeatedKey(table); err != nil {
		return r, keyPlace{key: key}, err
	}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		place := keyPlace{table: key}
		var err error
		switch value := table[key]; plainName(key) {
		case sectionKey:
			err = r.readSections(value, &place)
		case labelsKey:
			err = readTable(value, &place, func(key string, values ...string) error {
				return r.setLabel(key, strings.Join(values, " "))
			})
		default:
			if _, unknown := lookUp(key); unknown != nil && isTable(value) {
				return r, place, fault.Errorf("there is no table called %.60q; %s", key, fault.Suggest(key, []string{sectionKey, labelsKey}))
			}
			place = keyPlace{}
			err = readTable(map[string]any{key: value}, &place, r.Set)
		}
		if err != nil {
			return r, place, err
		}
	}
	return r, keyPlace{}, nil
}

// repeatedKey refuses two spellings of one key, which TOML takes for two keys.
func repeatedKey(table map[string]any) (string, error) {
	seen := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if other, repeated := seen[plainName(key)]; repeated {
			return key, fault.Errorf("%.60s and %.60s are the same key; keep one", other, key)
		}
		seen[plainName(key)] = key
	}
	return "", nil
}

func isTable(value any) bool {
	if list, ok := value.([]any); ok && len(list) > 0 {
		value = list[0]
	}
	_, ok := value.(map[string]any)
	return ok
}

func (r *Recipe) readSections(value any, place *keyPlace) error {
	for i, table := range asList(value) {
		var section Section
		*place = keyPlace{table: place.table, nth: i}
		if err := readTable(table, place, section.Set); err != nil {
			return err
		}
		r.Sections = append(r.Sections, section)
	}
	return nil
}

func asList(value any) []any {
	if list, ok := value.([]any); ok {
		return list
	}
	return []any{value}
}

// readTable hands each key's values, as text, to set.
func readTable(value any, place *keyPlace, set func(key string, values ...string) error) error {
	table, ok := value.(map[string]any)
	if !ok {
		return fault.Errorf("%s needs settings of its own; write it as a heading, [[section]] or [labels], with them below", place.table)
	}
	if key, err := repeatedKey(table); err != nil {
		place.key = key
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		place.key = key
		if isTable(table[key]) {
			return fault.Errorf("%.60s takes a value, not a table; write it as %.60[1]s = \"...\"", key)
		}
		var values []string
		for _, item := range asList(table[key]) {
			if number, ok := item.(float64); ok {
				item = decimal(number)
			}
			values = append(values, fmt.Sprint(item))
		}
		if err := set(key, values...); err != nil {
			return err
		}
	}
	return nil
}

// lineOf returns the line of a key or, failing that, of the table that holds it.
func lineOf(text []byte, want keyPlace) int {
	var parser unstable.Parser
	parser.Reset(text)
	var here keyPlace
	seen, line := map[string]int{}, 1
	for parser.NextExpression() {
		keys := parser.Expression().Key()
		keys.Next()
		key, keyLine := string(keys.Node().Data), parser.Shape(keys.Node().Raw).Start.Line
		if parser.Expression().Kind == unstable.KeyValue {
			here.key = key
		} else {
			here = keyPlace{table: key, nth: seen[key]}
			seen[key]++
		}
		if here == want {
			return keyLine
		}
		if key == cmp.Or(want.table, want.key) {
			line = keyLine
		}
	}
	return line
}

// tableOf returns what a *Settings or *Mazes sets, by key.
func tableOf(holder any) map[string]any {
	_, whole := holder.(*Settings)
	table := map[string]any{}
	for _, s := range declared() {
		if (whole || s.InSection) && !s.in(holder).IsZero() {
			table[s.Name] = s.in(holder).Interface()
			if values := s.values(holder); s.List && len(values) == 1 {
				table[s.Name] = values[0]
			}
		}
	}
	return table
}

// table returns the recipe in the form that recipeFromTable reads.
func (r Recipe) table() map[string]any {
	table := tableOf(&r.Settings)
	var sections []map[string]any
	for _, section := range r.Sections {
		own := tableOf(&section.Mazes)
		if section.Title != "" {
			own["title"] = section.Title
		}
		sections = append(sections, own)
	}
	if sections != nil {
		table[sectionKey] = sections
	}
	if len(r.Labels) > 0 {
		table[labelsKey] = r.Labels
	}
	return table
}

// TOML returns the recipe as a file that ParseRecipe reads.
func (r Recipe) TOML() []byte {
	file, _ := toml.Marshal(r.table()) // text, numbers and lists always marshal
	return bytes.TrimLeft(file, "\n")
}

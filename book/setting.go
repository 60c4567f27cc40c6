package book

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/mazebook/mazebook/internal/fault"
)

// The limits of a setting's value.
const (
	maxTextLength = 300 // characters, unless the setting states its own
	maxPathLength = 4096
	maxListLength = 1000
)

// A Scope says what a setting affects.
type Scope string

// The scopes.
const (
	ScopeMaze Scope = ""     // which mazes the book holds; a rebuild cannot change it
	ScopeLook Scope = "look" // how one section's mazes are drawn
	ScopePage Scope = "page" // the pages
	ScopeRun  Scope = "run"  // files and workers, which are left to the program that calls this package
)

// A Setting describes one recipe key, which is also a flag and a control of the studio.
type Setting struct {
	Name, Help, Group string
	Placeholder       string // stands for the value in usage text
	Scope             Scope
	InSection         bool // a section can have its own
	Switch            bool // it is true or false
	Number            bool // it is a number from Min to Max, or one of its Choices
	List              bool // it takes several values
	Path              bool // it names a file
	Min, Max          float64
	Kind              string // the one kind of puzzle that it applies to, if there is only one

	field string
}

// AllSettings lists every setting, in the order of their declaration.
func AllSettings() []Setting { return slices.Clone(declared()) }

var declared = sync.OnceValue(func() []Setting {
	var all []Setting
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Settings]()) {
		if !field.Anonymous {
			all = append(all, declare(field))
		}
	}
	return all
})

func declare(field reflect.StructField) Setting {
	kind := field.Type.Kind()
	if kind == reflect.Pointer {
		kind = field.Type.Elem().Kind()
	}
	s := Setting{
		Name:      cmp.Or(field.Tag.Get("key"), hyphenate(field.Name)),
		Help:      field.Tag.Get("help"),
		Group:     field.Tag.Get("group"),
		Scope:     Scope(field.Tag.Get("scope")),
		InSection: len(field.Index) > 1,
		Switch:    kind == reflect.Bool,
		Number:    kind == reflect.Int || kind == reflect.Float64,
		List:      kind == reflect.Slice,
		Path:      field.Tag.Get("path") != "",
		Kind:      field.Tag.Get("for"),
		field:     field.Name,
	}
	s.Min, _ = strconv.ParseFloat(field.Tag.Get("min"), 64) // an absent tag is zero
	s.Max, _ = strconv.ParseFloat(field.Tag.Get("max"), 64)
	switch s.Placeholder = field.Tag.Get("like"); {
	case s.Placeholder != "" || s.Switch:
	case s.Path:
		s.Placeholder = "FILE"
	case s.Number:
		s.Placeholder = "N"
	case choices[s.Name] != nil:
		s.Placeholder = "NAME"
	default:
		s.Placeholder = "TEXT"
	}
	return s
}

func hyphenate(name string) string {
	var key []rune
	for i, letter := range name {
		if i > 0 && unicode.IsUpper(letter) {
			key = append(key, '-')
		}
		key = append(key, unicode.ToLower(letter))
	}
	return string(key)
}

// plainName forgives the letter case and the separators of a key or a choice.
func plainName(typed string) string {
	plain := strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(typed, "_", " ")), "-"))
	return cmp.Or(otherSpellings[plain], plain)
}

func lookUp(name string) (Setting, error) {
	var names []string
	for _, s := range declared() {
		if s.Name == plainName(name) {
			return s, nil
		}
		names = append(names, s.Name)
	}
	return Setting{}, fault.Errorf("there is no setting called %.60q; %s", name, fault.Suggest(name, names))
}

// in returns the setting's field of a *Settings or, if InSection, a *Mazes.
func (s Setting) in(holder any) reflect.Value {
	return reflect.ValueOf(holder).Elem().FieldByName(s.field)
}

// values returns the setting as text: nothing if it is unset, and otherwise
// one value or the items of its list.
func (s Setting) values(holder any) []string {
	field := s.in(holder)
	switch {
	case field.IsZero():
		return nil
	case s.List:
		return field.Interface().([]string)
	}
	return []string{fmt.Sprint(reflect.Indirect(field))}
}

// split cuts a typed list at its commas, which only a file's name may contain.
func (s Setting) split(typed []string) []string {
	if !s.List || s.Path {
		return typed
	}
	isSeparator := func(r rune) bool { return strings.ContainsRune(",;，、\n\r", r) }
	var items []string
	for _, item := range strings.FieldsFunc(strings.Join(typed, ","), isSeparator) {
		if strings.TrimSpace(item) != "" {
			items = append(items, strings.TrimSpace(item))
		}
	}
	return items
}

// set checks typed values and stores them in their tidy form.
func (s Setting) set(holder any, typed []string) error {
	values := slices.Clone(s.split(typed))
	switch {
	case len(values) > maxListLength:
		return fault.In(s.Name, "%s has %d values; the limit is %d", s.Name, len(values), maxListLength)
	case !s.List && len(values) != 1:
		return fault.In(s.Name, "%s takes one value, not a list", s.Name)
	case len(values) == 0 && s.Name == "parts":
		values = []string{none}
	case len(values) == 0:
		return fault.In(s.Name, "%s is empty; give it a value or leave it out", s.Name)
	}
	for i := range values {
		var err error
		if values[i], err = s.tidy(values[i]); err != nil {
			return fault.In(s.Name, "%s %.60q %w", s.Name, typed[min(i, len(typed)-1)], err)
		}
	}
	field := s.in(holder)
	if s.List {
		field.Set(reflect.ValueOf(values))
		return nil
	}
	value := field
	if field.Kind() == reflect.Pointer {
		field.Set(reflect.New(field.Type().Elem()))
		value = field.Elem()
	}
	if value.Kind() == reflect.String {
		value.SetString(values[0])
		return nil
	}
	_, err := fmt.Sscan(values[0], value.Addr().Interface())
	return err
}

// tidy returns one value in its usual spelling. Its error completes a
// sentence that starts with the setting and the value.
func (s Setting) tidy(value string) (string, error) {
	limit := maxTextLength
	if s.Path {
		limit = maxPathLength
	} else if s.Max > 0 && !s.Number {
		limit = int(s.Max)
	}
	switch length := utf8.RuneCountInString(value); {
	case length > limit:
		return "", fmt.Errorf("has %d characters; the limit is %d", length, limit)
	case strings.TrimSpace(value) == "" && s.Name != "title" && s.Name != "subtitle":
		return "", errEmpty
	case s.Path:
		return value, nil
	case !utf8.ValidString(value):
		return "", errNotText
	}
	value = norm.NFC.String(strings.TrimSpace(value))
	switch {
	case tidiers[s.Name] != nil:
		return tidiers[s.Name](value)
	case choices[s.Name] != nil:
		return choose(value, s.Choices())
	case s.Switch:
		return tidySwitch(value)
	case s.Number:
		return s.tidyNumber(value)
	}
	return value, nil
}

func (s Setting) tidyNumber(value string) (string, error) {
	what, whole := "a whole number", s.Placeholder != "MM"
	if !whole {
		what = "a number of millimetres"
		value = strings.TrimSpace(strings.TrimSuffix(strings.ToLower(strings.Replace(value, ",", ".", 1)), "mm"))
	} else if s.Placeholder == "PERCENT" {
		value = strings.TrimSpace(strings.TrimSuffix(value, "%"))
	}
	number, err := strconv.ParseFloat(value, 64)
	if inRange := number >= s.Min && number <= s.Max; err != nil || !inRange || whole && number != float64(int(number)) {
		return "", fmt.Errorf("is not %s from %s to %s", what, decimal(s.Min), decimal(s.Max))
	}
	return decimal(number), nil
}

func decimal(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

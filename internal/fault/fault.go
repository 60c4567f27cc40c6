// Package fault marks the errors that the user, not the program, must put right.
package fault

import (
	"errors"
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// An Input error names a cause in what the user gave, and its remedy.
type Input struct {
	// Setting is the recipe key to correct, or empty when no single key is to blame.
	Setting string
	err     error
}

func (e *Input) Error() string { return e.err.Error() }
func (e *Input) Unwrap() error { return e.err }

// Errorf returns an Input error, formatted as by fmt.Errorf.
func Errorf(format string, args ...any) error { return In("", format, args...) }

// In returns an Input error that blames the named setting.
func In(setting, format string, args ...any) error {
	return &Input{Setting: setting, err: fmt.Errorf(format, args...)}
}

// Is reports whether err is or wraps an Input error.
func Is(err error) bool {
	_, ok := errors.AsType[*Input](err)
	return ok
}

// Suggest ends a message about an unknown word: with the nearest choice if
// one is near, and otherwise with the choices.
func Suggest(word string, choices []string) string {
	const longestWord, mostListed = 64, 16
	nearest, distance := "", min(len(word)/3+2, 4)
	if len(word) <= longestWord {
		for _, choice := range choices {
			if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(choice)); d < distance && d < len(choice) {
				nearest, distance = choice, d
			}
		}
	}
	switch {
	case nearest != "":
		return fmt.Sprintf("did you mean %q?", nearest)
	case len(choices) > mostListed:
		return "choose one such as " + strings.Join(choices[:mostListed], ", ")
	}
	return "choose one of " + strings.Join(choices, ", ")
}

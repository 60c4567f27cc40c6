package book

import (
	"errors"
	"strings"
)

// tidyISBN checks an ISBN of 13 or 10 digits, and keeps its hyphens.
func tidyISBN(value string) (string, error) {
	value = strings.ToUpper(squeezed(strings.Join(strings.Fields(value), "-")))
	for _, prefix := range []string{"ISBN-13:", "ISBN-10:", "ISBN:", "ISBN"} {
		value = strings.TrimLeft(strings.TrimPrefix(value, prefix), "-")
	}
	digits := strings.ReplaceAll(value, "-", "")
	numbers, sum, modulus := digits, 0, 10
	weight := func(i int) int { return 1 + 2*(i%2) }
	switch {
	case len(digits) == 10:
		numbers, modulus = strings.TrimSuffix(digits, "X"), 11
		weight = func(i int) int { return 10 - i }
	case len(digits) != 13 || !strings.HasPrefix(digits, "978") && !strings.HasPrefix(digits, "979"):
		return "", errNoISBN
	}
	if strings.Trim(numbers, "0123456789") != "" {
		return "", errNoISBN
	}
	for i, digit := range digits {
		sum += weight(i) * strings.IndexRune("0123456789X", digit)
	}
	if sum%modulus != 0 {
		return "", errors.New("does not agree with its last digit, so a digit is mistyped; copy it again")
	}
	return value, nil
}

var errNoISBN = errors.New("is not an ISBN; give its 13 digits, which start with 978 or 979, or the 10 of an old one")

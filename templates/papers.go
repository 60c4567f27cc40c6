package templates

import (
	"slices"
	"strings"
)

// A Paper is a named sheet, upright, in millimetres.
type Paper struct {
	Name          string
	Width, Height float64
}

// Papers lists the named sheets.
func Papers() []Paper {
	return []Paper{
		{"a3", 297, 420},
		{"a4", 210, 297},
		{"a5", 148, 210},
		{"letter", 215.9, 279.4},
		{"legal", 215.9, 355.6},
	}
}

// letterRegions use US Letter paper, according to the Unicode CLDR.
const letterRegions = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"

// PaperOf returns the usual paper where a locale such as "en-US" or "de_DE.UTF-8" is at home.
func PaperOf(locale string) string {
	parts := strings.FieldsFunc(locale, func(r rune) bool { return strings.ContainsRune("_-.@", r) })
	if slices.ContainsFunc(strings.Fields(letterRegions), func(region string) bool { return slices.Contains(parts, region) }) {
		return "letter"
	}
	return "a4"
}

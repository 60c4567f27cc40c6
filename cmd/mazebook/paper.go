package main

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"
)

// letterRegions use US Letter paper, according to the Unicode CLDR.
const letterRegions = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"

// localPaper returns the usual paper of the system's region.
func localPaper() string {
	// The library reads the locale of messages, which POSIX keeps apart from that of paper.
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_PAPER"), os.Getenv("LANG"))
	if name == "" {
		name, _ = locale.GetLocale()
	}
	parts := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("_-.@", r) })
	if slices.ContainsFunc(strings.Fields(letterRegions), func(region string) bool { return slices.Contains(parts, region) }) {
		return "letter"
	}
	return "a4"
}

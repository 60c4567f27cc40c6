package main

import (
	"cmp"
	"os"

	"github.com/jeandeaual/go-locale"

	"github.com/mazebook/mazebook/templates"
)

// localPaper returns the usual paper of the system's region.
func localPaper() string {
	// The library reads the locale of messages, which POSIX keeps apart from that of paper.
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_PAPER"), os.Getenv("LANG"))
	if name == "" {
		name, _ = locale.GetLocale()
	}
	return templates.PaperOf(name)
}

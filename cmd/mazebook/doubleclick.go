package main

import (
	"os"
	"runtime"

	"github.com/inconshreveable/mousetrap"
	"golang.org/x/term"
)

// defaultCommand is what to do with no arguments: whoever double-clicks the
// program wants the studio, and whoever types its name wants help.
func defaultCommand() string {
	home, _ := os.UserHomeDir()
	here, _ := os.Getwd()
	fromFinder := runtime.GOOS == "darwin" && term.IsTerminal(int(os.Stdin.Fd())) && looksOpened(os.Args[0], here, home)
	if fromFinder || mousetrap.StartedByExplorer() {
		return "serve"
	}
	return "--help"
}

// looksOpened recognises how Finder runs a program: by its whole path, in a new Terminal window in the home folder.
func looksOpened(program, here, home string) bool {
	return len(program) > 0 && program[0] == '/' && here == home
}

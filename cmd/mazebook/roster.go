package main

import (
	"bufio"
	"fmt"
	"os"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/roster"
)

type rosterCommand struct {
	File string `arg:"" name:"FILE" help:"A class list: text, CSV or .xlsx, or - for standard input."`
}

func (rosterCommand) Help() string {
	return `It prints one line a pupil: the name, a tab, and the level if there is one.

Examples:

    mazebook roster class.xlsx
    mazebook roster export.csv --encoding windows-1252
    mazebook roster marks.csv --name-column "Known as" --level-column none`
}

func (rosterCommand) takes(s book.Setting) (book.Setting, bool) {
	reads := describesClassList(s)
	s.Group = ""
	return s, reads
}

// describesClassList reports whether a setting says how to read a class list.
func describesClassList(s book.Setting) bool {
	return s.Group == "Class" && s.Scope == book.ScopeRun && !s.Path
}

func (c rosterCommand) Run(flags book.Recipe) error {
	if err := flags.Set("roster", c.File); err != nil {
		return err
	}
	class, err := readClass(flags)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	for _, pupil := range class.Pupils {
		_, _ = fmt.Fprintf(out, "%s\t%s\n", pupil.Name, pupil.Level) // Flush reports any failure.
	}
	if err := out.Flush(); err != nil {
		return err
	}
	say("%s", class.Summary)
	return nil
}

// readClass reads the recipe's class list, if it names one.
func readClass(recipe book.Recipe) (roster.List, error) {
	if recipe.Roster == "" {
		for _, s := range book.AllSettings() {
			if describesClassList(s) && recipe.Get(s.Name) != "" {
				return roster.List{}, fault.In(s.Name, "--%s applies to a class list; add --roster FILE, or leave it out", s.Name)
			}
		}
		return roster.List{}, nil
	}
	file, err := readInput("class list", recipe.Roster, roster.MaxBytes)
	if err != nil {
		return roster.List{}, err
	}
	class, err := roster.Read(file, roster.Options{
		Encoding: recipe.Encoding, NameColumn: recipe.NameColumn, LevelColumn: recipe.LevelColumn, Sheet: recipe.Worksheet,
	})
	if err != nil && recipe.Roster != standardStream {
		err = fmt.Errorf("%s: %w", recipe.Roster, err)
	}
	return class, err
}

package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/fault"
)

type mazeCommand struct {
	Code   []string `arg:"" optional:"" name:"CODE" help:"The code printed under a maze, to make that maze again."`
	Answer bool     `help:"Draw the route."`
}

func (mazeCommand) Help() string {
	return `The page is cut to the maze's size. Text and JSON go to standard output unless -o names a file.

Examples:

    mazebook maze --level 4 -o maze.png
    mazebook maze --size 20x20 --algorithm wilson --format text
    mazebook maze --grid circle --seed 7 --answer -o answer.svg
    mazebook maze --size 30x30 --count 100 --format json`
}

func (mazeCommand) takes(s book.Setting) (book.Setting, bool) {
	switch s.Name {
	case "count":
		s.Help = "With --format json, the number of mazes."
	case "output":
		s.Help = "The file to write, or - for standard output."
	case "format":
		s.Help = "pdf, svg, png, text or json. Taken from -o when that has an extension."
	case "force":
		s.Help = "" // A single maze always replaces the file that -o names.
	}
	return s, s.ForSingle()
}

func (c mazeCommand) Run(ctx context.Context, flags book.Recipe) error {
	format, err := chooseFormat(flags, "pdf", "svg", "png", "text", "json")
	if err != nil {
		return err
	}
	if flags.Count > 1 && format != "json" {
		return fault.In("count", "a %s file holds one maze; for more, give --format json or use mazebook build", format)
	}
	if format == "text" && (flags.Walls != nil || flags.Theme != nil || flags.View != "" || on(flags.Colour) || flags.Paper != "") {
		return fault.In("format", "block text has no walls, theme, view, colour or paper; leave those out, or choose another format")
	}
	options, err := bookOptions(flags)
	if err != nil {
		return err
	}
	to := fileDestination(flags, format, "maze")
	to.Force = true
	if flags.Format != "" && !to.Free {
		to.Path, to.extension = flags.Output, "" // The name may be a pipe's, and needs no extension to tell its format.
	}
	if flags.Output == "" && (format == "text" || format == "json") {
		to.Path = standardStream
	}
	if to.Path == standardStream {
		options.Progress = nil // A bar would run into the data.
	}

	var made string
	write := func(w io.Writer) error {
		return book.Singles(ctx, flags, options, func(single *book.Single) error {
			made = fmt.Sprintf("Seed: %s\n%s", single.Seed, count(flags.Count, "maze"))
			return single.Write(ctx, w, format, c.Answer)
		})
	}
	if flags.Count <= 1 {
		single, err := c.single(ctx, flags, options)
		if err != nil {
			return err
		}
		made = describe(single)
		write = func(w io.Writer) error { return single.Write(ctx, w, format, c.Answer) }
	}
	path, err := to.writeFile(ctx, write)
	if err != nil {
		return err
	}
	if progress.clear(); path != standardStream {
		say("Wrote %s", path)
	}
	say("%s", made)
	return nil
}

func (c mazeCommand) single(ctx context.Context, flags book.Recipe, options book.Options) (single *book.Single, err error) {
	if c.Code != nil {
		return book.FromCode(strings.Join(c.Code, " "), flags, options)
	}
	err = book.Singles(ctx, flags, options, func(made *book.Single) error {
		single = made
		return nil
	})
	return single, err
}

func describe(single *book.Single) string {
	lines := []string{fmt.Sprintf("Code: %s", single.Code), fmt.Sprintf("Level %d", single.Level)}
	if single.Score != nil {
		lines[1] += fmt.Sprintf(", score %s, route of %s, %s", single.Score, count(single.SolutionLength, "cell"), count(single.DeadEnds, "dead end"))
	}
	if single.Seed != "" {
		lines = slices.Insert(lines, 0, "Seed: "+single.Seed)
	}
	return strings.Join(lines, "\n")
}

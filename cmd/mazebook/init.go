package main

import (
	"cmp"
	"context"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/output"
)

type initCommand struct {
	Template string `arg:"" optional:"" name:"TEMPLATE" help:"The template to start from; workbook if none is given."`
}

func (initCommand) Help() string {
	return `Examples:

    mazebook init
    mazebook init classroom -o week-1.toml
    mazebook init paperback -o -`
}

func (initCommand) takes(s book.Setting) (book.Setting, bool) {
	s.Group, s.Help = "", map[string]string{
		"output": "The file to write, or - for standard output.",
		"force":  "Replace the file if it exists.",
	}[s.Name]
	return s, s.Help != ""
}

func (c initCommand) Run(ctx context.Context, flags book.Recipe) error {
	recipe, err := book.StarterRecipe(c.Template)
	if err != nil {
		return err
	}
	to := destination{Path: flags.Output, Force: on(flags.Force)}
	if flags.Output == "" {
		to.Path, to.Free, to.extension = cmp.Or(c.Template, "workbook"), true, ".toml"
	}
	path, err := to.writeFile(ctx, output.Bytes(recipe))
	if err == nil && path != standardStream {
		say("Wrote %s. Edit it, then run: mazebook build %[1]s", path)
	}
	return err
}

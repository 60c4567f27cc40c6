package main

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/templates"
)

type buildCommand struct {
	Recipe string `arg:"" optional:"" name:"RECIPE.toml" help:"A recipe, as mazebook init writes. Flags override it."`
}

func (buildCommand) Help() string {
	return `With no arguments, it makes the workbook template.

Examples:

    mazebook build
    mazebook build --level 3-7 --count 40 --title "Summer Mazes" -o summer.pdf
    mazebook build --template sheet --age 6 --shape heart
    mazebook build --roster class.csv --count 4 --duplex
    mazebook build --template paperback --printer kdp
    mazebook build my-book.toml --format svg -o pages`
}

func (buildCommand) takes(s book.Setting) (book.Setting, bool) { return withBookFormats(s), true }

func (c buildCommand) Run(ctx context.Context, flags book.Recipe) error {
	recipe, err := c.readRecipe(flags)
	if err != nil {
		return err
	}
	options, err := bookOptions(recipe)
	if err != nil {
		return err
	}
	class, err := readClass(recipe)
	if err != nil {
		return err
	}
	name := "workbook"
	for _, pupil := range class.Pupils {
		name, options.Pupils = "classroom", append(options.Pupils, book.Pupil(pupil))
	}
	to, err := bookDestination(recipe, cmp.Or(stemOf(c.Recipe), recipe.Template, name))
	if err != nil {
		return err
	}
	made, err := book.Build(ctx, recipe, options)
	if err != nil {
		return err
	}
	return save(ctx, made, to, options.Jobs, class.Summary)
}

// readRecipe returns the recipe with the flags applied. Its own paths start from its folder.
func (c buildCommand) readRecipe(flags book.Recipe) (book.Recipe, error) {
	if c.Recipe == "" {
		return flags, nil
	}
	if err := c.checkIsRecipe(); err != nil {
		return flags, err
	}
	file, err := readInput("recipe", c.Recipe, book.MaxRecipeBytes)
	if err != nil {
		return flags, err
	}
	recipe, err := book.ParseRecipe(c.Recipe, file)
	if err != nil {
		return flags, err
	}
	recipe.MapPaths(func(path string) string {
		if path == standardStream || filepath.IsAbs(path) {
			return path
		}
		folder, _ := filepath.Split(c.Recipe)
		return folder + path
	})
	// The two settings depend on each other, so a flag for one outranks the recipe's other.
	if _, known := formatOf(flags.Output); known {
		recipe.Format = ""
	}
	if _, known := formatOf(recipe.Output); known && flags.Format != "" {
		recipe.Output = strings.TrimSuffix(recipe.Output, filepath.Ext(recipe.Output))
	}
	return recipe.Override(flags), nil
}

// checkIsRecipe points the way when the argument belongs to a flag or to another command.
func (c buildCommand) checkIsRecipe() error {
	_, missing := os.Stat(c.Recipe)
	switch extension := strings.ToLower(filepath.Ext(c.Recipe)); {
	case extension == ".csv" || extension == ".tsv" || extension == ".xlsx":
		return fault.Errorf("%s is no recipe; for a class list, run mazebook build --roster %[1]s", c.Recipe)
	case extension == ".json" || extension == ".pdf":
		return fault.Errorf("%s is no recipe; to print a book's mazes again, run mazebook rebuild %[1]s", c.Recipe)
	case missing != nil && slices.Contains(templates.Names(), c.Recipe):
		return fault.Errorf("there is no recipe file %s; for the template, run mazebook build --template %[1]s", c.Recipe)
	}
	return nil
}

// stemOf returns a file's name without its folder and extension.
func stemOf(path string) string {
	if path == "" || path == standardStream {
		return ""
	}
	name := filepath.Base(path)
	return strings.Trim(strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".seeds"), ".")
}

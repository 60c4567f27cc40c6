package main

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/output"
)

// A destination is what -o and --format come to.
type destination struct {
	output.Target
	extension, format string
}

var extensions = map[string]string{"pdf": ".pdf", "svg": ".svg", "png": ".png", "text": ".txt", "json": ".json"}

// formatOf returns the format that a path's extension stands for.
func formatOf(path string) (format string, known bool) {
	extension := strings.ToLower(filepath.Ext(path))
	if extension == ".jsonl" || extension == ".ndjson" {
		return "json", true
	}
	for format := range extensions {
		if extension == extensions[format] || extension == "."+format {
			return format, true
		}
	}
	return "", false
}

// chooseFormat reconciles --format with the extension of -o. The first of formats is the default.
func chooseFormat(recipe book.Recipe, formats ...string) (string, error) {
	extension := filepath.Ext(recipe.Output)
	implied, known := formatOf(recipe.Output)
	if isFolder(recipe.Output) && recipe.Format != "" {
		implied, known = "", false
	}
	format := cmp.Or(recipe.Format, implied, formats[0])
	// The end of "week.2" is no extension.
	looksLikeFormat := len(extension) > 1 && unicode.IsLetter(rune(extension[1])) && !isFolder(recipe.Output)
	switch choices := strings.Join(formats, ", "); {
	case known && format != implied:
		return "", fault.In("format", "--format %s does not fit the name %s; change one of them", format, recipe.Output)
	case !known && recipe.Format == "" && looksLikeFormat:
		return "", fault.In("output", "the extension of %s names no format; change it, or give --format with one of %s", recipe.Output, choices)
	case !slices.Contains(formats, format):
		return "", fault.In("format", "%s is a format for mazebook maze alone; for a book, choose one of %s", format, choices)
	}
	return format, nil
}

// fileDestination places one file. Where -o names none, it gets a free name that starts with name.
func fileDestination(recipe book.Recipe, format, name string) destination {
	path := recipe.Output
	to := destination{output.Target{Path: path, Force: on(recipe.Force)}, extensions[format], format}
	if path == "" || isFolder(path) || os.IsPathSeparator(path[len(path)-1]) {
		to.Path, to.Free = filepath.Join(path, name), true
	} else if _, known := formatOf(path); known {
		to.extension = filepath.Ext(path)
		to.Path = strings.TrimSuffix(path, to.extension)
	}
	return to
}

func withBookFormats(s book.Setting) book.Setting {
	if s.Name == "format" {
		s.Help = "pdf, or svg for a folder of pages. Taken from -o when that has an extension."
	}
	return s
}

func bookDestination(recipe book.Recipe, name string) (destination, error) {
	format, err := chooseFormat(recipe, "pdf", "svg")
	if err != nil {
		return destination{}, err
	}
	if info, err := os.Stat(recipe.Output); recipe.Output == standardStream || err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return destination{}, fault.In("output", "a book has its seed archive beside it, so it cannot go to a pipe or a device; give -o a file's name")
	}
	to := fileDestination(recipe, format, name)
	if format == "svg" && recipe.Output != "" {
		to.Path, to.Free = recipe.Output, false
	}
	return to, nil
}

// writeFile writes a file that stands alone, and returns its path.
func (to destination) writeFile(ctx context.Context, write func(io.Writer) error) (string, error) {
	if to.Path == standardStream {
		return to.Path, output.Stream(ctx, os.Stdout, write)
	}
	busy.Lock()
	defer busy.Unlock()
	path, kept, err := output.WriteFile(ctx, output.File{Name: to.extension, Write: write}, to.Target, unheldBy(new(book.Archive), nil))
	for _, archive := range kept {
		say("%s was a book's record, so its archive was moved to %s.", path, archive)
	}
	return path, err
}

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/bounded"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/output"
)

// standardStream is the path that stands for standard input or output.
const standardStream = "-"

// userFiles opens paths just as the user gave them.
type userFiles struct{}

func (userFiles) Open(path string) (fs.File, error) {
	if path == standardStream {
		return os.Stdin, nil
	}
	return os.Open(path)
}

// readInput returns a file that the user named, unless it has more than limit bytes.
func readInput(what, path string, limit int64) ([]byte, error) {
	unreadable := func(err error) error {
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err
		}
		return fault.Errorf("cannot read the %s %s: %w; check its name and folder", what, path, err)
	}
	file, err := userFiles{}.Open(path)
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = file.Close() }() // It was only read.
	data, err := bounded.Read(file, limit)
	switch {
	case errors.Is(err, bounded.ErrTooLarge):
		return nil, fault.Errorf("the %s %s is over the limit of %s; check that it is the right file", what, path, byteSize(limit))
	case err != nil:
		return nil, unreadable(err)
	}
	return data, nil
}

func byteSize(n int64) string {
	if n < 1<<20 {
		return fmt.Sprintf("%d KB", n>>10)
	}
	return fmt.Sprintf("%d MB", n>>20)
}

// readArchive opens a seed archive, or the one in a PDF or a folder of pages.
func readArchive(path string) (*book.Archive, error) {
	if isFolder(path) {
		path = filepath.Join(path, output.PagesArchive)
	}
	file, err := readInput("archive", path, archiveLimit(path))
	if err != nil {
		return nil, err
	}
	archive, err := book.OpenArchive(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return archive, nil
}

func archiveLimit(path string) int64 {
	if strings.EqualFold(filepath.Ext(path), ".pdf") {
		return book.MaxPDFBytes
	}
	return book.MaxArchiveBytes
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// bookOptions gathers what a recipe needs from this computer, other than a class list.
func bookOptions(recipe book.Recipe) (book.Options, error) {
	options := book.Options{
		Files:    userFiles{},
		Jobs:     cmp.Or(recipe.Jobs, runtime.GOMAXPROCS(0)),
		Progress: progress.reporter("Making mazes"),
	}
	if recipe.Paper == "" {
		options.DefaultPaper = localPaper()
	}
	for _, path := range recipe.Exclude {
		archive, err := readArchive(path)
		if err != nil {
			return options, err
		}
		options.Exclude = append(options.Exclude, archive)
	}
	return options, nil
}

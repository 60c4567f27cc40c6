// Package output puts files on disk so that no failure, interruption or second
// run damages what was there. Everything is first written to a hidden folder
// beside its destination, and then moved into place under a lock.
package output

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/internal/fault"
)

// A Book is a seed archive and the files that were made from it.
type Book struct {
	Archive []byte
	// Files start with the book itself.
	Files []File
	// Ours reports whether this program wrote an existing file.
	Ours   func(path string) bool
	Unheld Unheld
}

// Unheld returns the archive in an existing file if the new output lacks any of its mazes, and otherwise nil.
type Unheld func(path string) ([]byte, error)

// A File of a PDF book is named by what follows the book's name, such as
// ".answers.pdf". In a folder of pages it has its whole name.
type File struct {
	Name  string
	Write func(w io.Writer) error
}

// A Target says where output goes.
type Target struct {
	// Path names a file without its extension, or a folder of pages.
	Path string
	// Free moves on to "Path-2" and so on, instead of replacing anything.
	Free bool
	// Force allows replacing files that this program did not write.
	Force bool
}

// A Result lists the paths that a run touched.
type Result struct {
	Archive string
	// Files are in the order of the book's.
	Files []string
	// Kept are earlier archives that were saved, and Removed the earlier book's files that have no successor.
	Kept, Removed []string
}

const archiveSuffix = ".seeds.json"

// companions are the files that a PDF book may have beside it.
var companions = []string{".answers.pdf", ".cover.pdf", ".report.pdf", ".report.csv"}

// WriteBook writes a book as files side by side.
func WriteBook(ctx context.Context, book Book, to Target) (Result, error) {
	dir, stem := filepath.Dir(to.Path), filepath.Base(to.Path)
	suffixes := append([]string{archiveSuffix}, book.names()...)
	if !to.Free {
		// Refuse before the slow part; the check that counts is made under the lock.
		if err := book.mayReplace(dir, prefixed(stem, suffixes), to.Force); err != nil {
			return Result{}, err
		}
	}
	stage, err := newStage(ctx, dir, dir)
	if err != nil {
		return Result{}, err
	}
	defer stage.discard()
	for _, file := range append([]File{{archiveSuffix, Bytes(book.Archive)}}, book.Files...) {
		if err := stage.write(ctx, file, true); err != nil {
			return Result{}, failure(to.Path+file.Name, err)
		}
	}

	unlock, err := lockFolder(ctx, dir)
	if err != nil {
		return Result{}, err
	}
	defer unlock()
	if to.Free {
		stem = freeName(dir, stem, slices.Concat(suffixes, companions))
	}
	names := prefixed(stem, suffixes)
	if err := book.mayReplace(dir, names, to.Force); err != nil {
		return Result{}, err
	}
	var stale []string
	for _, name := range prefixed(stem, companions) {
		path := filepath.Join(dir, name)
		// A file with an archive of its own is another book, whatever its name.
		if !slices.Contains(names, name) && exists(filepath.Join(dir, names[0])) && isRegular(path) &&
			!exists(strings.TrimSuffix(path, ".pdf")+archiveSuffix) && book.Ours(path) {
			stale = append(stale, name)
		}
	}
	result := newResult(dir, names, stale)
	if result.Kept, err = stage.keep(ctx, book.Unheld, stem, slices.Concat([]string{result.Archive}, result.Files, result.Removed)...); err != nil {
		return Result{}, err
	}
	return result, stage.commit(dir, suffixes, names, stale)
}

// Bytes returns a function that writes data.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

func (b Book) names() []string {
	names := make([]string, len(b.Files))
	for i, file := range b.Files {
		names[i] = file.Name
	}
	return names
}

// mayReplace checks the names of an archive and its files. Whatever has the
// archive's name is saved before it is replaced, so it need not be ours.
func (b Book) mayReplace(dir string, names []string, force bool) error {
	for i, name := range names {
		path := filepath.Join(dir, name)
		info, err := os.Stat(path)
		switch {
		case err != nil:
		case !info.Mode().IsRegular():
			return notAFile(path)
		case i > 0 && !force && info.Size() > 0 && !b.Ours(path):
			return notOurs(path)
		}
	}
	return nil
}

func notAFile(path string) error {
	return fault.In("output", "%s is a folder or a device, not a file; choose another name with -o", path)
}

func notOurs(path string) error {
	return fault.In("output", "%s exists and is no mazebook book; choose another name with -o, or replace it with --force", path)
}

func newResult(dir string, names, stale []string) Result {
	var result Result
	for _, name := range names {
		result.Files = append(result.Files, filepath.Join(dir, name))
	}
	result.Archive, result.Files = result.Files[0], result.Files[1:]
	for _, name := range stale {
		result.Removed = append(result.Removed, filepath.Join(dir, name))
	}
	return result
}

func prefixed(stem string, suffixes []string) []string {
	names := make([]string, len(suffixes))
	for i, suffix := range suffixes {
		names[i] = stem + suffix
	}
	return names
}

// freeName numbers a stem until it is unused with every suffix.
func freeName(dir, stem string, suffixes []string) string {
	name := stem
	for n := 2; slices.ContainsFunc(suffixes, func(suffix string) bool { return exists(filepath.Join(dir, name+suffix)) }); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return name
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// failure names the path that the user asked for, in place of the hidden one that a system error names.
func failure(path string, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	} else {
		return err
	}
	return fmt.Errorf("cannot write %s: %w; earlier files are unchanged, and -o chooses another place", path, err)
}

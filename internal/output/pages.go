package output

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// PagesArchive is the name of the archive in a folder of pages.
const PagesArchive = "seeds.json"

// PageName names a page, counted from 1, of a document such as "page" or "answers".
func PageName(document string, number int) string {
	return fmt.Sprintf("%s-%04d.svg", document, number)
}

// WritePages writes a book into a folder, several files at a time.
func WritePages(ctx context.Context, book Book, to Target, jobs int) (Result, error) {
	dir := filepath.Clean(to.Path)
	parent, home := filepath.Dir(dir), filepath.Dir(dir)
	resolved, err := realPath(dir)
	if err == nil && !to.Free {
		parent, home = filepath.Dir(resolved), dir
	}
	stage, err := newStage(ctx, home, parent)
	if err != nil {
		return Result{}, err
	}
	defer stage.discard()
	if err := stage.writePages(ctx, book, jobs); err != nil {
		return Result{}, failure("into "+dir, err)
	}

	unlock, err := lockFolder(ctx, parent)
	if err != nil {
		return Result{}, err
	}
	defer unlock()
	if to.Free {
		dir = filepath.Join(parent, freeName(parent, filepath.Base(dir), []string{""}))
	}
	names := append([]string{PagesArchive}, book.names()...)
	if !exists(dir) {
		return newResult(dir, names, nil), failure(dir, rename(stage.newPath(""), dir))
	}

	earlier, err := book.survey(dir, names, to.Force)
	if err != nil {
		return Result{}, err
	}
	result := newResult(dir, names, earlier.stale)
	if result.Kept, err = stage.keep(ctx, book.Unheld, "pages", result.Archive); err != nil {
		return Result{}, err
	}
	if resolved != "" && stage.swap(resolved, earlier.ours) == nil {
		return result, nil
	}
	return result, stage.commit(dir, names, names, earlier.stale)
}

func realPath(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// writePages does not wait for the disk after each page, since the archive can bring any of them back.
func (s *stage) writePages(ctx context.Context, book Book, jobs int) error {
	if err := s.write(ctx, File{PagesArchive, Bytes(book.Archive)}, true); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	var next atomic.Int64
	for range max(jobs, 1) {
		group.Go(func() error {
			for i := next.Add(1) - 1; i < int64(len(book.Files)); i = next.Add(1) - 1 {
				if err := s.write(ctx, book.Files[i], false); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// earlierPages are the files of the book that a folder already holds.
type earlierPages struct {
	ours  map[string]bool // all that are replaced or removed
	stale []string        // those that are removed
}

func (b Book) survey(dir string, names []string, force bool) (earlierPages, error) {
	earlier := earlierPages{ours: map[string]bool{}}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return earlier, failure("into "+dir, err)
	}
	bookFile := regexp.MustCompile(`^((page|answers|cover|report)-\d{4,}\.svg|report\.csv)$`)
	wanted := slices.Sorted(slices.Values(names))
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(dir, name)
		if _, replaced := slices.BinarySearch(wanted, name); replaced {
			if entry.IsDir() {
				return earlier, notAFile(path)
			}
			if name != PagesArchive && !force && !b.Ours(path) {
				return earlier, notOurs(path)
			}
			earlier.ours[name] = true
		} else if entry.Type().IsRegular() && bookFile.MatchString(name) && b.Ours(path) {
			earlier.ours[name] = true
			earlier.stale = append(earlier.stale, name)
		}
	}
	return earlier, nil
}

// swap exchanges the whole folder for the staged one in a single step, so that
// not even a killed run leaves pages of two books. Other files come along as
// hard links. It fails, with the folder unchanged, where that would lose
// something: the user's subfolders, or the folder that the user is working in.
func (s *stage) swap(dir string, ours map[string]bool) error {
	info, err := os.Stat(dir)
	if err != nil {
		return err
	}
	if here, err := os.Stat("."); err != nil || os.SameFile(here, info) || filepath.Dir(s.root) != filepath.Dir(dir) {
		return errors.ErrUnsupported
	}
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == "." || ours[name]:
			return err
		case name == earlierSeeds && entry.IsDir():
			return os.Mkdir(s.newPath(name), 0o777)
		case !entry.Type().IsRegular():
			return errors.ErrUnsupported
		}
		return os.Link(filepath.Join(dir, name), s.newPath(name))
	})
	if err != nil {
		return err
	}
	if err := os.Chmod(s.newPath(""), info.Mode()); err != nil {
		return err
	}
	if err := exchange(s.newPath(""), dir); err != nil {
		return err
	}

	// Hand back whatever another program put into the folder since it was listed.
	entries, _ := os.ReadDir(s.newPath(""))
	for _, entry := range entries {
		if name := entry.Name(); !ours[name] && name != earlierSeeds {
			_ = os.Rename(s.newPath(name), filepath.Join(dir, name))
		}
	}
	return nil
}

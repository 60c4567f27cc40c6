package output

import (
	"bufio"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/gofrs/flock"

	"github.com/mazebook/mazebook/internal/fault"
)

const (
	stagePrefix  = ".mazebook-unfinished-"
	earlierSeeds = "earlier-seeds"
)

// A stage is a hidden folder with a run's files in "new", and those that they replace in "old".
// Its lock tells a live stage from one that a killed run left behind.
type stage struct {
	root string
	lock *flock.Flock
}

// newStage makes a stage in dir. If outside is another folder, the stage moves
// there, which succeeds just where files can later be renamed between the two.
func newStage(ctx context.Context, dir, outside string) (*stage, error) {
	if err := os.MkdirAll(dir, 0o777); errors.Is(err, syscall.ENOTDIR) {
		return nil, fault.In("output", "cannot write into %s, because a file is in the way; choose another place with -o", dir)
	} else if err != nil {
		return nil, failure("into "+dir, err)
	}
	unlock, err := lockFolder(ctx, outside)
	if err != nil {
		return nil, err
	}
	defer unlock()
	root, err := os.MkdirTemp(dir, stagePrefix)
	if err != nil {
		return nil, failure("into "+dir, err)
	}
	if moved := filepath.Join(outside, filepath.Base(root)); dir != outside && os.Rename(root, moved) == nil {
		root = moved
	}
	s := &stage{root, flock.New(filepath.Join(root, "lock"))}
	if locked, _ := s.lock.TryLock(); locked {
		sweep(filepath.Dir(root))
	}
	if err := errors.Join(os.Mkdir(s.newPath(""), 0o777), os.Mkdir(s.oldPath(""), 0o777)); err != nil {
		s.discard()
		return nil, failure("into "+dir, err)
	}
	return s, nil
}

// sweep removes the stages of runs that were killed.
func sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.IsDir() && strings.HasPrefix(entry.Name(), stagePrefix) {
			root := filepath.Join(dir, entry.Name())
			left := stage{root, flock.New(filepath.Join(root, "lock"))}
			if locked, _ := left.lock.TryLock(); locked {
				left.discard()
			}
		}
	}
}

func (s *stage) newPath(name string) string { return filepath.Join(s.root, "new", name) }
func (s *stage) oldPath(name string) string { return filepath.Join(s.root, "old", name) }

// discard cannot fail in a way that matters: the next run sweeps up what stays.
func (s *stage) discard() {
	_ = s.lock.Close()
	_ = os.RemoveAll(s.root)
}

var buffers = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 64<<10) }}

// write stages a file. A durable one is on the disk when write returns.
func (s *stage) write(ctx context.Context, file File, durable bool) error {
	f, err := os.OpenFile(s.newPath(file.Name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	err = Stream(ctx, f, file.Write)
	if err == nil && durable {
		err = f.Sync()
	}
	return errors.Join(err, f.Close())
}

// Stream runs write on a buffer before w. It reports a failure of w even if
// write dropped it, and makes writing fail once ctx is done.
func Stream(ctx context.Context, w io.Writer, write func(io.Writer) error) error {
	buffer := buffers.Get().(*bufio.Writer)
	defer buffers.Put(buffer)
	buffer.Reset(stoppable{ctx, w})
	if err := write(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

type stoppable struct {
	ctx context.Context
	w   io.Writer
}

func (s stoppable) Write(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.w.Write(p)
}

// keep saves the archives in earlier files that the new output does not cover. Each
// is named after its content, so that none is saved twice or replaced.
func (s *stage) keep(ctx context.Context, unheld Unheld, stem string, earlier ...string) ([]string, error) {
	var kept []string
	for _, file := range earlier {
		if !isRegular(file) {
			continue
		}
		archive, err := unheld(file)
		if err != nil {
			return nil, err
		}
		sum := sha256.Sum256(archive)
		name := fmt.Sprintf("%s-%x%s", stem, sum[:6], archiveSuffix)
		path := filepath.Join(filepath.Dir(file), earlierSeeds, name)
		if archive == nil || slices.Contains(kept, path) {
			continue
		}
		err = s.write(ctx, File{name, Bytes(archive)}, true)
		if err == nil {
			err = os.MkdirAll(filepath.Dir(path), 0o777)
		}
		if err == nil {
			err = rename(s.newPath(name), path)
		}
		if err != nil {
			return nil, failure(path, err)
		}
		kept = append(kept, path)
	}
	return kept, nil
}

// rename is a variable so that tests can make any one step fail.
var rename = os.Rename

// commit moves staged files into dir in order, under the given names, and then
// takes the stale ones away. If a step fails, it undoes those before it.
func (s *stage) commit(dir string, staged, names, stale []string) error {
	all := slices.Concat(names, stale)
	for i, name := range all {
		path := filepath.Join(dir, name)
		var err error
		if i < len(names) {
			err = s.replace(staged[i], path)
		} else {
			err = rename(path, s.oldPath(name))
		}
		if err != nil {
			return s.undo(dir, all[:i+1], failure(path, err))
		}
	}
	return nil
}

func (s *stage) replace(staged, path string) error {
	if info, err := os.Lstat(path); err == nil {
		if info.Mode().IsRegular() {
			// Some file systems have no permissions to carry over.
			_ = os.Chmod(s.newPath(staged), info.Mode().Perm())
		}
		// A link leaves the earlier file in place until the very moment that it is replaced.
		if backup := s.oldPath(filepath.Base(path)); os.Link(path, backup) != nil {
			if err := rename(path, backup); err != nil {
				return err
			}
		}
	}
	return rename(s.newPath(staged), path)
}

// undo reverses the steps of a commit, of which the last failed with cause.
func (s *stage) undo(dir string, names []string, cause error) error {
	for i, name := range slices.Backward(names) {
		path, failed := filepath.Join(dir, name), i == len(names)-1
		var err error
		switch {
		case failed && exists(path):
		case exists(s.oldPath(name)):
			err = os.Rename(s.oldPath(name), path)
		case !failed:
			err = os.Remove(path)
		}
		if err != nil {
			return fmt.Errorf("could neither finish nor undo the change to %s: %w; run the command again", path, err)
		}
	}
	return cause
}

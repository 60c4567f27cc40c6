package book

import (
	"cmp"
	"errors"
	"io/fs"
	"runtime"

	"github.com/mazebook/mazebook/internal/bounded"
	"github.com/mazebook/mazebook/internal/fault"
)

// An InputError is an error that the user must correct. Its Setting names the
// recipe key to blame, if there is one.
type InputError = fault.Input

// Options are what a build needs besides its recipe. The zero value works.
type Options struct {
	// Files holds the fonts, images and imports that a recipe names. If it is nil, naming one is an error.
	Files fs.FS
	// Fonts, unless nil, takes the place of the embedded faces.
	Fonts fs.FS
	// Pupils each get a packet of their own.
	Pupils []Pupil
	// Exclude holds earlier books, none of whose mazes may appear.
	Exclude []*Archive
	// DefaultPaper is for a recipe that names no paper. If it is empty, that is A4.
	DefaultPaper string
	// Jobs is the number of workers. If it is zero, there is one for each core.
	Jobs int
	// Memory, unless nil, is shared with other builds so that none repeats a search.
	Memory *Memory
	// Progress, unless nil, is called as each maze is finished, from any goroutine.
	Progress func(done, total int)
}

// A Pupil is one line of a class list.
type Pupil struct {
	Name string
	// Level is written as in a recipe. If it is empty, the recipe's own holds.
	Level string
}

func (opt Options) jobs() int { return cmp.Or(max(opt.Jobs, 0), runtime.GOMAXPROCS(0)) }

// maxFileBytes is the size of the largest font, image or import.
const maxFileBytes = 64 << 20

// readFile returns the file that a setting names.
func (opt Options) readFile(setting, path string) ([]byte, error) {
	if opt.Files == nil {
		return nil, fault.In(setting, "%s names the file %s, but no files can be read here; leave it out", setting, path)
	}
	file, err := opt.Files.Open(path)
	if err != nil {
		return nil, fault.In(setting, "cannot read the %s file: %w; check its name and folder", setting, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := bounded.Read(file, maxFileBytes)
	switch {
	case errors.Is(err, bounded.ErrTooLarge):
		return nil, fault.In(setting, "%s is over the limit of %d MB; use a smaller file", path, maxFileBytes>>20)
	case err != nil:
		return nil, fault.In(setting, "cannot read the %s file: %w; check its name and folder", setting, err)
	}
	return data, nil
}

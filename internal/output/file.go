package output

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/mazebook/mazebook/internal/fault"
)

// WriteFile writes one file that has no archive, whose Name is its extension, and returns its path.
// Unless the target is free or forced, it replaces nothing. A device or pipe is written to as it is.
// If it replaces a book or an archive, it also returns where it saved that record.
func WriteFile(ctx context.Context, file File, to Target, unheld Unheld) (path string, kept []string, err error) {
	path = to.Path + file.Name
	if info, err := os.Stat(path); err == nil && !to.Free {
		if info.IsDir() {
			return "", nil, notAFile(path)
		}
		if !info.Mode().IsRegular() {
			device, err := os.OpenFile(path, os.O_WRONLY, 0)
			if err == nil {
				err = errors.Join(Stream(ctx, device, file.Write), device.Close())
			}
			return path, nil, failure(path, err)
		}
	}
	destination := path
	if info, err := os.Lstat(path); err == nil && !to.Free && info.Mode()&os.ModeSymlink != 0 {
		if destination, err = realPath(path); err != nil {
			return "", nil, failure(path, err)
		}
	}

	dir, name := filepath.Dir(destination), filepath.Base(destination)
	stage, err := newStage(ctx, dir, dir)
	if err != nil {
		return "", nil, err
	}
	defer stage.discard()
	const staged = "file"
	if err := stage.write(ctx, File{staged, file.Write}, false); err != nil {
		return "", nil, failure(path, err)
	}
	unlock, err := lockFolder(ctx, dir)
	if err != nil {
		return "", nil, err
	}
	defer unlock()
	if to.Free {
		name = freeName(dir, filepath.Base(to.Path), []string{file.Name}) + file.Name
		path = filepath.Join(dir, name)
	} else if !to.Force && exists(destination) {
		return "", nil, fault.In("output", "%s exists; choose another name with -o, or replace it with --force", path)
	}
	if extension := filepath.Ext(name); strings.EqualFold(extension, ".pdf") || strings.HasSuffix(name, PagesArchive) {
		stem := strings.TrimSuffix(strings.TrimSuffix(name, extension), ".seeds")
		if kept, err = stage.keep(ctx, unheld, stem, filepath.Join(dir, name)); err != nil {
			return "", nil, err
		}
	}
	return path, kept, stage.commit(dir, []string{staged}, []string{name}, nil)
}

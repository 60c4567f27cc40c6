package studio

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"testing/fstest"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/fault"
)

// keepFile stores what the user dropped, and answers with the id by which a draft can name it.
func (s *studio) keepFile(w http.ResponseWriter, r *http.Request) error {
	if err := s.drawings.enter(r.Context()); err != nil {
		return err
	}
	defer s.drawings.leave()
	contents, err := io.ReadAll(r.Body)
	if err != nil {
		return err
	}
	const overhead = 1 << 10
	id := fmt.Sprintf("%x", sha256.Sum256(contents))
	s.files.Put(id, contents, overhead+len(contents))
	writeJSON(w, http.StatusOK, id)
	return nil
}

// A missingFile is the id of a file that was never sent or has been forgotten. The browser still has it.
type missingFile string

func (missingFile) Error() string { return "a file is no longer at hand; choose it again" }

func (s *studio) file(id string) ([]byte, error) {
	contents, found := s.files.Get(id)
	if !found {
		return nil, missingFile(id)
	}
	return contents, nil
}

// Files is a file system in memory, with no folders. It is the only kind that a build here sees.
type Files map[string][]byte

// Open implements fs.FS.
func (d Files) Open(name string) (fs.File, error) {
	contents, found := d[name]
	if !found {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return fstest.MapFS{name: {Data: contents}}.Open(name)
}

// bareName returns a file's name without the folders of any system.
func bareName(name string) string {
	return path.Base(strings.NewReplacer(`\`, "/", ":", "/").Replace(name))
}

// An opening asks what to do with a file that was dropped on the page.
type opening struct{ Name, ID string }

// opened is a recipe's contents, or says that the file is an archive or the value of some setting.
type opened struct {
	Recipe  *form  `json:"recipe,omitempty"`
	Archive bool   `json:"archive,omitempty"`
	Setting string `json:"setting,omitempty"`
}

func (s *studio) open(ctx context.Context, file opening) (opened, error) {
	contents, err := s.file(file.ID)
	if err != nil {
		return opened{}, err
	}
	if err := s.builds.enter(ctx); err != nil {
		return opened{}, err
	}
	defer s.builds.leave()
	switch strings.ToLower(path.Ext(file.Name)) {
	case ".toml":
		recipe, err := book.ParseRecipe(file.Name, contents)
		recipe.MapPaths(bareName)
		return opened{Recipe: new(formOf(recipe))}, err
	case ".json", ".pdf":
		if _, err := book.OpenArchive(contents); err != nil {
			return opened{}, fmt.Errorf("%s: %w", file.Name, err)
		}
		return opened{Archive: true}, nil
	case ".png", ".jpg", ".jpeg":
		return opened{Setting: "shape-image"}, nil
	case ".ttf", ".otf", ".ttc":
		return opened{Setting: "font"}, nil
	case ".csv", ".tsv", ".txt", ".xlsx":
		return opened{Setting: "roster"}, nil
	}
	return opened{}, fault.Errorf("%.80s is not a file that the studio knows; give it a mazebook PDF, an archive (.json), a recipe (.toml), "+
		"a class list (.csv, .txt, .xlsx), a picture (.png, .jpg) or a font", file.Name)
}

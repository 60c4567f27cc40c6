package book

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/internal/fault"
)

// A storedFile names a font or picture that the pages need and the archive does not hold.
type storedFile struct {
	Setting string `json:"setting"`
	Name    string `json:"name"`
	SHA256  string `json:"sha256"`
}

// useFile reads a file that the pages need, and records it for the archive.
func (p *press) useFile(setting, location string) ([]byte, error) {
	data, err := p.options.readFile(setting, location)
	if err != nil {
		return nil, err
	}
	name := path.Base(strings.ReplaceAll(location, `\`, "/"))
	p.files = append(p.files, storedFile{setting, name, fmt.Sprintf("%x", sha256.Sum256(data))})
	return data, nil
}

// checkFiles asks for each file that an archive's book was made with. Another
// file for the same setting will do, with a note.
func (p *press) checkFiles(needed []storedFile) error {
	for _, file := range needed {
		same := slices.IndexFunc(p.files, func(given storedFile) bool { return given.SHA256 == file.SHA256 })
		switch {
		case file.Setting == "cover-image" && !p.recipe.hasWrap():
		case same >= 0:
			p.files[same].Name = file.Name // so that renaming the file changes no byte of the book
		case slices.ContainsFunc(p.files, func(given storedFile) bool { return given.Setting == file.Setting }):
			p.notef("The book was first made with another %s file, %s.", file.Setting, file.Name)
		default:
			return fault.In(file.Setting, "the book was made with the file %s (SHA-256 %.12s…), which its archive does not hold; give it with --%s",
				file.Name, file.SHA256, file.Setting)
		}
	}
	return nil
}

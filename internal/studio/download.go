package studio

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/output"
)

// An offer is a file that can be downloaded.
type offer struct {
	// What tells it from the book's other files, and is the key of its label.
	What string `json:"what"`
	Name string `json:"name"`

	contentType string
	write       func(ctx context.Context, w io.Writer, pause func()) error
}

// offers lists the edition's files, under the names that the command line would give them.
func (e *edition) offers() []offer {
	stem := e.stem()
	var all []offer
	for _, document := range e.Documents {
		name := strings.TrimSuffix(stem+"."+string(document.Role), ".") + ".pdf"
		all = append(all, offer{cmp.Or(string(document.Role), "pdf"), name, "application/pdf", document.WritePDF})
	}
	if e.ReportCSV != nil {
		all = append(all, offer{"csv", stem + ".report.csv", "text/csv", whole(func() []byte { return e.ReportCSV })})
	}
	all = append(all,
		offer{"svg", stem + ".svg.zip", "application/zip", e.writePages},
		offer{"archive", stem + ".seeds.json", "application/json", whole(e.Archive().Bytes)},
		offer{"recipe", stem + ".toml", "application/toml", whole(e.recipe.TOML)},
	)
	if len(e.files) > 0 {
		all = append(all, offer{"bundle", stem + ".recipe.zip", "application/zip", e.writeBundle})
	}
	return all
}

// stem returns the title, or else the template, as the start of a file's name.
func (e *edition) stem() string {
	const longest = 60
	recipe := e.Archive().Recipe()
	title := []rune(strings.ToLower(recipe.Get("title")))
	words := strings.FieldsFunc(string(title[:min(len(title), longest)]), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number)
	})
	return cmp.Or(strings.Join(words, "-"), recipe.Template, "book")
}

func whole(contents func() []byte) func(context.Context, io.Writer, func()) error {
	return func(_ context.Context, w io.Writer, _ func()) error {
		_, err := w.Write(contents())
		return err
	}
}

func (e *edition) writePages(ctx context.Context, w io.Writer, pause func()) error {
	folder := zipper{Writer: zip.NewWriter(w)}
	folder.add(output.PagesArchive, output.Bytes(e.Archive().Bytes()))
	for _, document := range e.Documents {
		for index := 0; index < document.Pages && ctx.Err() == nil; index++ {
			name := output.PageName(cmp.Or(string(document.Role), "page"), index+1)
			folder.add(name, func(w io.Writer) error { return document.WriteSVG(w, index) })
			pause()
		}
	}
	return cmp.Or(ctx.Err(), folder.err, folder.Close())
}

// writeBundle writes the recipe together with the files that it names.
func (e *edition) writeBundle(_ context.Context, w io.Writer, _ func()) error {
	folder := zipper{Writer: zip.NewWriter(w)}
	folder.add(e.stem()+".toml", output.Bytes(e.recipe.TOML()))
	for _, name := range slices.Sorted(maps.Keys(e.files)) {
		folder.add(name, output.Bytes(e.files[name]))
	}
	return cmp.Or(folder.err, folder.Close())
}

// A zipper remembers its first error.
type zipper struct {
	*zip.Writer
	err error
}

func (z *zipper) add(name string, write func(io.Writer) error) {
	if z.err != nil {
		return
	}
	var file io.Writer
	if file, z.err = z.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}); z.err == nil {
		z.err = write(file)
	}
}

type downloadRequest struct {
	Draft draft
	What  string
}

func (s *studio) download(w http.ResponseWriter, r *http.Request) error {
	var want downloadRequest
	if err := readJSON(r, &want); err != nil {
		return err
	}
	made, err := s.edition(r.Context(), want.Draft)
	if err != nil {
		return err
	}
	offers := made.offers()
	i := slices.IndexFunc(offers, func(o offer) bool { return o.What == want.What })
	if i < 0 {
		return fault.Errorf("the book no longer has that file; choose another")
	}
	if err := s.builds.enter(r.Context()); err != nil {
		return err
	}
	defer s.builds.leave()
	// A fault on the last page must not leave the user with half a file.
	var file bytes.Buffer
	if err := offers[i].write(r.Context(), &file, s.Pause); err != nil {
		return err
	}
	w.Header().Set("Content-Type", offers[i].contentType)
	_, _ = file.WriteTo(w) // It fails only if nobody is listening.
	return nil
}

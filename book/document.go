package book

import (
	"context"
	"fmt"
	"io"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/render"
)

// A Role says what a Document is to its book. It also goes into the file's name.
type Role string

// The roles.
const (
	Main    Role = ""
	Answers Role = "answers"
	Cover   Role = "cover"
	Report  Role = "report"
)

// A Document is one file's worth of pages. They are drawn only as they are written.
type Document struct {
	Role  Role
	Pages int

	pages drawing.Document
	// carried is the archive that goes inside the PDF, or nil.
	carried *Archive
	bare    bool
	jobs    int
}

// WritePDF writes every page. Progress, unless nil, is called after each.
func (d *Document) WritePDF(ctx context.Context, w io.Writer, progress func()) error {
	opt := render.PDFOptions{Bare: d.bare, Jobs: d.jobs, Progress: progress}
	if d.carried != nil {
		opt.Archive = d.carried.Bytes()
	}
	return render.PDF(ctx, w, d.pages, opt)
}

// WriteSVG writes the page at an index, from 0.
func (d *Document) WriteSVG(w io.Writer, index int) error {
	if index < 0 || index >= d.Pages {
		return fmt.Errorf("there is no page %d in %d pages", index+1, d.Pages)
	}
	page, err := d.pages.Draw(index)
	if err != nil {
		return err
	}
	return render.SVG(w, d.pages.Size, page)
}

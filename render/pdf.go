package render

import (
	"context"
	"errors"
	"io"
	"maps"
	"runtime"
	"sync"

	"github.com/mazebook/mazebook/drawing"
)

// PDFOptions are the choices that do not change how the pages look.
type PDFOptions struct {
	// Archive, unless empty, is attached to the file for the function Archive to find.
	Archive []byte
	// Bare leaves out what print shops refuse: bookmarks, links, the archive, the title and the author.
	Bare bool
	// Jobs is how many pages are drawn at once. Zero means one for each processor.
	Jobs int
	// Progress is called after each page, from the caller's goroutine.
	Progress func()
}

// PDF writes a document, in the same bytes for any number of jobs.
//
// gofpdf would hold every page in memory and compress them one by one. So it
// is given blank pages, from which it makes the page tree, links, bookmarks
// and font subsets, while the pages' contents are compressed in parallel and
// go straight to w under the object numbers of the blanks.
func PDF(ctx context.Context, w io.Writer, doc drawing.Document, opt PDFOptions) error {
	if err := checkSize(doc.Size); err != nil {
		return err
	}
	if doc.Pages < 1 || doc.Draw == nil {
		return errors.New("render: the document has no pages")
	}
	if opt.Bare {
		opt.Archive, doc.Bookmarks, doc.Title, doc.Author, doc.Language = nil, nil, "", "", ""
	}
	if opt.Jobs < 1 {
		opt.Jobs = runtime.GOMAXPROCS(0)
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	var archive stream
	if len(opt.Archive) > 0 {
		workers.Go(func() { archive = packArchive(opt.Archive) })
	}

	file, frame := newPDFFile(w), newFrame(doc)
	encoders := make([]*pageEncoder, min(opt.Jobs, doc.Pages))
	for i := range encoders {
		encoders[i] = newPageEncoder(doc.Size, opt.Bare)
	}
	err := encodePages(ctx, doc, encoders, func(index int, page encodedPage) error {
		if opt.Bare {
			page.links = nil
		}
		frame.addPage(page.links)
		file.stream(contentObject(index), page.content)
		if opt.Progress != nil {
			opt.Progress()
		}
		return file.err
	})
	if err != nil {
		return err
	}
	workers.Wait()
	return file.finish(frame, gather(encoders), archive)
}

type encodedPage struct {
	content stream
	links   []drawing.Link
	err     error
}

// encodePages runs a worker for each encoder, and hands use the pages in order.
func encodePages(ctx context.Context, doc drawing.Document, encoders []*pageEncoder, use func(int, encodedPage) error) error {
	const aheadPerWorker = 16
	ahead := min(aheadPerWorker*len(encoders), doc.Pages)
	todo, done := make(chan int, ahead), make([]chan encodedPage, ahead)
	for index := range done {
		done[index] = make(chan encodedPage, 1)
		todo <- index
	}
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer func() {
		cancel()
		close(todo)
		workers.Wait()
	}()
	for _, encoder := range encoders {
		workers.Go(func() {
			for index := range todo {
				done[index%ahead] <- encoder.draw(ctx, doc, index)
			}
		})
	}
	for index := range doc.Pages {
		page := <-done[index%ahead]
		if page.err != nil {
			return page.err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if index+ahead < doc.Pages {
			todo <- index + ahead
		}
		if err := use(index, page); err != nil {
			return err
		}
	}
	return nil
}

func (e *pageEncoder) draw(ctx context.Context, doc drawing.Document, index int) encodedPage {
	if err := ctx.Err(); err != nil {
		return encodedPage{err: err}
	}
	page, err := doc.Draw(index)
	if err != nil {
		return encodedPage{err: err}
	}
	content, err := e.encode(page)
	return encodedPage{content, page.Links, err}
}

// resources are what all the pages of a document share.
type resources struct {
	xobjects map[string]stream
	fonts    map[string]*fontUse
	captions bool
}

// gather unites the resources that the workers met.
func gather(encoders []*pageEncoder) resources {
	all := encoders[0].resources
	for _, e := range encoders[1:] {
		maps.Copy(all.xobjects, e.xobjects)
		all.captions = all.captions || e.captions
		for name, use := range e.fonts {
			if known := all.fonts[name]; known != nil {
				for r, used := range &known.runes {
					use.runes[r] = use.runes[r] || used
				}
			}
			all.fonts[name] = use
		}
	}
	return all
}

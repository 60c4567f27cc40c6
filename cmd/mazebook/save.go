package main

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/output"
	"github.com/mazebook/mazebook/render"
)

// save writes a book with its archive, and prints the summary.
func save(ctx context.Context, made *book.Book, to destination, jobs int, notes ...string) error {
	archive := made.Archive().Bytes()
	files := output.Book{Archive: archive, Ours: isOurs, Unheld: unheldBy(made.Archive(), archive)}
	busy.Lock()
	defer busy.Unlock()
	var result output.Result
	var err error
	if to.format == "svg" {
		files.Files = svgFiles(made)
		result, err = output.WritePages(ctx, files, to.Target, jobs)
	} else {
		files.Files = pdfFiles(ctx, made, to.extension)
		result, err = output.WriteBook(ctx, files, to.Target)
	}
	if err != nil {
		return err
	}
	progress.clear()
	say("%s", summary(made, to.format, result, notes))
	return nil
}

func pdfFiles(ctx context.Context, made *book.Book, extension string) []output.File {
	var files []output.File
	drawn := pageCounter(made)
	for _, document := range made.Documents {
		if document.Role != "" {
			extension = "." + string(document.Role) + ".pdf"
		}
		files = append(files, output.File{Name: extension, Write: func(w io.Writer) error {
			return document.WritePDF(ctx, w, drawn)
		}})
	}
	if made.ReportCSV != nil {
		files = append(files, output.File{Name: ".report.csv", Write: output.Bytes(made.ReportCSV)})
	}
	return files
}

func svgFiles(made *book.Book) []output.File {
	var files []output.File
	drawn := pageCounter(made)
	for _, document := range made.Documents {
		for index := range document.Pages {
			files = append(files, output.File{Name: output.PageName(cmp.Or(string(document.Role), "page"), index+1), Write: func(w io.Writer) error {
				defer drawn()
				return document.WriteSVG(w, index)
			}})
		}
	}
	if made.ReportCSV != nil {
		files = append(files, output.File{Name: "report.csv", Write: output.Bytes(made.ReportCSV)})
	}
	return files
}

// pageCounter returns the function to call for each page that is drawn.
func pageCounter(made *book.Book) func() {
	var done atomic.Int64
	total, report := 0, progress.reporter("Drawing pages")
	for _, document := range made.Documents {
		total += document.Pages
	}
	return func() { report(int(done.Add(1)), total) }
}

// isOurs reports whether mazebook wrote a file.
func isOurs(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // It was only read.
	head := make([]byte, 1<<10)
	n, _ := io.ReadFull(file, head)
	if filepath.Ext(path) == ".csv" {
		columns, _, _ := bytes.Cut(head[:n], []byte("\n"))
		return bytes.Contains(columns, []byte("solution_length,dead_ends"))
	}
	return render.IsOurs(head[:n])
}

// unheldBy returns a function that finds the earlier archive at a path, if it
// has a maze that the new one lacks. One that cannot be understood might have.
func unheldBy(archive *book.Archive, archiveFile []byte) func(path string) ([]byte, error) {
	// A book's two copies are alike, so the second need not be parsed.
	seen := archiveFile
	return func(path string) ([]byte, error) {
		file, err := readInput("earlier file", path, archiveLimit(path))
		if err != nil {
			return nil, err
		}
		if filepath.Ext(path) != ".json" {
			file, _ = render.Archive(file) // Many a PDF carries none.
		}
		if len(file) == 0 || bytes.Equal(file, seen) || bytes.Equal(file, archiveFile) {
			return nil, nil
		}
		seen = file
		if earlier, err := book.OpenArchive(file); err == nil && archive.HoldsAllOf(earlier) {
			return nil, nil
		}
		return file, nil
	}
}

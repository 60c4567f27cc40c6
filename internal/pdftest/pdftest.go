// Package pdftest lets tests see a PDF as Chrome's engine, PDFium, does. The
// engine runs as WebAssembly and starts once for each test binary. Pages count from 0.
package pdftest

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/responses"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/mazebook/mazebook/drawing"
)

var start = sync.OnceValues(func() (pdfium.Pdfium, error) {
	config := wazero.NewRuntimeConfig().WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling)
	// Compiling the engine takes seconds, so the result is kept between runs where that is possible.
	if folder, err := os.UserCacheDir(); err == nil {
		if cache, err := wazero.NewCompilationCacheWithDir(filepath.Join(folder, "mazebook-tests")); err == nil {
			config = config.WithCompilationCache(cache)
		}
	}
	pool, err := webassembly.Init(webassembly.Config{MaxIdle: 1, MaxTotal: 1, RuntimeConfig: config, FSConfig: wazero.NewFSConfig()})
	if err != nil {
		return nil, err
	}
	return pool.GetInstance(time.Minute)
})

var turn sync.Mutex

// A viewer is the engine with one document open.
type viewer struct {
	pdfium.Pdfium
	document references.FPDF_DOCUMENT
}

func (v viewer) page(index int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: v.document, Index: index}}
}

// ask opens a document for one question, and fails the test on any error.
func ask[T any](t testing.TB, pdf []byte, question func(viewer) (T, error)) T {
	t.Helper()
	turn.Lock()
	defer turn.Unlock()
	engine, err := start()
	if err != nil {
		t.Fatalf("starting PDFium: %v", err)
	}
	opened, err := engine.OpenDocument(&requests.OpenDocument{File: &pdf})
	if err != nil {
		t.Fatalf("PDFium cannot open the file: %v", err)
	}
	answer, err := question(viewer{engine, opened.Document})
	_, closeErr := engine.FPDF_CloseDocument(&requests.FPDF_CloseDocument{Document: opened.Document})
	if err := errors.Join(err, closeErr); err != nil {
		t.Fatalf("PDFium: %v", err)
	}
	return answer
}

// Render returns a page on white. PDFium stretches the page to whole pixels, by less than one.
func Render(t testing.TB, pdf []byte, page, dotsPerInch int) *image.RGBA {
	t.Helper()
	return ask(t, pdf, func(v viewer) (*image.RGBA, error) {
		rendered, err := v.RenderPageInDPI(&requests.RenderPageInDPI{Page: v.page(page), DPI: dotsPerInch, RenderFlags: enums.FPDF_RENDER_FLAG_PRINTING})
		if err != nil {
			return nil, err
		}
		defer rendered.Cleanup()
		picture := image.NewRGBA(rendered.Result.RenderedImage.Bounds())
		draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(picture, picture.Rect, rendered.Result.RenderedImage, image.Point{}, draw.Over)
		return picture, nil
	})
}

// Text returns what a reader could select on a page, with "\n" between lines.
func Text(t testing.TB, pdf []byte, page int) string {
	t.Helper()
	text := ask(t, pdf, func(v viewer) (*responses.GetPageText, error) {
		return v.GetPageText(&requests.GetPageText{Page: v.page(page)})
	})
	return strings.ReplaceAll(text.Text, "\r\n", "\n")
}

// Pages returns the number of pages.
func Pages(t testing.TB, pdf []byte) int {
	t.Helper()
	return ask(t, pdf, func(v viewer) (*responses.FPDF_GetPageCount, error) {
		return v.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: v.document})
	}).PageCount
}

// Size returns the size of a page.
func Size(t testing.TB, pdf []byte, page int) drawing.Size {
	t.Helper()
	size := ask(t, pdf, func(v viewer) (*responses.GetPageSize, error) {
		return v.GetPageSize(&requests.GetPageSize{Page: v.page(page)})
	})
	return drawing.Size{W: drawing.Length(size.Width) * drawing.Pt, H: drawing.Length(size.Height) * drawing.Pt}
}

// Bookmarks returns the outline from top to bottom. One that leads nowhere has page -1.
func Bookmarks(t testing.TB, pdf []byte) []drawing.Bookmark {
	t.Helper()
	return flatten(ask(t, pdf, func(v viewer) (*responses.GetBookmarks, error) {
		return v.GetBookmarks(&requests.GetBookmarks{Document: v.document})
	}).Bookmarks, 0)
}

func flatten(tree []responses.GetBookmarksBookmark, depth int) []drawing.Bookmark {
	var flat []drawing.Bookmark
	for _, entry := range tree {
		mark := drawing.Bookmark{Title: entry.Title, Page: -1, Depth: depth}
		if entry.DestInfo != nil {
			mark.Page = entry.DestInfo.PageIndex
		}
		flat = slices.Concat(flat, []drawing.Bookmark{mark}, flatten(entry.Children, depth+1))
	}
	return flat
}

// LinkAt returns the page that a click at a point leads to, or -1.
func LinkAt(t testing.TB, pdf []byte, page int, at drawing.Point) int {
	t.Helper()
	height := Size(t, pdf, page).H
	return ask(t, pdf, func(v viewer) (int, error) {
		found, err := v.FPDFLink_GetLinkAtPoint(&requests.FPDFLink_GetLinkAtPoint{Page: v.page(page), X: float64(at.X / drawing.Pt), Y: float64((height - at.Y) / drawing.Pt)})
		if err != nil || found.Link == nil {
			return -1, err
		}
		target, err := v.FPDFLink_GetDest(&requests.FPDFLink_GetDest{Document: v.document, Link: *found.Link})
		if err != nil || target.Dest == nil {
			return -1, err
		}
		index, err := v.FPDFDest_GetDestPageIndex(&requests.FPDFDest_GetDestPageIndex{Document: v.document, Dest: *target.Dest})
		if err != nil {
			return -1, err
		}
		return index.Index, nil
	})
}

// Input stands for the input file among the arguments of Run.
const Input = "input"

// Run saves input as a file, and returns what a program prints about it. The
// file comes last unless args name it. Without the program the test is
// skipped, except in CI.
func Run(t testing.TB, input []byte, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "true" {
		t.Skipf("%s is not installed", program)
	}
	if !slices.Contains(args, Input) {
		args = append(slices.Clip(args), Input)
	}
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, Input), input, 0o600); err != nil {
		t.Fatal(err)
	}
	var messages bytes.Buffer
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Stderr = folder, &messages
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, &messages)
	}
	return output
}

// Check fails the test on any error or warning from qpdf --check.
func Check(t testing.TB, pdf []byte) {
	t.Helper()
	Run(t, pdf, "qpdf", "--check")
}

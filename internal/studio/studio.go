// Package studio is the page on which a book is made and a maze is played.
//
// One handler serves both of its builds. Under "mazebook serve" it listens on
// loopback. In the static folder, whatever it answers to GET is a file, and
// the POSTs under api/ go to the same handler compiled to WebAssembly.
//
// The browser holds all the state and sends it with each request, so the
// handler keeps only caches. It opens no file on disk.
package studio

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"regexp"
	"strconv"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/memo"
)

// The limits of one studio.
const (
	maxRequestBytes = 1 << 20
	maxFileBytes    = 64 << 20
	maxRequests     = 64 // in progress or waiting
	maxBuilds       = 2
	maxDrawings     = 4 // pages, downloads and uploads in progress
	maxMazes        = 10_000

	keptFileBytes = 4 * maxFileBytes
	keptCells     = 4_000_000
)

// Options fit the studio to where it runs. The zero value works.
type Options struct {
	// Paper is for a book that names none. If it is empty, that is A4.
	Paper string
	// Fonts, unless nil, takes the place of the embedded faces.
	Fonts fs.FS
	// Pause, unless nil, is called often during long work. Where there is only
	// one thread, it is the chance to hear that the work is no longer wanted.
	Pause func()
}

type studio struct {
	Options
	requests, builds, drawings slots

	files  memo.Cache[string, []byte]
	books  memo.Cache[string, *edition]
	memory *book.Memory
}

func newStudio(options Options) *studio {
	s := &studio{
		Options:  options,
		requests: make(slots, maxRequests), builds: make(slots, maxBuilds), drawings: make(slots, maxDrawings),
		memory: book.NewMemory(keptCells),
	}
	s.files.Budget, s.books.Budget = keptFileBytes, keptCells
	if s.Pause == nil {
		s.Pause = func() {}
	}
	return s
}

// API returns the handler of everything under api/.
func API(options Options) http.Handler { return newStudio(options).api() }

func (s *studio) api() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /api/file", s.limited(maxFileBytes, s.keepFile))
	for name, serve := range map[string]endpoint{
		"open":     answering(s.open),
		"class":    answering(s.class),
		"book":     answering(s.preview),
		"page":     answering(s.page),
		"play":     answering(s.play),
		"hint":     answering(s.hint),
		"download": s.download,
	} {
		mux.Handle("POST /api/"+name, s.limited(maxRequestBytes, serve))
	}
	return mux
}

// An endpoint writes nothing if it returns an error.
type endpoint func(w http.ResponseWriter, r *http.Request) error

// limited caps the number of requests and the size of each.
func (s *studio) limited(bytes int64, serve endpoint) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case s.requests <- struct{}{}:
			defer s.requests.leave()
		default:
			writeJSON(w, http.StatusTooManyRequests, problem{Message: "the studio is busy; try again in a moment"})
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, bytes)
		if err := serve(w, r); err != nil {
			writeProblem(w, err)
		}
	})
}

// answering makes an endpoint of a function from one JSON value to another.
func answering[Question, Answer any](answer func(context.Context, Question) (Answer, error)) endpoint {
	return func(w http.ResponseWriter, r *http.Request) error {
		var question Question
		if err := readJSON(r, &question); err != nil {
			return err
		}
		result, err := answer(r.Context(), question)
		if err == nil {
			writeJSON(w, http.StatusOK, result)
		}
		return err
	}
}

func readJSON(r *http.Request, into any) error {
	if err := json.NewDecoder(r.Body).Decode(into); err != nil {
		return fault.Errorf("the request cannot be read (%w); reload the page", err)
	}
	return nil
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // It fails only if nobody is listening.
}

// A problem is an error as the page needs it, to show it beside its control.
type problem struct {
	Message string `json:"message"`
	Setting string `json:"setting,omitempty"`
	// Section counts from 1, and is zero for a setting of the whole book.
	Section int `json:"section,omitempty"`
	// Missing is the id of a file that must be sent again.
	Missing string `json:"missing,omitempty"`
}

var sectionPrefix = regexp.MustCompile(`(?:^|: )section (\d+): `)

func writeProblem(w http.ResponseWriter, err error) {
	status, found := http.StatusInternalServerError, problem{Message: err.Error()}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		status = http.StatusRequestEntityTooLarge
		found.Message = fmt.Sprintf("that is over the studio's limit of %d MB; use the command line for it", tooLarge.Limit>>20)
	} else if missing, ok := errors.AsType[missingFile](err); ok {
		status, found.Missing = http.StatusConflict, string(missing)
	} else if input, ok := errors.AsType[*fault.Input](err); ok {
		status, found.Setting = http.StatusUnprocessableEntity, input.Setting
		if place := sectionPrefix.FindStringSubmatch(found.Message); place != nil {
			found.Section, _ = strconv.Atoi(place[1])
		}
	}
	writeJSON(w, status, found)
}

// slots let so many pieces of work go on at once.
type slots chan struct{}

func (s slots) enter(ctx context.Context) error {
	select {
	case s <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s slots) leave() { <-s }

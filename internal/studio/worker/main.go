//go:build js && wasm

// Worker is the studio's API compiled to WebAssembly. worker.js runs it and passes it the page's requests.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"sync"
	"syscall/js"
	"time"

	"github.com/mazebook/mazebook/internal/studio"
	"github.com/mazebook/mazebook/templates"
)

// host is the object through which worker.js and this program call each other.
var host = js.Global().Get("host")

func main() {
	api := studio.API(studio.Options{
		Paper: templates.PaperOf(host.Get("locale").String()),
		Fonts: &lateFonts{fetched: studio.Files{}},
		Pause: pause,
	})
	// handle(path, body, reply) starts a request, and returns the function that cancels it.
	host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		ctx, cancel := context.WithCancel(context.Background())
		stop := js.FuncOf(func(js.Value, []js.Value) any { cancel(); return nil })
		go func() {
			defer stop.Release()
			defer cancel()
			answer := serve(ctx, api, args[0].String(), bytesOf(args[1]))
			body := js.Global().Get("Uint8Array").New(answer.Len())
			js.CopyBytesToJS(body, answer.Bytes())
			args[2].Invoke(answer.status, answer.header.Get("Content-Type"), body)
		}()
		return stop
	}))
	select {}
}

// A response is what the handler wrote.
type response struct {
	bytes.Buffer
	status int
	header http.Header
}

func (r *response) Header() http.Header    { return r.header }
func (r *response) WriteHeader(status int) { r.status = status }

func serve(ctx context.Context, api http.Handler, path string, body []byte) (answer *response) {
	answer = &response{status: http.StatusOK, header: http.Header{}}
	// As under a server, a panic ends one request and not the studio.
	defer func() {
		if cause := recover(); cause != nil {
			answer.Reset()
			http.Error(answer, fmt.Sprint(cause), http.StatusInternalServerError)
		}
	}()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "/"+path, bytes.NewReader(body))
	if err != nil {
		http.Error(answer, err.Error(), http.StatusBadRequest)
		return answer
	}
	api.ServeHTTP(answer, request)
	return answer
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// await calls one of the host's functions, and waits for it to call back.
func await(name string, args ...any) js.Value {
	result := make(chan js.Value, 1)
	callback := js.FuncOf(func(_ js.Value, args []js.Value) any { result <- args[0]; return nil })
	defer callback.Release()
	host.Call(name, append(args, callback)...)
	return <-result
}

var lastPause time.Time

// pause lets the worker read its messages now and then, which it can only do while every goroutine waits.
func pause() {
	const busySpell = 20 * time.Millisecond
	if time.Since(lastPause) > busySpell {
		await("breathe")
		lastPause = time.Now()
	}
}

// lateFonts fetches each face when a character first needs it.
type lateFonts struct {
	sync.Mutex
	fetched studio.Files
}

// ReadFile shares one copy among all builds, since faces are only ever read.
func (f *lateFonts) ReadFile(name string) ([]byte, error) {
	f.Lock()
	defer f.Unlock()
	if f.fetched[name] == nil {
		face := await("fetchFont", name)
		if face.IsNull() {
			return nil, errors.New("it could not be fetched; check the connection")
		}
		f.fetched[name] = bytesOf(face)
	}
	return f.fetched[name], nil
}

func (f *lateFonts) Open(name string) (fs.File, error) {
	face, err := f.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return studio.Files{name: face}.Open(name)
}

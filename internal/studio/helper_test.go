package studio

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"
)

// A client talks to one studio as its page would, with no network between them.
type client struct {
	*testing.T
	handler http.Handler
}

const ownAddress = "http://127.0.0.1:6293"

func newClient(t *testing.T) client { return client{t, Server(Options{})} }

func (c client) send(request *http.Request) *httptest.ResponseRecorder {
	recorder := httptest.NewRecorder()
	c.handler.ServeHTTP(recorder, request)
	return recorder
}

func (c client) get(path string) *httptest.ResponseRecorder {
	return c.send(httptest.NewRequest(http.MethodGet, ownAddress+path, nil))
}

// request sends bytes as they are, and anything else as JSON.
func (c client) request(name string, question any) *http.Request {
	body, isBytes := question.([]byte)
	if !isBytes {
		body, _ = json.Marshal(question)
	}
	request := httptest.NewRequest(http.MethodPost, ownAddress+"/api/"+name, bytes.NewReader(body))
	request.Header.Set("Origin", ownAddress)
	return request
}

func (c client) post(name string, question any, status int) []byte {
	c.Helper()
	response := c.send(c.request(name, question))
	if response.Code != status {
		c.Fatalf("%s: got status %d, want %d: %.300s", name, response.Code, status, response.Body)
	}
	return response.Body.Bytes()
}

func decoded[T any](c client, text []byte) (value T) {
	c.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		c.Fatal(err)
	}
	return value
}

func ask[T any](c client, name string, question any) T {
	c.Helper()
	return decoded[T](c, c.post(name, question, http.StatusOK))
}

func (c client) refusal(name string, question any) problem {
	c.Helper()
	return decoded[problem](c, c.post(name, question, http.StatusUnprocessableEntity))
}

func (c client) upload(contents []byte) string { return ask[string](c, "file", contents) }

func (c client) download(d draft, what string) []byte {
	c.Helper()
	return c.post("download", downloadRequest{d, what}, http.StatusOK)
}

// draftOf takes pairs of a setting and its value, on top of a small book.
func draftOf(pairs ...string) draft {
	settings := fields{"template": {"plain"}, "count": {"3"}, "seed": {"7"}}
	for i := 0; i < len(pairs); i += 2 {
		settings[pairs[i]] = []string{pairs[i+1]}
	}
	return draft{Settings: settings}
}

func codesOf(p preview) (codes []string) {
	for _, puzzle := range p.Puzzles {
		codes = append(codes, puzzle.Code)
	}
	return codes
}

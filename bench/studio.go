package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"github.com/mazebook/mazebook/internal/studio"
)

// A visit is one row of the studio's table: what its page asks for after a change.
type visit struct {
	name string
	// settings are pairs of a key and a value, parted by spaces.
	settings string
	// changed is the setting that gets a new value in each run.
	changed string
	// download names a file to fetch. Without one, the preview and its visible pages are fetched.
	download string
	limitMS  float64
}

var visits = []visit{
	{name: "studio-new-seed", changed: "seed", limitMS: 200},
	{name: "studio-new-title", changed: "title", limitMS: 200},
	{name: "studio-500-new-seed", settings: "count 500", changed: "seed"},
	{name: "studio-500-new-title", settings: "count 500", changed: "title"},
	{name: "studio-download-pdf", changed: "seed", download: "pdf"},
	{name: "studio-download-svg", changed: "seed", download: "svg"},
	{name: "studio-500-download-pdf", settings: "count 500", changed: "seed", download: "pdf"},
}

// visiblePages is how many pages a large window shows at once.
const visiblePages = 6

type object = map[string]any

func (b *bench) studio() {
	for _, v := range visits {
		if !b.rows.MatchString(v.name) {
			continue
		}
		b.head("Studio over loopback, without the browser's drawing", "Row", "Time, ms")
		times, err := b.timeVisit(v)
		if err != nil {
			b.failed(v.name, err)
			continue
		}
		printRow(v.name, b.against(v.name, "%.1f", milliseconds(median(times)), v.limitMS))
	}
}

// timeVisit starts a studio of its own, so that no other row has filled its caches.
func (b *bench) timeVisit(v visit) ([]time.Duration, error) {
	server := httptest.NewServer(studio.Server(studio.Options{}))
	defer server.Close()
	settings := map[string][]string{"seed": {"0"}}
	for pairs := strings.Fields(v.settings); len(pairs) > 0; pairs = pairs[2:] {
		settings[pairs[0]] = pairs[1:2]
	}
	draft := object{"settings": settings}
	if err := post(server, "book", draft); err != nil {
		return nil, err
	}
	run := 0
	return repeat(b.runs, func() (time.Duration, error) {
		run++
		settings[v.changed] = []string{fmt.Sprint(run)}
		started := time.Now()
		err := post(server, "book", draft)
		if v.download != "" {
			err = errors.Join(err, post(server, "download", object{"draft": draft, "what": v.download}))
		}
		for page := 0; v.download == "" && err == nil && page < visiblePages; page++ {
			err = post(server, "page", object{"draft": draft, "page": page})
		}
		return time.Since(started), err
	})
}

func post(server *httptest.Server, endpoint string, question object) error {
	body, err := json.Marshal(question)
	if err != nil {
		return err
	}
	response, err := server.Client().Post(server.URL+"/api/"+endpoint, "application/json", bytes.NewReader(body))
	if err != nil {
		return err
	}
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, answer)
	}
	return errors.Join(err, response.Body.Close())
}

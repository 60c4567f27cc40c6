package studio

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestOnlyItsOwnHostAndOriginAreAnswered(t *testing.T) {
	c := newClient(t)
	for _, test := range []struct {
		host, origin string
		want         int
	}{
		{"127.0.0.1:6293", "", http.StatusOK},
		{"127.0.0.1:6293", "http://127.0.0.1:6293", http.StatusOK},
		{"localhost:6293", "http://localhost:6293", http.StatusOK},
		{"other.example:6293", "", http.StatusForbidden},
		{"other.example:6293", "http://other.example:6293", http.StatusForbidden},
		{"localhost.example:6293", "", http.StatusForbidden},
		{"127.0.0.1:6293", "http://other.example", http.StatusForbidden},
		{"127.0.0.1:6293", "http://127.0.0.1:6294", http.StatusForbidden},
		{"127.0.0.1:6293", "null", http.StatusForbidden},
	} {
		for _, request := range []*http.Request{c.request("book", draftOf()), httptest.NewRequest(http.MethodGet, "/", nil)} {
			request.Host = test.host
			request.Header.Set("Origin", test.origin)
			if got := c.send(request).Code; got != test.want {
				t.Errorf("%s with Host %s and Origin %q: got %d, want %d", request.Method, test.host, test.origin, got, test.want)
			}
		}
	}
}

func TestThePolicyAllowsOnlyTheStudiosOwnFiles(t *testing.T) {
	c := newClient(t)
	for _, path := range []string{"/", "/main.js", "/icon.svg", "/nothing", "/api/book"} {
		got := c.get(path).Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(got, "default-src 'none'; script-src 'self';") || regexp.MustCompile(`unsafe|\*|http|data:`).MatchString(got) {
			t.Errorf("%s has the policy %q", path, got)
		}
	}
	// A static host sends no such header.
	if page := c.get("/").Body.String(); !strings.Contains(page, policy) {
		t.Errorf("the page does not hold its policy:\n%s", page)
	}
}

func TestScriptsWriteNoMarkupAndNameNoOtherSite(t *testing.T) {
	forbidden := regexp.MustCompile(`innerHTML|outerHTML|insertAdjacentHTML|document\.write|https?://[^w]`)
	names, _ := fs.Glob(web, "web/*")
	for _, name := range names {
		text, _ := web.ReadFile(name)
		if found := forbidden.Find(text); found != nil {
			t.Errorf("%s has %s", name, found)
		}
	}
}

func TestLargeRequestsAreRefused(t *testing.T) {
	c := newClient(t)
	c.post("book", draftOf("title", strings.Repeat("a", maxRequestBytes)), http.StatusRequestEntityTooLarge)
	c.post("file", make([]byte, maxFileBytes+1), http.StatusRequestEntityTooLarge)
	if got := c.refusal("book", draftOf("count", fmt.Sprint(maxMazes+1))); got.Setting != "count" {
		t.Errorf("too many mazes: got %+v", got)
	}
	c.refusal("book", []byte("{"))
}

func TestBuildsAndRequestsAreCapped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var building atomic.Int32
		release := make(chan struct{})
		// A book of one maze pauses once.
		c := client{t, Server(Options{Pause: func() { building.Add(1); <-release }})}
		ctx, giveUp := context.WithCancel(t.Context())
		var requests sync.WaitGroup
		for i := range maxRequests {
			requests.Go(func() { c.send(c.request("book", draftOf("count", "1", "seed", fmt.Sprint(i))).WithContext(ctx)) })
		}
		synctest.Wait()
		c.post("book", draftOf(), http.StatusTooManyRequests)
		giveUp()
		synctest.Wait()
		close(release)
		requests.Wait()
		if got := building.Load(); got != maxBuilds {
			t.Errorf("%d builds began, want %d", got, maxBuilds)
		}
		c.post("book", draftOf(), http.StatusOK)
	})
}

func TestAStaleBuildStops(t *testing.T) {
	ctx, giveUp := context.WithCancel(t.Context())
	var made atomic.Int32
	c := client{t, Server(Options{Pause: func() { made.Add(1); giveUp() }})}
	response := c.send(c.request("book", draftOf("count", "5000")).WithContext(ctx))
	if response.Code == http.StatusOK || made.Load() > 1000 {
		t.Errorf("got status %d after %d mazes", response.Code, made.Load())
	}
}

func TestNoPathIsReadOrWritten(t *testing.T) {
	c, folder := newClient(t), t.TempDir()
	t.Chdir(folder)
	if err := os.WriteFile("names.txt", []byte("Ada\nLeo\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, s := range offered() {
		if !s.Path {
			continue
		}
		for _, path := range []string{"names.txt", filepath.Join(folder, "names.txt"), "-"} {
			recipe := c.upload(fmt.Appendf(nil, "%s = '%s'", s.Name, path))
			for _, d := range []draft{draftOf(s.Name, path), {form: *ask[opened](c, "open", opening{"book.toml", recipe}).Recipe}} {
				if got := c.refusal("book", d); got.Setting != s.Name || !strings.Contains(got.Message, "opens no file") {
					t.Errorf("%s = %s: got %+v", s.Name, path, got)
				}
			}
		}
	}
	c.refusal("book", draftOf("output", "out.pdf"))
	recipe := ask[opened](c, "open", opening{"book.toml", c.upload([]byte("count = 1\noutput = 'out.pdf'"))}).Recipe
	c.download(draft{form: *recipe}, "pdf")
	if files, _ := os.ReadDir(folder); len(files) != 1 {
		t.Errorf("the folder now holds %v", files)
	}
	if got := c.get("/names.txt").Code; got != http.StatusNotFound {
		t.Errorf("a file of the folder is served with status %d", got)
	}
}

const markup = `<b x="1">Zoë & co</b>`

func TestTextStaysTextInPagesAndFileNames(t *testing.T) {
	c := newClient(t)
	d := draftOf("title", markup+"/..", "roster", "../class.txt", "parts", "cover")
	d.Files = map[string]string{"../class.txt": c.upload([]byte("<b>Ada</b>\n"))}
	shown := ask[preview](c, "book", d)
	if got := shown.Downloads[0].Name; got != "b-x-1-zoë-co-b.pdf" {
		t.Errorf("the file is called %q", got)
	}
	if got := zipNames(t, c.download(d, "bundle")); len(got) != 2 || got[1] != "class.txt" {
		t.Errorf("the bundle holds %q", got)
	}
	for index := range shown.Documents[0].Pages {
		decoder := xml.NewDecoder(bytes.NewReader([]byte(ask[page](c, "page", pageRequest{d, 0, index}).SVG)))
		for token, err := decoder.Token(); !errors.Is(err, io.EOF); token, err = decoder.Token() {
			if element, _ := token.(xml.StartElement); err != nil || element.Name.Local == "b" {
				t.Fatalf("page %d: got %v, %v", index+1, token, err)
			}
		}
	}
}

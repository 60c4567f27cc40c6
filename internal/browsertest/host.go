package browsertest

import (
	"compress/gzip"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
)

// A Host is a plain web server on loopback with the static studio in a subfolder. It notes what it is asked.
type Host struct {
	*httptest.Server
	files fs.FS

	mu    sync.Mutex
	asked []string
}

const subfolder = "/school/mazes/"

// NewHost builds the static studio into a folder, by the documented command, and serves it.
func NewHost(folder string) (*Host, error) {
	if printed, err := exec.Command("go", "run", "github.com/mazebook/mazebook/internal/studio/site", folder).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building the static studio: %w\n%s", err, printed)
	}
	h := &Host{files: os.DirFS(folder)}
	files := http.StripPrefix(subfolder, http.FileServerFS(h.files))
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mu.Lock()
		h.asked = append(h.asked, r.Method+" "+r.URL.String())
		h.mu.Unlock()
		files.ServeHTTP(w, r)
	}))
	return h, nil
}

// Address returns where the studio is.
func (h *Host) Address() string { return h.URL + subfolder }

// Fetched returns the files asked for so far, each once. Any other request is an error.
func (h *Host) Fetched() ([]string, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	var names []string
	for _, request := range h.asked {
		// The browser asks for this by itself.
		if request == "GET /favicon.ico" {
			continue
		}
		name, _ := strings.CutPrefix(request, "GET "+subfolder)
		if name == "" {
			name = "index.html"
		}
		if _, err := fs.Stat(h.files, name); err != nil {
			return nil, fmt.Errorf("the host was asked for more than a file: %s", request)
		}
		names = append(names, name)
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// CompressedMB returns the size of the files fetched so far, each compressed by gzip, in millions of bytes.
func (h *Host) CompressedMB() (float64, error) {
	names, err := h.Fetched()
	var total byteCount
	for _, name := range names {
		contents, err := fs.ReadFile(h.files, name)
		if err != nil {
			return 0, err
		}
		// Counting cannot fail.
		packer := gzip.NewWriter(&total)
		_, _ = packer.Write(contents)
		_ = packer.Close()
	}
	return float64(total) / 1e6, err
}

type byteCount int64

func (n *byteCount) Write(p []byte) (int, error) {
	*n += byteCount(len(p))
	return len(p), nil
}

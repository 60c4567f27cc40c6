package studio

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/templates"
)

//go:embed web
var web embed.FS

// A core says where the page finds the API.
type core string

const (
	onServer core = "server"
	inWorker core = "worker"
)

// A resource makes the contents of one file that the page can fetch.
type resource func(ctx context.Context) ([]byte, error)

// contentTypes owes nothing to the system's own table, which Windows often has wrong for scripts.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
}

// index lists the resources by their paths.
func (s *studio) index(at core) map[string]resource {
	all := map[string]resource{}
	for prefix, files := range map[string]fs.FS{"": folder(web, "web"), "fonts/": fonts.Embedded()} {
		names, _ := fs.Glob(files, "*") // the pattern is well formed
		for _, name := range names {
			all[prefix+name] = func(context.Context) ([]byte, error) { return fs.ReadFile(files, name) }
		}
	}
	all["index.html"] = func(context.Context) ([]byte, error) {
		page, err := web.ReadFile("web/index.html")
		return []byte(strings.NewReplacer("{policy}", policy, "{core}", string(at)).Replace(string(page))), err
	}
	for _, language := range templates.Languages() {
		all["catalogue/"+language+".json"] = func(context.Context) ([]byte, error) { return json.Marshal(catalogueIn(language)) }
	}
	s.addThumbnails(all)
	return all
}

func folder(files embed.FS, name string) fs.FS {
	inside, _ := fs.Sub(files, name) // the name is well formed
	return inside
}

func (s *studio) resources(at core) http.Handler {
	all := s.index(at)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{name...}", func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(r.PathValue("name"), "index.html")
		if all[name] == nil {
			http.NotFound(w, r)
			return
		}
		contents, err := all[name](r.Context())
		if err != nil {
			writeProblem(w, err)
			return
		}
		w.Header().Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(contents))
	})
	return mux
}

// A File is one file of the static folder. Its name has forward slashes.
type File struct {
	Name     string
	Contents []byte
}

// StaticFiles yields everything that Server answers to GET, for a page whose API is in a worker.
func StaticFiles(ctx context.Context) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		all := newStudio(Options{}).index(inWorker)
		for _, name := range slices.Sorted(maps.Keys(all)) {
			contents, err := all[name](ctx)
			if err != nil {
				err = fmt.Errorf("%s: %w", name, err)
			}
			if !yield(File{name, contents}, err) {
				return
			}
		}
	}
}

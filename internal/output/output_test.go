package output

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/mazebook/mazebook/internal/fault"
)

// testBook has the archive "seeds ID" and files that hold "ours ID".
func testBook(id string, names ...string) Book {
	book := Book{
		Archive: []byte("seeds " + id),
		Ours: func(path string) bool {
			data, _ := os.ReadFile(path)
			return strings.HasPrefix(string(data), "ours ")
		},
		Unheld: func(path string) ([]byte, error) {
			if data, _ := os.ReadFile(path); strings.HasSuffix(path, ".json") && string(data) != "seeds "+id {
				return data, nil
			}
			return nil, nil
		},
	}
	for _, name := range names {
		book.Files = append(book.Files, File{name, Bytes([]byte("ours " + id))})
	}
	return book
}

func pages(count int) []string {
	var names []string
	for n := range count {
		names = append(names, PageName("page", n+1))
	}
	return names
}

// snapshot maps each file below dir to its text. Saved archives are listed under their text.
func snapshot(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		if strings.Contains(name, earlierSeeds) {
			name = "kept " + string(data)
		}
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func expect(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	if got := snapshot(t, dir); !maps.Equal(got, want) {
		t.Errorf("the folder holds\n%v, want\n%v", got, want)
	}
}

func put(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

// A form is one of the two ways to write a book.
type form struct {
	name  string
	files []string
	write func(context.Context, Book, Target) (Result, error)
}

var forms = []form{
	{"pdf", []string{".pdf", ".answers.pdf", ".cover.pdf"}, WriteBook},
	{"svg", pages(3), func(ctx context.Context, b Book, to Target) (Result, error) { return WritePages(ctx, b, to, 2) }},
}

func (f form) mustWrite(t *testing.T, book Book, to Target) Result {
	t.Helper()
	result, err := f.write(t.Context(), book, to)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestReplacingABookKeepsItsRecordAndDropsItsCompanions(t *testing.T) {
	dir := t.TempDir()
	to := Target{Path: filepath.Join(dir, "b")}
	put(t, dir, map[string]string{"b.report.csv": "mine", "b.report.pdf": "ours other", "b.report.seeds.json": "seeds other"})
	forms[0].mustWrite(t, testBook("1", forms[0].files...), to)
	if result := forms[0].mustWrite(t, testBook("1", forms[0].files...), to); result.Kept != nil {
		t.Errorf("the same book again kept %v", result.Kept)
	}
	if result := forms[0].mustWrite(t, testBook("2", ".pdf"), to); len(result.Kept) != 1 || len(result.Removed) != 2 {
		t.Errorf("got %+v", result)
	}
	expect(t, dir, map[string]string{"b.pdf": "ours 2", "b.seeds.json": "seeds 2", "kept seeds 1": "seeds 1",
		"b.report.csv": "mine", "b.report.pdf": "ours other", "b.report.seeds.json": "seeds other"})
}

func TestShorterBookOfPages(t *testing.T) {
	// A subfolder rules out exchanging the whole folder, so both ways are taken.
	for _, mine := range []string{"b/notes.txt", "b/sub/notes.txt"} {
		dir := t.TempDir()
		to := Target{Path: filepath.Join(dir, "b")}
		forms[1].mustWrite(t, testBook("1", pages(4)...), to)
		put(t, dir, map[string]string{mine: "mine", "b/page-0009.svg": "mine", "b/favourite.svg": "ours 1"})
		forms[1].mustWrite(t, testBook("2", pages(2)...), to)
		forms[1].mustWrite(t, testBook("3", pages(1)...), to)
		expect(t, dir, map[string]string{"b/page-0001.svg": "ours 3", "b/seeds.json": "seeds 3", "kept seeds 1": "seeds 1", "kept seeds 2": "seeds 2",
			mine: "mine", "b/page-0009.svg": "mine", "b/favourite.svg": "ours 1"})
	}
}

func TestPagesIntoTheWorkingFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	forms[1].mustWrite(t, testBook("1", pages(2)...), Target{Path: "."})
	forms[1].mustWrite(t, testBook("1", pages(1)...), Target{Path: "."})
	expect(t, ".", map[string]string{"page-0001.svg": "ours 1", "seeds.json": "seeds 1"})
}

func TestOthersFilesNeedForce(t *testing.T) {
	for _, f := range forms {
		dir := t.TempDir()
		mine := map[string]string{"b.answers.pdf": "mine", "b/page-0002.svg": "mine"}
		put(t, dir, mine)
		to := Target{Path: filepath.Join(dir, "b")}
		if _, err := f.write(t.Context(), testBook("1", f.files...), to); !fault.Is(err) {
			t.Errorf("%s: got %v", f.name, err)
		}
		expect(t, dir, mine)
		to.Force = true
		result := f.mustWrite(t, testBook("1", f.files...), to)
		if data, _ := os.ReadFile(result.Files[1]); string(data) != "ours 1" {
			t.Errorf("%s: forced file holds %q", f.name, data)
		}
	}
}

func TestFailureWhileWritingChangesNothing(t *testing.T) {
	for _, f := range forms {
		dir := t.TempDir()
		to := Target{Path: filepath.Join(dir, "b")}
		f.mustWrite(t, testBook("1", f.files...), to)
		before := snapshot(t, dir)

		book := testBook("2", f.files...)
		book.Files[2].Write = func(io.Writer) error { return &fs.PathError{Op: "write", Path: "hidden", Err: syscall.ENOSPC} }
		if _, err := f.write(t.Context(), book, to); !errors.Is(err, syscall.ENOSPC) || strings.Contains(err.Error(), "hidden") {
			t.Errorf("%s, full disk: got %v", f.name, err)
		}
		expect(t, dir, before)

		ctx, interrupt := context.WithCancel(t.Context())
		book.Files[2].Write = func(io.Writer) error { interrupt(); return nil }
		if _, err := f.write(ctx, book, to); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, interrupted: got %v", f.name, err)
		}
		interrupt()
		expect(t, dir, before)
	}
}

// The state before each step is what a killed run would leave, and a step that fails must be undone.
func TestEveryStepOfACommit(t *testing.T) {
	t.Cleanup(func() { rename = os.Rename })
	for _, f := range forms {
		for failing := 1; ; failing++ {
			dir := t.TempDir()
			to := Target{Path: filepath.Join(dir, "b")}
			rename = os.Rename
			first := f.mustWrite(t, testBook("1", f.files...), to)
			put(t, dir, map[string]string{"b/sub/notes.txt": "mine"})
			before := snapshot(t, dir)

			step := 0
			rename = func(from, path string) error {
				checkRecords(t, dir, first)
				if step++; step == failing {
					return &os.LinkError{Op: "rename", Old: from, New: path, Err: fs.ErrPermission}
				}
				return os.Rename(from, path)
			}
			_, err := f.write(t.Context(), testBook("2", f.files[:2]...), to)
			if step < failing {
				if err != nil || step != 5 {
					t.Errorf("%s: %d steps, %v", f.name, step, err)
				}
				break
			}
			after := snapshot(t, dir)
			delete(after, "kept seeds 1")
			if !errors.Is(err, fs.ErrPermission) || !maps.Equal(after, before) {
				t.Errorf("%s, step %d fails: %v, leaving %v", f.name, failing, err, after)
			}
		}
	}
}

func checkRecords(t *testing.T, dir string, book Result) {
	t.Helper()
	archive, _ := os.ReadFile(book.Archive)
	main, _ := os.ReadFile(book.Files[0])
	if string(main) != "ours 1" && (string(main) != "ours 2" || string(archive) != "seeds 2") {
		t.Errorf("book %q stands beside archive %q", main, archive)
	}
	if string(archive) != "seeds 1" && snapshot(t, dir)["kept seeds 1"] == "" {
		t.Error("the earlier archive is lost")
	}
}

func TestRunsAtOnce(t *testing.T) {
	const runs = 8
	for _, f := range forms {
		for _, free := range []bool{false, true} {
			dir := t.TempDir()
			results := make([]Result, runs)
			var group sync.WaitGroup
			for i := range runs {
				group.Go(func() {
					var err error
					if results[i], err = f.write(t.Context(), testBook(fmt.Sprint(i), f.files...), Target{Path: filepath.Join(dir, "b"), Free: free}); err != nil {
						t.Error(err)
					}
				})
			}
			group.Wait()
			texts := slices.Collect(maps.Values(snapshot(t, dir)))
			for i, result := range results {
				if !slices.Contains(texts, fmt.Sprint("seeds ", i)) {
					t.Errorf("%s, free %v: archive %d is lost", f.name, free, i)
				}
				archive, _ := os.ReadFile(result.Archive)
				for _, path := range result.Files {
					if data, _ := os.ReadFile(path); string(data) != strings.Replace(string(archive), "seeds", "ours", 1) {
						t.Errorf("%s, free %v: %q stands beside %q", f.name, free, data, archive)
					}
				}
			}
		}
	}
}

func TestKilledRunsAreSweptUp(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, map[string]string{stagePrefix + "1/new/.pdf": "half"})
	forms[0].mustWrite(t, testBook("1", ".pdf"), Target{Path: filepath.Join(dir, "b")})
	expect(t, dir, map[string]string{"b.pdf": "ours 1", "b.seeds.json": "seeds 1"})
}

func TestPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	mode := func(path string) fs.FileMode {
		info, err := os.Stat(path)
		if err != nil {
			t.Fatal(err)
		}
		return info.Mode().Perm()
	}
	dir := t.TempDir()
	put(t, dir, map[string]string{"usual/file": ""})
	to := Target{Path: filepath.Join(dir, "b")}
	for _, f := range forms {
		if path := f.mustWrite(t, testBook("1", f.files...), to).Files[0]; mode(path) != mode(filepath.Join(dir, "usual/file")) {
			t.Errorf("%s has mode %v", path, mode(path))
		}
	}
	if mode(to.Path) != mode(filepath.Join(dir, "usual")) {
		t.Errorf("the folder has mode %v", mode(to.Path))
	}
	if err := os.Chmod(to.Path+archiveSuffix, 0o600); err != nil {
		t.Fatal(err)
	}
	if path := forms[0].mustWrite(t, testBook("1", ".pdf"), to).Archive; mode(path) != 0o600 {
		t.Errorf("a private archive became %v", mode(path))
	}
}

func TestWriteFile(t *testing.T) {
	dir := t.TempDir()
	write := func(text string, to Target) error {
		to.Path = filepath.Join(dir, "m")
		_, _, err := WriteFile(t.Context(), File{".svg", Bytes([]byte(text))}, to, nil)
		return err
	}
	if err := errors.Join(write("1", Target{}), write("2", Target{Free: true}), write("3", Target{Force: true})); err != nil {
		t.Fatal(err)
	}
	if err := write("4", Target{}); !fault.Is(err) {
		t.Errorf("got %v", err)
	}
	expect(t, dir, map[string]string{"m.svg": "3", "m-2.svg": "2"})
}

func BenchmarkWritePages(b *testing.B) {
	book := testBook(strings.Repeat("x", 8000), pages(2000)...)
	to := Target{Path: filepath.Join(b.TempDir(), "b"), Free: true}
	for b.Loop() {
		if _, err := WritePages(b.Context(), book, to, runtime.NumCPU()); err != nil {
			b.Fatal(err)
		}
	}
}

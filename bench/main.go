// Bench times mazebook through the command line, the Go API and the studio,
// beside the baseline program in the same run, and prints Markdown tables.
//
//	go run ./bench [-rows PATTERN] [-runs N]
//
// It exits with status 1 if a row fails or misses its target.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A bench is one run of the benchmarks.
type bench struct {
	// dir holds the two programs, their inputs and their output.
	dir    string
	rows   *regexp.Regexp
	runs   int
	missed []string
	// title is that of the table being printed.
	title string
}

func main() {
	log.SetFlags(0)
	rows := flag.String("rows", "", "time only the rows whose names match this regular `expression`")
	runs := flag.Int("runs", 3, "take the median of at least this many runs")
	flag.Parse()
	if err := run(*rows, max(*runs, 1)); err != nil {
		log.Fatal(err)
	}
}

func run(rows string, runs int) (err error) {
	b := &bench{runs: runs}
	if b.rows, err = regexp.Compile(rows); err != nil {
		return err
	}
	if b.dir, err = os.MkdirTemp("", "mazebook-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()
	if err := b.buildPrograms(); err != nil {
		return err
	}
	fmt.Printf("%s, %s/%s, %d cores; medians of at least %d runs.\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runs)
	// The command line goes first, because a child's peak memory starts from its parent's.
	if err := b.commandLine(); err != nil {
		return err
	}
	b.api()
	b.studio()
	b.browser()
	if b.title == "" {
		return fmt.Errorf("no row matches %q; run without -rows to see them all", rows)
	}
	if len(b.missed) > 0 {
		return fmt.Errorf("missed: %s", strings.Join(slices.Compact(b.missed), ", "))
	}
	return nil
}

func (b *bench) program(name string) string {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	return filepath.Join(b.dir, name)
}

func (b *bench) buildPrograms() error {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return fmt.Errorf("run this inside the repository: %w", err)
	}
	for name, folder := range map[string]string{"mazebook": "cmd/mazebook", "baseline": "bench/baseline"} {
		build := exec.Command("go", "build", "-o", b.program(name), ".")
		build.Dir, build.Stderr = filepath.Join(strings.TrimSpace(string(root)), folder), os.Stderr
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		if err := build.Run(); err != nil {
			return fmt.Errorf("building %s: %w", name, err)
		}
	}
	return nil
}

// repeat runs work at least the given number of times, and more if it is too quick to time well.
func repeat(times int, work func() (time.Duration, error)) ([]time.Duration, error) {
	const enough, most = 200 * time.Millisecond, 50
	var taken []time.Duration
	for total := time.Duration(0); len(taken) < times || total < enough && len(taken) < most; {
		took, err := work()
		if err != nil {
			return nil, err
		}
		taken, total = append(taken, took), total+took
	}
	return taken, nil
}

func median(times []time.Duration) time.Duration {
	if len(times) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// against shows a figure beside its limit, if it has one, and notes a miss.
func (b *bench) against(row, format string, figure, limit float64) string {
	text := fmt.Sprintf(format, figure)
	switch {
	case limit == 0:
		return text
	case figure > limit:
		b.missed = append(b.missed, row)
		return fmt.Sprintf("**%s** (over %g)", text, limit)
	}
	return fmt.Sprintf("%s (≤ %g)", text, limit)
}

func (b *bench) failed(row string, err error) {
	b.missed = append(b.missed, row)
	printRow(row, "**failed:** "+strings.Join(strings.Fields(err.Error()), " "))
}

// head starts a table, unless it is the one being printed.
func (b *bench) head(title string, columns ...string) {
	if title == b.title {
		return
	}
	b.title = title
	fmt.Printf("\n### %s\n\n", title)
	printRow(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

package main

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A command is one row of the command-line table. Limits that are zero do not apply.
type command struct {
	name string
	// args are split at spaces. Output goes into the folder "out".
	args string
	// before makes the row's input, and is not timed.
	before string
	// baseline names the baseline's row, which ratio is a limit on.
	baseline string
	ratio    float64
	memoryMB float64
	// fileMB limits the PDF's size.
	fileMB float64
	// tenfold names the row that does a tenth of this one's work.
	tenfold string
}

const (
	basePDF, baseSVG, baseHuge = "baseline pdf 1000 30", "baseline svg 1000 30", "baseline svg 1 1000"

	build     = "build --seed 1 --paper a4 "
	plain     = build + "--template plain --answers-per-page 1 "
	bulk      = plain + "--size 30x30 --algorithm backtracker "
	huge      = "build --seed 1 --template plain --count 1 --paper fit --answers-per-page 1 --algorithm backtracker "
	pdf, svg  = " -o out/book.pdf", " --format svg -o out/pages"
	oneMaze   = "maze --seed 1 "
	archive   = bulk + "--count 1000 -o input.pdf"
	mostGrows = 12
)

var commands = []command{
	{name: basePDF, args: "pdf 1000 30 out/book.pdf"},
	{name: baseSVG, args: "svg 1000 30 out/pages"},
	{name: baseHuge, args: "svg 1 1000 out/pages"},

	{name: "workbook", args: build + pdf, baseline: basePDF, ratio: 0.12},
	{name: "workbook-240", args: build + "--count 240" + pdf, tenfold: "workbook"},
	{name: "pdf-1000", args: bulk + "--count 1000" + pdf, baseline: basePDF, ratio: 0.33, memoryMB: 150, fileMB: 8},
	{name: "pdf-10000", args: bulk + "--count 10000" + pdf, memoryMB: 600, tenfold: "pdf-1000"},
	{name: "svg-1000", args: bulk + "--count 1000" + svg, baseline: baseSVG, ratio: 0.25},
	{name: "svg-10000", args: bulk + "--count 10000" + svg, tenfold: "svg-1000"},
	{name: "huge-1000x1000", args: huge + "--size 1000x1000" + svg, baseline: baseHuge, ratio: 0.33, memoryMB: 130},
	{name: "huge-3162x3162", args: huge + "--size 3162x3162" + svg, tenfold: "huge-1000x1000"},
	{name: "maze-svg", args: oneMaze + "--size 20x20 -o out/maze.svg", baseline: basePDF, ratio: 0.012},
	{name: "maze-svg-63x63", args: oneMaze + "--size 63x63 -o out/maze.svg", tenfold: "maze-svg"},
	{name: "maze-pdf", args: oneMaze + "--size 20x20 -o out/maze.pdf"},
	{name: "maze-png", args: oneMaze + "--size 20x20 -o out/maze.png"},
	{name: "maze-json-1000", args: oneMaze + "--size 30x30 --count 1000 -o out/mazes.json"},
	{name: "hex-circle-1000", args: "build grids-500.toml" + svg, baseline: baseSVG, ratio: 0.5},
	{name: "hex-circle-10000", args: "build grids-5000.toml" + svg, tenfold: "hex-circle-1000"},
	{name: "class-30", args: build + "--roster class-30.csv --count 10" + pdf, baseline: basePDF, ratio: 0.5},
	{name: "class-100", args: build + "--roster class-100.csv --count 10" + pdf},
	{name: "class-1000", args: build + "--roster class-1000.csv --count 10" + pdf, tenfold: "class-100"},
	{name: "paperback-120", args: "build --seed 1 --template paperback --printer kdp --pages 120 --level 3-10" + pdf, baseline: basePDF, ratio: 4},
	{name: "rebuild-1000", args: "rebuild input.seeds.json" + pdf, before: archive, baseline: basePDF},
	{name: "verify-1000", args: "verify input.pdf", before: archive, baseline: basePDF},
	{name: "template-variety", args: build + "--template variety" + pdf},
	{name: "template-adventure", args: build + "--template adventure" + pdf},
	{name: "template-math", args: build + "--template math" + pdf},
	{name: "template-preschool", args: build + "--template preschool" + pdf},
	{name: "booklet", args: build + "--booklet" + pdf},
	{name: "poster", args: build + "--poster" + pdf},
	{name: "chinese", args: build + "--lang zh" + pdf},
}

// A measurement gathers the runs of one command.
type measurement struct {
	times []time.Duration
	// The largest peak of memory, and the size of the PDFs and of all output, in bytes.
	memory, pdfs, written int64
	err                   error
}

func (b *bench) commandLine() error {
	chosen := b.chosenCommands()
	if len(chosen) == 0 {
		return nil
	}
	if err := b.writeInputs(); err != nil {
		return err
	}
	results := map[string]*measurement{}
	for _, c := range chosen {
		results[c.name] = &measurement{}
		if c.before != "" {
			_, results[c.name].err = b.runOnce(command{args: c.before}, &measurement{})
		}
	}
	// Rows take turns, so that a slow spell of the machine falls on all alike.
	for round := range b.runs {
		log.Printf("command line: round %d of %d", round+1, b.runs)
		for _, c := range chosen {
			if m := results[c.name]; m.err == nil {
				times, err := repeat(1, func() (time.Duration, error) { return b.runOnce(c, m) })
				m.times, m.err = append(m.times, times...), err
			}
		}
	}
	b.head("Command line, whole process", "Row", "Time, ms", "Ratio to baseline", "Growth at ten times the work", "Peak memory, MB", "PDF, MB", "All output, MB")
	for _, c := range chosen {
		b.printCommand(c, results)
	}
	return nil
}

// chosenCommands returns the rows that were asked for, and those that they are compared with.
func (b *bench) chosenCommands() []command {
	wanted := map[string]bool{}
	for _, c := range slices.Backward(commands) {
		if wanted[c.name] || b.rows.MatchString(c.name) {
			wanted[c.name], wanted[c.baseline], wanted[c.tenfold] = true, true, true
		}
	}
	return slices.DeleteFunc(slices.Clone(commands), func(c command) bool { return !wanted[c.name] })
}

func (b *bench) writeInputs() error {
	inputs := map[string]string{}
	for _, pupils := range []int{30, 100, 1000} {
		var list strings.Builder
		list.WriteString("Name,Level\n")
		for i := range pupils {
			fmt.Fprintf(&list, "Pupil %d,%d\n", i+1, 2+i%5)
		}
		inputs[fmt.Sprintf("class-%d.csv", pupils)] = list.String()
	}
	for _, count := range []int{500, 5000} {
		// Both grids have about 900 cells.
		inputs[fmt.Sprintf("grids-%d.toml", count)] = fmt.Sprintf(`template = "plain"
seed = 1
paper = "a4"
answers-per-page = 1
section = [{count = %d, grid = "hex", size = "30x30"}, {count = %[1]d, grid = "circle", size = 17}]
`, count)
	}
	for name, text := range inputs {
		if err := os.WriteFile(filepath.Join(b.dir, name), []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// runOnce times a command from start to exit, writing into an empty folder.
func (b *bench) runOnce(c command, m *measurement) (time.Duration, error) {
	out := filepath.Join(b.dir, "out")
	if err := os.RemoveAll(out); err != nil {
		return 0, err
	}
	if err := os.Mkdir(out, 0o777); err != nil {
		return 0, err
	}
	program := "mazebook"
	if strings.HasPrefix(c.name, "baseline") {
		program = "baseline"
	}
	process := exec.Command(b.program(program), strings.Fields(c.args)...)
	process.Dir = b.dir
	started := time.Now()
	messages, err := process.CombinedOutput()
	took := time.Since(started)
	if err != nil {
		return 0, fmt.Errorf("%w: %s", err, messages)
	}
	m.memory, m.pdfs, m.written = max(m.memory, peakMemory(process.ProcessState)), 0, 0
	return took, filepath.WalkDir(out, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if m.written += info.Size(); filepath.Ext(path) == ".pdf" {
			m.pdfs += info.Size()
		}
		return nil
	})
}

func (b *bench) printCommand(c command, results map[string]*measurement) {
	m := results[c.name]
	if m.err != nil {
		b.failed(c.name, m.err)
		return
	}
	took := milliseconds(median(m.times))
	compared := func(other, format string, limit float64) string {
		if other == "" || results[other].err != nil {
			return ""
		}
		return b.against(c.name, format, took/milliseconds(median(results[other].times)), limit)
	}
	megabytes := func(format string, bytes int64, limit float64) string {
		if bytes == 0 {
			return ""
		}
		return b.against(c.name, format, float64(bytes)/1e6, limit)
	}
	printRow(c.name, fmt.Sprintf("%.1f", took), compared(c.baseline, "%.3f", c.ratio), compared(c.tenfold, "%.1f", mostGrows),
		megabytes("%.0f", m.memory, c.memoryMB), megabytes("%.2f", m.pdfs, c.fileMB), megabytes("%.2f", m.written, 0))
}

// Mazebook makes printable maze books with answer keys and a seed archive.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/mazebook/mazebook/internal/fault"
)

// commands is the command line. Each command has a file of its own.
type commands struct {
	Build      buildCommand      `cmd:"" help:"Make a book and its seed archive."`
	Maze       mazeCommand       `cmd:"" help:"Make one maze alone, to paste into a document."`
	Rebuild    rebuildCommand    `cmd:"" help:"Lay out the mazes of an earlier book again."`
	Verify     verifyCommand     `cmd:"" help:"Check every maze stored in an archive or a book."`
	Init       initCommand       `cmd:"" help:"Write a commented recipe with a fresh seed."`
	List       listCommand       `cmd:"" help:"List templates, levels, kinds, grids, algorithms, shapes, papers and languages."`
	Roster     rosterCommand     `cmd:"" help:"Show a class list as it is understood."`
	Serve      serveCommand      `cmd:"" help:"Open the studio, to make books and play mazes in a browser."`
	Completion completionCommand `cmd:"" help:"Print a script that completes commands and flags in a shell."`
	Complete   completeCommand   `cmd:"" hidden:"" passthrough:""`

	Version kong.VersionFlag `help:"Show the version."`
}

const description = `Printable maze books with answer keys.

Examples:

    mazebook build
    mazebook build --age 7 --count 12 -o mazes.pdf
    mazebook build --roster class.csv --count 4`

// version is set by scripts/release.sh.
var version string

func main() {
	paceCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	surviveClosedPipes()
	context.AfterFunc(ctx, func() {
		stop() // A second Ctrl-C then ends the process whatever it is doing.
		busy.Lock()
		exit(ctx.Err())
	})
	exit(run(ctx, os.Args[1:]))
}

// busy is held by a command that must tidy up after an interruption.
// At any other time, an interruption ends the process at once.
var busy sync.Mutex

var exiting sync.Mutex

func exit(err error) {
	exiting.Lock()
	status := 1
	switch {
	case err == nil:
		os.Exit(0)
	case errors.Is(err, context.Canceled):
		err = errors.New("interrupted; no file was left half written")
	case errors.Is(err, syscall.EPIPE):
		os.Exit(status) // The reader has all that it wants, as after "| head".
	case fault.Is(err):
		status = 2
	}
	progress.clear()
	say("mazebook: %v", err)
	os.Exit(status)
}

func run(ctx context.Context, args []string) error {
	given := settingFlags{}
	parser, err := kong.New(&commands{},
		kong.Name("mazebook"),
		kong.Description(description),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true, WrapUpperBound: 110}),
		kong.ValueFormatter(flagHelp),
		kong.Vars{"version": "mazebook " + releaseVersion()},
		kong.PostBuild(given.declare),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	if err != nil {
		return err
	}
	if len(args) == 0 {
		args = []string{defaultCommand()}
	} else if args[0] == "help" {
		args = append(args[1:], "--help")
	}
	parsed, err := parser.Parse(args)
	if bad, ok := errors.AsType[*kong.ParseError](err); ok {
		command := "mazebook"
		if bad.Context != nil && bad.Context.Selected() != nil {
			command = bad.Context.Selected().FullPath()
		}
		return fault.Errorf("%w (see %s --help)", err, command)
	} else if err != nil {
		return err
	}
	flags, err := given.recipe()
	if err != nil {
		return err
	}
	return parsed.Run(flags)
}

func releaseVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version)
	}
	return version
}

// say prints a message. Standard output is for data alone.
func say(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

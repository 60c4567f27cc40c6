package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/mazebook/mazebook/book"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"mazebook": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("LANG", "en_GB.UTF-8")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "matches": matches, "await": await},
	})
}

// status N PROGRAM ARGS... runs a program, which must exit with status N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

func glob(ts *testscript.TestScript, pattern string) []string {
	paths, err := filepath.Glob(ts.MkAbs(pattern))
	ts.Check(err)
	return paths
}

// matches N PATTERN checks how many files match, and puts the first in $MATCH.
func matches(ts *testscript.TestScript, _ bool, args []string) {
	paths := glob(ts, args[1])
	if strconv.Itoa(len(paths)) != args[0] {
		ts.Fatalf("got %q, want %s files", paths, args[0])
	}
	ts.Setenv("MATCH", append(paths, "")[0])
}

// await PATTERN waits for a file to appear.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(2 * time.Minute); glob(ts, args[0]) == nil; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			ts.Fatalf("nothing matches %s", args[0])
		}
	}
}

func TestEverySettingIsAFlagOfBuild(t *testing.T) {
	help, err := exec.Command("mazebook", "build", "--help").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range book.AllSettings() {
		if flag := " --" + s.Name; !strings.Contains(string(help), flag+"=") && !strings.Contains(string(help), flag+" ") {
			t.Errorf("the help lacks%s", flag)
		}
	}
}

func TestACodeGivesItsMazeAgain(t *testing.T) {
	first, err := exec.Command("mazebook", "maze", "--level", "3", "--format", "json").Output()
	if err != nil {
		t.Fatal(err)
	}
	_, code, _ := strings.Cut(string(first), `"code":"`)
	code, _, _ = strings.Cut(code, `"`)
	again, err := exec.Command("mazebook", "maze", strings.ToLower(code), "--format", "json").Output()
	if err != nil || string(again) != string(first) {
		t.Errorf("code %q gives %v\n%s\nin place of\n%s", code, err, again, first)
	}
}

func TestClosedPipesHarmNoBook(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "b.pdf")
	build := exec.Command("mazebook", "build", "--template", "sheet", "-o", path)
	build.Stdout, build.Stderr = writer, writer
	if err := errors.Join(reader.Close(), build.Run(), writer.Close()); err != nil {
		t.Fatal(err)
	}
	if messages, err := exec.Command("mazebook", "verify", path).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, messages)
	}
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 2 {
		t.Errorf("the folder holds %v", files)
	}
}

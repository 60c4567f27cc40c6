package main

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func inLocale(locale string, args ...string) *exec.Cmd {
	command := exec.Command("mazebook", args...)
	command.Env = append(os.Environ(), "LC_ALL="+locale)
	return command
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestServeMakesTheSameBytesAsBuild(t *testing.T) {
	server := inLocale("en_US.UTF-8", "serve", "--port", "0", "--no-open")
	printed, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Process.Kill() }) // It has usually ended by then.
	line, err := bufio.NewReader(printed).ReadString('\n')
	must(t, err)
	port, onLoopback := strings.CutPrefix(strings.TrimSuffix(line, "/\n"), "http://127.0.0.1:")
	if !onLoopback {
		t.Fatalf("serve printed %q", line)
	}
	download := func(what string) []byte {
		question := `{"draft": {"settings": {"title": ["Zoë's"], "count": ["6"]}}, "what": "` + what + `"}`
		response, err := http.Post(strings.TrimSpace(line)+"api/download", "application/json", strings.NewReader(question))
		must(t, err)
		defer func() { must(t, response.Body.Close()) }()
		file, err := io.ReadAll(response.Body)
		must(t, err)
		return file
	}

	// The recipe names no seed or paper of its own, and is built where the paper is another.
	recipe, pdf := filepath.Join(t.TempDir(), "book.toml"), filepath.Join(t.TempDir(), "book.pdf")
	must(t, os.WriteFile(recipe, download("recipe"), 0o600))
	must(t, inLocale("de_DE.UTF-8", "build", recipe, "-o", pdf).Run())
	built, err := os.ReadFile(pdf)
	must(t, err)
	if !bytes.Equal(download("pdf"), built) || !bytes.Contains(download("recipe"), []byte("letter")) {
		t.Errorf("the studio's PDF is not the one that this recipe builds:\n%s", download("recipe"))
	}

	second := inLocale("C", "serve", "--port", port, "--no-open")
	if said, _ := second.CombinedOutput(); second.ProcessState.ExitCode() != 2 || !bytes.Contains(said, []byte("--port")) {
		t.Errorf("on a port that is taken, got status %d: %s", second.ProcessState.ExitCode(), said)
	}
	if runtime.GOOS != "windows" {
		must(t, server.Process.Signal(os.Interrupt))
		must(t, server.Wait())
	}
}

func TestAStartFromFinderIsToldFromATypedName(t *testing.T) {
	const program, home = "/Users/ada/Downloads/mazebook", "/Users/ada"
	if !looksOpened(program, home, home) || looksOpened("mazebook", home, home) || looksOpened(program, home+"/Downloads", home) {
		t.Error("looksOpened is wrong")
	}
}

// Site builds the studio as a folder for any static host. Run it from a clone:
//
//	go run ./internal/studio/site FOLDER
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/mazebook/mazebook/internal/studio"
)

const module = "github.com/mazebook/mazebook"

//go:embed worker.js
var workerScript []byte

func main() {
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "usage: go run ./internal/studio/site FOLDER")
		os.Exit(2)
	}
	if err := build(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
	fmt.Fprintf(os.Stderr, "The studio is in %s. Put that folder on any web server.\n", os.Args[1])
}

func build(folder string) error {
	write := func(name string, contents []byte) error {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		return os.WriteFile(path, contents, 0o644)
	}
	for file, err := range studio.StaticFiles(context.Background()) {
		if err == nil {
			err = write(file.Name, file.Contents)
		}
		if err != nil {
			return err
		}
	}
	core, err := compileCore()
	if err != nil {
		return err
	}
	borrowed, err := borrowedFiles()
	if err != nil {
		return err
	}
	for name, path := range borrowed {
		contents, err := os.ReadFile(path)
		if err == nil {
			err = write(name, contents)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(write("core.bin", core), write("worker.js", workerScript))
}

// compileCore returns the worker's program, compressed.
func compileCore() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "mazebook-site")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // A leftover does no harm.
	path := filepath.Join(scratch, "core.wasm")
	if _, err := runGo("build", "-tags=latefonts", "-trimpath", "-ldflags=-s -w", "-o", path, module+"/internal/studio/worker"); err != nil {
		return nil, err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err = packer.Write(program)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}

// borrowedFiles returns the paths of Go's own loader and of the licences, by their names in the folder.
func borrowedFiles() (map[string]string, error) {
	goRoot, err := runGo("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	clone, err := runGo("list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return nil, err
	}
	paths := map[string]string{
		"wasm_exec.js": filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"),
		"LICENSE":      filepath.Join(clone, "LICENSE"),
		"NOTICE":       filepath.Join(clone, "NOTICE"),
	}
	licences, err := os.ReadDir(filepath.Join(clone, "fonts", "licences"))
	for _, licence := range licences {
		paths["fonts/licences/"+licence.Name()] = filepath.Join(clone, "fonts", "licences", licence.Name())
	}
	return paths, err
}

func runGo(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(printed)), nil
}

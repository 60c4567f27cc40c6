package main

import (
	"context"
	"fmt"
)

type verifyCommand struct {
	Archive string `arg:"" name:"ARCHIVE" help:"A seed archive, a book's PDF, or a folder of SVG pages."`
}

func (verifyCommand) Help() string {
	return `Each maze must be intact, solvable, and equal to what its code generates.

Examples:

    mazebook verify book.seeds.json
    mazebook verify book.pdf`
}

func (c verifyCommand) Run(ctx context.Context) error {
	archive, err := readArchive(c.Archive)
	if err != nil {
		return err
	}
	if err := archive.Verify(ctx); err != nil {
		return fmt.Errorf("%s: %w", c.Archive, err)
	}
	say("%s: %s checked. Each is intact, solvable, and equal to what its code generates.", c.Archive, count(archive.Len(), "maze"))
	return nil
}

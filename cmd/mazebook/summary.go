package main

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/difficulty"
	"github.com/mazebook/mazebook/internal/output"
)

// summary tells what a run wrote, with the seed, the levels and any notes.
func summary(made *book.Book, format string, result output.Result, notes []string) string {
	lines := fileLines(made, format, result)
	lines = append(lines, "Seed: "+made.Seed, "")
	lines = append(lines, levelLines(made.Puzzles)...)

	notes = slices.Concat(notes, made.Notes)
	for _, path := range result.Kept {
		notes = append(notes, "The earlier archive held something that this one lacks, so it was moved to "+path+".")
	}
	if removed := result.Removed; len(removed) > 3 {
		notes = append(notes, fmt.Sprintf("Removed %d files that were left from the earlier book.", len(removed)))
	} else if len(removed) > 0 {
		notes = append(notes, "Removed what was left from the earlier book: "+strings.Join(removed, ", ")+".")
	}
	if notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" }); len(notes) > 0 {
		lines = append(append(lines, ""), notes...)
	}
	return strings.Join(lines, "\n")
}

func fileLines(made *book.Book, format string, result output.Result) []string {
	var lines []string
	files := result.Files
	for _, document := range made.Documents {
		name, used := files[0], 1
		if format == "svg" && document.Pages > 1 {
			used = document.Pages
			name += " to " + filepath.Base(files[used-1])
		}
		files = files[used:]
		lines = append(lines, fmt.Sprintf("Wrote %s (%s, %s)", name, cmp.Or(string(document.Role), count(len(made.Puzzles), "maze")), count(document.Pages, "page")))
	}
	for _, path := range files {
		lines = append(lines, "Wrote "+path)
	}
	return append(lines, "Wrote "+result.Archive+" (seed archive)")
}

func levelLines(puzzles []*book.Puzzle) []string {
	mazes, scores := map[int]int{}, map[int][]difficulty.Score{}
	for _, p := range puzzles {
		mazes[p.Level]++
		if p.Score != nil {
			scores[p.Level] = append(scores[p.Level], *p.Score)
		}
	}
	lines := []string{"Level  Mazes  Score"}
	for _, level := range slices.Sorted(maps.Keys(mazes)) {
		span := "none"
		if all := scores[level]; all != nil {
			span = strings.Join(slices.Compact([]string{slices.Min(all).String(), slices.Max(all).String()}), " to ")
		}
		lines = append(lines, fmt.Sprintf("%5d  %5d  %s", level, mazes[level], span))
	}
	return lines
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

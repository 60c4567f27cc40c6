package studio

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/templates"
)

// classTemplate is the template whose card leads to the class list.
const classTemplate = "classroom"

// addThumbnails adds two real pages of each template in each language, and a maze of each kind.
func (s *studio) addThumbnails(all map[string]resource) {
	// They take turns, so that the user's own book is never kept waiting for long.
	var turn sync.Mutex
	for _, language := range templates.Languages() {
		for _, template := range templates.Names() {
			pages := sync.OnceValues(func() ([2][]byte, error) {
				turn.Lock()
				defer turn.Unlock()
				return s.samplePages(template, language)
			})
			for i, side := range []string{"front", "inside"} {
				all[fmt.Sprintf("thumbnails/%s/%s-%s.svg", language, template, side)] = func(context.Context) ([]byte, error) {
					both, err := pages()
					return both[i], err
				}
			}
		}
	}
	for _, kind := range settingNamed("kind").Choices() {
		picture := sync.OnceValues(func() ([]byte, error) { return sampleMaze(kind) })
		all["thumbnails/"+kind+".svg"] = func(context.Context) ([]byte, error) { return picture() }
	}
}

// samplePages returns a template's cover or first page, and a later one.
func (s *studio) samplePages(template, language string) (pages [2][]byte, err error) {
	recipe := book.Recipe{Template: template, Lang: language, Seed: template}
	options := book.Options{Memory: s.memory}
	if template == classTemplate {
		options.Pupils = []book.Pupil{{Name: "Ada", Level: "3"}, {Name: "Leo", Level: "4"}}
	}
	made, err := book.Build(context.Background(), recipe, options)
	if err != nil {
		return pages, err
	}
	main, outside := made.Documents[0], made.Documents[0]
	for _, document := range made.Documents {
		if document.Role == book.Cover {
			outside = document
		}
	}
	var front, later bytes.Buffer
	err = errors.Join(outside.WriteSVG(&front, 0), main.WriteSVG(&later, min(max(tellingPuzzle(made).Page-1, 1), main.Pages-1)))
	return [2][]byte{front.Bytes(), later.Bytes()}, err
}

// tellingPuzzle returns the puzzle that says most about a book: one with a shape, or else one from near its middle.
func tellingPuzzle(made *book.Book) *book.Puzzle {
	for _, puzzle := range made.Puzzles {
		if puzzle.Kind == maze.Classic && puzzle.Maze.Grid.Plan().Mask != nil {
			return puzzle
		}
	}
	return made.Puzzles[(len(made.Puzzles)-1)*2/5]
}

// sampleMaze returns an easy maze of a kind.
func sampleMaze(kind string) ([]byte, error) {
	lowest, _ := plan.Levels(maze.Kind(kind))
	recipe := book.Recipe{Seed: kind, NoCodes: new(true), Colour: new(true)}
	recipe.Kind, recipe.Level = []string{kind}, fmt.Sprint(max(lowest, 2))
	hidesPicture := maze.Kind(kind) == maze.Picture
	if hidesPicture {
		recipe.Shape = []string{"heart"}
	}
	var picture bytes.Buffer
	ctx := context.Background()
	err := book.Singles(ctx, recipe, book.Options{}, func(single *book.Single) error {
		return single.Write(ctx, &picture, "svg", hidesPicture)
	})
	return picture.Bytes(), err
}

package book_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"

	"github.com/mazebook/mazebook/book"
)

func Example() {
	var recipe book.Recipe
	recipe.Seed, recipe.Title, recipe.Count = "spring", new("Spring Mazes"), 12
	b, err := book.Build(context.Background(), recipe, book.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := b.WritePDF(context.Background(), io.Discard); err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(b.Puzzles), "mazes on", b.Documents[0].Pages, "pages")
	// Output: 12 mazes on 17 pages
}

func ExampleParseRecipe() {
	recipe, err := book.ParseRecipe("two.toml", []byte(`
		[[section]]
		count = 2
		level = "easy"
		grid = "hex"

		[[section]]
		count = 1
		level = 6
		kind = "weave"`))
	if err != nil {
		log.Fatal(err)
	}
	b, err := book.Build(context.Background(), recipe, book.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range b.Puzzles {
		fmt.Println(p.Number, p.Kind, "at level", p.Level)
	}
	// Output:
	// 1 classic at level 3
	// 2 classic at level 4
	// 3 weave at level 6
}

// A book's PDF is enough to print its mazes again, on any paper.
func ExampleRebuild() {
	ctx := context.Background()
	first, err := book.Build(ctx, book.Recipe{}, book.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var pdf bytes.Buffer
	if err := first.WritePDF(ctx, &pdf); err != nil {
		log.Fatal(err)
	}

	archive, err := book.OpenArchive(pdf.Bytes())
	if err != nil {
		log.Fatal(err)
	}
	var changes book.Recipe
	changes.Paper = "a5"
	again, err := book.Rebuild(ctx, archive, changes, book.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(again.Puzzles[0].Code == first.Puzzles[0].Code)
	// Output: true
}

func ExampleOptions_pupils() {
	class := []book.Pupil{{Name: "Zoë", Level: "2"}, {Name: "Mia", Level: "5"}}
	var recipe book.Recipe
	recipe.Count = 1
	b, err := book.Build(context.Background(), recipe, book.Options{Pupils: class})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range b.Puzzles {
		fmt.Println(p.Pupil, "has level", p.Level, "on page", p.Page)
	}
	// Output:
	// Zoë has level 2 on page 1
	// Mia has level 5 on page 2
}

func ExampleFromCode() {
	single, err := book.FromCode("133C-JWGP-H23A", book.Recipe{}, book.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(single.Route)
	// Output: [0 3 6 7 4 5 8]
}

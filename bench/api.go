package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/mazebook/mazebook/book"
)

// A call is one row of the Go API's table: one maze after another, on one core.
type call struct {
	name string
	// settings are pairs of a key and a value, parted by spaces.
	settings string
	limitMS  float64
}

// mazeLimitMS is the longest that making one top-level or devious maze may take.
const mazeLimitMS = 50

func calls() []call {
	var all []call
	for _, topic := range book.Catalogue() {
		for _, item := range topic.Items {
			switch name := item.Name; topic.Name {
			case "kinds":
				all = append(all, kindCalls(item)...)
			case "grids":
				small, medium, large := "10x10", "30x30", "300x300"
				if name == "circle" {
					small, medium, large = "6", "17", "180"
				}
				all = append(all,
					call{"grid-" + name + "-" + small, "grid " + name + " size " + small, 0},
					call{"grid-" + name + "-" + large, "grid " + name + " size " + large, 0},
					call{"devious-" + name + "-" + medium, "algorithm devious grid " + name + " size " + medium, mazeLimitMS})
			case "algorithms":
				for _, size := range []string{"30x30", "95x95"} {
					all = append(all, call{"algorithm-" + name + "-" + size, "algorithm " + name + " size " + size, 0})
				}
			}
		}
	}
	return append(all,
		call{"shape-heart", "shape heart level 6", 0},
		call{"shape-text", "shape-text Mia level 6", 0},
		call{"loops", "loops 30 size 30x30", 0},
		call{"walls-rounded", "walls rounded size 30x30", 0},
		call{"walls-blocks", "walls blocks size 30x30", 0},
		call{"view-raised", "view raised level 6", 0})
}

// kindCalls returns a kind's rows at its lowest and highest level, which the catalogue gives.
func kindCalls(kind book.Item) []call {
	var low, high int
	_, levels, _ := strings.Cut(kind.About, "(levels")
	_, _ = fmt.Sscanf(levels, "%d to %d", &low, &high) // Level 0 is refused, and the row then fails.
	settings := "kind " + kind.Name
	if kind.Name == "picture" {
		settings += " shape heart"
	}
	return []call{
		{fmt.Sprintf("kind-%s-level-%d", kind.Name, low), fmt.Sprintf("%s level %d", settings, low), 0},
		{fmt.Sprintf("kind-%s-level-%d", kind.Name, high), fmt.Sprintf("%s level %d", settings, high), mazeLimitMS},
	}
}

func (b *bench) api() {
	for _, c := range calls() {
		name := "api-" + c.name
		if !b.rows.MatchString(name) {
			continue
		}
		b.head("Go API, one maze on one core", "Row", "Make, mean ms", "Make, slowest ms", "Draw its answer as SVG, ms")
		if err := b.timeCall(name, c); err != nil {
			b.failed(name, err)
		}
	}
}

// timeCall gives each run another seed. Searches vary with the seed, so it reports their mean.
func (b *bench) timeCall(name string, c call) error {
	var recipe book.Recipe
	for pairs := strings.Fields(c.settings); len(pairs) > 0; pairs = pairs[2:] {
		if err := recipe.Set(pairs[0], pairs[1]); err != nil {
			return err
		}
	}
	var total, slowest time.Duration
	var drawn []time.Duration
	_, err := repeat(3*b.runs, func() (time.Duration, error) {
		recipe.Seed = fmt.Sprint(len(drawn))
		started := time.Now()
		err := book.Singles(context.Background(), recipe, book.Options{Jobs: 1}, func(single *book.Single) error {
			made := time.Since(started)
			total, slowest = total+made, max(slowest, made)
			err := single.Write(context.Background(), io.Discard, "svg", true)
			drawn = append(drawn, time.Since(started)-made)
			return err
		})
		return time.Since(started), err
	})
	if err != nil {
		return err
	}
	printRow(name, b.against(name, "%.2f", milliseconds(total)/float64(len(drawn)), c.limitMS),
		fmt.Sprintf("%.2f", milliseconds(slowest)), fmt.Sprintf("%.2f", milliseconds(median(drawn))))
	return nil
}

package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/fault"
)

type listCommand struct {
	Topic string `arg:"" optional:"" name:"TOPIC" help:"One list alone, with an item on each line."`
}

func (listCommand) Help() string {
	return `Examples:

    mazebook list
    mazebook list shapes
    mazebook list labels`
}

func (c listCommand) Run() error {
	var text strings.Builder
	for _, topic := range book.Catalogue() {
		switch {
		case c.Topic == "" && topic.Name == "labels":
			text.WriteString("For the printed words that a recipe can replace, run: mazebook list labels\n")
		case c.Topic == "":
			text.WriteString(topic.Name + ":\n")
			for _, line := range itemLines(topic.Items, true) {
				text.WriteString("  " + line + "\n")
			}
			text.WriteString("\n")
		case strings.TrimSuffix(strings.ToLower(c.Topic), "s")+"s" == topic.Name:
			text.WriteString(strings.Join(itemLines(topic.Items, false), "\n") + "\n")
		}
	}
	if text.Len() == 0 {
		return fault.Errorf("there is no list of %q; %s", c.Topic, fault.Suggest(c.Topic, topicNames()))
	}
	_, err := fmt.Print(text.String())
	return err
}

func topicNames() []string {
	var names []string
	for _, topic := range book.Catalogue() {
		names = append(names, topic.Name)
	}
	return names
}

// itemLines gives each item a line. If flow is set, items that are bare names share lines.
func itemLines(items []book.Item, flow bool) []string {
	const lineWidth = 76
	flow = flow && !slices.ContainsFunc(items, func(item book.Item) bool { return item.About != "" })
	width := 0
	for _, item := range items {
		width = max(width, len(item.Name))
	}
	var lines []string
	for _, item := range items {
		if last := len(lines) - 1; flow && last >= 0 && len(lines[last])+len(item.Name) < lineWidth {
			lines[last] += "  " + item.Name
		} else {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("%-*s  %s", width, item.Name, item.About)))
		}
	}
	return lines
}

package maze

import (
	"errors"
	"slices"
)

// The limits of a lesson's text.
const (
	MaxWords     = 200 // in a spelling list
	MaxWordBytes = 200 // in a word or a label
)

// LessonMarks are what the kinds that teach add to a maze.
type LessonMarks struct {
	Labels []Label `json:"labels,omitempty"`
	Series Series  `json:"series,omitzero"`
}

// A Label is text printed in a cell.
type Label struct {
	Cell Cell   `json:"cell"`
	Text string `json:"text"`
	// Sum marks a question, such as "7 + 5", which the ways on answer.
	Sum bool `json:"sum,omitempty"`
}

// A Series is what the labels along a route count or spell.
type Series struct {
	First string `json:"first"`
	Last  string `json:"last"`
	// Step is negative for counting back, and for the alphabet backwards.
	Step int `json:"step,omitempty"`
	// Words holds the words that the route spells, each once, in its order.
	Words []string `json:"words,omitempty"`
	// Repeats is set when the route reaches the end of the words or the alphabet and starts again.
	Repeats bool `json:"repeats,omitempty"`
}

func (l LessonMarks) check(g *Grid) error {
	labelled := NewBits(g.Cells())
	texts := append([]string{l.Series.First, l.Series.Last}, l.Series.Words...)
	for _, label := range l.Labels {
		if !g.holds(label.Cell) || labelled.Has(int(label.Cell)) {
			return errors.New("a label does not have a cell of its own")
		}
		labelled.Set(int(label.Cell))
		texts = append(texts, label.Text)
	}
	if len(l.Series.Words) > MaxWords || slices.ContainsFunc(texts, func(text string) bool { return len(text) > MaxWordBytes }) {
		return errors.New("a label or the list of words is too long")
	}
	return nil
}

// TrailWidth is the clear width of a trail's road, in grid units. The rest of Pitch keeps its bends apart.
const TrailWidth = 150

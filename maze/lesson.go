package maze

import (
	"errors"
	"slices"
)

// LessonMarks are what the kinds that teach add to a maze.
type LessonMarks struct {
	Labels []Label `json:"labels,omitempty"`
}

// A Label is text printed in a cell.
type Label struct {
	Cell Cell   `json:"cell"`
	Text string `json:"text"`
}

func (l LessonMarks) check(g *Grid) error {
	if slices.ContainsFunc(l.Labels, func(label Label) bool { return !g.holds(label.Cell) }) {
		return errors.New("a label is not in the maze")
	}
	return nil
}

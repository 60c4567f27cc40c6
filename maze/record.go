package maze

import (
	"cmp"
	"errors"
)

// A Record is a maze as an archive stores it: whole, with no need of its generator.
type Record struct {
	Plan Plan `json:"grid"`
	Maze
}

// Record returns the maze in the form that is stored.
func (m *Maze) Record() Record { return Record{m.Grid.plan, *m} }

// Restore rebuilds the maze. It fails if any part of the record contradicts another.
func (r Record) Restore() (*Maze, error) {
	g, err := NewGrid(r.Plan)
	if err != nil {
		return nil, err
	}
	m := r.Maze
	m.Grid = g
	if !m.Passages.fits(g.Edges()) {
		return nil, errors.New("the passages do not match the grid")
	}
	if !m.hasEnd(m.Start, m.Entrance) || !m.hasEnd(m.Finish, m.Exit) {
		return nil, errors.New("the start or finish is not in the maze")
	}
	return &m, cmp.Or(m.QuestMarks.check(g), m.LessonMarks.check(g), m.RoadMarks.check(g))
}

// hasEnd reports whether c is a cell, and gap is absent or an open rim side of it.
func (m *Maze) hasEnd(c Cell, gap Edge) bool {
	if gap < 0 || int(gap) >= m.Grid.Edges() {
		return gap == NoEdge && m.Grid.holds(c)
	}
	inside, beyond := m.Grid.Joins(gap)
	return inside == c && beyond == Outside && m.IsOpen(gap)
}

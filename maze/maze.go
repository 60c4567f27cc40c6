package maze

import "iter"

// A Kind is a type of puzzle, with rules of its own.
type Kind string

// The kinds. Rings is the only one that is not a Maze.
const (
	Classic    Kind = "classic"
	Weave      Kind = "weave"
	Roads      Kind = "roads"
	Floors     Kind = "floors"
	Quest      Kind = "quest"
	Rings      Kind = "rings"
	Picture    Kind = "picture"
	Counting   Kind = "counting"
	Spelling   Kind = "spelling"
	Arithmetic Kind = "arithmetic"
	Trail      Kind = "trail"
)

// A Maze is a grid with some of its edges open, two ends, and any marks that its kind adds.
type Maze struct {
	Grid *Grid `json:"-"`
	Kind Kind  `json:"kind"`
	// Passages holds the open edges. Those on the rim are the entrance and the exit.
	Passages Bits `json:"open"`
	Start    Cell `json:"start"`
	Finish   Cell `json:"finish"`
	// Entrance and Exit are the gaps in the rim, or NoEdge for an end that lies inside.
	Entrance Edge `json:"entrance"`
	Exit     Edge `json:"exit"`
	QuestMarks
	LessonMarks
	RoadMarks
}

// New returns a classic maze with every wall standing and no ends yet.
func New(g *Grid) *Maze {
	return &Maze{Grid: g, Kind: Classic, Passages: NewBits(g.Edges()), Entrance: NoEdge, Exit: NoEdge}
}

// IsOpen reports whether an edge is a passage.
func (m *Maze) IsOpen(e Edge) bool { return m.Passages.Has(int(e)) }

// Open makes an edge a passage.
func (m *Maze) Open(e Edge) { m.Passages.Set(int(e)) }

// Close makes an edge a wall.
func (m *Maze) Close(e Edge) { m.Passages.Clear(int(e)) }

// Ways yields the passages out of a cell, clockwise, each with the cell that
// it leads to. The entrance and the exit are not among them.
func (m *Maze) Ways(c Cell) iter.Seq2[Edge, Cell] {
	return func(yield func(Edge, Cell) bool) {
		for _, e := range m.Grid.Sides(c) {
			if !m.IsOpen(e) {
				continue
			}
			if next := m.Grid.Across(e, c); next != Outside && !yield(e, next) {
				return
			}
		}
	}
}

// Degree returns how many cells a cell has passages to.
func (m *Maze) Degree(c Cell) int {
	degree := 0
	for range m.Ways(c) {
		degree++
	}
	return degree
}

package book

import (
	"encoding/json"
	"io"
	"math"

	"github.com/mazebook/mazebook/difficulty"
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/rings"
)

// A millimetres pair is a point or a size on the page.
type millimetres [2]float64

func millimetresOf(x, y drawing.Length) millimetres {
	return millimetres{math.Round(float64(x)*1000) / 1000, math.Round(float64(y)*1000) / 1000}
}

// puzzleJSON is what "maze --format json" prints. docs/commands.md specifies it.
type puzzleJSON struct {
	Code string      `json:"code"`
	Kind maze.Kind   `json:"kind"`
	Page millimetres `json:"page_mm"`
	*mazeJSON
	*rings.Puzzle
	Probability string `json:"probability,omitempty"`
	Level       int    `json:"level"`
}

type mazeJSON struct {
	Cells          []millimetres    `json:"cells"`
	Passages       [][2]maze.Cell   `json:"passages"`
	Start          maze.Cell        `json:"start"`
	Finish         maze.Cell        `json:"finish"`
	Solution       []maze.Cell      `json:"solution"`
	SolutionLength int              `json:"solution_length"`
	DeadEnds       int              `json:"dead_ends"`
	Turns          int              `json:"turns"`
	Score          difficulty.Score `json:"score"`
	Floor          []int            `json:"floor,omitempty"`
	Keys           []maze.Key       `json:"keys,omitempty"`
	Doors          []doorJSON       `json:"doors,omitempty"`
	Labels         []maze.Label     `json:"labels,omitempty"`
}

type doorJSON struct {
	Passage [2]maze.Cell `json:"passage"`
	Key     string       `json:"key"`
}

// writeJSON describes a puzzle as it is placed on a page, in one line.
func writeJSON(w io.Writer, p *Puzzle, page drawing.Size, at figure.Placement) error {
	described := puzzleJSON{Code: p.Code, Kind: p.Kind, Page: millimetresOf(page.W, page.H), Puzzle: p.Rings, Level: p.Level}
	if p.Rings != nil {
		described.Probability = p.Rings.Probability().String()
	} else {
		described.mazeJSON = describeMaze(p, at)
	}
	return json.NewEncoder(w).Encode(described)
}

func describeMaze(p *Puzzle, at figure.Placement) *mazeJSON {
	m, g := p.Maze, p.Maze.Grid
	described := &mazeJSON{
		Cells: make([]millimetres, g.Cells()), Passages: make([][2]maze.Cell, 0, g.Cells()),
		Start: m.Start, Finish: m.Finish, Solution: p.Route,
		SolutionLength: p.SolutionLength, DeadEnds: p.DeadEnds,
		Turns: difficulty.Measure(m, p.Route).Turns, Score: p.score(),
		Keys: m.Keys, Labels: m.Labels,
	}
	for c := range maze.Cell(g.Cells()) {
		centre := at.At(m.Place(c))
		described.Cells[c] = millimetresOf(centre.X, centre.Y)
		if p.Kind == maze.Floors {
			described.Floor = append(described.Floor, g.Floor(c))
		}
	}
	passage := func(e maze.Edge) [2]maze.Cell {
		a, b := g.Joins(e)
		return [2]maze.Cell{min(a, b), max(a, b)}
	}
	for e := range maze.Edge(g.Edges()) {
		if m.IsOpen(e) && !g.OnRim(e) {
			described.Passages = append(described.Passages, passage(e))
		}
	}
	for _, door := range m.Doors {
		described.Doors = append(described.Doors, doorJSON{passage(door.Edge), door.Key})
	}
	return described
}

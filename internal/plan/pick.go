package plan

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/mazebook/mazebook/difficulty"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/rings"
)

// A Pick is a finished puzzle: a solved and measured maze, or number rings.
type Pick struct {
	Spec  generators.Spec
	Maze  *maze.Maze
	Route []maze.Cell
	Facts difficulty.Facts
	Score difficulty.Score
	Rings *rings.Puzzle
	Level int
}

// Make generates, solves and measures the puzzle that a Spec names.
func Make(spec generators.Spec) (*Pick, error) {
	if spec.Kind == maze.Rings {
		puzzle, err := generators.GenerateRings(spec)
		if err != nil {
			return nil, err
		}
		return &Pick{Spec: spec, Rings: puzzle, Level: puzzle.Level()}, nil
	}
	m, err := generators.Generate(spec)
	if err != nil {
		return nil, err
	}
	route := m.Solve()
	if route == nil {
		return nil, fmt.Errorf("maze %s has no route", spec.Code())
	}
	facts := difficulty.Measure(m, route)
	score := facts.Score()
	return &Pick{Spec: spec, Maze: m, Route: route, Facts: facts, Score: score, Level: score.Level()}, nil
}

// A Fingerprint is equal for two puzzles that a player would call the same, whatever their codes.
type Fingerprint [16]byte

// Fingerprint returns the puzzle's fingerprint.
func (p *Pick) Fingerprint() Fingerprint {
	if p.Maze == nil {
		return FingerprintOf(nil, p.Rings)
	}
	return FingerprintOf(new(p.Maze.Record()), nil)
}

// FingerprintOf returns the fingerprint of a stored maze or, without one, of number rings.
func FingerprintOf(record *maze.Record, puzzle *rings.Puzzle) Fingerprint {
	var parts any = puzzle
	if record != nil {
		parts = record
	}
	text, _ := json.Marshal(parts) // plain data always marshals
	sum := sha256.Sum256(text)
	return Fingerprint(sum[:len(Fingerprint{})])
}

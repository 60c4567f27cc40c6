package studio

import (
	"cmp"
	"context"
	"math"
	"strings"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
)

// maxBoardCells is more than any screen can show.
const maxBoardCells = 40_000

// A game names the maze being played.
type game struct {
	Code, Lang string
	// Draft, unless nil, is a book that may hold the maze.
	Draft *draft
}

// A board is a maze as a plain graph over its picture, so that the page needs
// to know nothing of grids or kinds. Lengths are millimetres on the picture.
type board struct {
	Code    string    `json:"code"`
	Kind    maze.Kind `json:"kind"`
	Level   int       `json:"level"`
	Size    point     `json:"size"`
	Picture string    `json:"picture"`
	Answer  string    `json:"answer"`
	// Pitch is about how far apart the cells are.
	Pitch drawing.Length `json:"pitch"`
	// Spots is empty for a puzzle that has no route.
	Spots  []spot    `json:"spots"`
	Start  maze.Cell `json:"start"`
	Finish maze.Cell `json:"finish"`
	// Keys names the bits of a keyring.
	Keys []string `json:"keys"`
	// Square is true if each arrow key simply goes its own way.
	Square   bool `json:"square"`
	Shortest int  `json:"shortest"`
	// Reveals is true if the answer is a reward, to be shown at the finish.
	Reveals bool `json:"reveals"`
}

type point [2]float64

func pointOf(p drawing.Point) point {
	return point{math.Round(float64(p.X)*100) / 100, math.Round(float64(p.Y)*100) / 100}
}

// A spot is a cell.
type spot struct {
	At    point        `json:"at"`
	Moves []move       `json:"moves"`
	Gives maze.Keyring `json:"gives,omitempty"`
	// Under is true below a bridge, where the line is hidden.
	Under bool `json:"under,omitempty"`
}

// A move is a step out of a cell that no wall stops.
type move struct {
	To    maze.Cell    `json:"to"`
	Bends []point      `json:"bends,omitempty"`
	Needs maze.Keyring `json:"needs,omitempty"`
	// Stair is the letter of the stair, and Up says which way it leads.
	Stair string `json:"stair,omitempty"`
	Up    bool   `json:"up,omitempty"`
	// Press holds the keys of the keyboard that make the move, the likeliest first.
	Press []string `json:"press,omitempty"`
}

// single returns a game's maze: from the book if that is at hand or the code is not enough.
func (s *studio) single(ctx context.Context, g game) (*book.Single, error) {
	spec, err := generators.ParseCode(g.Code)
	if err != nil {
		return nil, err
	}
	if spec.Tiling.Cells(spec.Columns, spec.Rows) > maxBoardCells {
		return nil, fault.Errorf("this maze has over %d cells, which is too many for a screen; solve it on paper", maxBoardCells)
	}
	fromCode := book.FromCode
	if g.Draft != nil {
		made, found := s.books.Get(g.Draft.key())
		if !found && spec.NeedsArchive() {
			if made, err = s.edition(ctx, *g.Draft); err != nil {
				return nil, err
			}
		}
		if made != nil {
			fromCode = made.FromCode
		}
	}
	if err := s.builds.enter(ctx); err != nil {
		return nil, err
	}
	defer s.builds.leave()
	look := book.Recipe{Lang: g.Lang, Colour: new(true), NoCodes: new(true)}
	single, err := fromCode(g.Code, look, book.Options{Fonts: s.Fonts})
	if fault.Is(err) && spec.NeedsArchive() {
		err = fault.Errorf("this maze was made from a word, picture or file that its code does not hold; open its book's PDF or archive first")
	}
	return single, err
}

func (s *studio) play(ctx context.Context, g game) (board, error) {
	single, err := s.single(ctx, g)
	if err != nil {
		return board{}, err
	}
	var picture, answer strings.Builder
	size, placement, err := single.Placement()
	if err = cmp.Or(err, single.Write(ctx, &picture, "svg", false), single.Write(ctx, &answer, "svg", true)); err != nil {
		return board{}, err
	}
	b := board{
		Code: single.Code, Kind: single.Kind, Level: single.Level, Size: pointOf(drawing.Point{X: size.W, Y: size.H}),
		Picture: picture.String(), Answer: answer.String(), Spots: []spot{}, Keys: []string{}, Shortest: len(single.Route) - 1,
		Reveals: single.Kind == maze.Picture,
	}
	m := single.Maze
	if m == nil {
		return b, nil
	}
	b.Pitch, b.Start, b.Finish, b.Square = placement.Unit*maze.Pitch, m.Start, m.Finish, m.Grid.Plan().Tiling == maze.Square
	for _, key := range m.Keys {
		b.Keys = append(b.Keys, key.Name)
	}
	for cell := range maze.Cell(m.Grid.Cells()) {
		b.Spots = append(b.Spots, spotOf(m, cell, placement))
	}
	return b, nil
}

func spotOf(m *maze.Maze, cell maze.Cell, placement figure.Placement) spot {
	g := m.Grid
	here := spot{At: pointOf(placement.At(m.Place(cell))), Moves: []move{}, Gives: m.KeysAt(cell), Under: g.IsUnder(cell)}
	var headings []point
	for passage, next := range m.Ways(cell) {
		step := move{To: next, Needs: keysFor(m, passage)}
		if g.IsStair(passage) {
			letter := int(passage) - (g.Edges() - len(g.Plan().Stairs))
			step.Stair, step.Up = maze.StairLetters[letter:letter+1], g.Floor(next) > g.Floor(cell)
		} else {
			there := pointOf(placement.At(m.Place(next)))
			headings = append(headings, point{there[0] - here.At[0], there[1] - here.At[1]})
		}
		for _, bend := range placement.Bends(m, cell, passage) {
			step.Bends = append(step.Bends, pointOf(bend))
		}
		here.Moves = append(here.Moves, step)
	}
	// A cell's stairs come last among its ways.
	for i, keys := range steer(headings) {
		here.Moves[i].Press = keys
	}
	return here
}

// keysFor returns the keys without which a passage stays shut.
func keysFor(m *maze.Maze, passage maze.Edge) (needed maze.Keyring) {
	for i := range m.Keys {
		if key := maze.Keyring(1) << i; m.Locked(passage, ^key) {
			needed |= key
		}
	}
	return needed
}

// A hintRequest says where a player stands, and with which keys.
type hintRequest struct {
	game
	Cell maze.Cell
	Held maze.Keyring
}

// hint returns the cells of the best way on, from the player's own to just past the next choice.
func (s *studio) hint(ctx context.Context, want hintRequest) ([]maze.Cell, error) {
	single, err := s.single(ctx, want.game)
	if err != nil {
		return nil, err
	}
	m := single.Maze
	if m == nil || want.Cell < 0 || int(want.Cell) >= m.Grid.Cells() || int(want.Held) >= 1<<len(m.Keys) {
		return nil, fault.Errorf("that place is not in the maze; start it again")
	}
	const leastSteps = 3
	route := m.SolveFrom(want.Cell, want.Held)
	for i := leastSteps; i < len(route); i++ {
		if m.Degree(route[i-1]) > 2 {
			return route[:i+1], nil
		}
	}
	return append([]maze.Cell{}, route...), nil
}

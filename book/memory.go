package book

import (
	"context"
	"encoding/json"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/memo"
	"github.com/mazebook/mazebook/internal/plan"
)

// A Memory spares a build the searches that earlier builds have made, as when
// only a title has changed. It never changes a book, and is safe for concurrent use.
type Memory struct {
	picks memo.Cache[string, *plan.Pick]
}

// NewMemory returns a Memory that holds mazes of up to so many cells in all.
func NewMemory(cells int) *Memory {
	return &Memory{memo.Cache[string, *plan.Pick]{Budget: cells}}
}

// find is plan.Find, which a nil Memory calls every time.
func (m *Memory) find(ctx context.Context, request plan.Request, hunt plan.Hunt) (*plan.Pick, error) {
	if m == nil || request.Shape != nil || hunt.Taken != nil {
		return plan.Find(ctx, request, hunt)
	}
	key, err := searchKey(request, hunt)
	if err != nil {
		return nil, err
	}
	if pick, found := m.picks.Get(key); found {
		return pick, nil
	}
	pick, err := plan.Find(ctx, request, hunt)
	if err == nil {
		m.picks.Put(key, pick, puzzleOf(pick).Cost())
	}
	return pick, err
}

// searchKey writes down all that a search depends on. Samples stand for the slot's function.
func searchKey(request plan.Request, hunt plan.Hunt) (string, error) {
	type slot struct {
		plan.Slot
		Pitch [3]drawing.Length
	}
	pitch := request.Slot.Pitch
	key, err := json.Marshal(struct {
		plan.Request
		Slot   slot
		Name   string
		Proven bool
	}{request, slot{request.Slot, [3]drawing.Length{pitch(1), pitch(5), pitch(20)}}, hunt.Name, hunt.Proven})
	return string(key), err
}

// Cost returns a measure of the memory that the puzzle takes: its cells, and a little more.
func (p *Puzzle) Cost() int {
	const overhead = 50
	if p.Maze == nil {
		return overhead
	}
	return overhead + p.Maze.Grid.Cells()
}

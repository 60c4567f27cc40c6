package book

import (
	"context"
	"fmt"

	"github.com/mazebook/mazebook/difficulty"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/plan"
)

// Replace returns the book with one maze swapped for another of its level,
// and nothing else changed. Mazes count from 1 through the whole book.
func (b *Book) Replace(ctx context.Context, number int) (*Book, error) {
	if number < 1 || number > len(b.Puzzles) {
		return nil, fault.Errorf("there is no maze %d to replace; the book has mazes 1 to %d", number, len(b.Puzzles))
	}
	puzzles := make([]*Puzzle, len(b.Puzzles))
	for i, p := range b.Puzzles {
		puzzles[i] = new(*p)
	}
	old := puzzles[number-1]
	spec, err := old.spec()
	if err != nil {
		return nil, damaged(err)
	}
	taken, err := b.taken(ctx, old)
	if err != nil {
		return nil, err
	}
	hunt := plan.Hunt{
		Name:  fmt.Sprintf("%q replacing %s", b.Seed, old.Code),
		Taken: func(mark plan.Fingerprint) bool { return taken[mark] },
	}
	low, high := scoresAround(puzzles, number-1)
	pick, err := plan.Sibling(ctx, spec, old.Level, low, high, hunt)
	if err != nil {
		return nil, fmt.Errorf("maze %d: %w", number, err)
	}
	fresh := puzzleOf(pick)
	fresh.Number, fresh.Section, fresh.Turn, fresh.Packet, fresh.Pupil = old.Number, old.Section, old.Turn, old.Packet, old.Pupil
	puzzles[number-1] = fresh
	press, err := newPress(b.recipe, b.options, old.Packet != 0)
	if err != nil {
		return nil, err
	}
	press.excluded = b.archive.excluded
	return press.bind(ctx, puzzles)
}

// scoresAround returns the scores between which a maze keeps its section rising.
func scoresAround(puzzles []*Puzzle, i int) (low, high difficulty.Score) {
	_, high = difficulty.Band(plan.Highest)
	beside := func(j int) bool {
		return j >= 0 && j < len(puzzles) && puzzles[j].Section == puzzles[i].Section && puzzles[j].Packet == puzzles[i].Packet
	}
	if beside(i - 1) {
		low = min(puzzles[i-1].score(), puzzles[i].score())
	}
	if beside(i + 1) {
		high = max(puzzles[i+1].score(), puzzles[i].score())
	}
	return low, high
}

package generators

import (
	"errors"
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// QuestOptions are the numbers that shape this kind.
type QuestOptions struct {
	Keys int // besides the boat, from 1 to maze.MaxKeys-1
}

func (o *QuestOptions) fields() []*int { return []*int{&o.Keys} }

func generateQuest(Spec, *rand.Rand) (*maze.Maze, error) { return nil, errors.ErrUnsupported }

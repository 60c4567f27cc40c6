package generators

import (
	"errors"
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// QuestOptions are the numbers that shape this kind.
type QuestOptions struct{}

func (*QuestOptions) fields() []*int { return nil }

func generateQuest(Spec, *rand.Rand) (*maze.Maze, error) { return nil, errors.ErrUnsupported }

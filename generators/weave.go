package generators

import (
	"errors"
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// WeaveOptions are the numbers that shape this kind.
type WeaveOptions struct{}

func (*WeaveOptions) fields() []*int { return nil }

func generateWeave(Spec, *rand.Rand) (*maze.Maze, error) { return nil, errors.ErrUnsupported }

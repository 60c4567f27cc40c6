package generators

import (
	"errors"
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// FloorsOptions are the numbers that shape this kind.
type FloorsOptions struct{}

func (*FloorsOptions) fields() []*int { return nil }

func generateFloors(Spec, *rand.Rand) (*maze.Maze, error) { return nil, errors.ErrUnsupported }

package generators

import (
	"errors"
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

func generateTrail(Spec, *rand.Rand) (*maze.Maze, error) { return nil, errors.ErrUnsupported }

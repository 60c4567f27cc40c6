package generators

import (
	"errors"
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// RoadsOptions are the numbers that shape this kind.
type RoadsOptions struct{}

func (*RoadsOptions) fields() []*int { return nil }

func generateRoads(Spec, *rand.Rand) (*maze.Maze, error) { return nil, errors.ErrUnsupported }

package generators

import (
	"errors"
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// FloorsOptions are the numbers that shape this kind.
type FloorsOptions struct {
	Count int // of floors, from 2 to maze.MaxFloors
}

func (o *FloorsOptions) fields() []*int { return []*int{&o.Count} }

func generateFloors(Spec, *rand.Rand) (*maze.Maze, error) { return nil, errors.ErrUnsupported }

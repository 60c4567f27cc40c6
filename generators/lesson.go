package generators

import (
	"errors"
	"math/rand/v2"

	"github.com/mazebook/mazebook/maze"
)

// LessonOptions are the numbers that shape this kind.
type LessonOptions struct{}

func (*LessonOptions) fields() []*int { return nil }

func generateCounting(Spec, *rand.Rand) (*maze.Maze, error) { return nil, errors.ErrUnsupported }

func generateSpelling(Spec, *rand.Rand) (*maze.Maze, error) { return nil, errors.ErrUnsupported }

func generateArithmetic(Spec, *rand.Rand) (*maze.Maze, error) { return nil, errors.ErrUnsupported }

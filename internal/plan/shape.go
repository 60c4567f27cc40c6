package plan

import (
	"errors"

	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
)

// A Shape is an outline that mazes are cut to. It is safe for concurrent use.
type Shape struct{}

// NamedShape returns a built-in shape or the shape of a pictogram.
func NamedShape(string, *fonts.Set) (*Shape, error) { return nil, errors.ErrUnsupported }

// TextShape returns the shape of a word.
func TextShape(string, *fonts.Set) (*Shape, error) { return nil, errors.ErrUnsupported }

// ImageShape returns the shape in a PNG or JPEG file.
func ImageShape([]byte) (*Shape, error) { return nil, errors.ErrUnsupported }

// fit sizes the Spec to fill a box, or as much more as the shape needs to be
// readable, up to r.largest().
func (*Shape) fit(*generators.Spec, Request, box) error { return errors.ErrUnsupported }

// cut cuts a Spec whose size the user gave.
func (*Shape) cut(*generators.Spec) error { return errors.ErrUnsupported }

func pictureProfile() profile { return classicProfile() }

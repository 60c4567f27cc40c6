package figure

import (
	"math"

	"github.com/mazebook/mazebook/drawing"
)

// Walls is a way to draw walls. The zero value means Lines.
type Walls string

// The wall styles.
const (
	Lines   Walls = "lines"
	Rounded Walls = "rounded"
	Blocks  Walls = "blocks"
)

// WallStyles lists the ways to draw walls.
func WallStyles() []Walls { return []Walls{Lines, Rounded, Blocks} }

// A View is where a maze is seen from. The zero value means Flat.
type View string

// The views.
const (
	Flat   View = "flat"
	Raised View = "raised"
)

// Views lists the views.
func Views() []View { return []View{Flat, Raised} }

// A Look is everything about a puzzle's drawing that does not change the puzzle.
type Look struct {
	Walls Walls
	View  View
	// Start and Finish are pictograms, or empty for arrows alone.
	Start, Finish string
	// Theme is the name of that pair.
	Theme  string
	Colour bool
	Heavy  bool // thick walls, for poor sight
	Young  bool // large pictures, for children who cannot read
}

// A weight says how thick walls are: base plus a share of the pitch, but no
// more than a share of the whole figure, so that a few huge cells stay light.
type weight struct{ base, ofPitch, ofFigure drawing.Length }

func (l Look) weight() weight {
	switch {
	case l.View == Raised:
		return weight{0, 0.19, 0.022}
	case l.Walls == Blocks:
		return weight{0, 0.42, 0.035}
	case l.Walls == Rounded:
		return weight{0.2, 0.24, 0.03}
	case l.Heavy:
		return weight{0.3, 0.14, 0.018}
	}
	return weight{0.2, 0.065, 0.011}
}

// HasThickWalls reports whether walls are more than thin lines.
func (l Look) HasThickWalls() bool { return l.weight() != Look{}.weight() }

// thickest returns the most that a wall may take in a box.
func (l Look) thickest(box drawing.Size) drawing.Length {
	return max(l.weight().ofFigure*span(box), 0.6)
}

// wallWidth returns the thickness of walls that stand pitch apart in a box.
func (l Look) wallWidth(pitch drawing.Length, box drawing.Size) drawing.Length {
	w := l.weight()
	return min(w.base+w.ofPitch*pitch, l.thickest(box), pitch/2)
}

// Pitch returns how long maze.Pitch must be on paper for corridors to be at least so wide between their walls.
func Pitch(corridor drawing.Length, look Look) drawing.Length {
	w := look.weight()
	return (corridor + w.base) / (1 - w.ofPitch)
}

// span is one figure for how large a box is.
func span(box drawing.Size) drawing.Length {
	return drawing.Length(math.Sqrt(float64(max(box.W, 0) * max(box.H, 0))))
}

// ground returns the tint between tunnels or ribbons. Their outlines say all that it does,
// so a copier may drop it. It is the palest grey that print shops accept.
func (l Look) ground() drawing.Colour {
	if l.Colour {
		return drawing.RGB(206, 230, 196)
	}
	return drawing.Grey(228)
}

// inks are the colours of a figure's parts.
type inks struct{ wall, route, start, finish, shade drawing.Colour }

func (l Look) inks() inks {
	if l.Colour {
		return inks{
			wall: drawing.RGB(24, 48, 96), route: drawing.RGB(240, 100, 70),
			start: drawing.RGB(16, 124, 64), finish: drawing.RGB(196, 40, 48), shade: drawing.RGB(190, 208, 234),
		}
	}
	return inks{wall: drawing.Black, route: drawing.Grey(140), start: drawing.Black, finish: drawing.Black, shade: drawing.Grey(205)}
}

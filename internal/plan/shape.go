package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/memo"
	"github.com/mazebook/mazebook/internal/silhouette"
	"github.com/mazebook/mazebook/maze"
)

// A Shape is an outline that mazes are cut to. It is safe for concurrent use.
type Shape struct {
	// A shape is either a picture or a text.
	picture *generators.Bitmap
	text    *silhouette.Text
	word    string // the text as typed
	// setting and name are what messages blame and call it.
	setting, name string
	trials        memo.Cache[trialKey, trial]
}

// NamedShape returns a built-in shape or the shape of a pictogram.
func NamedShape(name string, faces *fonts.Set) (*Shape, error) {
	picture := generators.ShapeBitmap(name)
	if picture == nil {
		var err error
		if picture, err = silhouette.Pictogram(faces, name); err != nil {
			return nil, blame("shape", err)
		}
	}
	return newShape(picture, nil, "shape", "the shape "+name), nil
}

// TextShape returns the shape of a word.
func TextShape(text string, faces *fonts.Set) (*Shape, error) {
	letters, err := silhouette.NewText(faces, text)
	if err != nil {
		return nil, blame("shape-text", err)
	}
	shape := newShape(nil, letters, "shape-text", fmt.Sprintf("the text %q", text))
	shape.word = text
	return shape, nil
}

// ImageShape returns the shape in a PNG or JPEG file.
func ImageShape(file []byte) (*Shape, error) {
	picture, err := silhouette.Image(file)
	if err != nil {
		return nil, err
	}
	return newShape(picture, nil, "shape-image", "the image"), nil
}

func newShape(picture *generators.Bitmap, text *silhouette.Text, setting, name string) *Shape {
	s := &Shape{picture: picture, text: text, setting: setting, name: name}
	s.trials.Budget = maze.MaxCells
	return s
}

func blame(setting string, err error) error {
	if fault.Is(err) {
		return fault.In(setting, "%w", err)
	}
	return err
}

// fit sizes the Spec to fill a box, or as much more as the shape needs to be
// readable and the level's corridors allow.
func (s *Shape) fit(spec *generators.Spec, r Request, fill box) error {
	t := s.atLevel(*spec, r, fill)
	if t.clarity >= 0 {
		return s.apply(spec, r, t)
	}
	remedy := "use " + s.simpler() + ", or a narrower corridor"
	if !r.Slot.Grows {
		remedy += " or larger paper"
	}
	if level := s.lowestLevel(*spec, r); level != 0 {
		remedy = fmt.Sprintf("choose level %d or higher, or else %s", level, remedy)
	} else if s.best(*spec, fill, r.boxOf(finestShape)).clarity < 0 {
		remedy = "use " + s.simpler()
	}
	if r.Slot.Shared {
		remedy += ", or put fewer on a page"
	}
	return fault.In(s.setting, "%s is too fine for level %d, whose corridors are at least %.3g mm wide; %s", s.name, r.Level, r.leastCorridor(), remedy)
}

func (s *Shape) simpler() string {
	if s.text != nil {
		return "a shorter text"
	}
	return "a bolder, simpler shape"
}

// lowestLevel returns the first level, from the request's own, at which the shape is readable, or zero.
func (s *Shape) lowestLevel(spec generators.Spec, r Request) int {
	for _, highest := Levels(spec.Kind); r.Level <= highest; r.Level++ {
		if s.shows(spec, r) {
			return r.Level
		}
	}
	return 0
}

// shows reports whether the shape can be made out at the request's level.
func (s *Shape) shows(spec generators.Spec, r Request) bool {
	if spec.Kind == maze.Roads {
		return s.roadsHold(r.largest())
	}
	return s.atLevel(spec, r, r.usual()).clarity >= 0
}

// LevelForShape returns the request's level or, if its shape is too fine for that, the lowest that will do.
func (r Request) LevelForShape() int {
	if r.Shape == nil || r.Level == 0 || r.Spec.Columns != 0 || profileOf(r.Spec.Kind).keepsScoreWithShape {
		return r.Level
	}
	spec := r.Spec
	profileOf(spec.Kind).tune(&spec, r.Level)
	return cmp.Or(r.Shape.lowestLevel(spec, r), r.Level)
}

// cut cuts a Spec whose size the user gave.
func (s *Shape) cut(spec *generators.Spec, r Request) error {
	if spec.Kind == maze.Roads {
		return s.spell(spec)
	}
	for _, breakWords := range slices.Compact([]bool{false, s.text != nil && s.text.MayBreakWords()}) {
		if t := s.try(*spec, spec.Columns, spec.Rows, breakWords); t.clarity >= 0 {
			return s.apply(spec, r, t)
		}
	}
	remedy := "use " + s.simpler()
	if t := s.best(*spec, r.boxOf(levelColumns[Lowest]), r.boxOf(finestShape)); t.clarity >= 0 {
		remedy = fmt.Sprintf("use a size of about %s, or %s", sizeText(t.spec), s.simpler())
	}
	return fault.In(s.setting, "%s is too fine for a maze of %s; %s", s.name, sizeText(*spec), remedy)
}

// apply gives a Spec the size and cells of a trial.
func (s *Shape) apply(spec *generators.Spec, r Request, t trial) error {
	spec.Columns, spec.Rows, spec.Shape = t.spec.Columns, t.spec.Rows, t.spec.Shape
	if t.spec.Input == nil {
		return nil
	}
	in := *t.spec.Input
	if in.Letters != nil {
		if r.Spec.Ends != "" && r.Spec.Ends != generators.Corners {
			return fault.In("ends", "a maze of text starts in its first letter and ends in its last, so it cannot have %s ends; leave ends out", r.Spec.Ends)
		}
		spec.Ends = generators.Corners
	}
	if spec.Input != nil {
		in.Words = spec.Input.Words
	}
	*spec = spec.WithInput(&in)
	return nil
}

// wantsHarderShape reports whether a shaped maze is worth another try. Necks
// and limbs make shapes easy for their size, so the hardest of a few is taken.
func (s *search) wantsHarderShape(pick *Pick) bool {
	const candidates = 4
	if s.Shape == nil || s.Level == 0 || s.spec.Kind != maze.Classic || s.sizeIsFixed() {
		return false
	}
	if s.hardestShape == nil || pick.Score > s.hardestShape.Score {
		s.hardestShape = pick
	}
	s.shapesSeen++
	return pick.Level < s.Level && s.shapesSeen < candidates
}

// pictureProfile starts at the level whose cells can show a picture.
func pictureProfile() profile {
	p := classicProfile()
	p.lowest, p.measured, p.ladder = 3, false, nil
	p.columns = byLevel[int]{3: 14, 16, 19, 23, 28, 34, 42, 52}
	p.tune = func(spec *generators.Spec, _ int) {
		spec.Tiling, spec.Ends = cmp.Or(spec.Tiling, maze.Square), cmp.Or(spec.Ends, generators.Corners)
	}
	p.dull = func(*Pick, int) bool { return false }
	return p
}

package drawing

import "image"

// A Document is a run of pages of one size. Pages are drawn on demand, so
// that a long book is never in memory whole.
type Document struct {
	Title, Author, Language string
	Size                    Size
	Pages                   int
	// Draw returns the page at index, from 0. It is safe for concurrent use.
	Draw      func(index int) (Page, error)
	Bookmarks []Bookmark
}

// A Bookmark is an entry in a PDF viewer's outline.
type Bookmark struct {
	Title string
	Page  int // from 0
	Depth int // 0 at the top
}

// A Page is its items, painted in order on white.
type Page struct {
	Title string // for screen readers
	Items []Item
	Links []Link
	// Figures are the boxes of the page's puzzles, in order, so that a preview can tell which one is clicked.
	Figures []Rect
}

// A Link makes a box lead to another page of the document.
type Link struct {
	Box  Rect
	Page int // from 0
}

// An Item is a Shape, Text, Group or Image.
type Item interface{ item() }

func (Shape) item() {}
func (Text) item()  {}
func (Group) item() {}
func (Image) item() {}

// A Colour is opaque ink. The zero value is no ink at all.
type Colour struct {
	R, G, B uint8
	Inked   bool
}

// The two colours of most pages.
var (
	Black = Grey(0)
	White = Grey(255)
)

// Grey returns a grey from 0, black, to 255, white.
func Grey(level uint8) Colour { return RGB(level, level, level) }

// RGB returns a colour by its red, green and blue.
func RGB(r, g, b uint8) Colour { return Colour{r, g, b, true} }

// Ends says how a stroke ends and turns.
type Ends uint8

// The ways to end and turn.
const (
	Round  Ends = iota // round caps and joins
	Square             // projecting caps, mitred joins
	Butt               // no caps, round joins
)

// A Style says how a path is painted: filled by the non-zero rule, then stroked.
type Style struct {
	Fill, Stroke Colour
	Width        Length
	Ends         Ends
	Dash, Gap    Length // both zero for a solid line
}

// Dashed reports whether the stroke has gaps. A Dash of zero then draws dots.
func (s Style) Dashed() bool { return s.Gap > 0 && s.Dash >= 0 }

// Stroked reports whether the style draws a line.
func (s Style) Stroked() bool { return s.Stroke.Inked && s.Width > 0 }

// A Shape is a path placed on the page: the dot (x, y) lands on Origin + Unit * (x, y).
type Shape struct {
	Path   *Path
	Origin Point
	Unit   Length
	Style
	// Shared marks a path that many pages use, which a format may store once.
	// Such a path must not change after it is first drawn.
	Shared bool
}

// Visible reports whether the shape has a path, a size and ink.
func (s Shape) Visible() bool {
	return s.Path != nil && len(s.Path.Dots) > 0 && s.Unit > 0 && (s.Fill.Inked || s.Stroked())
}

// A Group moves its items as one: it turns them clockwise about the origin,
// scales them and then shifts them.
type Group struct {
	Items   []Item
	Degrees float64
	Scale   float64 // zero means 1
	Shift   Point
	// Clip, unless empty, cuts the result to a box of the surrounding page or group.
	Clip Rect
}

// An Image is an opaque picture stretched over a box.
type Image struct {
	Box     Rect
	Picture image.Image
}

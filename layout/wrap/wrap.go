// Package wrap draws a paperback's cover: back, spine and front, in colour,
// from the book's own mazes.
package wrap

import (
	"cmp"
	"image"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
)

// A Design is a cover's artwork.
type Design string

// The designs.
const (
	Garden   Design = "garden"
	Sunburst Design = "sunburst"
	Rainbow  Design = "rainbow"
	Neon     Design = "neon"
	// Bare shows a Picture with no words on it.
	Bare Design = "bare"
)

// Designs lists the designs, the default first.
func Designs() []Design { return []Design{Garden, Sunburst, Rainbow, Neon, Bare} }

// Measures are the sizes that a printer gives a cover.
type Measures struct {
	Trim         drawing.Size
	Spine, Bleed drawing.Length
	// Margin is the least distance of words from the trim and the spine.
	Margin drawing.Length
	// SpineText is how much of the spine's width may carry words.
	SpineText drawing.Length
	// Barcode is a space to keep white on the back, BarcodeInset from the spine and the foot.
	Barcode      drawing.Size
	BarcodeInset drawing.Length
}

// Size returns the size of the whole cover, with its bleed.
func (m Measures) Size() drawing.Size {
	return drawing.Size{W: 2*m.Trim.W + m.Spine + 2*m.Bleed, H: m.Trim.H + 2*m.Bleed}
}

// A Cover is everything that is shown.
type Cover struct {
	Measures
	Design                         Design
	Title, Subtitle, Author, Blurb string
	// Features are a few short selling points, such as the ages that the book suits.
	Features []string
	Entries  []layout.Entry
	// Spare is a classic maze, for a book that has none to draw artwork from.
	Spare figure.Puzzle
	// Picture, unless nil, takes the place of the artwork in its PictureBox.
	Picture image.Image
}

// An artist draws one cover.
type artist struct {
	*canvas.Canvas
	Cover
	scheme
	// The panels as they are trimmed.
	back, spine, front drawing.Rect
	// unit is 1 mm on a cover of 8.5 x 11 in.
	unit  drawing.Length
	notes []string
}

// A scheme is what one design has of its own.
type scheme struct {
	// ground is painted under all three panels, so that a fold may fall a little to either side.
	ground func(a *artist, whole drawing.Rect)
	// artwork paints the front behind its words.
	artwork func(a *artist)
	title   lettering
	// dark is for words on white and for bands under white words. Bright stands out from both.
	dark, bright drawing.Colour
	// The title and subtitle take this part of the front's height.
	titleFrom, titleTo drawing.Length
	// plate, unless nil, paints what the title stands on.
	plate func(a *artist, box drawing.Rect)
	// badge is the middle of the count of mazes, in parts of the front's safe area.
	badge drawing.Point
}

func schemeOf(design Design) scheme {
	switch design {
	case Sunburst:
		return sunburst()
	case Rainbow:
		return rainbow()
	case Neon:
		return neon()
	}
	return garden()
}

// Draw returns the cover as one page of the Measures' Size, with notes on what had to give way.
func Draw(cover Cover, kit canvas.Kit) (drawing.Page, []string, error) {
	a := &artist{Canvas: canvas.New(kit), Cover: cover, scheme: schemeOf(cover.Design)}
	a.Title = cmp.Or(a.Title, a.Label("title"))
	size := a.Size()
	whole := drawing.Rect{W: size.W, H: size.H}
	a.back, a.front = whole.Inset(a.Bleed).CutLeft(a.Trim.W)
	a.spine, a.front = a.front.CutLeft(a.Spine)
	a.unit = min(a.Trim.W/216, a.Trim.H/279)

	picture := drawing.Rect{}
	if a.Picture != nil {
		picture = a.PictureBox(a.Picture.Bounds().Size())
	}
	if a.Picture != nil {
		a.drawPicture(picture, whole)
	} else {
		a.Group(drawing.Group{Clip: whole}, func() { a.ground(a, whole) })
		a.Group(drawing.Group{Clip: a.frontWithBleed()}, func() { a.artwork(a) })
	}
	if a.Design != Bare {
		a.drawFrontWords()
	}
	if a.Design != Bare || picture != whole {
		a.drawSpine()
		a.drawBack()
	} else if a.Blurb != "" {
		a.Fail(fault.In("blurb", "a bare picture over the whole cover leaves no place for the blurb; leave it out, or choose another design"))
	}
	a.Box(a.barcodeBox(), 0, canvas.Fill(drawing.White))
	page, err := a.Page(a.Title)
	return page, a.notes, err
}

// Leaves cuts a cover with no spine into its front and its back, each in the middle of a page.
func Leaves(cover drawing.Page, m Measures, page drawing.Size) (front, back drawing.Page) {
	window := drawing.Rect{X: (page.W - m.Trim.W) / 2, Y: (page.H - m.Trim.H) / 2, W: m.Trim.W, H: m.Trim.H}
	leaf := func(shift drawing.Length) drawing.Page {
		panel := drawing.Group{Items: cover.Items, Shift: drawing.Point{X: window.X - shift, Y: window.Y}, Clip: window}
		return drawing.Page{Title: cover.Title, Items: []drawing.Item{panel}}
	}
	return leaf(m.Trim.W), leaf(0)
}

func (m Measures) frontWithBleed() drawing.Rect {
	size := m.Size()
	front, _ := drawing.Rect{W: size.W, H: size.H}.CutRight(m.Trim.W + m.Bleed)
	return front
}

// safe returns the part of a panel that words may take.
func (a *artist) safe(panel drawing.Rect) drawing.Rect { return panel.Inset(max(a.Margin, 11*a.unit)) }

// barcodeBox is a little larger than the shop's space, so that no ink touches that.
func (a *artist) barcodeBox() drawing.Rect {
	if a.Barcode.W == 0 {
		return drawing.Rect{}
	}
	corner := a.back.Inset(a.BarcodeInset)
	return drawing.Rect{X: corner.Right() - a.Barcode.W, Y: corner.Bottom() - a.Barcode.H, W: a.Barcode.W, H: a.Barcode.H}.Inset(-0.6)
}

// within returns the point at shares of a box's width and height.
func within(box drawing.Rect, across, down drawing.Length) drawing.Point {
	return drawing.Point{X: box.X + across*box.W, Y: box.Y + down*box.H}
}

// around returns the box of a size with the given centre.
func around(centre drawing.Point, width, height drawing.Length) drawing.Rect {
	return drawing.Rect{X: centre.X - width/2, Y: centre.Y - height/2, W: width, H: height}
}

// tilted turns whatever draw paints clockwise about a point.
func (a *artist) tilted(centre drawing.Point, degrees float64, draw func()) {
	group := drawing.Group{Degrees: degrees}
	moved := group.Transform().Apply(centre)
	group.Shift = centre.Add(-moved.X, -moved.Y)
	a.Group(group, draw)
}

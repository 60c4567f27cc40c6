package wrap

import (
	"image"
	"math"

	"github.com/mazebook/mazebook/drawing"
)

// PictureBox returns what a picture of so many pixels covers: the front with
// its bleed or, if that is nearer to its proportions, the whole cover.
func (m Measures) PictureBox(pixels image.Point) drawing.Rect {
	front, whole := m.frontWithBleed(), m.Size()
	between := math.Sqrt(float64(front.W / front.H * whole.W / whole.H))
	if float64(pixels.X) > between*float64(pixels.Y) {
		return drawing.Rect{W: whole.W, H: whole.H}
	}
	return front
}

// PixelSide returns how large a picture's pixels are when it just covers its PictureBox.
func (m Measures) PixelSide(pixels image.Point) drawing.Length {
	box := m.PictureBox(pixels)
	return max(box.W/drawing.Length(pixels.X), box.H/drawing.Length(pixels.Y))
}

// drawPicture covers a box with the middle of the picture.
func (a *artist) drawPicture(box drawing.Rect) {
	pixels := a.Picture.Bounds().Size()
	side := a.PixelSide(pixels)
	a.Group(drawing.Group{Clip: box}, func() {
		a.Add(drawing.Image{Picture: a.Picture, Box: around(box.Centre(), side*drawing.Length(pixels.X), side*drawing.Length(pixels.Y))})
	})
}

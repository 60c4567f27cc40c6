package wrap

import (
	"image"
	"math"

	"github.com/disintegration/imaging"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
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

// drawPicture covers a box with the middle of the picture, and the rest of the whole in a colour that goes with it.
func (a *artist) drawPicture(box, whole drawing.Rect) {
	if box != whole {
		shades := ramp{meanColour(a.Picture), a.dark}
		a.Box(whole, 0, canvas.Fill(shades.at(0.55)))
		back, _ := whole.CutLeft(a.spine.X)
		a.drawPattern(back, shades.at(0.68))
	}
	pixels := a.Picture.Bounds().Size()
	side := a.PixelSide(pixels)
	a.Group(drawing.Group{Clip: box}, func() {
		a.Add(drawing.Image{Picture: a.Picture, Box: around(box.Centre(), side*drawing.Length(pixels.X), side*drawing.Length(pixels.Y))})
	})
}

func meanColour(picture image.Image) drawing.Colour {
	const samples = 64
	mean := imaging.Resize(imaging.Resize(picture, samples, samples, imaging.NearestNeighbor), 1, 1, imaging.Box).NRGBAAt(0, 0)
	return drawing.RGB(mean.R, mean.G, mean.B)
}

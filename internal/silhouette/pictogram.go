package silhouette

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
)

// Pictogram returns the filled outline of an emoji.
func Pictogram(faces *fonts.Set, emoji string) (*generators.Bitmap, error) {
	picture, err := faces.Pictogram(emoji)
	if err != nil {
		return nil, err
	}
	// Fattening closes the small gaps in an outline.
	const side, fat, margin = 200, 1, 4
	unit := side / drawing.Length(max(picture.Max.X-picture.Min.X, picture.Max.Y-picture.Min.Y))
	lines, err := paint(side+2*margin, side+2*margin, drawing.Shape{
		Path: picture.Path, Unit: unit, Fill: drawing.Black,
		Origin: drawing.Point{X: margin - unit*drawing.Length(picture.Min.X), Y: margin - unit*drawing.Length(picture.Min.Y)},
	})
	if err != nil {
		return nil, err
	}
	b, _ := cropped(filled(fattened(lines, fat, fat)))
	return b, nil
}

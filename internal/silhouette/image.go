package silhouette

import (
	"bytes"
	"image"
	"image/color"

	"github.com/disintegration/imaging"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
)

// The limits of an image.
const (
	maxPixels = 50_000_000
	maxSide   = 30_000
)

// Decode returns a PNG or JPEG the right way up. Its size is checked before its pixels are read.
func Decode(file []byte) (image.Image, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || format != "png" && format != "jpeg" {
		return nil, fault.Errorf("it is not a PNG or JPEG image; save it as one")
	}
	if int64(config.Width)*int64(config.Height) > maxPixels || max(config.Width, config.Height) > maxSide {
		return nil, fault.Errorf("an image of %d x %d pixels is over the limits of %d million, and %d along a side; scale it down",
			config.Width, config.Height, maxPixels/1_000_000, maxSide)
	}
	picture, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return nil, fault.Errorf("the image is damaged (%w); save it again", err)
	}
	return picture, nil
}

// Image returns the ink of a PNG or JPEG, cropped. Ink is what is dark or,
// on a transparent ground, what is opaque.
func Image(file []byte) (*generators.Bitmap, error) {
	picture, err := Decode(file)
	if err != nil {
		return nil, err
	}
	const longestSide = 1024
	if ink := inkOf(imaging.Fit(picture, longestSide, longestSide, imaging.Box)); inkCount(ink) > 0 {
		b, _ := cropped(withoutDust(ink))
		return b, nil
	}
	return nil, fault.Errorf("the image is blank, or all one tone; use one with a dark shape on a light or transparent ground")
}

// inkOf parts a picture at the grey half way between its darkest and lightest
// tones, as seen on white. A cut-out with little dark in it is all ink.
func inkOf(picture *image.NRGBA) *generators.Bitmap {
	const leastContrast, half = 40, 128
	grey := func(x, y int) int {
		c := picture.NRGBAAt(x, y)
		tone, _, _ := color.RGBToYCbCr(c.R, c.G, c.B)
		return 255 - (255-int(tone))*int(c.A)/255
	}
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	darkest, lightest := 255, 0
	opaque := generators.NewBitmap(width, height, func(x, y int) bool {
		tone := grey(x, y)
		darkest, lightest = min(darkest, tone), max(lightest, tone)
		return picture.NRGBAAt(x, y).A >= half
	})
	dark := generators.NewBitmap(width, height, func(x, y int) bool {
		return lightest-darkest >= leastContrast && 2*grey(x, y) < darkest+lightest
	})
	// Rounded corners or a clear margin alone do not make a picture a cut-out.
	box, solid := inkBox(opaque), inkCount(opaque)
	if isCutOut := 10*solid < 9*box.Dx()*box.Dy(); isCutOut && 2*inkCount(dark) < solid {
		return opaque
	}
	return dark
}

func inkCount(b *generators.Bitmap) int { return bytes.Count(b.Pixels, []byte{1}) }

// withoutDust clears the outer rows and columns that hold next to no ink, so
// that a speck on a scan does not keep the shape from filling the page.
func withoutDust(b *generators.Bitmap) *generators.Bitmap {
	columns, rows := make([]int, b.Width), make([]int, b.Height)
	for i, pixel := range b.Pixels {
		columns[i%b.Width] += int(pixel)
		rows[i/b.Width] += int(pixel)
	}
	dust := inkCount(b) / 1000
	trim := func(counts []int) (from, to int) {
		for lost := counts[0]; lost <= dust; lost += counts[from] {
			from++
		}
		to = len(counts) - 1
		for lost := counts[to]; lost <= dust; lost += counts[to] {
			to--
		}
		return from, to
	}
	left, right := trim(columns)
	top, bottom := trim(rows)
	return generators.NewBitmap(b.Width, b.Height, func(x, y int) bool {
		return left <= x && x <= right && top <= y && y <= bottom && b.At(x, y) != 0
	})
}

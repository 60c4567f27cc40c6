package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"slices"

	"github.com/mazebook/mazebook/drawing"
)

func hasPixels(item drawing.Image) bool {
	return item.Picture != nil && !item.Picture.Bounds().Empty() && !item.Box.Empty()
}

// onWhite returns the picture as it looks on paper.
func onWhite(picture image.Image) image.Image {
	if p, ok := picture.(interface{ Opaque() bool }); ok && p.Opaque() {
		return picture
	}
	flat := image.NewRGBA(picture.Bounds())
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, flat.Rect.Min, draw.Over)
	return flat
}

// encodeJPEG returns a picture in print quality, with one channel if it is an *image.Gray.
func encodeJPEG(picture image.Image) ([]byte, error) {
	var out bytes.Buffer
	err := jpeg.Encode(&out, onWhite(picture), &jpeg.Options{Quality: 92})
	return out.Bytes(), err
}

func encodePNG(w io.Writer, picture *image.RGBA, dotsPerInch float64) error {
	var out bytes.Buffer
	if err := png.Encode(&out, leanest(picture)); err != nil {
		return err
	}
	// The standard encoder has no way to state a resolution, so its chunk is put in after the header.
	const headerEnd, inMetres = 33, 1
	perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(dotsPerInch*1000/float64(drawing.Inch))))
	body := slices.Concat([]byte("pHYs"), perMetre, perMetre, []byte{inMetres})
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body)-4)), body...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))
	_, err := w.Write(slices.Insert(out.Bytes(), headerEnd, chunk...))
	return err
}

// leanest returns a picture without colour in one channel.
func leanest(picture *image.RGBA) image.Image {
	grey := image.NewGray(picture.Rect)
	for i := range grey.Pix {
		pixel := picture.Pix[4*i : 4*i+3]
		if pixel[0] != pixel[1] || pixel[1] != pixel[2] {
			return picture
		}
		grey.Pix[i] = pixel[0]
	}
	return grey
}

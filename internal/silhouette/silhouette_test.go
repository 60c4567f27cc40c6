package silhouette

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

func faces(t *testing.T) *fonts.Set {
	t.Helper()
	set, err := fonts.NewSet(fonts.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// ell draws an L, 80 by 120, off the centre of a larger picture.
func ell(ink, ground color.Color) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, 300, 200))
	draw.Draw(picture, picture.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	for _, bar := range []image.Rectangle{image.Rect(16, 16, 48, 136), image.Rect(16, 104, 96, 136)} {
		draw.Draw(picture, bar, image.NewUniform(ink), image.Point{}, draw.Src)
	}
	return picture
}

func asPNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return file.Bytes()
}

func asJPEG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, nil)
	return file.Bytes()
}

func TestImagesAreCroppedToTheirInk(t *testing.T) {
	dusty := ell(color.Black, color.White)
	dusty.Set(290, 190, color.Black)
	for name, file := range map[string][]byte{
		"black on white":       asPNG(ell(color.Black, color.White)),
		"black on transparent": asPNG(ell(color.Black, color.Transparent)),
		"white on transparent": asPNG(ell(color.White, color.Transparent)),
		"yellow on white":      asPNG(ell(color.RGBA{255, 220, 0, 255}, color.White)),
		"a dim photograph":     asJPEG(ell(color.Gray{20}, color.Gray{110})),
		"dusty":                asPNG(dusty),
	} {
		b, err := Image(file)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if b.Width != 80 || b.Height != 120 || b.At(5, 5) == 0 || b.At(70, 110) == 0 || b.At(70, 5) != 0 {
			t.Errorf("%s is %d x %d, or no L", name, b.Width, b.Height)
		}
	}
}

func TestPhotographsAreTurnedUpright(t *testing.T) {
	const turnRight = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	b, err := Image(slices.Insert(asJPEG(ell(color.Black, color.White)), 2, []byte(turnRight)...))
	if err != nil || b.Width != 120 || b.At(110, 5) == 0 || b.At(110, 70) != 0 {
		t.Errorf("the L is not on its back: %v", err)
	}
}

func TestBadImagesAreExplained(t *testing.T) {
	good := asPNG(ell(color.Black, color.White))
	huge := slices.Clone(good)
	binary.BigEndian.PutUint64(huge[16:], 9000<<32|9000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for _, bad := range []struct {
		file []byte
		want string
	}{
		{asPNG(ell(color.White, color.White)), "blank"},
		{asPNG(ell(color.Transparent, color.Transparent)), "blank"},
		{[]byte("GIF89a"), "not a PNG or JPEG"},
		{good[:len(good)/2], "damaged"},
		{huge, "9000 x 9000"},
	} {
		if _, err := Image(bad.file); !fault.Is(err) || !strings.Contains(err.Error(), bad.want) {
			t.Errorf("got %v, want %q", err, bad.want)
		}
	}
}

func TestAPictogramIsFilledButKeepsItsEyes(t *testing.T) {
	b, err := Pictogram(faces(t), "🙂")
	if err != nil {
		t.Fatal(err)
	}
	// A disc covers 78% of its box.
	if covered := 100 * inkCount(b) / len(b.Pixels); covered < 60 || covered > 75 || b.At(0, 0) != 0 || b.At(b.Width/2, b.Height/2) == 0 {
		t.Errorf("the face covers %d%% of its box", covered)
	}
}

func TestTextBecomesAChainOfLetters(t *testing.T) {
	set := faces(t)
	for text, letters := range map[string]int{
		"Mia": 3, "Zoë": 3, "Zoe\u0308": 3, "2027": 4, "迷宫": 2, "Tay fi": 5, "Việt": 4, "Ζωή": 3, "Юля": 3,
		"שרה": 3, "هدى": 2, "민준": 2, "น้ำ": 2, "I❤U": 3, "Happy Birthday": 13,
	} {
		shaped, err := NewText(set, text)
		if err != nil {
			t.Fatal(err)
		}
		b, _ := shaped.Set(Setting{Columns: 66, Rows: 80, Gap: 1})
		spec, likeness, err := generators.Spec{Kind: maze.Classic, Tiling: maze.Square, Columns: 66, Rows: 80}.CutTo(b)
		if err != nil || likeness < 80 || int(slices.Max(spec.Input.Letters)) != letters {
			t.Errorf("%s has %d letters, want %d, and likeness %d: %v", text, b.Letters, letters, likeness, err)
		}
	}
}

func TestHebrewStartsOnTheRight(t *testing.T) {
	shaped, err := NewText(faces(t), "דן")
	if err != nil {
		t.Fatal(err)
	}
	b, _ := shaped.Set(Setting{Columns: 30, Rows: 20, Gap: 1})
	if first, second := bytes.IndexByte(b.Pixels, 1)%b.Width, bytes.IndexByte(b.Pixels, 2)%b.Width; first < second {
		t.Errorf("the first letter is at %d and the second at %d", first, second)
	}
}

func TestTextWithNoInkIsRefused(t *testing.T) {
	if _, err := NewText(faces(t), " \u200b"); !fault.Is(err) {
		t.Errorf("got %v", err)
	}
}

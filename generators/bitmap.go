package generators

import (
	"math"

	"github.com/mazebook/mazebook/maze"
)

// A Bitmap is a silhouette that a grid can be cut to.
type Bitmap struct {
	Width, Height int
	// Pixels runs row by row. Paper is 0 and ink is 1 or, in text, the number of its letter.
	Pixels []byte
	// Letters is how many letters a text has, and 0 for a picture. It is below 255.
	Letters int
	name    string // of a built-in shape
}

// NewBitmap returns a picture with ink wherever a function says.
func NewBitmap(width, height int, inked func(x, y int) bool) *Bitmap {
	b := &Bitmap{Width: width, Height: height, Pixels: make([]byte, width*height)}
	for y := range height {
		for x := range width {
			if inked(x, y) {
				b.Pixels[y*width+x] = 1
			}
		}
	}
	return b
}

// At returns a pixel. Beyond the bitmap there is only paper.
func (b *Bitmap) At(x, y int) byte {
	if x < 0 || y < 0 || x >= b.Width || y >= b.Height {
		return 0
	}
	return b.Pixels[y*b.Width+x]
}

// diameter returns the width, in pixels, of the least circle about the bitmap's middle that holds its ink.
func (b *Bitmap) diameter() int64 {
	most := int64(1)
	for i, pixel := range b.Pixels {
		if dx, dy := int64(2*(i%b.Width)+1-b.Width), int64(2*(i/b.Width)+1-b.Height); pixel != 0 {
			most = max(most, dx*dx+dy*dy)
		}
	}
	return int64(math.Sqrt(float64(most))) + 1 // a square root is rounded alike on every machine
}

// canvas returns the box that a shape may cover. A hidden picture leaves a margin.
func canvas(whole *maze.Grid, kind maze.Kind) (topLeft, size maze.Point) {
	from, to := whole.Bounds()
	margin := int32(0)
	if kind == maze.Picture && min(to.X-from.X, to.Y-from.Y) > 4*maze.Pitch {
		margin = maze.Pitch
	}
	return maze.Point{X: from.X + margin, Y: from.Y + margin}, maze.Point{X: to.X - from.X - 2*margin, Y: to.Y - from.Y - 2*margin}
}

// A frame is where a bitmap lies on a grid.
type frame struct {
	*Bitmap
	left, top, width, height int64
}

// frameOn centres a bitmap on a grid, as large as its proportions allow.
func (b *Bitmap) frameOn(whole *maze.Grid, kind maze.Kind) frame {
	topLeft, size := canvas(whole, kind)
	across, down := int64(b.Width), int64(b.Height)
	units, pixels := int64(size.X), across
	switch {
	case whole.Plan().Tiling == maze.Circle:
		pixels = b.diameter()
	case int64(size.Y)*across < int64(size.X)*down:
		units, pixels = int64(size.Y), down
	}
	// On squares the frame keeps to whole cells, which keeps straight sides straight.
	step := int64(1)
	if whole.Plan().Tiling == maze.Square {
		step = maze.Pitch
	}
	place := func(start, room int32, length int64) (from, span int64) {
		span = max((length*units/pixels+step/2)/step, 1) * step
		return int64(start) + (int64(room)-span)/step/2*step, span
	}
	f := frame{Bitmap: b}
	f.left, f.width = place(topLeft.X, size.X, across)
	f.top, f.height = place(topLeft.Y, size.Y, down)
	return f
}

// fullInk is how many points of a cell are sampled.
const fullInk = 16

// sample returns how many points about a place are inked, and the last ink among them.
func (f frame) sample(centre maze.Point) (ink, letter byte) {
	var columns, rows [4]int
	for i, offset := range [4]int64{-89, -31, 31, 89} {
		// Counting from one frame earlier rounds down on both sides of zero.
		columns[i] = int((int64(centre.X)+offset-f.left+f.width)*int64(f.Width)/f.width) - f.Width
		rows[i] = int((int64(centre.Y)+offset-f.top+f.height)*int64(f.Height)/f.height) - f.Height
	}
	for _, y := range rows {
		for _, x := range columns {
			if pixel := f.At(x, y); pixel != 0 {
				ink, letter = ink+1, pixel
			}
		}
	}
	return ink, letter
}

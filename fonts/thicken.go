package fonts

import (
	"math"
	"slices"

	"github.com/mazebook/mazebook/drawing"
)

// The Chinese, Japanese and Korean face has no bold, so its outlines are moved outward.
const (
	thickened  = 1 << 16 // marks a glyph's number, which in a font has 16 bits
	thickening = 0.016   // ems on each side of a stroke
)

// thicken moves every side of a TrueType outline away from its ink.
func thicken(p *drawing.Path, by float64) {
	start, end := 0, 0
	for _, verb := range p.Verbs {
		if end += verb.Dots(); verb == drawing.Close {
			thickenContour(p.Dots[start:end], by)
			start = end
		}
	}
}

func thickenContour(dots []drawing.Dot, by float64) {
	before := slices.Clone(dots)
	// heading returns the way from a dot to the next that differs from it, going forward or back.
	heading := func(i, stride int) (x, y float64) {
		for j := (i + stride) % len(before); j != i; j = (j + stride) % len(before) {
			if x, y = float64(before[j].X-before[i].X), float64(before[j].Y-before[i].Y); x != 0 || y != 0 {
				length := math.Sqrt(x*x + y*y)
				return x / length, y / length
			}
		}
		return 0, 0
	}
	for i := range dots {
		backX, backY := heading(i, len(dots)-1)
		onX, onY := heading(i, 1)
		// The dot goes to where the two moved sides meet, but not far at a sharp corner. Ink lies to the right.
		reach := by / max(1-backX*onX-backY*onY, 0.5)
		dots[i].X += int32(math.Round((onY - backY) * reach))
		dots[i].Y -= int32(math.Round((onX - backX) * reach))
	}
}

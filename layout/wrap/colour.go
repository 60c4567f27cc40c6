package wrap

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

// hex returns the colour 0xRRGGBB.
func hex(code int) drawing.Colour { return drawing.RGB(uint8(code>>16), uint8(code>>8), uint8(code)) }

// A ramp is colours to blend between, at even steps.
type ramp []drawing.Colour

func rampOf(codes ...int) ramp {
	r := make(ramp, len(codes))
	for i, code := range codes {
		r[i] = hex(code)
	}
	return r
}

// at returns the colour at a share of the way along.
func (r ramp) at(share drawing.Length) drawing.Colour {
	along := min(max(share, 0), 1) * drawing.Length(len(r)-1)
	i := min(int(along), len(r)-2)
	part := along - drawing.Length(i)
	mix := func(from, to uint8) uint8 {
		return uint8(drawing.Length(from)*(1-part) + drawing.Length(to)*part + 0.5)
	}
	return drawing.RGB(mix(r[i].R, r[i+1].R), mix(r[i].G, r[i+1].G), mix(r[i].B, r[i+1].B))
}

// wash fills a box with a ramp from top to bottom. Print shops refuse
// transparency, so it is opaque strips, each lapping over the next.
func (a *artist) wash(box drawing.Rect, inks ramp) {
	const strips = 96
	for i := drawing.Length(0); i < strips; i++ {
		a.Box(box.Band(i/strips, min(i+2, strips)/strips), 0, canvas.Fill(inks.at(i/(strips-1))))
	}
}

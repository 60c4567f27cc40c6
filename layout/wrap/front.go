package wrap

import (
	"math"
	"strconv"
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/layout/canvas"
)

// drawFrontWords paints the title, the subtitle, the count of mazes and the foot.
func (a *artist) drawFrontWords() {
	safe := a.safe(a.front)
	room := safe.Band(a.titleFrom, a.titleTo)
	if a.plate != nil {
		room = room.Inset(9 * a.unit)
	}
	var subtitle canvas.Block
	t := canvas.Type{Size: 8.6 * a.unit, Bold: true, Align: canvas.Centre, Colour: drawing.White}
	ribbon := drawing.Size{W: room.W - 16*a.unit}
	if a.Subtitle != "" {
		subtitle = a.wrapWhole("subtitle", a.Subtitle, drawing.Size{W: ribbon.W, H: max(17*a.unit, 4*canvas.Leading*a.LeastType)}, t)
		ribbon.W, ribbon.H = min(ribbon.W, a.Width(a.Subtitle, t)), subtitle.Height()+7*a.unit
	}
	rows := a.stack(shout(a.Title), drawing.Size{W: room.W, H: room.H - ribbon.H})
	room = around(room.Centre(), room.W, stackHeight(rows)+ribbon.H)
	if a.plate != nil {
		a.plate(a, room.Inset(-9*a.unit))
	}
	strip, room := room.CutBottom(ribbon.H)
	a.letter(rows, room, a.title)
	if a.Subtitle != "" {
		centre := strip.Centre().Add(0, 2.5*a.unit)
		a.Box(around(centre, ribbon.W+14*a.unit, subtitle.Height()+3*a.unit), 7*a.unit, drawing.Style{Fill: a.bright, Stroke: drawing.White, Width: a.unit})
		a.Block(subtitle, around(centre, ribbon.W, subtitle.Height()))
	}
	a.drawFoot()
	a.drawBadge(within(safe, a.badge.X, a.badge.Y), safe)
}

// foot returns the band at the bottom of the front, within the safe area.
func (a *artist) foot() drawing.Rect {
	height := 11 * a.unit
	if a.Author != "" {
		height += 10 * a.unit
	}
	foot, _ := a.safe(a.front).CutBottom(height)
	return foot
}

// stage returns the part of the front between the title and the foot.
func (a *artist) stage() drawing.Rect {
	stage := a.safe(a.front).Band(a.titleTo, 1)
	stage.H -= a.foot().H + 4*a.unit
	return stage
}

func (a *artist) drawFoot() {
	foot, bleed := a.foot(), a.frontWithBleed()
	_, bar := bleed.CutTop(foot.Y - 4*a.unit)
	a.Box(bar, 0, canvas.Fill(drawing.White))
	_, bar = bar.CutTop(1.2 * a.unit)
	a.Box(bar, 0, canvas.Fill(a.dark))
	features, author := foot.CutTop(11 * a.unit)
	t := canvas.Type{Size: 8.4 * a.unit, Bold: true, Align: canvas.Centre, Colour: hex(0xffe04a)}
	// The last features give way before the type gets small.
	shown := a.Features
	for len(shown) > 1 && 0.62*a.Width(strings.Join(shown, "  •  "), t) > features.W {
		shown = shown[:len(shown)-1]
	}
	a.Fit(strings.Join(shown, "  •  "), features, t)
	t.Colour = drawing.White
	a.wrapWhole("author", a.Author, author.Size(), t)
	a.Heading(a.Author, author, t)
}

// drawBadge paints the count of mazes on a rosette, as near to a point as the safe area allows.
func (a *artist) drawBadge(centre drawing.Point, safe drawing.Rect) {
	const teeth = 18
	if len(a.Entries) < 2 {
		return
	}
	radius := 29 * a.unit
	centre.X = min(max(centre.X, safe.X+0.85*radius), safe.Right()-0.85*radius)
	centre.Y = min(centre.Y, a.foot().Y-radius-2*a.unit)
	corners := make([]drawing.Point, 2*teeth)
	for i := range corners {
		sin, cos := math.Sincos(float64(i) * math.Pi / teeth)
		reach := radius * [2]drawing.Length{1, 0.87}[i%2]
		corners[i] = centre.Add(reach*drawing.Length(sin), reach*drawing.Length(cos))
	}
	a.Polygon(canvas.Stroke(a.dark, 4.6*a.unit), corners...)
	a.Polygon(drawing.Style{Fill: a.bright, Stroke: drawing.White, Width: 2 * a.unit}, corners...)
	a.tilted(centre, -9, func() {
		number := around(centre.Add(0, -0.17*radius), 1.4*radius, 0.78*radius)
		style := lettering{fills: []drawing.Colour{drawing.White}, rims: []rim{{a.dark, 0.085}}}
		a.letter(a.stack(strconv.Itoa(len(a.Entries)), number.Size()), number, style)
		a.Fit(shout(a.Label("cover_mazes")), around(centre.Add(0, 0.42*radius), 1.25*radius, 0.44*radius),
			canvas.Type{Size: radius, Bold: true, Align: canvas.Centre, Colour: drawing.White})
	})
}

// drawSpine paints the title and the author to be read from the top down, if the spine may have words and they fit.
func (a *artist) drawSpine() {
	t := canvas.Type{Size: 10 * a.unit, Bold: true, Align: canvas.Centre, Colour: drawing.White}
	if a.Spine == 0 {
		return
	}
	length := a.safe(a.front).H
	// Capitals have no tails, and so fit a thinner spine.
	for _, text := range []string{strings.TrimSuffix(a.Title+"   •   "+a.Author, "   •   "), a.Title, shout(a.Title)} {
		line, err := a.Fonts.Shape(text, fonts.Bold)
		a.Fail(err)
		size := min(t.Size, a.SpineText/(line.Ascent(1)+line.Descent(1)), length/line.Width(1))
		if a.SpineText <= 0 || size < a.LeastType {
			continue
		}
		_, strip := drawing.Rect{W: a.spine.Right(), H: a.Size().H}.CutLeft(a.spine.X)
		a.Box(strip, 0, canvas.Fill(a.dark))
		baseline := a.spine.Centre().Add(-line.Width(size)/2, (line.Ascent(size)-line.Descent(size))/2)
		a.tilted(a.spine.Centre(), 90, func() { a.Add(line.At(baseline, size, t.Colour)) })
		return
	}
	a.notes = append(a.notes, "The spine is too narrow for words, so it has none.")
}

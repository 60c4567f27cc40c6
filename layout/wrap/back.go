package wrap

import (
	"cmp"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/layout/canvas"
)

// wrapWhole wraps the text of a setting, and refuses to cut it short.
func (a *artist) wrapWhole(setting, text string, box drawing.Size, t canvas.Type) canvas.Block {
	if _, err := a.Fonts.Shape(text, fonts.Regular); fault.Is(err) {
		a.Fail(fault.In(setting, "%w", err))
	}
	block := a.Wrap(text, box, t)
	if block.Cut {
		a.Fail(fault.In(setting, "the %s does not fit on the cover even in the smallest type; shorten it, or choose a larger trim", setting))
	}
	return block
}

// drawBack paints a headline, the blurb, sample mazes, and the book's pictures beside the barcode.
func (a *artist) drawBack() {
	safe, gap := a.safe(a.back), 7*a.unit
	bottom, room := safe.CutBottom(max(safe.Bottom()-a.barcodeBox().Y, 0))
	if a.Barcode.W == 0 {
		bottom, room = safe.CutBottom(30 * a.unit)
	} else {
		bottom.W = a.barcodeBox().X - gap - bottom.X
	}
	a.drawChase(bottom)
	a.Blurb = cmp.Or(a.Blurb, a.Label("cover_blurb"))

	head, room := room.CutTop(0.15 * room.H)
	a.letter(a.stack(a.Label("cover_headline"), head.Size()), head, a.title)
	room = around(room.Centre(), room.W-2*a.unit, room.H-2*gap)
	side := min((room.W-2*gap)/3-a.unit, 0.4*room.H)
	cards, panel := room.CutBottom(1.3 * side)
	a.drawSampleRow(cards, side, gap)
	panel.H -= 1.4 * gap
	a.drawBlurb(panel)
}

// drawBlurb paints the blurb and a list of the features, on a card no larger than a box.
func (a *artist) drawBlurb(box drawing.Rect) {
	padding, t := 9*a.unit, canvas.Type{Size: max(7.2*a.unit, 10.5*drawing.Pt), Align: canvas.Centre, Colour: a.dark}
	inner := box.Inset(padding)
	rowHeight := max(min(10.5*a.unit, inner.H/8), canvas.Leading*a.LeastType)
	features := a.Features
	// A long blurb takes the features' room before it gets small.
	listHeight := drawing.Length(len(features))*rowHeight + padding/2
	if a.Wrap(a.Blurb, drawing.Size{W: inner.W, H: 1000}, canvas.Type{Size: 9 * drawing.Pt}).Height() > inner.H-listHeight {
		features, listHeight = nil, 0
	}
	blurb := a.wrapWhole("blurb", a.Blurb, drawing.Size{W: inner.W, H: inner.H - listHeight}, t)
	inner = around(inner.Centre(), inner.W, blurb.Height()+listHeight)
	a.card(inner.Inset(-padding))
	_, list := inner.CutTop(a.Block(blurb, inner).H + padding/2)

	t.Bold, t.Align, t.Size = true, canvas.Left, min(1.05*t.Size, rowHeight/canvas.Leading)
	var widest drawing.Length
	for _, feature := range features {
		widest = max(widest, a.Width(feature, t))
	}
	list = around(list.Centre(), min(widest+rowHeight, list.W), list.H)
	for _, feature := range features {
		var line drawing.Rect
		line, list = list.CutTop(rowHeight)
		bullet, words := line.CutLeft(rowHeight)
		a.Star(bullet.Centre().Add(-0.1*rowHeight, 0), 0.34*rowHeight, canvas.Fill(a.bright))
		a.Fit(feature, words, t)
	}
}

// drawSampleRow paints up to three puzzles on cards, each over the name of its level.
func (a *artist) drawSampleRow(box drawing.Rect, side, gap drawing.Length) {
	caption := max(8*a.unit, canvas.Leading*a.LeastType)
	inside := drawing.Size{W: side - 6*a.unit, H: box.H - caption - 5*a.unit}
	samples := a.samples(3, inside)
	for i, sample := range samples {
		fromMiddle := drawing.Length(2*i+1-len(samples)) / 2
		card := around(box.Centre().Add(fromMiddle*(side+gap), 0), side, box.H)
		a.tilted(card.Centre(), 2.5*float64(fromMiddle), func() {
			a.card(card)
			name, picture := card.Inset(2.5 * a.unit).CutBottom(caption)
			a.drawSample(around(picture.Centre(), inside.W, inside.H), sample.Puzzle)
			if sample.Level > 0 {
				a.Fit(a.LevelName(sample.Level), name, canvas.Type{Size: caption, Bold: true, Align: canvas.Centre, Colour: a.bright})
			}
		})
	}
}

// drawChase paints the start picture, a trail of dots and the finish picture.
func (a *artist) drawChase(box drawing.Rect) {
	side := min(0.95*box.H, box.W/3)
	if side < 5 {
		return
	}
	start, finish := a.pictures()
	from, to := within(box, 0, 0.5).Add(0.6*side, 0), within(box, 1, 0.5).Add(-0.6*side, 0)
	var trail canvas.Pen
	trail.MoveTo(from)
	trail.CubicTo(box.Centre().Add(0, 1.1*side), box.Centre().Add(0, -1.1*side), to)
	a.Path(&trail, drawing.Style{Stroke: drawing.White, Width: side / 11, Gap: side / 5.5})
	a.sticker(start, from, side, -6)
	a.sticker(finish, to, 0.85*side, 8)
}

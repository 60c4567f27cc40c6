package preflight_test

import (
	"strings"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/layout/preflight"
)

var rules = preflight.Rules{Shop: "The shop", Bleed: 3, Inside: 20, Outside: 10, LeastLine: 0.75 * drawing.Pt, LeastType: 7 * drawing.Pt, LeastGrey: 10, MostBlanks: 2}

// line returns a line of 10 mm to the right of a point.
func line(x, y, width drawing.Length, ink drawing.Colour) drawing.Item {
	var path drawing.Path
	path.MoveTo(drawing.Dot{})
	path.LineTo(drawing.Dot{X: 10})
	return drawing.Shape{Path: &path, Origin: drawing.Point{X: x, Y: y}, Unit: 1, Stroke: ink, Width: width}
}

func halved(item drawing.Item) drawing.Item {
	return drawing.Group{Items: []drawing.Item{item}, Scale: 0.5, Shift: drawing.Point{X: 30, Y: 30}}
}

func TestEachRuleNamesThePageAndTheRemedy(t *testing.T) {
	for _, c := range []struct {
		item  drawing.Item
		index int
		want  string
	}{
		{line(24, 50, 1, drawing.Black), 0, ""},
		{line(14, 50, 1, drawing.Grey(229)), 1, ""},
		{line(14, 50, 1, drawing.Black), 2, "page 3: the inside margin is 10.5 mm, and The shop needs at least 20.0 mm (0.787 in); widen margin"},
		{line(75, 50, 1, drawing.Black), 1, "page 2: the inside margin"},
		{line(85, 50, 1, drawing.Black), 0, "the outside margin"},
		{line(50, 13.2, 1, drawing.Black), 0, "the top margin"},
		{line(50, 90, 1, drawing.Black), 0, "the bottom margin"},
		{halved(line(0, 0, drawing.Pt, drawing.Black)), 6, "page 7: a line is 0.50 pt thick, and The shop needs at least 0.75 pt; put fewer"},
		{halved(drawing.Text{String: "Tiny", Size: 12 * drawing.Pt}), 0, `"Tiny" is 6.0 pt`},
		{line(50, 50, 1, drawing.Grey(235)), 0, "only 7% black"},
	} {
		blank, err := rules.Page(drawing.Page{Items: []drawing.Item{c.item}}, drawing.Size{W: 100, H: 100}, c.index)
		if blank || (err == nil) != (c.want == "") || err != nil && (!fault.Is(err) || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("want %q, got %v (blank: %v)", c.want, err, blank)
		}
	}
}

func TestOnlyALongRunOfBlanksIsRefused(t *testing.T) {
	if blank, err := rules.Page(drawing.Page{}, drawing.Size{W: 100, H: 100}, 0); !blank || err != nil {
		t.Errorf("an empty page gave %v, %v", blank, err)
	}
	if err := rules.Blanks([]bool{true, true, false, true, true}); err != nil {
		t.Error(err)
	}
	if err := rules.Blanks([]bool{false, true, true, true}); err == nil || !strings.Contains(err.Error(), "page 4") {
		t.Errorf("three blanks gave %v", err)
	}
}

package drawing

import (
	"math"
	"slices"
	"testing"
)

func near(a, b Rect) bool {
	return max(math.Abs(float64(a.X-b.X)), math.Abs(float64(a.Y-b.Y)), math.Abs(float64(a.W-b.W)), math.Abs(float64(a.H-b.H))) < 0.03
}

func TestBounds(t *testing.T) {
	var bar, hump, arc Path
	bar.MoveTo(Dot{0, 0})
	bar.LineTo(Dot{10, 0})
	hump.MoveTo(Dot{0, 0})
	hump.QuadTo(Dot{10, 20}, Dot{20, 0})
	arc.MoveTo(Dot{10, 0})
	arc.ArcTo(Dot{0, 0}, Dot{0, 10}, false)
	line := Shape{Path: &bar, Unit: 1, Stroke: Black, Width: 2}
	butt := line
	butt.Ends = Butt
	for name, c := range map[string]struct {
		item Item
		want Rect
	}{
		"round caps":         {line, Rect{-1, -1, 12, 2}},
		"no caps":            {butt, Rect{0, -1, 10, 2}},
		"curve, not control": {Shape{Path: &hump, Origin: Point{5, 5}, Unit: 2, Fill: Black}, Rect{5, 5, 40, 20}},
		"the long way round": {Shape{Path: &arc, Unit: 1, Fill: Black}, Rect{-10, -10, 20, 20}},
		"no ink":             {Shape{Path: &bar, Unit: 1}, Rect{}},
		"turned and scaled":  {Group{Items: []Item{line}, Degrees: 90, Scale: 2, Shift: Point{100, 0}}, Rect{98, -2, 4, 24}},
		"clipped":            {Group{Items: []Item{line}, Shift: Point{5, 5}, Clip: Rect{0, 0, 8, 8}}, Rect{4, 4, 4, 2}},
		"clips that miss":    {Group{Items: []Item{Group{Items: []Item{line}, Clip: Rect{0, 0, 2, 2}}}, Clip: Rect{5, 0, 2, 2}}, Rect{}},
	} {
		if got := Bounds(c.item); !near(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestLeavesCarryTheirGroupsScale(t *testing.T) {
	inner := Group{Items: []Item{Text{}}, Scale: 3, Degrees: 30}
	var scales []float64
	for leaf := range Leaves(Shape{}, Group{Items: []Item{Image{}, inner}, Scale: 0.5}, Group{Items: []Item{Shape{}}}) {
		scales = append(scales, math.Round(leaf.Scale()*1000)/1000)
	}
	if want := []float64{1, 0.5, 1.5, 1}; !slices.Equal(scales, want) {
		t.Errorf("got %v, want %v", scales, want)
	}
}

package canvas_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/layout/canvas"
)

func newCanvas(t *testing.T) *canvas.Canvas {
	t.Helper()
	faces, err := fonts.NewSet(fonts.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	return canvas.New(canvas.Kit{Fonts: faces, LeastType: 7 * drawing.Pt})
}

func linesOf(t *testing.T, c *canvas.Canvas) (lines []string, ink drawing.Rect) {
	t.Helper()
	page, err := c.Page("")
	if err != nil {
		t.Fatal(err)
	}
	for _, item := range page.Items {
		if text, ok := item.(drawing.Text); ok {
			lines = append(lines, text.String)
			if text.Size < c.LeastType {
				t.Errorf("%q is set in %.1f pt", text.String, text.Size/drawing.Pt)
			}
		}
	}
	return lines, drawing.Bounds(page.Items...)
}

func TestALabelsValuesStayText(t *testing.T) {
	kit := canvas.Kit{Labels: map[string]string{"hello": "{name} has {count} {unknown} {"}}
	if got, want := kit.Label("hello", "name", "{count}%d", "count", 3), "{count}%d has 3 {unknown} {"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextStaysInItsBox(t *testing.T) {
	box := drawing.Rect{X: 10, Y: 10, W: 60, H: 20}
	for _, word := range []string{"maze ", "m", "迷宫", "متاهة "} {
		for _, repeats := range []int{1, 9, 300} {
			for _, paint := range []func(*canvas.Canvas, string, drawing.Rect, canvas.Type) drawing.Rect{
				(*canvas.Canvas).Fit, (*canvas.Canvas).Paragraph, (*canvas.Canvas).Heading,
			} {
				c := newCanvas(t)
				paint(c, strings.Repeat(word, repeats), box, canvas.Type{Size: 12, Align: canvas.Centre})
				lines, ink := linesOf(t, c)
				if ink.Inset(0.3).Union(box) != box {
					t.Errorf("%d times %q: ink at %.1f", repeats, word, ink)
				}
				if cut := strings.HasSuffix(lines[len(lines)-1], "…"); cut != (repeats == 300) {
					t.Errorf("%d times %q: the last line is %q", repeats, word, lines[len(lines)-1])
				}
			}
		}
	}
}

func TestALongWordShrinksBeforeItIsSplit(t *testing.T) {
	c := newCanvas(t)
	c.Heading("Die Weihnachtslabyrinthe", drawing.Rect{W: 100, H: 150}, canvas.Type{Size: 28})
	if lines, _ := linesOf(t, c); !slices.Equal(lines, []string{"Die", "Weihnachtslabyrinthe"}) {
		t.Errorf("got %q", lines)
	}
}

func TestAPictogramFillsItsBox(t *testing.T) {
	c, box := newCanvas(t), drawing.Rect{X: 5, Y: 5, W: 40, H: 10}
	c.Pictogram("🚀", box, drawing.Black)
	_, ink := linesOf(t, c)
	if math.Abs(float64(ink.H-box.H)) > 0.05 || math.Abs(float64(ink.Centre().X-box.Centre().X)) > 0.05 {
		t.Errorf("ink at %.2f in the box %.2f", ink, box)
	}
}

func TestTheFirstErrorSticks(t *testing.T) {
	c := newCanvas(t)
	c.Pictogram("x", drawing.Rect{W: 1, H: 1}, drawing.Black)
	c.Text("fine", drawing.Point{}, canvas.Type{Size: 4})
	if _, err := c.Page(""); !fault.Is(err) {
		t.Errorf("got %v, want the pictogram's fault", err)
	}
}

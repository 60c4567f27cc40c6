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

func TestTightLinesLeaveRoomForAccents(t *testing.T) {
	c := newCanvas(t)
	c.Paragraph("diệu ụ\nẪ lớp", drawing.Rect{W: 200, H: 200}, canvas.Type{Size: 20, Bold: true, Tight: true})
	page, err := c.Page("")
	if err != nil || len(page.Items) != 2 {
		t.Fatal(len(page.Items), err)
	}
	if upper, lower := drawing.Bounds(page.Items[0]), drawing.Bounds(page.Items[1]); upper.Bottom() > lower.Y {
		t.Errorf("the first line reaches down to %.1f mm, and the second up to %.1f mm", upper.Bottom(), lower.Y)
	}
}

func TestThaiShrinksBeforeItIsSplit(t *testing.T) {
	c := newCanvas(t)
	c.Paragraph("เขาวงกตแสนสนุกสำหรับเด็ก", drawing.Rect{W: 140, H: 70}, canvas.Type{Size: 30})
	if lines, _ := linesOf(t, c); len(lines) != 1 {
		t.Errorf("it is set as %q", lines)
	}
}

func TestEmbossingDoesNotBlotAnEmoji(t *testing.T) {
	for text, want := range map[string]bool{"A": true, "🦕": false} {
		c := newCanvas(t)
		c.Emboss(drawing.White, func() { c.Text(text, drawing.Point{}, canvas.Type{Size: 30, Bold: true}) })
		page, err := c.Page("")
		swollen := slices.ContainsFunc(page.Items, func(item drawing.Item) bool {
			shape, ok := item.(drawing.Shape)
			return ok && shape.Width > 0
		})
		if err != nil || swollen != want || len(page.Items) < 2 {
			t.Errorf("%s: outlined: %v, in %d items (%v)", text, swollen, len(page.Items), err)
		}
	}
}

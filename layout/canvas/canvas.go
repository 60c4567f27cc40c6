// Package canvas collects the items of one page: text that fits its box,
// pictograms and plain shapes, all placed in millimetres.
package canvas

import (
	"fmt"
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
)

// A Kit is what every page of a book is drawn with.
type Kit struct {
	Fonts *fonts.Set
	// Labels holds the printed words by key. A word in braces stands for a value.
	Labels map[string]string
	// No line is drawn thinner than LeastLine, and no text smaller than LeastType.
	LeastLine, LeastType drawing.Length
}

// Label returns the text of a key with its placeholders filled. The values
// come in pairs, as in Label("page", "number", 7).
func (k Kit) Label(key string, values ...any) string {
	text := k.Labels[key]
	if len(values) == 0 {
		return text
	}
	var filled strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !closed {
			return filled.String() + text
		}
		value := any("{" + name + "}")
		for i := 0; i+1 < len(values); i += 2 {
			if values[i] == name {
				value = values[i+1]
			}
		}
		filled.WriteString(before)
		fmt.Fprint(&filled, value)
		text = after
	}
}

// LevelName returns the word for a level, such as "easy".
func (k Kit) LevelName(level int) string {
	names := [...]string{"starter", "easy", "medium", "hard", "expert"}
	return k.Label("level_" + names[min(max(level-1, 0)/2, len(names)-1)])
}

// A Canvas is a page in the making. It keeps its first error, so that
// drawing code need not check each step.
type Canvas struct {
	Kit
	items   []drawing.Item
	links   []drawing.Link
	figures []drawing.Rect
	err     error
}

// New returns an empty canvas.
func New(kit Kit) *Canvas { return &Canvas{Kit: kit, items: make([]drawing.Item, 0, 16)} }

// Fail records an error, unless it is nil or one is recorded already.
func (c *Canvas) Fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// Err returns the first error.
func (c *Canvas) Err() error { return c.err }

// Add paints items as they are.
func (c *Canvas) Add(items ...drawing.Item) { c.items = append(c.items, items...) }

// Shape paints a shape, with its stroke no thinner than the least line.
func (c *Canvas) Shape(shape drawing.Shape) {
	if len(shape.Path.Verbs) == 0 {
		return
	}
	if shape.Stroke.Inked {
		shape.Width = max(shape.Width, c.LeastLine)
	}
	c.Add(shape)
}

// Group gathers whatever draw paints into the group, which may turn, shift or clip it.
func (c *Canvas) Group(group drawing.Group, draw func()) {
	outer := c.items
	c.items = nil
	draw()
	group.Items = c.items
	c.items = outer
	c.Add(group)
}

// Link makes a box lead to a page, counted from 0.
func (c *Canvas) Link(box drawing.Rect, page int) {
	c.links = append(c.links, drawing.Link{Box: box, Page: page})
}

// Figure records the box of the page's next puzzle.
func (c *Canvas) Figure(box drawing.Rect) { c.figures = append(c.figures, box) }

// Page returns what has been painted, or the first error.
func (c *Canvas) Page(title string) (drawing.Page, error) {
	return drawing.Page{Title: title, Items: c.items, Links: c.links, Figures: c.figures}, c.err
}

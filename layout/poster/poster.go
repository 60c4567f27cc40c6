// Package poster tiles one huge maze over ordinary sheets, with an overlap,
// marks to cut and glue by, a map of the sheets, and the answer.
package poster

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
)

// A Poster is everything that is laid out.
type Poster struct {
	Tiling
	layout.Entry
	Kit                               canvas.Kit
	Title, Subtitle, Author, Language string
	// Codes prints the maze's code below the map.
	Codes   bool
	Answers layout.Answers
}

// answerCorridor is wide enough to follow a long route through a sheet full of walls.
const answerCorridor = 1.4 * drawing.Millimetre

// A run is the pages of one file.
type run struct {
	pages     []func(*canvas.Canvas)
	bookmarks []drawing.Bookmark
}

func (r *run) mark(title string) {
	r.bookmarks = append(r.bookmarks, drawing.Bookmark{Title: title, Page: len(r.pages)})
}

// Lay returns the map, the sheets and the answer as pages.
func Lay(p Poster) (layout.Result, error) {
	p.Title = cmp.Or(p.Title, p.Kit.Label("poster_title"))
	picture, err := p.picture(p.Tiling, p.Title, false)
	if err != nil {
		return layout.Result{}, err
	}
	var main run
	main.mark(p.Title)
	main.pages = append(main.pages, func(c *canvas.Canvas) { p.drawGuide(c, picture) })
	p.addSheets(&main, p.Tiling, picture, p.Title)
	result := layout.Result{Places: []layout.Place{{Page: 2}}}
	if p.Answers != layout.None {
		keys := &main
		if p.Answers == layout.Separate {
			keys = new(run)
		}
		result.Places[0].AnswerPage = len(keys.pages) + 1
		if err := p.addAnswer(keys); err != nil {
			return result, err
		}
		if keys != &main {
			result.Answers = new(p.document(*keys))
		}
	}
	result.Puzzles = p.document(main)
	// The map has every word that the pictures lack, so a missing letter is found before anything is written.
	_, err = result.Puzzles.Draw(0)
	return result, err
}

func (p Poster) document(r run) drawing.Document {
	return drawing.Document{
		Title: p.Title, Author: p.Author, Language: p.Language, Size: p.Page, Pages: len(r.pages), Bookmarks: r.bookmarks,
		Draw: func(index int) (drawing.Page, error) {
			c := canvas.New(p.Kit)
			r.pages[index](c)
			return c.Page(p.Title)
		},
	}
}

// picture draws the whole of what a tiling's sheets show.
func (p Poster) picture(t Tiling, title string, answer bool) ([]drawing.Item, error) {
	c := canvas.New(p.Kit)
	head := drawing.Rect{W: t.Size().W, H: t.headHeight()}.Inset(1)
	words := []string{p.Subtitle, p.Author, figure.Rule(p.Kit, p.Puzzle)}
	if answer {
		words = []string{figure.Note(p.Kit, p.Puzzle)}
	}
	var line []string
	for _, text := range words {
		if text != "" {
			line = append(line, text)
		}
	}
	if line != nil {
		var below drawing.Rect
		below, head = head.CutBottom(0.4 * head.H)
		c.Heading(strings.Join(line, " · "), below, canvas.Type{Size: below.H / 1.8, Align: canvas.Centre})
	}
	c.Heading(title, head, canvas.Type{Size: t.headHeight() / 1.5, Bold: true, Align: canvas.Centre})
	figure.Draw(c, t.slot(), p.Puzzle, answer)
	page, err := c.Page("")
	return page.Items, err
}

// addAnswer draws the maze again with its route, on as few sheets as it can be read on.
func (p Poster) addAnswer(r *run) error {
	t := Tiling{Page: p.Page, Margin: p.Margin, Across: 1, Down: 1}
	if p.Maze != nil {
		t = t.Holding(figure.BoxFor(p.Puzzle, answerCorridor))
	}
	for t.Across < p.Across && !figure.KeyFits(p.Puzzle, t.Slot()) {
		t.Across, t.Down = t.Across+1, t.Down+1
	}
	t.Across, t.Down = min(t.Across, p.Across), min(t.Down, p.Down)
	title := p.Kit.Label("answers")
	picture, err := p.picture(t, title, true)
	r.mark(title)
	p.addSheets(r, t, picture, title)
	return err
}

func (p Poster) addSheets(r *run, t Tiling, picture []drawing.Item, title string) {
	for sheet, items := range t.split(picture) {
		r.pages = append(r.pages, func(c *canvas.Canvas) {
			window, part := t.window(), t.part(sheet)
			c.Add(drawing.Group{Items: items, Clip: window, Shift: drawing.Point{X: window.X - part.X, Y: window.Y - part.Y}})
			if t.count() > 1 {
				t.drawMarks(c, sheet)
				t.drawFoot(c, sheet, title)
			}
		})
	}
}

// drawMarks shows where to cut a sheet, and where its neighbours' cut edges go. No mark is left in sight within the picture.
func (t Tiling) drawMarks(c *canvas.Canvas, sheet int) {
	const gap, size = 0.2, 3.2
	window, area := t.window(), t.area()
	cut := drawing.Style{Stroke: drawing.Grey(110), Width: 0.25, Ends: drawing.Butt, Dash: 2, Gap: 1.5}
	// A pointer's tip touches the picture's edge, and its base lies outward.
	pointer := func(tip drawing.Point, dx, dy drawing.Length) {
		c.Polygon(canvas.Fill(drawing.Black), tip, tip.Add(size*(dx+dy/2), size*(dy+dx/2)), tip.Add(size*(dx-dy/2), size*(dy-dx/2)))
	}
	scissors := func(centre drawing.Point) { c.Pictogram("✂", canvas.Square(centre, size), drawing.Black) }
	column, row := sheet%t.Across, sheet/t.Across
	if x := window.X - gap; column > 0 {
		c.Line(cut, drawing.Point{X: x, Y: area.Y}, drawing.Point{X: x, Y: window.Bottom() + markRoom})
		scissors(drawing.Point{X: x - 0.6*size, Y: window.Centre().Y})
	}
	if y := window.Y - gap; row > 0 {
		c.Line(cut, drawing.Point{X: area.X, Y: y}, drawing.Point{X: area.Right(), Y: y})
		scissors(drawing.Point{X: window.Centre().X, Y: y - 0.6*size})
	}
	if x := window.Right() - overlap; column < t.Across-1 {
		pointer(drawing.Point{X: x, Y: window.Y - 2*gap}, 0, -1)
		pointer(drawing.Point{X: x, Y: window.Bottom() + 2*gap}, 0, 1)
	}
	if y := window.Bottom() - overlap; row < t.Down-1 {
		pointer(drawing.Point{X: window.X - 2*gap, Y: y}, -1, 0)
		pointer(drawing.Point{X: window.Right() + 2*gap, Y: y}, 1, 0)
	}
}

// drawFoot names a sheet, beside a small map with its place filled in.
func (t Tiling) drawFoot(c *canvas.Canvas, sheet int, title string) {
	foot, _ := t.area().CutBottom(footRoom - 0.5)
	foot.X, foot.W = t.window().X, t.window().W-overlap-2
	cell := min(foot.H/drawing.Length(t.Down), foot.W/4/drawing.Length(t.Across))
	for i := range t.count() {
		ink := drawing.Grey(190)
		if i == sheet {
			ink = drawing.Black
		}
		box := drawing.Rect{X: foot.X + drawing.Length(i%t.Across)*cell, Y: foot.Y + drawing.Length(i/t.Across)*cell, W: cell, H: cell}
		c.Box(box.Inset(0.08*cell), 0, canvas.Fill(ink))
	}
	_, foot = foot.CutLeft(drawing.Length(t.Across)*cell + 3)
	name := c.Fit(c.Label("poster_sheet", "name", t.name(sheet)), foot, canvas.Type{Size: 12 * drawing.Pt, Bold: true})
	_, foot = foot.CutLeft(name.W + 4)
	c.Fit(title, foot, canvas.Type{Size: 9 * drawing.Pt, Align: canvas.Right})
}

// drawGuide draws the first page: a map of the sheets, and how to join them.
func (p Poster) drawGuide(c *canvas.Canvas, picture []drawing.Item) {
	area, size := p.area(), p.Size()
	unit := min(area.W/185, area.H/200, 1.4)
	strip, area := area.CutTop(14 * unit)
	c.Fit(p.Title, strip, canvas.Type{Size: 9.5 * unit, Bold: true, Align: canvas.Centre})
	strip, area = area.CutTop(8 * unit)
	c.Fit(c.Label("poster_size", "sheets", p.count(), "width", fmt.Sprintf("%.0f", size.W/10), "height", fmt.Sprintf("%.0f", size.H/10)), strip,
		canvas.Type{Size: 4.6 * unit, Align: canvas.Centre})
	if strip, area = area.CutBottom(6 * unit); p.Codes {
		c.Fit(p.Code, strip, canvas.Type{Size: 2.7 * unit})
	}
	steps, area := area.CutBottom(39 * unit)
	for i, key := range [...]string{"poster_print", "poster_rows", "poster_join"} {
		strip, steps = steps.CutTop(13 * unit)
		number, words := strip.CutLeft(10 * unit)
		centre := number.Centre().Add(-1.4*unit, 0)
		c.Circle(centre, 3.5*unit, canvas.Fill(drawing.Black))
		c.Text(strconv.Itoa(i+1), centre, canvas.Type{Size: 4.6 * unit, Bold: true, Align: canvas.Centre, Colour: drawing.White})
		c.Heading(c.Label(key), words, canvas.Type{Size: 4.2 * unit})
	}
	p.drawMap(c, area.Inset(4*unit), picture)
}

func (p Poster) drawMap(c *canvas.Canvas, box drawing.Rect, picture []drawing.Item) {
	size := p.Size()
	scale := min(box.W/size.W, box.H/size.H)
	move := drawing.Group{Scale: float64(scale), Shift: box.Centre().Add(-scale*size.W/2, -scale*size.H/2)}
	// A finer maze would be a grey blur.
	if figure.Corridor(p.Puzzle, p.Slot())*scale > 0.7 {
		move.Items = picture
		c.Add(move)
	}
	whole, step := move.Transform().Box(drawing.Rect{W: size.W, H: size.H}), p.step()
	var seams canvas.Pen
	for column := 1; column < p.Across; column++ {
		x := whole.X + scale*drawing.Length(column)*step.W
		seams.Polyline(drawing.Point{X: x, Y: whole.Y}, drawing.Point{X: x, Y: whole.Bottom()})
	}
	for row := 1; row < p.Down; row++ {
		y := whole.Y + scale*drawing.Length(row)*step.H
		seams.Polyline(drawing.Point{X: whole.X, Y: y}, drawing.Point{X: whole.Right(), Y: y})
	}
	line := min(0.5, scale*step.W/30)
	c.Path(&seams, canvas.Stroke(drawing.White, 3.4*line))
	c.Path(&seams, canvas.Stroke(drawing.Black, line))
	c.Box(whole.Inset(-3*line), 0, canvas.Stroke(drawing.Black, line))
	for sheet := range p.count() {
		part := move.Transform().Box(p.part(sheet))
		radius := min(0.42*min(part.W, part.H), 8)
		c.Circle(part.Centre(), radius, canvas.Fill(drawing.White))
		c.Fit(p.name(sheet), canvas.Square(part.Centre(), 1.8*radius), canvas.Type{Size: radius, Bold: true, Align: canvas.Centre})
	}
}

package layout_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/pdftest"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/render"
)

const dotsPerInch = 150

// A scan is a rendered page with a maze on it.
type scan struct {
	image.Image
	size drawing.Size
	figure.Placement
	grid *maze.Grid
}

func (s scan) grey(x, y float64) uint8 {
	at := s.Origin.Add(drawing.Length(x)*s.Unit, drawing.Length(y)*s.Unit)
	size := s.Bounds().Size()
	pixel := s.Image.At(int(float64(at.X/s.size.W)*float64(size.X)), int(float64(at.Y/s.size.H)*float64(size.Y)))
	return color.GrayModel.Convert(pixel).(color.Gray).Y
}

// door returns the middle of an edge, and a unit step out of the first cell that it joins.
func (s scan) door(e maze.Edge) (x, y, dx, dy float64) {
	from, to := s.grid.Wall(e)
	a, b := s.grid.At(from), s.grid.At(to)
	x, y = float64(a.X+b.X)/2, float64(a.Y+b.Y)/2
	if pivot, arc := s.grid.Arc(e); arc {
		px, py := float64(pivot.X), float64(pivot.Y)
		stretch := math.Sqrt(float64(a.SquaredDistance(pivot))) / math.Hypot(x-px, y-py)
		x, y = px+(x-px)*stretch, py+(y-py)*stretch
	}
	length := math.Sqrt(float64(a.SquaredDistance(b)))
	return x, y, float64(b.Y-a.Y) / length, float64(a.X-b.X) / length
}

// isWall reports whether the way over an edge is barred: by black ink, or between tunnels by their grey ground too.
func (s scan) isWall(e maze.Edge, walls figure.Walls) bool {
	x, y, dx, dy := s.door(e)
	solid := 0
	for _, aside := range []float64{-25, 0, 25} {
		grey := s.grey(x-aside*dy, y+aside*dx)
		if isRoute := grey > 130 && grey < 150; grey < 70 || walls == figure.Rounded && grey < 240 && !isRoute {
			solid++
		}
	}
	// One sample may fall on the soft edge of an outline, or where a tunnel rounds off the wall's tip.
	return solid >= 2 && !s.hasRoute(e, 0)
}

// hasRoute reports whether the answer's grey lies across an edge, near its middle and moved outward by shift.
func (s scan) hasRoute(e maze.Edge, shift float64) bool {
	x, y, dx, dy := s.door(e)
	x, y = x+shift*dx, y+shift*dy
	isRoute := func(x, y float64) bool { return s.grey(x, y) > 130 && s.grey(x, y) < 150 }
	// Three samples tell the route from the soft edge of a wall.
	return slices.ContainsFunc([]float64{0, -20, 20}, func(aside float64) bool {
		x, y := x-aside*dy, y+aside*dx
		return isRoute(x, y) && isRoute(x+8*dx, y+8*dy) && isRoute(x-8*dy, y+8*dx)
	})
}

// readBack compares the walls and the answer line in a picture with a maze and its solution.
func readBack(t *testing.T, s scan, entry layout.Entry, answer bool) {
	t.Helper()
	m := entry.Maze
	onRoute := map[maze.Edge]bool{m.Entrance: answer, m.Exit: answer}
	for i := range entry.Route[1:] {
		onRoute[m.Grid.Between(entry.Route[i], entry.Route[i+1])] = answer
	}
	for e := range maze.Edge(m.Grid.Edges()) {
		if wall := s.isWall(e, entry.Look.Walls); wall == m.IsOpen(e) {
			t.Errorf("edge %d: the picture has a wall: %v, but the maze has a passage: %v", e, wall, m.IsOpen(e))
		}
		if m.IsOpen(e) && s.hasRoute(e, 0) != onRoute[e] {
			t.Errorf("edge %d: on the solution: %v, but the picture says otherwise", e, onRoute[e])
		}
		if onRoute[e] && m.Grid.OnRim(e) && !s.hasRoute(e, 12) {
			t.Errorf("the answer does not go out through gap %d", e)
		}
	}
}

func cutout(t *testing.T, entry layout.Entry, answer bool) (layout.Cutout, []byte) {
	t.Helper()
	entry.Corridor = 7
	cut, err := layout.Single(entry, layout.Style{}, answer, faces())
	if err != nil {
		t.Fatal(err)
	}
	return cut, pdfOf(t, drawing.Document{Size: cut.Size, Pages: 1, Draw: func(int) (drawing.Page, error) { return cut.Page, nil }})
}

func tiled(tiling maze.Tiling, pitches int, seed uint64) generators.Spec {
	spec := square(0, 0, seed)
	spec.Tiling, spec.Ends = tiling, generators.DefaultEnds(tiling)
	spec.Columns, spec.Rows = tiling.Within(pitches*maze.Pitch, pitches*maze.Pitch)
	return spec
}

func TestWallsAndAnswerReadBackFromThePDF(t *testing.T) {
	for i, tiling := range maze.Tilings() {
		for j, walls := range figure.WallStyles() {
			t.Run(fmt.Sprint(tiling, "/", walls), func(t *testing.T) {
				plain, shaped := tiled(tiling, 11, uint64(3*i+j)), tiled(tiling, 16, uint64(j))
				plain.Loops, shaped.Shape = 20*j, "heart"
				for k, spec := range []generators.Spec{plain, shaped} {
					entry, answer := entryOf(t, spec), k == 0
					entry.Look.Walls = walls
					cut, pdf := cutout(t, entry, answer)
					readBack(t, scan{pdftest.Render(t, pdf, 0, dotsPerInch), cut.Size, cut.Placement, entry.Maze.Grid}, entry, answer)
				}
			})
		}
	}
}

func TestTheSVGShowsTheSameMazeAsThePDF(t *testing.T) {
	for i, tiling := range []maze.Tiling{maze.Square, maze.Circle, maze.Hex} {
		entry := entryOf(t, tiled(tiling, 11, 5))
		entry.Look.Walls = figure.WallStyles()[i]
		cut, pdf := cutout(t, entry, true)
		var svg bytes.Buffer
		if err := render.SVG(&svg, cut.Size, cut.Page); err != nil {
			t.Fatal(err)
		}
		fromPDF := pdftest.Render(t, pdf, 0, dotsPerInch)
		size := fromPDF.Bounds().Size()
		fromSVG, err := png.Decode(bytes.NewReader(pdftest.Run(t, svg.Bytes(), "rsvg-convert", "-w", fmt.Sprint(size.X), "-h", fmt.Sprint(size.Y))))
		if err != nil {
			t.Fatal(err)
		}
		readBack(t, scan{fromSVG, cut.Size, cut.Placement, entry.Maze.Grid}, entry, true)
		differing := 0
		for i := range size.X * size.Y {
			a, _, _, _ := fromPDF.At(i%size.X, i/size.X).RGBA()
			b, _, _, _ := fromSVG.At(i%size.X, i/size.X).RGBA()
			if max(a, b)-min(a, b) > 0x8000 {
				differing++
			}
		}
		if differing > size.X*size.Y/200 {
			t.Errorf("%s: %d of %d pixels differ", tiling, differing, size.X*size.Y)
		}
	}
}

// inkOf paints some items alone.
func inkOf(t *testing.T, size drawing.Size, items []drawing.Item) *image.RGBA {
	t.Helper()
	picture, err := render.Raster(size, drawing.Page{Items: items}, 100)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestPicturesNeverTouchAWall(t *testing.T) {
	for seed := range uint64(96) {
		spec := tiled(maze.Tilings()[seed%8], 8+int(seed%7), seed)
		spec.Ends = generators.AllEnds()[seed/8%4]
		if seed%5 < 2 {
			spec = tiled(spec.Tiling, 18, seed)
			spec.Ends, spec.Shape = generators.Random, [...]string{"heart", "star"}[seed%5]
		}
		entry := entryOf(t, spec)
		entry.Look = figure.Look{Walls: figure.WallStyles()[seed/32], Start: "🔳", Finish: "🏰"}
		entry.Corridor = 5
		cut, err := layout.Single(entry, layout.Style{}, false, faces())
		if err != nil {
			t.Fatal(err)
		}
		var walls, pictures []drawing.Item
		for _, item := range cut.Page.Items {
			if shape, ok := item.(drawing.Shape); ok && shape.Shared {
				pictures = append(pictures, item)
			} else if !ok || shape.Fill != drawing.White {
				walls = append(walls, item)
			}
		}
		if m := entry.Maze; len(pictures) < 2 && m.Exit != maze.NoEdge {
			t.Errorf("%s has only %d pictures", entry.Code, len(pictures))
		}
		wallInk, pictureInk := inkOf(t, cut.Size, walls), inkOf(t, cut.Size, pictures)
		for i := 0; i < len(wallInk.Pix); i += 4 {
			if wallInk.Pix[i] < 200 && pictureInk.Pix[i] < 200 {
				t.Errorf("seed %d, %s: a picture touches a wall or an arrow", seed, entry.Code)
				break
			}
		}
	}
}

package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
	"github.com/mazebook/mazebook/render"
)

var a4 = drawing.Size{W: 210, H: 297}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var faces = sync.OnceValue(func() *fonts.Set { return must(fonts.NewSet(fonts.Embedded())) })

func dot(x, y int) drawing.Dot             { return drawing.Dot{X: int32(x), Y: int32(y)} }
func at(x, y drawing.Length) drawing.Point { return drawing.Point{X: x, Y: y} }

func text(s string, style fonts.Style, origin drawing.Point, size drawing.Length) drawing.Text {
	return must(faces().Shape(s, style)).At(origin, size, drawing.Black)
}

func pictogram(emoji string, origin drawing.Point) drawing.Shape {
	return drawing.Shape{Path: must(faces().Pictogram(emoji)).Path, Origin: origin, Unit: 0.005, Fill: drawing.Black, Shared: true}
}

func polyline(coordinates ...int) *drawing.Path {
	p := new(drawing.Path)
	p.MoveTo(dot(coordinates[0], coordinates[1]))
	for i := 2; i < len(coordinates); i += 2 {
		p.LineTo(dot(coordinates[i], coordinates[i+1]))
	}
	return p
}

func document(pages ...drawing.Page) drawing.Document {
	return drawing.Document{Size: a4, Pages: len(pages), Draw: func(i int) (drawing.Page, error) { return pages[i], nil }}
}

func pdfOf(t testing.TB, doc drawing.Document, opt render.PDFOptions) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := render.PDF(t.Context(), &out, doc, opt); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func svgOf(t testing.TB, size drawing.Size, page drawing.Page) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := render.SVG(&out, size, page); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

var titles = []string{
	"AVATAR (fifty) \\ Zoë’s 3 × 4 · café", "Mê cung của Nguyễn Thị Hường", "Οι λαβύρινθοι της Ελένης", "Лабиринты Даши",
	"李小明的迷宫", "さくらの迷路ブック", "김민준의 미로", "متاهات محمد", "המבוכים של נועה", "आरव की भूलभुलैया क्षत्रिय",
	"গোলকধাঁধা শ্রী", "புதிர் பாதை கொ", "เขาวงกตของสมชาย น้ำ", "Fun 🐭 ❤️ 👩‍🚀 👍🏽 1️⃣ 🇫🇷 ★ ✓ →", "Mia, محمد 12, 李 and נועה!", "כיתה 3B (Mia) 2027",
}

func scriptsPage() drawing.Page {
	var page drawing.Page
	for i, title := range titles {
		y := drawing.Length(20 + 17*i)
		page.Items = append(page.Items, text(title, fonts.Regular, at(8, y), 5.5), text(title, fonts.Bold, at(108, y), 5.5))
	}
	return page
}

// shapesPage has every verb, style and kind of item.
func shapesPage() drawing.Page {
	curves := polyline(0, 0, 600, 0)
	curves.QuadTo(dot(1200, 0), dot(1200, 600))
	curves.QuadTo(dot(1200, 1200), dot(1800, 1200))
	curves.CubicTo(dot(3000, 1200), dot(1800, 0), dot(3000, 0))
	curves.ArcTo(dot(3000, 600), dot(3000, 1200), true)
	curves.MoveTo(dot(4200, 0))
	curves.ArcTo(dot(4800, 0), dot(4800, -600), false)
	curves.ArcTo(dot(4800, -300), dot(4500, -300), false)
	ring := polyline(0, 0, 30, 0, 30, 30, 0, 30)
	ring.Close()
	ring.MoveTo(dot(15, 5))
	ring.ArcTo(dot(15, 15), dot(15, 25), false)
	ring.ArcTo(dot(15, 15), dot(15, 5), false)
	ring.Close()
	zigzag := polyline(0, 0, 10, 20, 20, 0, 20, 20, 40, 20, 22, 16)
	photo := image.NewRGBA(image.Rect(5, 5, 85, 65))
	for i := range 80 * 60 {
		photo.Set(5+i%80, 5+i/80, color.RGBA{uint8(3 * (i % 80)), uint8(4 * (i / 80)), 90, 0xff})
	}

	page := drawing.Page{Title: "Shapes"}
	for i, ends := range []drawing.Ends{drawing.Round, drawing.Square, drawing.Butt} {
		x := drawing.Length(15 + 62*i)
		line := drawing.Style{Stroke: drawing.Black, Width: 3, Ends: ends}
		page.Items = append(page.Items,
			drawing.Shape{Path: zigzag, Origin: at(x, 15), Unit: 1, Style: line, Shared: i == 1},
			drawing.Shape{Path: curves, Origin: at(x, 55), Unit: 0.01, Style: line},
			drawing.Shape{Path: curves, Origin: at(x, 85), Unit: 0.01, Stroke: drawing.Grey(90), Width: 1.5, Ends: ends, Dash: drawing.Length(2 * i), Gap: 4},
			drawing.Shape{Path: ring, Origin: at(x, 110), Unit: 1, Shared: i == 2, Fill: drawing.RGB(250, 190, 40), Stroke: drawing.RGB(20, 40, 160), Width: drawing.Length(i), Ends: ends})
	}
	inner := []drawing.Item{
		drawing.Shape{Path: ring, Unit: 1, Fill: drawing.Grey(170), Shared: true},
		pictogram("🐭", at(8, 18)), text("Turned 迷宫", fonts.Bold, at(0, 38), 6), text("Turned", fonts.Regular, at(0, 45), 6),
		drawing.Image{Box: drawing.Rect{X: 32, W: 20, H: 30}, Picture: photo},
	}
	clipped := drawing.Group{Items: inner, Scale: 1.5, Shift: at(-5, -5), Clip: drawing.Rect{W: 55, H: 50}}
	page.Items = append(page.Items,
		drawing.Group{Items: inner, Shift: at(15, 160)},
		drawing.Group{Items: inner, Degrees: 90, Scale: 0.8, Shift: at(130, 160)},
		drawing.Group{Items: []drawing.Item{clipped}, Degrees: 20, Shift: at(60, 215)},
		drawing.Shape{Path: polyline(170, 200, 900, 260, 170, 900), Unit: 1, Fill: drawing.Grey(200)})
	return page
}

// walls returns random runs on a square lattice, as many as a maze of that side has.
func walls(side int, random *rand.Rand) *drawing.Path {
	const pitch = 240
	p := new(drawing.Path)
	for i := range 2 * side {
		for along := random.IntN(3); along < side; {
			end := min(side, along+1+random.IntN(5))
			from, to := dot(along*pitch, i/2*pitch), dot(end*pitch, i/2*pitch)
			if i%2 == 1 {
				from, to = drawing.Dot{X: from.Y, Y: from.X}, drawing.Dot{X: to.Y, Y: to.X}
			}
			p.MoveTo(from)
			p.LineTo(to)
			along = end + 1 + random.IntN(4)
		}
	}
	return p
}

// route returns a random walk with rounded corners.
func route(cells int, random *rand.Rand) *drawing.Path {
	const half = 120
	x, y, dx, dy := 29*half, 29*half, half, 0
	p := polyline(x+dx, y+dy)
	for range cells {
		x, y = x+2*dx, y+2*dy
		switch random.IntN(3) {
		case 0:
			p.LineTo(dot(x+dx, y+dy))
			continue
		case 1:
			dx, dy = -dy, dx
		default:
			dx, dy = dy, -dx
		}
		p.QuadTo(dot(x, y), dot(x+dx, y+dy))
	}
	return p
}

// book returns pages like those of a book of 30x30 mazes, each followed by its answer.
func book(pages int) drawing.Document {
	return drawing.Document{Title: "Mazes", Size: a4, Pages: pages, Draw: func(i int) (drawing.Page, error) {
		random := rand.New(rand.NewPCG(uint64(i), 1))
		maze := drawing.Shape{Path: walls(30, random), Origin: at(15, 50), Unit: 0.025, Stroke: drawing.Black, Width: 0.6}
		page := drawing.Page{Links: []drawing.Link{{Box: drawing.Rect{X: 15, Y: 260, W: 40, H: 8}, Page: pages - 1 - i}}, Items: []drawing.Item{
			maze, pictogram("🐭", at(15, 45)), pictogram("🧀", at(180, 245)),
			text(fmt.Sprint("Maze ", i+1), fonts.Bold, at(15, 25), 8),
			text("Level 7 · hard", fonts.Regular, at(150, 25), 4),
			text(fmt.Sprint("Answer on page ", pages-i), fonts.Regular, at(15, 265), 3),
			text(fmt.Sprintf("%X", random.Uint64()), fonts.Regular, at(150, 280), 3),
			text(fmt.Sprint(i+1), fonts.Regular, at(100, 280), 3),
		}}
		if i%2 == 1 {
			maze.Path, maze.Stroke = route(200, random), drawing.Grey(120)
			page.Items = append(page.Items, maze)
		}
		return page, nil
	}}
}

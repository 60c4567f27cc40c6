package render_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"math"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/render"
)

func TestInkHasTheAreaOfItsShape(t *testing.T) {
	circle := polyline(20, 0)
	circle.ArcTo(dot(0, 0), dot(-20, 0), true)
	circle.ArcTo(dot(0, 0), dot(20, 0), true)
	circle.Close()
	line := func(ends drawing.Ends) drawing.Style {
		return drawing.Style{Stroke: drawing.Black, Width: 4, Ends: ends}
	}
	dashed := line(drawing.Butt)
	dashed.Dash, dashed.Gap = 3, 7
	for name, c := range map[string]struct {
		path  *drawing.Path
		style drawing.Style
		area  float64
	}{
		"disc":         {circle, drawing.Style{Fill: drawing.Black}, math.Pi * 400},
		"ring":         {circle, line(drawing.Round), math.Pi * 40 * 4},
		"round caps":   {polyline(0, 0, 12, 16), line(drawing.Round), 80 + 4*math.Pi},
		"square caps":  {polyline(0, 0, 12, 16), line(drawing.Square), 96},
		"mitre":        {polyline(0, 0, 20, 0, 20, -20), line(drawing.Square), 176},
		"point":        {polyline(0, 0, 0, 0), line(drawing.Round), 4 * math.Pi},
		"there, back":  {polyline(0, 0, 20, 0, 0, 0), line(drawing.Round), 80 + 4*math.Pi},
		"dashes":       {polyline(-20, 0, 20, 0), dashed, 48},
		"off the page": {polyline(-1e7, -1e7, 1e7, 1e7, -1e7, 1e7), drawing.Style{Fill: drawing.Black}, 1800},
	} {
		shape := drawing.Shape{Path: c.path, Origin: at(30, 30), Unit: 1, Style: c.style}
		picture := must(render.Raster(drawing.Size{W: 60, H: 60}, drawing.Page{Items: []drawing.Item{shape}}, 254))
		area := 0.0
		for i := 0; i < len(picture.Pix); i += 4 {
			area += float64(0xff-picture.Pix[i]) / 0xff / 100
		}
		if math.Abs(area/c.area-1) > 0.005 {
			t.Errorf("%s covers %.2f square mm, want %.2f", name, area, c.area)
		}
	}
}

func TestPNGKnowsItsResolution(t *testing.T) {
	var out bytes.Buffer
	if err := render.PNG(&out, drawing.Size{W: 2 * drawing.Inch, H: drawing.Inch}, drawing.Page{}, 254); err != nil {
		t.Fatal(err)
	}
	picture, isGrey := must(png.Decode(bytes.NewReader(out.Bytes()))).(*image.Gray)
	if !isGrey || picture.Rect != image.Rect(0, 0, 508, 254) || picture.Pix[0] != 0xff {
		t.Fatal("the picture is not white, in one channel and of 508 x 254 pixels")
	}
	if _, chunk, found := bytes.Cut(out.Bytes(), []byte("pHYs")); !found || binary.BigEndian.Uint32(chunk) != 10_000 {
		t.Error("the file does not state 10,000 pixels a metre")
	}
}

func TestImpossiblePicturesAreRefused(t *testing.T) {
	for _, dpi := range []float64{0, -1, math.NaN(), math.Inf(1), 5000} {
		if _, err := render.Raster(a4, drawing.Page{}, dpi); !fault.Is(err) {
			t.Errorf("%g dpi: got %v", dpi, err)
		}
	}
}

func TestItemsWithoutInkDrawNothing(t *testing.T) {
	page := drawing.Page{Items: []drawing.Item{
		nil, drawing.Shape{}, drawing.Text{}, drawing.Image{}, drawing.Shape{Path: new(drawing.Path), Unit: 1, Style: thin},
		drawing.Shape{Path: polyline(0, 0, 9, 9), Style: thin}, drawing.Shape{Path: polyline(0, 0, 9, 9), Unit: 1},
	}}
	if !bytes.Equal(must(render.Raster(a4, page, 10)).Pix, must(render.Raster(a4, drawing.Page{}, 10)).Pix) {
		t.Error("the raster is not blank")
	}
	if !bytes.Equal(svgOf(t, a4, page), svgOf(t, a4, drawing.Page{})) {
		t.Error("the SVG is not blank")
	}
	if !bytes.Equal(pdfOf(t, document(page), render.PDFOptions{}), pdfOf(t, document(drawing.Page{}), render.PDFOptions{})) {
		t.Error("the PDF is not blank")
	}
}

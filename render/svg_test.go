package render_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/fonts"
)

type element struct {
	name, text string
	attributes map[string]string
}

// parse returns the elements of an XML file in order.
func parse(t *testing.T, file []byte) []element {
	t.Helper()
	var all []element
	for decoder := xml.NewDecoder(bytes.NewReader(file)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return all
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := element{name: token.Name.Local, attributes: map[string]string{}}
			for _, a := range token.Attr {
				e.attributes[a.Name.Local] = a.Value
			}
			all = append(all, e)
		case xml.CharData:
			if len(all) > 0 {
				all[len(all)-1].text += strings.TrimSpace(string(token))
			}
		}
	}
}

func named(all []element, name string) []element {
	return slices.DeleteFunc(slices.Clone(all), func(e element) bool { return e.name != name })
}

func TestSVGHasItsTrueSize(t *testing.T) {
	root := parse(t, svgOf(t, drawing.Size{W: 215.9, H: 100}, drawing.Page{}))[0].attributes
	if root["width"] != "215.900mm" || root["height"] != "100.000mm" || root["viewBox"] != "0 0 215.9 100" {
		t.Errorf("the root has %v", root)
	}
}

func TestUsersTextStaysTextInSVG(t *testing.T) {
	const title = `</title><script>"a" & 'b' ]]> %d`
	all := parse(t, svgOf(t, a4, drawing.Page{Title: title, Items: []drawing.Item{text(title, fonts.Regular, at(5, 20), 5)}}))
	titles := named(all, "title")
	if len(titles) != 2 || titles[0].text != title || titles[1].text != title || len(named(all, "script")) > 0 {
		t.Errorf("the titles are %v", titles)
	}
}

func TestSVGsCanShareAWebPage(t *testing.T) {
	meaning := map[string]string{}
	for _, page := range []drawing.Page{scriptsPage(), shapesPage(), must(book(1).Draw(0))} {
		all, defined := parse(t, svgOf(t, a4, page)), map[string]int{}
		for _, e := range all {
			if id := e.attributes["id"]; id != "" {
				if known, ok := meaning[id]; ok && known != e.attributes["d"] {
					t.Errorf("%s means two things", id)
				}
				meaning[id] = e.attributes["d"]
				defined["#"+id]++
			}
		}
		for _, use := range named(all, "use") {
			if target := use.attributes["href"]; defined[target] != 1 {
				t.Errorf("%s is defined %d times in its file", target, defined[target])
			}
		}
	}
}

func pathsOf(t *testing.T, path *drawing.Path, style drawing.Style) []element {
	t.Helper()
	return named(parse(t, svgOf(t, a4, drawing.Page{Items: []drawing.Item{drawing.Shape{Path: path, Unit: 0.01, Style: style}}})), "path")
}

var thin = drawing.Style{Stroke: drawing.Black, Width: 0.1}

func TestWallsAreWrittenInSmallNumbers(t *testing.T) {
	path := pathsOf(t, polyline(240, 240, 720, 240, 720, -240, 0, 0), thin)[0].attributes
	if path["d"] != "m1 1h2v-2l-3 1" || path["transform"] != "matrix(2.4 0 0 2.4 0 0)" {
		t.Errorf("got %v", path)
	}
}

func TestHugeStrokesAreCutWithoutLoss(t *testing.T) {
	many := walls(400, rand.New(rand.NewPCG(1, 2)))
	paths, lines := pathsOf(t, many, thin), 0
	for _, p := range paths {
		lines += strings.Count(p.attributes["d"], "h") + strings.Count(p.attributes["d"], "v")
	}
	if len(paths) < 2 || lines != len(many.Verbs)/2 {
		t.Errorf("%d paths have %d of %d lines", len(paths), lines, len(many.Verbs)/2)
	}

	stairs := polyline(0, 0)
	for i := 1; i <= 600_000; i++ {
		stairs.LineTo(dot(i, i-1))
		stairs.LineTo(dot(i, i))
	}
	paths = pathsOf(t, stairs, thin)
	first := paths[0].attributes["d"]
	joint := "M" + strconv.Itoa(strings.Count(first, "h")) + " " + strconv.Itoa(strings.Count(first, "v"))
	if len(paths) != 2 || !strings.HasPrefix(paths[1].attributes["d"], joint) {
		t.Errorf("%d paths, and the second does not start with %s", len(paths), joint)
	}
}

func TestHugeFillsAreCutOnlyIfTheyHaveNoHoles(t *testing.T) {
	blocks := new(drawing.Path)
	add := func(p *drawing.Path) {
		blocks.Verbs, blocks.Dots = append(blocks.Verbs, p.Verbs...), append(blocks.Dots, p.Dots...)
	}
	for x := 0; x < 100_000; x += 4 {
		add(polyline(x, 0, x+3, 0, x+3, 3, x, 3))
	}
	if paths := pathsOf(t, blocks, drawing.Style{Fill: drawing.Black}); len(paths) < 2 {
		t.Error("solid blocks were not cut")
	}
	add(polyline(1, 1, 1, 2, 2, 2, 2, 1))
	if paths := pathsOf(t, blocks, drawing.Style{Fill: drawing.Black}); len(paths) != 1 {
		t.Error("a hole was cut off from its block")
	}
}

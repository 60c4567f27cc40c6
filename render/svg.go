package render

import (
	"bufio"
	"encoding/base64"
	"encoding/hex"
	"io"
	"sync"

	svg "github.com/ajstarks/svgo/float"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/memo"
)

const svgMark = `data-generator="` + producer + `"`

// SVG writes a page at its true size, on white, needing no font or other file.
func SVG(w io.Writer, size drawing.Size, page drawing.Page) error {
	if err := checkSize(size); err != nil {
		return err
	}
	s := svgWriters.Get().(*svgWriter)
	defer s.release()
	s.out.Reset(w)
	viewBox := appendNumber(appendNumbers([]byte(`viewBox="0 0 `), s.canvas.Decimals, size.W), size.H, s.canvas.Decimals)
	s.canvas.Startunit(float64(size.W), float64(size.H), "mm", string(viewBox)+`"`, `role="img"`, svgMark)
	if page.Title != "" {
		s.canvas.Title(page.Title)
	}
	s.canvas.Rect(0, 0, float64(size.W), float64(size.H), `fill="#fff"`)
	if err := s.items(page.Items); err != nil {
		return err
	}
	if len(s.used) > 0 {
		s.canvas.Def()
		for _, def := range s.used {
			s.write(def.element)
		}
		s.canvas.DefEnd()
	}
	s.canvas.End()
	return s.out.Flush() // svgo drops write errors, but the buffer remembers the first.
}

// An svgWriter leaves the document's structure to svgo, and writes the
// numerous elements itself because svgo formats every number through fmt.
type svgWriter struct {
	out     *bufio.Writer
	canvas  *svg.SVG
	scratch []byte
	used    []*svgDef
	isUsed  map[string]bool
}

var svgWriters = sync.Pool{New: func() any {
	out := bufio.NewWriterSize(nil, 64<<10)
	canvas := svg.New(out)
	canvas.Decimals = lengthPlaces
	return &svgWriter{out: out, canvas: canvas, isUsed: map[string]bool{}}
}}

func (s *svgWriter) release() {
	s.out.Reset(nil)
	s.used = s.used[:0]
	clear(s.isUsed)
	svgWriters.Put(s)
}

func (s *svgWriter) write(b []byte) { _, _ = s.out.Write(b) } // Flush reports the error.

// emit writes b, which was built on scratch, and keeps its room.
func (s *svgWriter) emit(b []byte) {
	s.write(b)
	s.scratch = b[:0]
}

// firstUse reports whether the page has yet to define id.
func (s *svgWriter) firstUse(id string) bool {
	if s.isUsed[id] {
		return false
	}
	s.isUsed[id] = true
	return true
}

func (s *svgWriter) items(items []drawing.Item) (err error) {
	for _, item := range items {
		switch item := item.(type) {
		case drawing.Shape:
			s.shape(item)
		case drawing.Text:
			s.text(item)
		case drawing.Group:
			err = s.group(item)
		case drawing.Image:
			err = s.image(item)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *svgWriter) group(g drawing.Group) error {
	if !g.Clip.Empty() {
		id := nameOf('c', appendNumbers(nil, lengthPlaces, g.Clip.X, g.Clip.Y, g.Clip.W, g.Clip.H))
		if s.firstUse(id) {
			s.canvas.ClipPath(`id="` + id + `"`)
			s.canvas.Rect(float64(g.Clip.X), float64(g.Clip.Y), float64(g.Clip.W), float64(g.Clip.H))
			s.canvas.ClipEnd()
		}
		s.canvas.Group(`clip-path="url(#` + id + `)"`)
		defer s.canvas.Gend()
	}
	s.emit(append(appendSVGTransform(append(s.scratch, "<g"...), g.Transform()), ">\n"...))
	defer s.canvas.Gend()
	return s.items(g.Items)
}

func (s *svgWriter) image(item drawing.Image) error {
	if !hasPixels(item) {
		return nil
	}
	data, err := encodeJPEG(item.Picture)
	if err != nil {
		return err
	}
	s.canvas.Translate(float64(item.Box.X), float64(item.Box.Y))
	s.canvas.ScaleXY(float64(item.Box.W), float64(item.Box.H))
	s.canvas.Image(0, 0, 1, 1, "data:image/jpeg;base64,"+base64.StdEncoding.EncodeToString(data), `preserveAspectRatio="none"`)
	s.canvas.Gend()
	s.canvas.Gend()
	return nil
}

func (s *svgWriter) text(t drawing.Text) {
	if len(t.Runs) == 0 || !t.Colour.Inked || t.Size <= 0 {
		return
	}
	s.emit(append(appendSVGColour(append(s.scratch, "<g fill="...), t.Colour), '>'))
	s.canvas.Title(t.String)
	for _, run := range t.Runs {
		em := float64(run.Face.UnitsPerEm())
		b := append(appendSVGTransform(append(s.scratch, "<g"...), drawing.Transform{Cos: float64(t.Size) / em, Shift: t.Origin}), '>')
		for _, glyph := range run.Glyphs {
			path := run.Face.Outline(glyph.ID)
			if len(path.Verbs) == 0 {
				continue
			}
			b = appendNumber(append(s.appendUse(b, path), ` x="`...), glyph.X*em, 0)
			if glyph.Y != 0 {
				b = appendNumber(append(b, `" y="`...), glyph.Y*em, 0)
			}
			b = append(b, `"/>`...)
		}
		s.emit(append(b, "</g>"...))
	}
	s.emit(append(s.scratch, "</g>\n"...))
}

// An svgDef is a shared path, ready to be copied into any page.
type svgDef struct {
	id      string
	element []byte
}

var svgDefs = memo.Cache[*drawing.Path, *svgDef]{Budget: 4 << 20}

// appendUse opens an element that refers to a shared path.
func (s *svgWriter) appendUse(b []byte, path *drawing.Path) []byte {
	def, found := svgDefs.Get(path)
	if !found {
		pen := svgPen{lattice: lattice{1, 1}}
		for step := range path.Steps() {
			pen.step(step)
		}
		def = &svgDef{id: nameOf('p', pen.data)}
		def.element = append(append([]byte(`<path id="`+def.id+`" d="`), pen.data...), "\"/>\n"...)
		svgDefs.Put(path, def, len(def.element))
	}
	if s.firstUse(def.id) {
		s.used = append(s.used, def)
	}
	return append(append(append(b, `<use xlink:href="#`...), def.id...), '"')
}

// XML parsers refuse an attribute of 10 MB, so a huge path becomes several:
// between subpaths where it can, and failing that between two steps of a stroke.
const (
	hugePath     = 20_000 // dots
	cutAtSubpath = 128 << 10
	cutAnywhere  = 2 << 20
)

func (s *svgWriter) shape(shape drawing.Shape) {
	switch {
	case !shape.Visible():
	case shape.Shared && len(shape.Path.Dots) < hugePath:
		s.emit(append(appendSVGStyle(s.appendUse(s.scratch, shape.Path), shape), "/>\n"...))
	case shape.Fill.Inked && shape.Stroked() && len(shape.Path.Dots) >= hugePath:
		fill, stroke := shape, shape
		fill.Stroke, stroke.Fill = drawing.Colour{}, drawing.Colour{}
		s.path(fill)
		s.path(stroke)
	default:
		s.path(shape)
	}
}

func (s *svgWriter) path(shape drawing.Shape) {
	pen := svgPen{lattice: latticeOf(shape.Path)}
	shape.Unit *= drawing.Length(pen.spacing)
	pen.data = append(appendSVGStyle(append(s.scratch, "<path"...), shape), ` d="`...)
	opening := len(pen.data)
	strokeOnly := !shape.Fill.Inked
	divisible := strokeOnly || len(shape.Path.Dots) >= hugePath && windsOneWay(shape.Path)
	wasCut := false
	for step := range shape.Path.Steps() {
		if len(pen.data) > cutAtSubpath && divisible && (step.Verb == drawing.Move || strokeOnly && len(pen.data) > cutAnywhere) {
			s.write(append(pen.data, "\"/>\n"...))
			pen.data, wasCut = pen.data[:opening], true
			pen.begin(step.From)
		}
		switch {
		case step.Verb == drawing.Move:
			wasCut = false
		case step.Verb == drawing.Close && wasCut: // The subpath's start is in an earlier element.
			step.Verb = drawing.Line
		}
		pen.step(step)
	}
	s.emit(append(pen.data, "\"/>\n"...))
}

// appendSVGStyle writes the attributes that place and paint a shape.
func appendSVGStyle(b []byte, s drawing.Shape) []byte {
	b = appendSVGColour(append(appendSVGTransform(b, s.Transform()), " fill="...), s.Fill)
	if !s.Stroked() {
		return b
	}
	b = appendSVGColour(append(b, " stroke="...), s.Stroke)
	b = append(appendNumber(append(b, ` stroke-width="`...), s.Width/s.Unit, widthPlaces), '"')
	switch s.Ends {
	case drawing.Round:
		b = append(b, ` stroke-linecap="round" stroke-linejoin="round"`...)
	case drawing.Square:
		b = append(b, ` stroke-linecap="square"`...)
	case drawing.Butt:
		b = append(b, ` stroke-linejoin="round"`...)
	}
	if s.Dashed() {
		b = appendNumbers(append(b, ` stroke-dasharray="`...), widthPlaces, s.Dash/s.Unit, s.Gap/s.Unit)
		b[len(b)-1] = '"'
	}
	return b
}

func appendSVGTransform(b []byte, t drawing.Transform) []byte {
	b = appendMatrix(append(b, ` transform="matrix(`...), t)
	return append(b[:len(b)-1], `)"`...)
}

func appendSVGColour(b []byte, c drawing.Colour) []byte {
	if !c.Inked {
		return append(b, `"none"`...)
	}
	return append(hex.AppendEncode(append(b, `"#`...), []byte{c.R, c.G, c.B}), '"')
}

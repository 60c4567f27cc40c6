package render

import (
	"bytes"
	"fmt"
	"image"
	"math"

	"github.com/klauspost/compress/zlib"

	"github.com/mazebook/mazebook/drawing"
)

// A pageEncoder turns pages into compressed content streams, and notes the
// resources that they use. Each worker has its own, so none needs a lock.
type pageEncoder struct {
	size    drawing.Size
	bare    bool
	content []byte
	deflater

	forms map[formKey]string // their names
	resources
}

func newPageEncoder(size drawing.Size, bare bool) *pageEncoder {
	return &pageEncoder{
		size: size, bare: bare, forms: map[formKey]string{},
		xobjects: map[string]stream{}, fonts: map[string]*fontUse{},
	}
}

// A stream is a PDF stream: the entries of its dictionary, other than its length, and its data.
type stream struct {
	entries string
	data    []byte
}

// A deflater reuses one compressor, which is far larger than a page. Compression is
// most of a PDF's cost, and this one is quicker than the standard library's.
type deflater struct {
	writer *zlib.Writer
	out    bytes.Buffer
}

const deflated = "/Filter/FlateDecode"

func (d *deflater) deflate(data []byte) []byte {
	const level = 2 // Higher levels gain nothing on paths.
	d.out.Reset()
	if d.writer == nil {
		d.writer, _ = zlib.NewWriterLevel(&d.out, level) // The level is valid.
	}
	d.writer.Reset(&d.out)
	_, _ = d.writer.Write(data) // A buffer takes everything.
	_ = d.writer.Close()
	return bytes.Clone(d.out.Bytes())
}

// encode works in millimetres from the top left corner, as drawings do.
func (e *pageEncoder) encode(page drawing.Page) (stream, error) {
	const points = float64(1 / drawing.Pt)
	e.content = appendNumbers(e.content[:0], 7, points, 0, 0, -points, 0, math.Round(float64(e.size.H)*points*100)/100)
	e.content = append(e.content, "cm\n"...)
	if err := e.items(page.Items); err != nil {
		return stream{}, err
	}
	return stream{deflated, e.deflate(e.content)}, nil
}

func (e *pageEncoder) items(items []drawing.Item) (err error) {
	for _, item := range items {
		switch item := item.(type) {
		case drawing.Shape:
			e.shape(item)
		case drawing.Text:
			e.text(item)
		case drawing.Group:
			err = e.group(item)
		case drawing.Image:
			err = e.image(item)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *pageEncoder) group(g drawing.Group) error {
	e.content = append(e.content, "q "...)
	if !g.Clip.Empty() {
		e.content = append(appendNumbers(e.content, lengthPlaces, g.Clip.X, g.Clip.Y, g.Clip.W, g.Clip.H), "re W n "...)
	}
	e.content = append(appendMatrix(e.content, g.Transform()), "cm\n"...)
	err := e.items(g.Items)
	e.content = append(e.content, "Q\n"...)
	return err
}

func (e *pageEncoder) shape(s drawing.Shape) {
	if !s.Visible() {
		return
	}
	b := appendInks(append(e.content, "q "...), s.Style)
	if s.Shared {
		e.content = appendDo(append(appendMatrix(b, s.Transform()), "cm"...), e.form(s))
		return
	}
	pen := newPDFPen(s.Path)
	s.Unit *= drawing.Length(pen.unit())
	b = append(appendMatrix(b, s.Transform()), "cm "...)
	e.content = append(pen.appendPainted(b, s.Path, inUnits(s.Style, s.Unit)), "Q\n"...)
}

// appendDo paints an XObject and restores the graphics state.
func appendDo(b []byte, name string) []byte {
	return append(append(append(b, '/'), name...), " Do Q\n"...)
}

// A formKey tells shared shapes apart. A form takes its colours from the page,
// but holds its own line style, which not every viewer passes down.
type formKey struct {
	path  *drawing.Path
	style drawing.Style
}

// form returns the name of the XObject that draws a shared shape in its path's units.
func (e *pageEncoder) form(s drawing.Shape) string {
	key := formKey{s.Path, drawing.Style{Fill: drawing.Black}}
	if s.Stroked() {
		key.style = inUnits(s.Style, s.Unit)
		key.style.Fill, key.style.Stroke = drawing.Colour{Inked: s.Fill.Inked}, drawing.Black
	}
	if name, found := e.forms[key]; found {
		return name
	}
	pen := newPDFPen(s.Path)
	unit := drawing.Length(pen.unit())
	content := pen.appendPainted(nil, s.Path, inUnits(key.style, unit))
	box := reach(drawing.Shape{Path: s.Path, Unit: 1, Style: key.style}, drawing.Scaling(1/pen.unit())).Inset(-1)
	entries := appendNumbers([]byte("/Type/XObject/Subtype/Form/Resources<<>>/BBox["), 0, box.X, box.Y, box.Right(), box.Bottom())
	entries = append(appendMatrix(append(entries, "]/Matrix["...), drawing.Scaling(pen.unit())), "]"+deflated...)
	name := nameOf('S', entries, content)
	if _, stored := e.xobjects[name]; !stored {
		e.xobjects[name] = stream{string(entries), e.deflate(content)}
	}
	e.forms[key] = name
	return name
}

func (e *pageEncoder) image(item drawing.Image) error {
	if !hasPixels(item) {
		return nil
	}
	data, err := encodeJPEG(item.Picture)
	if err != nil {
		return err
	}
	space, size := "DeviceRGB", item.Picture.Bounds().Size()
	if _, grey := item.Picture.(*image.Gray); grey {
		space = "DeviceGray"
	}
	name := nameOf('I', data)
	e.xobjects[name] = stream{fmt.Sprintf("/Type/XObject/Subtype/Image/Width %d/Height %d/ColorSpace/%s/BitsPerComponent 8/Filter/DCTDecode", size.X, size.Y, space), data}
	b := appendNumbers(append(e.content, "q "...), lengthPlaces, item.Box.W, 0, 0, -item.Box.H, item.Box.X, item.Box.Bottom())
	e.content = appendDo(append(b, "cm"...), name)
	return nil
}

package fonts

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/mazebook/mazebook/drawing"
)

// A face reads from its file only what is asked of it. It is a drawing.Face once open.
type face struct {
	file  string
	files fs.FS // nil for a user's font
	main  bool  // whether PDFs embed it, and write its glyphs as text

	opening sync.Mutex
	isOpen  atomic.Bool
	source  *io.SectionReader
	font    *sfnt.Font

	outlines sync.Map // uint32 to *Pictogram
	plain    plainTable
	shaper   *harfbuzz.Font // guarded by Set.shaping
}

var buffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

// open does not remember a failure, since a face that is fetched may arrive next time.
func (f *face) open() error {
	if f.isOpen.Load() {
		return nil
	}
	f.opening.Lock()
	defer f.opening.Unlock()
	if f.isOpen.Load() {
		return nil
	}
	source, err := openSource(f.files, f.file)
	if err == nil {
		err = f.parse(source)
	}
	if err != nil {
		return fmt.Errorf("loading the font %s: %w", f.file, err)
	}
	return nil
}

// openSource reads an embedded file in place, and copies any other.
func openSource(files fs.FS, name string) (*io.SectionReader, error) {
	if files == Embedded() {
		file, err := files.Open(name)
		if err != nil {
			return nil, err
		}
		if at, ok := file.(io.ReaderAt); ok {
			info, err := file.Stat()
			if err != nil {
				return nil, err
			}
			return io.NewSectionReader(at, 0, info.Size()), nil
		}
	}
	data, err := fs.ReadFile(files, name)
	return sourceOf(data), err
}

func sourceOf(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}

func (f *face) parse(source *io.SectionReader) (err error) {
	outlines := source
	if !f.main && f.file != emojiFile { // Those two are on every page, and sfnt takes them as they are.
		tables, err := extract(source, outlineTables)
		if err != nil {
			return err
		}
		outlines = sourceOf(tables)
	}
	if f.font, err = sfnt.ParseReaderAt(outlines); err != nil {
		return err
	}
	f.source = source
	f.isOpen.Store(true)
	return nil
}

// has reports whether the face has a glyph for r, and opens no file to find out.
func (f *face) has(r rune) bool {
	if f.files == nil {
		return f.glyph(r) != 0
	}
	return covers(f.file, r)
}

// glyph returns the default glyph for r, or 0 if there is none.
func (f *face) glyph(r rune) uint32 {
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	id, err := f.font.GlyphIndex(buffer, r)
	if err != nil {
		return 0
	}
	return uint32(id)
}

// wholeUnits is the size at which sfnt's fixed-point results count font units.
func (f *face) wholeUnits() fixed.Int26_6 { return fixed.Int26_6(f.font.UnitsPerEm()) }

func (f *face) Name() string    { return strings.TrimSuffix(f.file, path.Ext(f.file)) }
func (f *face) UnitsPerEm() int { return int(f.font.UnitsPerEm()) }

// Program returns a fresh copy each time.
func (f *face) Program() []byte {
	data := make([]byte, f.source.Size())
	n, _ := f.source.ReadAt(data, 0) // The source is in memory.
	return data[:n]
}

func (f *face) Outline(glyph uint32) *drawing.Path { return f.ink(glyph).Path }

// ink returns a glyph that shaping has produced, and has therefore found sound.
func (f *face) ink(glyph uint32) *Pictogram {
	outline, err := f.outline(glyph)
	if err != nil {
		return &Pictogram{Path: new(drawing.Path)}
	}
	return outline
}

func (f *face) outline(glyph uint32) (*Pictogram, error) {
	if known, ok := f.outlines.Load(glyph); ok {
		return known.(*Pictogram), nil
	}
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	segments, err := f.font.LoadGlyph(buffer, sfnt.GlyphIndex(glyph&^thickened), f.wholeUnits(), nil)
	if err != nil {
		return nil, err
	}
	outline := pathOf(segments)
	if glyph&thickened != 0 {
		thicken(outline, thickening*float64(f.UnitsPerEm()))
	}
	// A unit of 1/64 mm makes the bounds good to about one font unit.
	const fineness = 64
	box := drawing.Bounds(drawing.Shape{Path: outline, Unit: 1.0 / fineness, Fill: drawing.Black})
	whole := func(l drawing.Length) int32 { return int32(math.Round(float64(l * fineness))) }
	known, _ := f.outlines.LoadOrStore(glyph, &Pictogram{
		Path: outline,
		Min:  drawing.Dot{X: whole(box.X), Y: whole(box.Y)},
		Max:  drawing.Dot{X: whole(box.Right()), Y: whole(box.Bottom())},
	})
	return known.(*Pictogram), nil
}

func pathOf(segments sfnt.Segments) *drawing.Path {
	p := &drawing.Path{Verbs: make([]drawing.Verb, 0, len(segments)+4), Dots: make([]drawing.Dot, 0, 2*len(segments))}
	for i, segment := range segments {
		dot := func(n int) drawing.Dot {
			return drawing.Dot{X: int32(segment.Args[n].X), Y: int32(segment.Args[n].Y)}
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			p.MoveTo(dot(0))
		case sfnt.SegmentOpLineTo:
			p.LineTo(dot(0))
		case sfnt.SegmentOpQuadTo:
			p.QuadTo(dot(0), dot(1))
		case sfnt.SegmentOpCubeTo:
			p.CubicTo(dot(0), dot(1), dot(2))
		}
		if i+1 == len(segments) || segments[i+1].Op == sfnt.SegmentOpMoveTo {
			p.Close()
		}
	}
	return p
}

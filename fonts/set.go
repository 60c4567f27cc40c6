// Package fonts turns text into positioned glyphs, measured once for every
// output format, and emoji into pictograms. It never reads system fonts.
package fonts

import (
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/text/unicode/norm"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/memo"
)

// A Style is a weight of type.
type Style uint8

// The styles.
const (
	Regular Style = iota
	Bold
)

// A Set is the faces that a book may use. It is safe for concurrent use.
type Set struct {
	users   []*face
	builtIn [2][]*face // by style, in the catalogue's order
	emoji   *face
	lines   memo.Cache[request, Line]

	shaping sync.Mutex
	buffer  *harfbuzz.Buffer
}

type request struct {
	text      string
	style     Style
	direction bidi.Direction
}

// NewSet returns the built-in faces, which it opens from files when a character
// first needs them. A user's font is preferred for whatever it covers.
func NewSet(files fs.FS, userFonts ...[]byte) (*Set, error) {
	const cacheBytes = 4 << 20
	s := &Set{lines: memo.Cache[request, Line]{Budget: cacheBytes}}
	for i, family := range catalogue {
		regular := &face{file: family[Regular], files: files, main: i == 0}
		bold := regular
		if family[Bold] != family[Regular] {
			bold = &face{file: family[Bold], files: files, main: i == 0}
		}
		s.builtIn[Regular], s.builtIn[Bold] = append(s.builtIn[Regular], regular), append(s.builtIn[Bold], bold)
		if regular.file == emojiFile {
			s.emoji = regular
		}
	}
	for i, data := range userFonts {
		user := &face{file: fmt.Sprintf("user-%d", i+1)}
		if err := user.adopt(data); err != nil {
			return nil, err
		}
		s.users = append(s.users, user)
	}
	return s, nil
}

// adopt opens a user's font at once, so that a wrong file is refused before any work.
func (f *face) adopt(data []byte) (err error) {
	defer catchDamage(&err)
	if err = f.parse(sourceOf(data)); err == nil {
		err = f.prepareShaper()
	}
	return f.blame(err)
}

// blame turns an error in a user's font into a fault.
func (f *face) blame(err error) error {
	if err == nil || f.files != nil {
		return err
	}
	return damaged(err)
}

// catchDamage, when deferred, turns a library's panic over a user's font into a fault.
func catchDamage(err *error) {
	if cause := recover(); cause != nil {
		*err = damaged(cause)
	}
}

func damaged(cause any) error {
	return fault.In("font", "the font file is damaged or has no outlines (%v): give --font a TrueType or OpenType file (.ttf, .otf or .ttc)", cause)
}

// Shape sets text as one line. Tabs and line ends become spaces, and other
// control characters are dropped. A character that no face has is a fault.
func (s *Set) Shape(text string, style Style) (Line, error) {
	return s.line(request{text, style, bidi.Neutral})
}

func (s *Set) line(r request) (Line, error) {
	if r.style > Bold {
		return Line{}, fmt.Errorf("fonts: no style %d", r.style)
	}
	// Plain text is set about as fast as it could be looked up.
	if len(s.users) == 0 && r.direction != bidi.RightToLeft && isPlain(r.text) {
		return s.builtIn[r.style][0].setPlain(r.text)
	}
	if line, found := s.lines.Get(r); found {
		return line, nil
	}
	text, err := clean(r.text)
	if err != nil {
		return Line{}, err
	}
	line, err := s.shape(text, r.style, r.direction)
	if err != nil {
		return Line{}, err
	}
	const bytesPerLine, bytesPerByte = 200, 40
	s.lines.Put(r, line, bytesPerLine+bytesPerByte*len(r.text))
	return line, nil
}

// clean returns text in composed form and without control characters.
func clean(text string) (string, error) {
	if !utf8.ValidString(text) {
		return "", fault.Errorf("the text %s is not valid UTF-8: type it again, or save its file as UTF-8", quote(text))
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || isLineEnd(r):
			return ' '
		case unicode.IsControl(r):
			return -1
		}
		return r
	}, text)), nil
}

func isLineEnd(r rune) bool {
	return '\n' <= r && r <= '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// quote returns the start of a text, for a message.
func quote(text string) string {
	const shown = 40
	if utf8.RuneCountInString(text) > shown {
		return fmt.Sprintf("%.*q…", shown, text)
	}
	return fmt.Sprintf("%q", text)
}

package fonts

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-text/typesetting/bidi"
	"golang.org/x/image/font/gofont/gomono"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var set = must(NewSet(Embedded()))

func faceNames(l Line) (names []string) {
	for _, run := range l.runs {
		names = append(names, run.Face.Name())
	}
	return slices.Compact(names)
}

func glyphIDs(l Line) (ids []uint32) {
	for _, run := range l.runs {
		for _, glyph := range run.Glyphs {
			ids = append(ids, glyph.ID)
		}
	}
	return ids
}

// A watched folder notes what is opened, and can be out of reach.
type watched struct {
	opened  []string
	offline bool
}

func (w *watched) Open(name string) (fs.File, error) {
	if w.offline {
		return nil, fs.ErrNotExist
	}
	w.opened = append(w.opened, name)
	return Embedded().Open(name)
}

func TestEachScriptOpensOnlyItsOwnFace(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë": "Andika", "Nguyễn Thị": "Andika", "Даша": "Andika", "Ελένη": "NotoSans-", "李小明": "wqy", "さくらカナ": "wqy", "김민준": "wqy",
		"محمد": "NotoSansArabic", "נועה": "NotoSansHebrew", "आरव": "NotoSansDevanagari", "শ্রী": "NotoSansBengali", "புதிர்": "NotoSansTamil",
		"สมชาย": "NotoLoopedThai", "🐭❤️👩‍🚀1️⃣": "NotoEmoji",
	} {
		for _, style := range []Style{Regular, Bold} {
			files := new(watched)
			line := must(must(NewSet(files)).Shape(text, style))
			if len(files.opened) != 1 || !strings.HasPrefix(files.opened[0], want) {
				t.Errorf("%s opened %v, want %s alone", text, files.opened, want)
			}
			if slices.Contains(glyphIDs(line), 0) || line.Width(10) < 8 || line.Ascent(10) < 4 {
				t.Errorf("%s has the glyphs %v, and is %.1f wide", text, glyphIDs(line), line.Width(10))
			}
		}
	}
}

func TestMissingCharacterIsNamedWithoutOpeningFaces(t *testing.T) {
	files := new(watched)
	_, err := must(NewSet(files)).Shape("Selam ሰላም", Regular)
	if !fault.Is(err) || !strings.Contains(err.Error(), "U+1230") || !strings.Contains(err.Error(), "--font") || len(files.opened) > 0 {
		t.Errorf("got %v after opening %v", err, files.opened)
	}
}

func TestFaceThatFailedToArriveIsTriedAgain(t *testing.T) {
	files := &watched{offline: true}
	s := must(NewSet(files))
	if _, err := s.Shape("נועה", Regular); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("offline: got %v", err)
	}
	files.offline = false
	if _, err := s.Shape("נועה", Regular); err != nil {
		t.Errorf("online: got %v", err)
	}
}

func TestPlainTextIsSetAsTheShaperWouldSetIt(t *testing.T) {
	var plain []rune
	for r := range lastMark + 1 {
		if plainIndex(r) >= 0 {
			plain = append(plain, r)
		}
	}
	for _, style := range []Style{Regular, Bold} {
		for _, first := range plain {
			var pairs []rune
			for _, second := range plain {
				pairs = append(pairs, first, second)
			}
			quick, full := must(set.Shape(string(pairs), style)), must(set.shape(string(pairs), style, bidi.Neutral))
			var want []drawing.Glyph
			for _, run := range full.runs {
				want = append(want, run.Glyphs...)
			}
			for i, got := range quick.runs[0].Glyphs {
				if got.ID != want[i].ID || math.Abs(got.X-want[i].X) > 1e-9 {
					t.Errorf("in %q: got %+v, want %+v", string(pairs[max(0, i-1):i+1]), got, want[i])
					break
				}
			}
		}
	}
}

func TestMixedDirectionsAreInOrder(t *testing.T) {
	for text, want := range map[string][]string{
		"Mia נועה Tom":            {"Mia", "נועה", "Tom"},
		"נועה Mia محمد":           {"محمد", "Mia", "נועה"},
		"נועה 3B (Mia) 27":        {"3B (Mia) 27", "נועה"},
		"Mia محمد 1.5, 李 or נועה": {"Mia", "1", "5", "محمد", "李", "or", "נועה"},
		"Mia נועה 12 محمد Tom":    {"Mia", "محمد", "12", "נועה", "Tom"},
		"Mia ٣ محمد":              {"Mia", "محمد", "٣"},
	} {
		rest := fmt.Sprint(glyphIDs(must(set.Shape(text, Regular))))
		for _, word := range want {
			var found bool
			if _, rest, found = strings.Cut(rest, strings.Trim(fmt.Sprint(glyphIDs(must(set.Shape(word, Regular)))), "[]")); !found {
				t.Errorf("in %q, %q is out of place", text, word)
				break
			}
		}
	}
}

func TestArabicLettersJoin(t *testing.T) {
	alone := glyphIDs(must(set.Shape("م", Regular)))[0]
	if word := must(set.Shape("محمد", Regular)); slices.Contains(glyphIDs(word), alone) || !word.RightToLeft() {
		t.Errorf("the glyphs are %v, and the lone letter is %d", glyphIDs(word), alone)
	}
}

func TestTextIsCleaned(t *testing.T) {
	for text, want := range map[string]string{"": "", "\x00": "", "Zoe\u0308": "Zoë", "a\tb\nc\x1b\u009f": "a b c", "a\u2029b": "a b"} {
		if got := must(set.Shape(text, Regular)); got.String() != want || !slices.Equal(glyphIDs(got), glyphIDs(must(set.Shape(want, Regular)))) {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
	if got, want := must(set.Shape("\ufeffM\u200bi\u00ada\u200e", Regular)).Width(10), must(set.Shape("Mia", Regular)).Width(10); math.Abs(float64(got-want)) > 0.1 {
		t.Errorf("invisible characters changed a width from %v to %v", want, got)
	}
	if _, err := set.Shape("caf\xe9", Regular); !fault.Is(err) {
		t.Errorf("invalid UTF-8: got %v", err)
	}
}

func TestAscentAndDescentAreThoseOfTheInk(t *testing.T) {
	for _, text := range []string{"x", "Égypte", "สมชาย น้ำ"} {
		line := must(set.Shape(text, Bold))
		box := drawing.Bounds(line.At(drawing.Point{}, 20, drawing.Black))
		if math.Abs(float64(line.Ascent(20)+box.Y))+math.Abs(float64(line.Descent(20)-box.Bottom())) > 0.05 {
			t.Errorf("%s reaches %v up and %v down, but its ink is %v", text, line.Ascent(20), line.Descent(20), box)
		}
	}
}

func TestBoldChineseIsHeavier(t *testing.T) {
	ink := func(style Style) drawing.Rect {
		return drawing.Bounds(must(set.Shape("一", style)).At(drawing.Point{}, 100, drawing.Black))
	}
	if gain := ink(Bold).H - ink(Regular).H; gain < 2 || gain > 5 {
		t.Errorf("the stroke gains %v%% of an em", gain)
	}
}

func TestUsersFontIsPreferred(t *testing.T) {
	s := must(NewSet(Embedded(), gomono.TTF))
	if got := faceNames(must(s.Shape("Mia 迷宫12", Bold))); !slices.Equal(got, []string{"user-1", "wqy-microhei", "user-1"}) {
		t.Errorf("the faces are %v", got)
	}
}

func TestDamagedFontsAreFaults(t *testing.T) {
	for _, data := range [][]byte{nil, []byte("not a font at all"), gomono.TTF[:3000]} {
		if _, err := NewSet(Embedded(), data); !fault.Is(err) {
			t.Errorf("%d bytes: got %v", len(data), err)
		}
	}
	sound := must(fs.ReadFile(Embedded(), "NotoSansHebrew-Regular.ttf"))
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		data := slices.Clone(sound)
		for range 40 {
			data[random.IntN(len(data))] = byte(random.Uint32())
		}
		s, err := NewSet(Embedded(), data)
		if err == nil {
			_, err = s.Shape("הַמְּבוֹכִים של נועה", Regular)
		}
		if err != nil && !fault.Is(err) {
			t.Fatalf("got %v", err)
		}
	}
}

func TestPictogram(t *testing.T) {
	paths := map[*drawing.Path]bool{}
	for _, emoji := range []string{"🐭", "❤️", "👩‍🚀", "👩", "🏴‍☠️", "👍🏽", "1️⃣", "🇫🇷"} {
		p := must(set.Pictogram(emoji))
		if paths[p.Path] || p.Path != must(set.Pictogram(emoji)).Path || p.Max.X-p.Min.X < 1000 || p.Min.Y > -1000 {
			t.Errorf("%s is not its own lasting picture: %v to %v", emoji, p.Min, p.Max)
		}
		paths[p.Path] = true
	}
	for _, text := range []string{"", "1", "cat", "迷", "🐭🧀", "\u200d", "\xff"} {
		if _, err := set.Pictogram(text); !fault.Is(err) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		text, room string
		want       []string
	}{
		{"", "a", nil},
		{"one two three four", "three four", []string{"one two", "three four"}},
		{"one\r\n\ntwo  \n", "three four", []string{"one", "", "two"}},
		{"dead-end street", "dead-en", []string{"dead-", "end", "street"}},
		{"a 0000000000", "0000", []string{"a", "0000", "0000", "00"}},
		{"迷宫很好。走吧", "迷宫很好", []string{"迷宫很", "好。走吧"}},
		{"👩‍🚀é", "", []string{"👩‍🚀", "é"}},
	} {
		var got []string
		for _, line := range must(set.Wrap(c.text, Regular, 5, must(set.Shape(c.room, Regular)).Width(5))) {
			got = append(got, line.String())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
	for _, line := range must(set.Wrap("נועה נועה Mia Tom!", Regular, 5, 25)) {
		if !line.RightToLeft() {
			t.Errorf("%q lost its paragraph's direction", line)
		}
	}
}

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	pieces := []string{" ", " ", "  ", "maze", "W", "-", "迷宫", "。", "محمد", "12", "สมชาย", "क्षत्रिय", "🐭", "\n", "\u200d", "\u2067"}
	var workers sync.WaitGroup
	for seed := range uint64(200) {
		workers.Go(func() {
			random := rand.New(rand.NewPCG(seed, 0))
			var text, joined strings.Builder
			for range random.IntN(30) {
				text.WriteString(pieces[random.IntN(len(pieces))])
			}
			width := drawing.Length(15 + random.IntN(60))
			for _, line := range must(set.Wrap(text.String(), Bold, 5, width)) {
				if joined.WriteString(line.String()); line.Width(5) > width {
					t.Errorf("%q is wider than %v", line, width)
				}
			}
			if squeeze := strings.NewReplacer(" ", "", "\n", "").Replace; squeeze(joined.String()) != squeeze(text.String()) {
				t.Errorf("%q became %q", &text, &joined)
			}
		})
	}
	workers.Wait()
}

func BenchmarkShape10000(b *testing.B) {
	for name, format := range map[string]string{"plain": "Maze %d · answer on page 12", "Chinese": "迷宫 %d · 答案在第 12 页"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s := must(NewSet(Embedded()))
				for i := range 10_000 {
					must(s.Shape(fmt.Sprintf(format, i), Regular))
				}
			}
		})
	}
}

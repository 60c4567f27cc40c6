package book_test

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/pdftest"
)

func TestEachCoverBleedsAndKeepsTheBarcodeSpaceClear(t *testing.T) {
	const dots = 40
	for _, design := range []string{"garden", "sunburst", "rainbow", "neon"} {
		b := build(t, `printer = "kdp"; paper = "6x9in"; count = 4; title = "Twists"; subtitle = "And turns"; author = "Ann Example"; blurb = "Hours of fun"; cover = "`+design+`"`)
		pdf := pdfOf(t, documentFor(t, b, book.Cover))
		picture := pdftest.Render(t, pdf, 0, dots)
		// The back's trim ends 6.125 in from the left and 9.125 in from the top.
		barcode := image.Rect(3.875*dots, 7.675*dots, 5.875*dots, 8.875*dots)
		if ink := inkBox(picture.SubImage(barcode).(*image.RGBA)); !ink.Empty() {
			t.Errorf("%s: ink in the barcode's space at %v", design, ink)
		}
		if ink := inkBox(picture); ink != picture.Rect {
			t.Errorf("%s: the colour covers %v of %v", design, ink, picture.Rect)
		}
		text := pdftest.Text(t, pdf, 0)
		for _, words := range []string{"TWISTS", "And turns", "Ann Example", "Hours of fun", "Maze"} {
			if !strings.Contains(strings.ToUpper(text), strings.ToUpper(words)) {
				t.Errorf("%s: %q is not in %q", design, words, text)
			}
		}
	}
}

func TestTheSpineFollowsPagesAndPaper(t *testing.T) {
	for _, c := range []struct {
		recipe string
		spine  float64
		words  bool
	}{
		{`printer = "kdp"; pages = 78`, 78 * 0.002252, false},
		{`printer = "kdp"; pages = 200; stock = "cream"`, 0.5, true},
		{`printer = "lulu"; pages = 80`, 80.0/444 + 0.06, false},
		{`printer = "lulu"; pages = 222`, 0.56, true},
	} {
		pdf := pdfOf(t, documentFor(t, build(t, `paper = "6x9in"; count = 2; title = "Twists"; cover = "neon"; `+c.recipe), book.Cover))
		wantInches(t, pdf, 0, 12.25+c.spine, 9.25)
		// The front has the title in capitals.
		if words := strings.Contains(pdftest.Text(t, pdf, 0), "Twists"); words != c.words {
			t.Errorf("%s: words on the spine: %v", c.recipe, words)
		}
	}
}

func TestAwkwardTitlesFitTheCover(t *testing.T) {
	for _, title := range []string{"\u200b", strings.Repeat("W", 190), "奇妙的迷宫大冒险：给聪明孩子的一百个挑战", "متاهات مذهلة للأطفال"} {
		b := build(t, `printer = "kdp"; paper = "4x6in"; count = 2; title = "`+title+`"`)
		var picture strings.Builder
		if err := documentFor(t, b, book.Cover).WriteSVG(&picture, 0); err != nil || strings.Contains(picture.String(), "NaN") || strings.Contains(picture.String(), "…") {
			t.Errorf("%q is cut short or out of place: %v", title, err)
		}
	}
}

func greyPNG(t testing.TB, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestCoverImagesAreChecked(t *testing.T) {
	// This header claims 30,000 pixels a side, and there are none behind it.
	huge := greyPNG(t, 1, 1)
	binary.BigEndian.PutUint64(huge[16:], 30_000<<32|30_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for phrase, file := range map[string][]byte{
		"1238 x 1875 for the front": greyPNG(t, 1200, 1800), "over the limits": huge, "not a PNG or JPEG": []byte("words"),
	} {
		opt := book.Options{Files: fstest.MapFS{"art.png": {Data: file}}}
		_, err := book.Build(t.Context(), parse(t, `printer = "kdp"; paper = "4x6in"; count = 2; cover-image = "art.png"`), opt)
		wantRefusal(t, err, "art.png", phrase)
	}
}

func TestRebuildGivesEveryDocumentBack(t *testing.T) {
	opt := book.Options{Files: fstest.MapFS{"art.png": {Data: greyPNG(t, 1238, 1875)}}}
	for recipe, changes := range map[string]book.Recipe{
		`template = "paperback"; pages = 30; level = "2-5"; report = true; answers = "separate"`: {},
		`printer = "kdp"; paper = "4x6in"; count = 2; cover-image = "art.png"`:                   {Settings: book.Settings{CoverImage: "art.png"}},
		`booklet = true; flip = "long"; count = 5; cover = "rainbow"`:                            {},
		`poster = true; size = "70x40"`:                                                          {},
	} {
		first := buildWith(t, recipe, opt)
		archive := open(t, first.Archive().Bytes())
		if changes.CoverImage != "" {
			_, err := book.Rebuild(t.Context(), archive, book.Recipe{}, opt)
			wantRefusal(t, err, "art.png", "--cover-image")
		}
		again, err := book.Rebuild(t.Context(), archive, changes, book.Options{Files: opt.Files, Jobs: 1})
		if err != nil || len(again.Documents) != len(first.Documents) || !bytes.Equal(again.ReportCSV, first.ReportCSV) {
			t.Fatalf("%s: the rebuild differs: %v", recipe, err)
		}
		for i, document := range first.Documents {
			if !bytes.Equal(pdfOf(t, document), pdfOf(t, again.Documents[i])) {
				t.Errorf("%s: the %q document differs", recipe, document.Role)
			}
		}
	}
}

func TestReportHasASafeRowForEachMaze(t *testing.T) {
	b := build(t, `report = true; [[section]]; title = "=1+1"; count = 2; [[section]]; title = "Zoë;@SUM(A1)"; count = 1; kind = "rings"`)
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(b.ReportCSV), "\ufeff"))).ReadAll()
	if err != nil || len(rows) != 4 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	p := b.Puzzles[1]
	want := fmt.Sprintf("2,%s,classic,square,%d,%d,%s,%d,%d,%d,%d,'=1+1,", p.Code, p.Maze.Grid.Cells(), p.Level, p.Score, p.SolutionLength, p.DeadEnds, p.Page, p.AnswerPage)
	if got := strings.Join(rows[2], ","); got != want || rows[3][6] != "" || rows[3][11] != "Zoë;'@SUM(A1)" {
		t.Errorf("want %s in %q", want, rows)
	}
	text := pdftest.Text(t, pdfOf(t, documentFor(t, b, book.Report)), 0)
	if !strings.Contains(text, "Difficulty curve") || !strings.Contains(text, "Solution length against dead ends") {
		t.Errorf("the report has %q", text)
	}
}

package render

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"github.com/mazebook/mazebook/drawing"
)

// A frame is the document as gofpdf builds it: everything but what is on the pages.
type frame struct {
	doc drawing.Document
	pdf *gofpdf.Fpdf
}

// gofpdf numbers its objects in a fixed order: the page tree, the resources,
// each page and its content, and at the end the information and the catalog.
const resourcesObject = 2

func contentObject(pageIndex int) int { return 4 + 2*pageIndex }

func newFrame(doc drawing.Document) *frame {
	pdf := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "mm", Size: gofpdf.SizeType{Wd: float64(doc.Size.W), Ht: float64(doc.Size.H)}})
	pdf.SetCatalogSort(true)
	pdf.SetCompression(false)
	return &frame{doc, pdf}
}

func (f *frame) hasPage(index int) bool { return 0 <= index && index < f.doc.Pages }

func (f *frame) addPage(links []drawing.Link) {
	f.pdf.AddPage()
	for _, link := range links {
		if !f.hasPage(link.Page) {
			f.pdf.SetErrorf("render: page %d links to page %d of %d", f.pdf.PageNo(), link.Page+1, f.doc.Pages)
			return
		}
		target := f.pdf.AddLink()
		f.pdf.SetLink(target, 0, link.Page+1)
		f.pdf.Link(float64(link.Box.X), float64(link.Box.Y), float64(link.Box.W), float64(link.Box.H), target)
	}
}

// addBookmarks must come before any font is chosen, or gofpdf encodes the titles a second time.
func (f *frame) addBookmarks() {
	depth := -1
	for _, mark := range f.doc.Bookmarks {
		if !f.hasPage(mark.Page) {
			f.pdf.SetErrorf("render: the bookmark %q leads to page %d of %d", mark.Title, mark.Page+1, f.doc.Pages)
			return
		}
		depth = max(0, min(mark.Depth, depth+1))
		f.pdf.SetPage(mark.Page + 1)
		f.pdf.Bookmark(textString(mark.Title), depth, 0)
	}
	f.pdf.SetPage(f.doc.Pages)
}

// objects returns the whole frame by object number, each from after "obj" to
// before "endobj", and the numbers of the fonts by their faces' names.
func (f *frame) objects(fonts map[string]*fontUse) (objects [][]byte, fontObjects map[string]int, err error) {
	f.addBookmarks()
	for _, name := range slices.Sorted(maps.Keys(fonts)) {
		// gofpdf embeds the characters that it has seen. It also writes into the font, which is a copy.
		f.pdf.AddUTF8FontFromBytes(strings.ToLower(name), "", fonts[name].face.Program())
		f.pdf.SetFont(strings.ToLower(name), "", 1)
		if f.pdf.Ok() {
			f.pdf.Text(0, 0, fonts[name].characters())
		}
	}
	var out bytes.Buffer
	if err := f.pdf.Output(&out); err != nil {
		return nil, nil, err
	}
	if objects, err = splitObjects(out.Bytes()); err != nil {
		return nil, nil, err
	}
	fontObjects = map[string]int{}
	for name, use := range fonts {
		theirs, ours := []byte("/utf8"+strings.ToLower(name)+"\n"), []byte("/"+use.subsetTag()+"+"+name+"\n")
		for n := contentObject(f.doc.Pages-1) + 1; n < len(objects); n++ {
			if bytes.HasPrefix(objects[n], []byte("<</Type /Font")) && bytes.Contains(objects[n], theirs) {
				objects[n] = bytes.Replace(objects[n], theirs, ours, 1)
				if fontObjects[name] == 0 { // The font comes before its parts.
					fontObjects[name] = n
				}
			}
		}
	}
	return objects, fontObjects, nil
}

func (u *fontUse) characters() string {
	var text strings.Builder
	for r, used := range &u.runes {
		if used {
			text.WriteRune(rune(r))
		}
	}
	return text.String()
}

// subsetTag returns the six letters that keep this subset apart from another
// book's when the two files are joined.
func (u *fontUse) subsetTag() string {
	tag, hash := make([]byte, 6), crc32.ChecksumIEEE([]byte(u.face.Name()+u.characters()))
	for i := range tag {
		tag[i], hash = 'A'+byte(hash%26), hash/26
	}
	return string(tag)
}

// splitObjects cuts up gofpdf's output by its cross-reference table.
func splitObjects(pdf []byte) ([][]byte, error) {
	const entrySize, offsetSize = 20, 10
	errLayout := errors.New("render: gofpdf's output is not laid out as expected")
	table, trailer := bytes.LastIndex(pdf, []byte("\nxref\n"))+1, bytes.LastIndex(pdf, []byte("trailer\n"))
	if table == 0 || trailer < table {
		return nil, errLayout
	}
	_, entries, _ := bytes.Cut(pdf[table:trailer], []byte(" f \n"))
	var starts []int
	for entry := range slices.Chunk(entries, entrySize) {
		start, err := strconv.Atoi(string(entry[:min(offsetSize, len(entry))]))
		if err != nil || start >= table {
			return nil, errLayout
		}
		starts = append(starts, start)
	}
	inOrder := append(slices.Sorted(slices.Values(starts)), table)
	objects := make([][]byte, len(starts)+1)
	for i, start := range starts {
		next, _ := slices.BinarySearch(inOrder, start+1)
		_, body, _ := bytes.Cut(pdf[start:inOrder[next]], []byte(" obj\n"))
		objects[i+1] = bytes.TrimSuffix(body, []byte("\nendobj\n"))
	}
	return objects, nil
}

// catalog returns gofpdf's catalog with entries in place of its last, an empty list of attachments.
func catalog(theirs []byte, entries string) []byte {
	kept, _, _ := bytes.Cut(theirs, []byte("/Names <<"))
	return fmt.Appendf(nil, "%s%s>>", kept, entries)
}

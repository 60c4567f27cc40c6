package render

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
)

// The second line tells programs that the file is binary, and the third who wrote it.
const pdfHeader = "%PDF-1.6\n%\xe2\xe3\xcf\xd3\n%" + producer + "\n"

// A pdfFile writes objects in any order, and keeps the first error.
type pdfFile struct {
	out     *bufio.Writer
	size    int64
	offsets []int64 // by object number; 0 until written
	scratch []byte
	err     error
}

func newPDFFile(w io.Writer) *pdfFile {
	f := &pdfFile{out: bufio.NewWriterSize(w, 128<<10)}
	f.write([]byte(pdfHeader))
	return f
}

func (f *pdfFile) write(b []byte) {
	f.size += int64(len(b))
	_, f.err = f.out.Write(b) // The buffer repeats its first error.
}

func (f *pdfFile) reserve(number int) {
	f.offsets = append(f.offsets, make([]int64, max(0, number+1-len(f.offsets)))...)
}

// next returns an unused object number.
func (f *pdfFile) next() int {
	f.offsets = append(f.offsets, 0)
	return len(f.offsets) - 1
}

func (f *pdfFile) object(number int, parts ...[]byte) int {
	f.reserve(number)
	f.offsets[number] = f.size
	f.scratch = append(appendInt(f.scratch[:0], int64(number)), " 0 obj\n"...)
	for _, part := range parts {
		f.scratch = append(f.scratch, part...)
	}
	f.scratch = append(f.scratch, "\nendobj\n"...)
	f.write(f.scratch)
	return number
}

func (f *pdfFile) stream(number int, s stream) int {
	head := "<<" + s.entries + "/Length " + strconv.Itoa(len(s.data)) + ">>\nstream\n"
	return f.object(number, []byte(head), s.data, []byte("\nendstream"))
}

// finish writes all but the pages' contents, which are in the file already.
func (f *pdfFile) finish(frame *frame, shared resources, archive stream) error {
	objects, fonts, err := frame.objects(shared.fonts)
	if err != nil {
		return err
	}
	info, root := len(objects)-2, len(objects)-1
	f.reserve(root)
	objects[resourcesObject] = f.resources(shared, fonts)

	// gofpdf's own information would hold the time of day.
	objects[info] = []byte("<</Producer(" + producer + ")" + textEntry("Title", frame.doc.Title) + textEntry("Author", frame.doc.Author) + ">>")

	entries := "/ViewerPreferences<</PrintScaling/None>>" + textEntry("Lang", frame.doc.Language)
	if archive.data != nil {
		spec := fmt.Appendf(nil, "<</Type/Filespec/F(%s)/UF(%[1]s)/EF<</F %d 0 R>>>>", archiveName, f.stream(f.next(), archive))
		entries += fmt.Sprintf("/Names<</EmbeddedFiles<</Names[(%s)%d 0 R]>>>>", archiveName, f.object(f.next(), spec))
	}
	objects[root] = catalog(objects[root], entries)

	for number := 1; number <= root; number++ {
		if f.offsets[number] == 0 {
			f.object(number, objects[number])
		}
	}
	f.trailer(info, root)
	return f.out.Flush()
}

func textEntry(key, text string) string {
	if text == "" {
		return ""
	}
	return fmt.Sprintf("/%s<%x>", key, textString(text))
}

// captionFont names a font whose only glyph is blank and one em square.
const captionFont = "Caption"

// resources writes the shared objects, and returns the dictionary that names them.
func (f *pdfFile) resources(shared resources, fonts map[string]int) []byte {
	if shared.captions {
		blank := f.stream(f.next(), stream{data: []byte("1000 0 0 -200 1000 800 d1")})
		fonts[captionFont] = f.object(f.next(), fmt.Appendf(nil, "<</Type/Font/Subtype/Type3/Name/%s/FontBBox[0 -200 1000 800]/FontMatrix[.001 0 0 .001 0 0]"+
			"/CharProcs<</x %d 0 R>>/Encoding<</Differences[120/x]>>/FirstChar 120/LastChar 120/Widths[1000]/Resources<<>>>>", captionFont, blank))
	}
	b := []byte("<</Font<<")
	for _, name := range slices.Sorted(maps.Keys(fonts)) {
		b = fmt.Appendf(b, "/%s %d 0 R\n", name, fonts[name])
	}
	b = append(b, ">>/XObject<<"...)
	for _, name := range slices.Sorted(maps.Keys(shared.xobjects)) {
		b = fmt.Appendf(b, "/%s %d 0 R\n", name, f.stream(f.next(), shared.xobjects[name]))
	}
	return append(b, ">>>>"...)
}

func (f *pdfFile) trailer(info, root int) {
	b := fmt.Appendf(f.scratch[:0], "xref\n0 %d\n0000000000 65535 f \n", len(f.offsets))
	for _, offset := range f.offsets[1:] {
		b = fmt.Appendf(b, "%010d 00000 n \n", offset)
	}
	f.write(fmt.Appendf(b, "trailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", len(f.offsets), root, info, f.size))
}

package render

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"

	"github.com/klauspost/compress/zlib"

	"github.com/mazebook/mazebook/internal/fault"
)

// MaxArchive is the size in bytes of the largest archive that Archive unpacks.
const MaxArchive = 256 << 20

const (
	archiveName = "seeds.json"
	// archiveKey marks the attachment's stream with its size and checksum. A
	// stream's dictionary is never compressed, so the mark stays in plain
	// sight when another program rewrites the file.
	archiveKey = "/MazebookSeeds"
)

func packArchive(archive []byte) stream {
	entries := fmt.Sprintf("/Type/EmbeddedFile/Subtype/application#2Fjson/Params<</Size %d>>%s[%[1]d %[3]d]%s",
		len(archive), archiveKey, checksum(archive), deflated)
	return stream{entries, new(deflater).deflate(archive)}
}

// checksum fits the integers of any PDF program.
func checksum(data []byte) int64 { return int64(crc32.ChecksumIEEE(data) >> 1) }

// Archive returns the seed archive that PDF attached to a file.
func Archive(pdf []byte) ([]byte, error) {
	damaged := fault.Errorf("the PDF is damaged or cut short, and its seed archive cannot be read: use the .seeds.json file that was written beside it")
	_, rest, found := bytes.Cut(pdf, []byte(archiveKey))
	if !found {
		if bytes.HasPrefix(pdf, []byte(pdfHeader)) && !bytes.Contains(pdf[max(0, len(pdf)-1024):], []byte("%%EOF")) {
			return nil, damaged
		}
		return nil, fault.Errorf("the PDF holds no seed archive (class packets, print-shop files and other programs' PDFs have none): use the book's .seeds.json file")
	}
	_, rest, _ = bytes.Cut(rest, []byte("["))
	mark, rest, _ := bytes.Cut(rest, []byte("]"))
	_, rest, _ = bytes.Cut(rest, []byte("stream"))
	_, data, _ := bytes.Cut(rest, []byte("\n"))
	numbers := bytes.Fields(mark[:min(len(mark), 100)])
	if len(numbers) != 2 {
		return nil, damaged
	}
	size, err := strconv.ParseUint(string(numbers[0]), 10, 64)
	if err != nil {
		return nil, damaged
	}
	if size > MaxArchive {
		return nil, fault.Errorf("the seed archive in the PDF is damaged or too large: it claims %d MB, and the limit is %d MB", size>>20, MaxArchive>>20)
	}
	archive := unpack(data, int64(size))
	if len(archive) != int(size) || strconv.FormatInt(checksum(archive), 10) != string(numbers[1]) {
		return nil, damaged
	}
	return archive, nil
}

// unpack returns up to size bytes of a stream, which another program may have left uncompressed.
func unpack(data []byte, size int64) []byte {
	var from io.Reader = bytes.NewReader(data)
	if inflater, err := zlib.NewReader(bytes.NewReader(data)); err == nil {
		from = inflater
	}
	archive, _ := io.ReadAll(io.LimitReader(from, size)) // The size and checksum show any loss.
	return archive
}

// IsOurs reports whether a file is a PDF or an SVG just as this package wrote
// it. The file's first kilobyte is enough.
func IsOurs(file []byte) bool {
	head := file[:min(len(file), 1024)]
	return bytes.HasPrefix(head, []byte(pdfHeader)) || bytes.HasPrefix(head, []byte("<?xml")) && bytes.Contains(head, []byte(svgMark))
}

package fonts

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"
)

// Each of the two font libraries is shown only the tables that it is wanted
// for. The shaper would parse every outline up front, and sfnt refuses some
// sound fonts over their kerning or over tables that are not aligned.
var (
	shapingTables = []string{"GDEF", "GPOS", "GSUB", "OS/2", "cmap", "head", "hhea", "hmtx", "kern", "kerx", "maxp", "morx"}
	outlineTables = []string{"CFF ", "OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "post"}
)

// A tableHeader starts a font, and a tableEntry follows for each of its tables.
type (
	tableHeader struct {
		Kind  uint32
		Count uint16
		_     [3]uint16
	}
	tableEntry struct {
		Name           [4]byte
		_              uint32
		Offset, Length uint32
	}
)

// directory lists the tables of the first font in source.
func directory(source *io.SectionReader) (header tableHeader, entries []tableEntry, err error) {
	var collection struct {
		Tag         [4]byte
		_, _, First uint32
	}
	if err := binary.Read(io.NewSectionReader(source, 0, source.Size()), binary.BigEndian, &collection); err != nil {
		return header, nil, err
	}
	if string(collection.Tag[:]) != "ttcf" {
		collection.First = 0
	}
	font := io.NewSectionReader(source, int64(collection.First), source.Size())
	if err := binary.Read(font, binary.BigEndian, &header); err != nil {
		return header, nil, err
	}
	entries = make([]tableEntry, header.Count)
	return header, entries, binary.Read(font, binary.BigEndian, entries)
}

// extract returns a font file that has only the named tables, which are in order.
func extract(source *io.SectionReader, names []string) ([]byte, error) {
	header, all, err := directory(source)
	if err != nil {
		return nil, err
	}
	var kept []tableEntry
	for _, name := range names {
		if i := slices.IndexFunc(all, func(e tableEntry) bool { return string(e.Name[:]) == name }); i >= 0 {
			kept = append(kept, all[i])
		}
	}
	header.Count = uint16(len(kept))
	moved, size := slices.Clone(kept), int64(binary.Size(header)+binary.Size(kept))
	for i, entry := range kept {
		if int64(entry.Offset)+int64(entry.Length) > source.Size() {
			return nil, errors.New("a table runs past the end of the file")
		}
		moved[i].Offset = uint32(size)
		size += (int64(entry.Length) + 3) &^ 3
	}
	file := make([]byte, size)
	n, headerErr := binary.Encode(file, binary.BigEndian, header)
	_, err = binary.Encode(file[n:], binary.BigEndian, moved)
	for i, entry := range kept {
		if entry.Length > 0 && err == nil {
			_, err = source.ReadAt(file[moved[i].Offset:][:entry.Length], int64(entry.Offset))
		}
	}
	return file, errors.Join(headerErr, err)
}

package fonts

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
)

// Each of the two font libraries is shown only the tables that it is wanted
// for. The shaper would parse every outline up front, and sfnt refuses some
// sound fonts over their kerning or over tables that are not aligned.
var (
	shapingTables = []string{"GDEF", "GPOS", "GSUB", "OS/2", "cmap", "head", "hhea", "hmtx", "kern", "kerx", "maxp", "morx"}
	outlineTables = []string{"CFF ", "OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "post"}
)

// extract returns a font file that has only the named tables, which are in
// order, of the first font in source.
func extract(source *io.SectionReader, names []string) ([]byte, error) {
	loaders, err := opentype.NewLoaders(io.NewSectionReader(source, 0, source.Size()))
	if err != nil {
		return nil, err
	}
	if len(loaders) == 0 {
		return nil, errors.New("empty collection")
	}
	font := loaders[0]
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !font.HasTable(opentype.MustNewTag(name)) })
	const headerSize, entrySize = 12, 16
	file := make([]byte, headerSize+entrySize*len(names))
	binary.BigEndian.PutUint32(file, uint32(font.Type))
	binary.BigEndian.PutUint16(file[4:], uint16(len(names)))
	for i, name := range names {
		table, err := font.RawTable(opentype.MustNewTag(name))
		if err != nil {
			return nil, err
		}
		entry := file[headerSize+entrySize*i:]
		copy(entry, name)
		binary.BigEndian.PutUint32(entry[8:], uint32(len(file)))
		binary.BigEndian.PutUint32(entry[12:], uint32(len(table)))
		file = append(append(file, table...), make([]byte, -len(table)&3)...)
	}
	return file, nil
}

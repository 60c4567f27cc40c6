package roster

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazebook/mazebook/internal/fault"
)

// maxCells bounds the blanks that stand before far-flung cells, which take no room in the file.
const maxCells = 4 << 20

// readWorkbook reads the named sheet, or else the first visible one that looks most like a class list.
func readWorkbook(data []byte, sheet string) (t table, err error) {
	defer func() {
		// The library indexes by numbers from the file, so a damaged workbook can panic.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		if err != nil && !fault.Is(err) {
			err = fault.In("roster", "the class list cannot be read as an .xlsx workbook of at most %d MB unpacked (%w); save it as .xlsx or CSV", maxUnpacked>>20, err)
		}
	}()
	// With both limits equal, nothing is unpacked to a temporary file.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return table{}, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()

	w := workbook{file: file}
	names := file.GetSheetList()
	switch {
	case len(names) == 0:
		return table{}, errors.New("it has no sheets")
	case sheet == "":
		return w.likeliest(names)
	case !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, sheet) }):
		return table{}, fault.In("worksheet", "the workbook has no sheet %q; %s", sheet, fault.Suggest(sheet, names))
	}
	return w.read(sheet, maxRows+1)
}

type workbook struct {
	file  *excelize.File
	cells int
}

func (w *workbook) likeliest(names []string) (table, error) {
	var filled []string
	chosen, hasHeader := 0, false
	for _, name := range names {
		if visible, _ := w.file.GetSheetVisible(name); !visible {
			continue
		}
		sample, err := w.read(name, headerSearch)
		if err != nil {
			return table{}, err
		}
		if header, _ := findHeader(sample.rows); header >= 0 && !hasHeader {
			chosen, hasHeader = len(filled), true
		}
		if len(sample.rows) > 0 {
			filled = append(filled, name)
		}
	}
	if len(filled) == 0 {
		return table{}, nil
	}
	name := filled[chosen]
	t, err := w.read(name, maxRows+1)
	if others := slices.Delete(filled, chosen, chosen+1); len(others) > 0 {
		t.remark = fmt.Sprintf("Only sheet %q was read, not %s; --worksheet chooses another.", name, quoteAll(others))
	}
	return t, err
}

// read returns up to limit rows of a sheet.
func (w *workbook) read(sheet string, limit int) (table, error) {
	var t table
	rows, err := w.file.Rows(sheet)
	if err != nil {
		return t, err
	}
	for number := 1; len(t.rows) < limit && rows.Next(); number++ {
		cells, err := rows.Columns()
		if err != nil {
			return t, err
		}
		if w.cells += len(cells) + 1; w.cells > maxCells {
			return t, fault.In("roster", "the workbook spans more than %d cells; copy the names and levels into a new one", maxCells)
		}
		if err := t.add(number, cells); err != nil {
			return t, err
		}
	}
	return t, rows.Close()
}

// Package roster reads class lists as teachers type them and as schools'
// systems export them. It keeps each pupil's name and level and nothing else.
package roster

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/internal/fault"
)

// Limits on a class list.
const (
	MaxBytes      = 8 << 20
	maxPupils     = 10_000
	maxNameLength = 100      // characters
	maxUnpacked   = 32 << 20 // bytes of a workbook
	maxRows       = maxPupils + 1000
	maxColumns    = 256 // Later columns are not searched for names.
)

// Options settle what a list leaves unclear. The zero value suits most lists.
type Options struct {
	// Encoding names the encoding of text that is not Unicode, such as "windows-1252".
	Encoding string
	// NameColumn is a header or a column number. Several, parted by commas, are joined in that order.
	NameColumn string
	// LevelColumn is a header, a column number or "none".
	LevelColumn string
	// Sheet is the name of the workbook's sheet to read.
	Sheet string
}

// A Pupil has a name as it is printed, and a level that is empty if the list gives none.
type Pupil struct {
	Name, Level string
}

// A List is a class in the order of its file.
type List struct {
	Pupils []Pupil
	// Summary says where names and levels were found, and which rows were skipped and why.
	Summary string
}

// Read understands a class list in plain text, CSV or an .xlsx workbook.
func Read(data []byte, options Options) (List, error) {
	var t table
	var err error
	switch {
	case len(data) > MaxBytes:
		err = fault.In("roster", "the class list is larger than %d MB; keep only its name and level columns", MaxBytes>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		t, err = readWorkbook(data, options.Sheet)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")), bytes.HasPrefix(data, []byte("%PDF-")), bytes.HasPrefix(data, []byte(`{\rtf`)):
		err = fault.In("roster", "the class list is an old or password-protected workbook, or a document; save it as .xlsx, CSV or plain text")
	case options.Sheet != "":
		err = fault.In("worksheet", "the class list is text and has no sheets; leave out --worksheet")
	default:
		t, err = readText(data, options.Encoding)
	}
	if err != nil {
		return List{}, err
	}
	columns, err := findColumns(t, options)
	if err != nil {
		return List{}, err
	}
	return collect(t, columns)
}

// A table holds the rows of a file that are not empty.
type table struct {
	rows []row
	// commas is set for text split at commas, which may also stand inside a name.
	commas bool
	remark string
}

// A row keeps its cells as written, and its number as the user's editor shows it.
type row struct {
	number int
	cells  []string
}

// add appends a row unless it is empty.
func (t *table) add(number int, cells []string) error {
	r := row{number, slices.Clone(cells[:min(len(cells), maxColumns)])}
	if r.first() == "" {
		return nil
	}
	if len(t.rows) == maxRows {
		return tooMany()
	}
	t.rows = append(t.rows, r)
	return nil
}

func tooMany() error {
	return fault.In("roster", "the class list has more than %d pupils; split it into several files", maxPupils)
}

// cell returns the tidied text of a column, which may lie outside the row.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return tidy(r.cells[column])
}

// first returns the first cell that is not empty.
func (r row) first() string {
	for column := range r.cells {
		if text := r.cell(column); text != "" {
			return text
		}
	}
	return ""
}

// filled returns the tidied cells that are not empty.
func (r row) filled() []string {
	var cells []string
	for column := range r.cells {
		if text := r.cell(column); text != "" {
			cells = append(cells, text)
		}
	}
	return cells
}

func collect(t table, c columns) (List, error) {
	var list List
	var skipped []string
	for i, r := range t.rows {
		if i == c.header {
			continue
		}
		if reason := c.notPupil(i, r); reason != "" {
			skipped = append(skipped, fmt.Sprintf("row %d (%s)", r.number, reason))
			continue
		}
		pupil, err := c.pupil(r)
		if err != nil {
			return List{}, err
		}
		list.Pupils = append(list.Pupils, pupil)
	}
	list.Summary = summarise(len(list.Pupils), c.description, skipped, t.remark)
	switch {
	case len(list.Pupils) > maxPupils:
		return List{}, tooMany()
	case len(list.Pupils) == 0:
		return List{}, fault.In("roster", "the class list has no pupils; write one name on each line, or choose the column with --name-column. %s", list.Summary)
	}
	return list, nil
}

func summarise(pupils int, description string, skipped []string, remark string) string {
	const mostListed = 12
	noun := "pupils"
	if pupils == 1 {
		noun = "pupil"
	}
	summary := fmt.Sprintf("Read %d %s: %s.", pupils, noun, description)
	if more := len(skipped) - mostListed; more > 0 {
		skipped = append(skipped[:mostListed], fmt.Sprintf("and %d more rows", more))
	}
	if len(skipped) > 0 {
		summary += " Skipped " + strings.Join(skipped, ", ") + "."
	}
	return strings.TrimSpace(summary + " " + remark)
}

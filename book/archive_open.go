package book

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/render"
)

// OpenArchive reads a seed archive, or the copy of it in a book's PDF.
func OpenArchive(file []byte) (*Archive, error) {
	isPDF := bytes.HasPrefix(file, []byte("%PDF-"))
	if len(file) > MaxPDFBytes || !isPDF && len(file) > MaxArchiveBytes {
		return nil, fault.Errorf("this is over the limit of %d MB for an archive, or %d MB for a PDF; check that it is the right file",
			MaxArchiveBytes>>20, MaxPDFBytes>>20)
	}
	var err error
	if isPDF {
		if file, err = render.Archive(file); err != nil {
			return nil, err
		}
	}
	if file, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), file); err != nil {
		return nil, damaged(err)
	}
	var stored struct {
		archiveHead
		Mazes boundedEntries `json:"mazes"`
	}
	// A newer format may not fit these types, but its number is still read.
	err = json.Unmarshal(file, &stored)
	switch {
	case stored.Format > archiveFormat:
		return nil, fault.Errorf("the archive is in format %d, which is newer than this mazebook's %d; upgrade mazebook to open it",
			stored.Format, archiveFormat)
	case !bytes.Contains(file, []byte(`"format"`)) && !bytes.Contains(file, []byte(`"mazes"`)):
		return nil, fault.Errorf("this is not a seed archive, or it is damaged; give the book's .seeds.json file or its PDF")
	case err != nil:
		return nil, damaged(err)
	}
	a := &Archive{files: stored.Files, excluded: stored.Excluded, entries: stored.Mazes}
	if err := a.readHead(stored.archiveHead); err != nil {
		return nil, damaged(err)
	}
	if err := a.checkEntries(); err != nil {
		return nil, damaged(err)
	}
	return a, nil
}

// A storedRecipe is refused by its length before it is decoded, which takes far more memory than its text.
type storedRecipe map[string]any

func (r *storedRecipe) UnmarshalJSON(text []byte) error {
	if len(text) > mostRecipeBytes {
		return fmt.Errorf("its recipe is over %d MB", mostRecipeBytes>>20)
	}
	return json.Unmarshal(text, (*map[string]any)(r))
}

// A boundedList stops being read at its first item too many.
type boundedList[Item any] []Item

func (list *boundedList[Item]) UnmarshalJSON(text []byte) error {
	return eachItem(text, func(item Item, err error) error {
		if *list = append(*list, item); len(*list) > mostItems {
			return fmt.Errorf("a list has over %d items", mostItems)
		}
		return err
	})
}

// boundedEntries stops at the first entry that cannot be one, so that a list
// of empty objects costs no memory.
type boundedEntries []entry

func (list *boundedEntries) UnmarshalJSON(text []byte) error {
	return eachItem(text, func(e entry, err error) error {
		if err != nil {
			return fmt.Errorf("maze %d: %w", len(*list)+1, err)
		}
		if _, check := e.unsealed(); check != e.Check {
			return fmt.Errorf("maze %d does not match its check", len(*list)+1)
		}
		if *list = append(*list, e); len(*list) > maxMazes {
			return fmt.Errorf("it has over %d mazes", maxMazes)
		}
		return nil
	})
}

// eachItem decodes a JSON list one item at a time, until use returns an error.
func eachItem[Item any](text []byte, use func(Item, error) error) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('[') {
		return errors.New("something else stands in place of a list")
	}
	for decoder.More() {
		var item Item
		err := decoder.Decode(&item)
		if err = use(item, err); err != nil {
			return err
		}
	}
	return nil
}

func damaged(cause error) error {
	return fault.Errorf("the archive is damaged (%s); try its other copy: a book's PDF and its .seeds.json file each hold one", cause.Error())
}

func (a *Archive) readHead(head archiveHead) (err error) {
	if head.Format != archiveFormat {
		return errors.New("it has no format number")
	}
	if a.recipe, _, err = recipeFromTable(head.Recipe); err != nil {
		return err
	}
	a.recipe = a.recipe.stored()
	switch {
	case a.recipe.Seed == "" || a.recipe.Seed != head.Seed:
		return errors.New("its seed and its recipe's differ")
	case len(a.entries) == 0 || len(a.entries) != head.Count:
		return fmt.Errorf("it holds %d of its %d mazes", len(a.entries), head.Count)
	}
	return nil
}

// checkEntries refuses entries that are out of place or would be too costly to restore.
func (a *Archive) checkEntries() error {
	for i := range a.entries {
		e := &a.entries[i]
		inOrder := e.Number == 1
		if i > 0 && a.entries[i-1].Packet == e.Packet {
			inOrder = e.Number == a.entries[i-1].Number+1
		}
		switch {
		case !inOrder || e.Turn < 0 || e.Section < 1 || e.Section > max(len(a.recipe.Sections), 1):
			return fmt.Errorf("maze %d is out of place", i+1)
		case e.Summary.Level < plan.Lowest || e.Summary.Level > plan.Highest || (e.Record == nil) == (e.Puzzle == nil) ||
			(e.Puzzle != nil) != (e.Kind == maze.Rings) || !slices.Contains(generators.Kinds(), e.Kind):
			return fmt.Errorf("maze %d is of no known kind or level", i+1)
		case max(utf8.RuneCountInString(e.Pupil), len(e.Code)) > maxTextLength:
			return fmt.Errorf("maze %d has too long a name or code", i+1)
		case e.Record == nil:
			continue
		}
		e.Record.Kind = e.Kind
		if err := e.Plan.Check(); err != nil {
			return fmt.Errorf("maze %d: %w", i+1, err)
		}
		// Every cell has a bit in the mask or at least one among the passages.
		if e.Plan.Tiling.Cells(e.Plan.Columns, e.Plan.Rows) > 8*int64(cmp.Or(len(e.Plan.Mask), len(e.Passages))) {
			return fmt.Errorf("maze %d is larger than its passages", i+1)
		}
	}
	if a.cells() > maxBookCells {
		return fmt.Errorf("its mazes have over %d cells", maxBookCells)
	}
	return nil
}

// Package booklet imposes pages two to a side, on sheets that are folded down
// the middle and stapled through the fold.
package booklet

import (
	"slices"

	"github.com/mazebook/mazebook/drawing"
)

// A Flip is the edge that a printer turns a sheet on.
type Flip string

// The edges. The zero Flip means Short.
const (
	Short Flip = "short"
	Long  Flip = "long"
)

// A Set is one or more booklets in one file.
type Set struct {
	// Sides has the front and then the back of each sheet.
	Sides drawing.Document
	// sideOf gives the side that each page is on.
	sideOf []int
}

// blank stands for a page that only makes up a multiple of four.
const blank = -1

// Impose makes booklets of a document. A new one begins at the first page and at each of starts, which rise.
func Impose(pages drawing.Document, flip Flip, starts ...int) Set {
	set := Set{Sides: pages, sideOf: make([]int, pages.Pages)}
	var sides [][2]int
	first := 0
	for _, end := range append(slices.Clone(starts), pages.Pages) {
		sides, first = appendSides(sides, first, end), end
	}
	for side, pair := range sides {
		for _, page := range pair {
			if page != blank {
				set.sideOf[page] = side
			}
		}
	}
	set.Sides.Size.W, set.Sides.Pages = 2*pages.Size.W, len(sides)
	set.Sides.Draw = func(index int) (drawing.Page, error) {
		return set.draw(pages, sides[index], flip == Long && index%2 == 1)
	}
	set.Sides.Bookmarks = slices.Clone(pages.Bookmarks)
	for i, mark := range pages.Bookmarks {
		set.Sides.Bookmarks[i].Page = set.sideOf[mark.Page]
	}
	return set
}

// Side returns the side of a sheet that a page is on. Both count from 0.
func (s Set) Side(page int) int { return s.sideOf[page] }

// appendSides adds the left and right page of each side of one booklet, from the outermost sheet inward.
func appendSides(sides [][2]int, first, end int) [][2]int {
	page := func(index int) int {
		if index >= end {
			return blank
		}
		return index
	}
	for low, high := first, first+(end-first+3)/4*4-1; low < high; low, high = low+2, high-2 {
		sides = append(sides, [2]int{page(high), page(low)}, [2]int{page(low + 1), page(high - 1)})
	}
	return sides
}

func (s Set) draw(pages drawing.Document, pair [2]int, upsideDown bool) (side drawing.Page, err error) {
	halves := [2]int{0, 1}
	if pair[0] > pair[1] {
		halves = [2]int{1, 0} // The earlier page is read first.
	}
	for _, half := range halves {
		if pair[half] == blank {
			continue
		}
		page, err := pages.Draw(pair[half])
		if err != nil {
			return side, err
		}
		group := drawing.Group{Items: page.Items, Shift: drawing.Point{X: drawing.Length(half) * pages.Size.W}}
		if upsideDown {
			group.Degrees, group.Shift = 180, drawing.Point{X: 2*pages.Size.W - group.Shift.X, Y: pages.Size.H}
		}
		move := group.Transform()
		for _, link := range page.Links {
			side.Links = append(side.Links, drawing.Link{Box: move.Box(link.Box), Page: s.sideOf[link.Page]})
		}
		for _, box := range page.Figures {
			side.Figures = append(side.Figures, move.Box(box))
		}
		if side.Title != "" {
			side.Title += "; "
		}
		side.Title, side.Items = side.Title+page.Title, append(side.Items, group)
	}
	return side, nil
}

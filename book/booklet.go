package book

import (
	"cmp"
	"slices"

	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/booklet"
)

// fold imposes a book's pages as a booklet, or as one for each pupil, and renumbers its places in file order.
func (p *press) fold(contents layout.Book, pages layout.Result) (layout.Result, error) {
	flip := booklet.Flip(cmp.Or(p.recipe.Flip, string(booklet.Short)))
	var starts []int
	for _, packet := range pages.Packets {
		starts = append(starts, packet.Last)
	}
	puzzles := booklet.Impose(pages.Puzzles, flip, starts...)
	pages.Puzzles = puzzles.Sides
	answerSide := puzzles.Side
	switch {
	case pages.Answers == nil:
	case p.isClass:
		answerSide = func(page int) int { return page }
		if err := p.enlargeTeachersFile(contents, &pages); err != nil {
			return pages, err
		}
	default:
		answers := booklet.Impose(*pages.Answers, flip)
		pages.Answers, answerSide = &answers.Sides, answers.Side
	}
	for i := range pages.Places {
		place := &pages.Places[i]
		place.Page = puzzles.Side(place.Page-1) + 1
		if place.AnswerPage > 0 {
			place.AnswerPage = answerSide(place.AnswerPage-1) + 1
		}
	}
	p.notef("Print on both sides, flipping on the %s edge, and fold each booklet's sheets together.", flip)
	return pages, nil
}

// enlargeTeachersFile lays the answers out again on whole sheets, since they are not folded.
func (p *press) enlargeTeachersFile(contents layout.Book, pages *layout.Result) error {
	contents.Style.Page, _ = parsePaper(p.recipe.Paper) // it was checked when it was set
	whole, err := layout.Lay(contents, p.faces)
	// The keys name the pupils' pages, so they will do only if those are numbered alike.
	if err == nil && slices.EqualFunc(whole.Places, pages.Places, func(a, b layout.Place) bool { return a.Page == b.Page }) {
		pages.Answers, pages.Places, pages.Notes = whole.Answers, whole.Places, whole.Notes
	}
	return err
}

package book

import (
	"slices"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// A need is what a setting depends on to have any effect.
type need struct {
	setting    string
	given, met bool
	what       string
}

func (r Recipe) needs(isClass bool) []need {
	const (
		copyrightPage = "copyright among the parts"
		aCover        = "a cover design, or a print shop as printer"
		atHome        = "printer home"
		noClass       = "a book with no class list"
	)
	shop, hasCopyright := r.shop(), slices.Contains(r.Parts, "copyright")
	return []need{
		{"only", r.Only != "", isClass, "a class list"},
		{"flip", r.Flip != "", on(r.Booklet), "booklet"},
		{"sheets", r.Sheets != "", on(r.Poster), "poster"},
		{"landscape", on(r.Landscape), r.Paper != fit, "a paper of fixed size"},
		{"booklet", on(r.Booklet), r.Paper != fit, "a paper of fixed size"},
		{"booklet", on(r.Booklet), shop == nil, atHome},
		{"landscape", on(r.Landscape), !on(r.Booklet), "unfolded pages, as a booklet's sheets already lie on their side"},
		{"pages", r.Pages != 0, !isClass, noClass + ", whose packets take their length from count"},
		{"pages", r.Pages != 0 && on(r.Booklet), r.Pages%4 == 0, "a multiple of 4 in a booklet"},
		{"stock", r.Stock != "", shop != nil && len(shop.Stocks) > 1, "a printer whose spine depends on its paper, such as kdp"},
		{"cover", r.hasWrap(), r.Paper != fit, "a paper of fixed size"},
		{"cover-image", r.CoverImage != "", r.hasWrap(), aCover},
		{"blurb", r.Blurb != "", r.hasWrap(), aCover},
		{"isbn", r.ISBN != "", hasCopyright && !isClass, copyrightPage + " of " + noClass},
		{"copyright", r.Copyright != "", hasCopyright && !isClass, copyrightPage + " of " + noClass},
	}
}

// checkNeeds refuses a setting that would do nothing without another.
func (p *press) checkNeeds() error {
	for _, need := range p.recipe.needs(p.isClass) {
		if need.given && !need.met {
			return fault.In(need.setting, "%s needs %s; see to that, or leave %[1]s out", need.setting, need.what)
		}
	}
	return nil
}

// noteIdle tells of the user's own settings that this book has no use for. They
// do no harm, and another template or a rebuild may use them, so they are not refused.
func (p *press) noteIdle(own Recipe) {
	parts := p.parts()
	hasFront := parts.Cover || !p.isClass && (parts.TitlePage || parts.Copyright) || p.recipe.hasWrap()
	const front = "a cover or a title page; see parts"
	isForBooks := func(part string) bool {
		return !slices.Contains([]string{"cover", "how-to", "blank-backs", none}, part)
	}
	for _, need := range []need{
		{"The subtitle", own.Get("subtitle") != "", hasFront, front},
		{"The author", own.Author != "", hasFront, front},
		{"Answers-per-page", own.AnswersPerPage != 0, p.recipe.Answers != none, "answers"},
		{"A part other than cover, how-to and blank-backs", slices.ContainsFunc(own.Parts, isForBooks), !p.isClass, "a book with no class list"},
	} {
		if need.given && !need.met {
			p.notef("%s changes no page, since it needs %s.", need.setting, need.what)
		}
	}
	if own.Sections != nil && slices.ContainsFunc(p.sections, func(s Section) bool { return s.Count == 0 }) && p.recipe.Pages == 0 {
		p.notef("A count of %d is too few for every section to have a maze.", p.recipe.Count)
	}
}

// changed returns a stored recipe with changes. A stored setting cannot be
// left out, so one that the changes leave with nothing to do is dropped.
func (r Recipe) changed(changes Recipe, isClass bool) Recipe {
	r = r.Override(changes)
	for _, need := range r.needs(isClass) {
		s, _ := lookUp(need.setting) // the names are those of settings
		if need.given && !need.met && s.in(&changes.Settings).IsZero() && !s.Switch {
			s.in(&r.Settings).SetZero()
		}
	}
	// The length was reached with so many to a page, and such parts.
	if changes.PerPage != 0 || changes.AnswersPerPage != 0 || changes.Answers != "" || changes.Parts != nil {
		r.Pages = 0
	}
	return r
}

// checkTheme refuses a theme that none of the kinds would show.
func (r Recipe) checkTheme(kinds ...string) error {
	isNamed := func(theme string) bool { return theme != mixed && theme != none }
	namesOne := func(s Section) bool { return slices.ContainsFunc(s.Theme, isNamed) }
	showsIt := func(kind string) bool { return kind != string(maze.Quest) }
	if slices.ContainsFunc(kinds, showsIt) || !namesOne(Section{Mazes: r.Mazes}) && !slices.ContainsFunc(r.Sections, namesOne) {
		return nil
	}
	return fault.In("theme", "the kind %s has no place for a theme's pictures; leave theme out, or choose another kind", kinds[0])
}

package book

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/preflight"
	"github.com/mazebook/mazebook/templates"
)

// home is the printer that has no rules.
const home = "home"

func printerNames() []string {
	names := []string{home}
	for _, shop := range templates.Shops() {
		names = append(names, shop.Name)
	}
	return names
}

// shop returns the rules of the recipe's print shop, or nil for a printer at home.
func (r Recipe) shop() *templates.Shop {
	if r.Printer == "" || r.Printer == home {
		return nil
	}
	shops := templates.Shops()
	return &shops[slices.IndexFunc(shops, func(shop templates.Shop) bool { return shop.Name == r.Printer })]
}

// usualPaper returns the paper for a recipe that names none.
func (r Recipe) usualPaper(opt Options) string {
	if shop := r.shop(); shop != nil {
		return shop.Trims[0]
	}
	return cmp.Or(opt.DefaultPaper, "a4")
}

func inches(length float64) drawing.Length { return drawing.Length(length) * drawing.Inch }
func points(length float64) drawing.Length { return drawing.Length(length) * drawing.Pt }

// useShop hands a print shop's rules to the layout, and refuses what the shop cannot print.
func (p *press) useShop() error {
	shop := p.recipe.shop()
	if shop == nil {
		return nil
	}
	p.shop = shop
	p.style.Shop = layout.Shop{
		Outside: inches(shop.Outside), Bleed: inches(shop.Bleed), LeastLine: points(shop.LeastLine), LeastType: points(shop.LeastType),
		LeastPages: shop.LeastPages, EvenPages: shop.EvenPages, MostBlanks: shop.MostBlanks, NoLinks: true,
	}
	for _, gutter := range shop.Gutters {
		p.style.Shop.Gutters = append(p.style.Shop.Gutters, layout.Gutter{Pages: gutter.Pages, Margin: inches(gutter.Margin)})
	}
	if err := p.checkTrim(); err != nil || p.recipe.Pages == 0 {
		return err
	}
	return p.checkLength(p.recipe.Pages, "pages", "choose a number between them")
}

// trimSlack lets A4 pass for 8.27 x 11.69 in.
const trimSlack = 0.15 * drawing.Millimetre

// hasTrim reports whether the pages are of a named size.
func (p *press) hasTrim(name string) bool {
	trim, _ := parsePaper(name) // the tests read every shop's trims
	page := p.style.Page
	return max(trim.W-page.W, page.W-trim.W, trim.H-page.H, page.H-trim.H) < trimSlack
}

func (p *press) checkTrim() error {
	page, least, most := p.style.Page, p.shop.Custom.Least, p.shop.Custom.Most
	isCustom := most[0] > 0 && min(page.W-inches(least[0]), page.H-inches(least[1]), inches(most[0])-page.W, inches(most[1])-page.H) > -trimSlack
	if isCustom || slices.ContainsFunc(p.shop.Trims, p.hasTrim) {
		return nil
	}
	paper, trims := p.recipe.Paper, strings.Join(p.shop.Trims, ", ")
	if on(p.recipe.Landscape) {
		paper += " on its side"
	}
	if most[0] > 0 {
		trims += fmt.Sprintf(", or any size from %gx%gin to %gx%gin", least[0], least[1], most[0], most[1])
	}
	return fault.In("paper", "%s does not print on paper %s; choose %s", p.shop.Title, paper, trims)
}

func (p *press) stock() templates.Stock {
	named := slices.IndexFunc(p.shop.Stocks, func(stock templates.Stock) bool { return stock.Name == p.recipe.Stock })
	return p.shop.Stocks[max(named, 0)]
}

// checkLength refuses a number of pages that the shop does not bind.
func (p *press) checkLength(pages int, setting, remedy string) error {
	most := p.stock().MostPages
	for trim, limit := range p.shop.MostPagesByTrim {
		if p.hasTrim(trim) {
			most = min(most, limit)
		}
	}
	switch {
	case pages < p.shop.LeastPages || pages > most:
		return fault.In(setting, "the book would have %d pages, and %s binds %d to %d of %s paper at %s; %s",
			pages, p.shop.Title, p.shop.LeastPages, most, p.stock().Name, p.recipe.Paper, remedy)
	case p.shop.EvenPages && pages%2 == 1:
		return fault.In(setting, "%s needs an even number of pages; ask for %d or %d", p.shop.Title, pages-1, pages+1)
	}
	return nil
}

const shortenTheBook = "lower the count, put more on a page, or make two volumes with exclude"

// rules returns what the shop asks of each page in a book of so many.
func (p *press) rules(pages int) preflight.Rules {
	shop := p.style.Shop
	rules := preflight.Rules{
		Shop: p.shop.Title, Bleed: shop.Bleed, Outside: shop.Outside,
		LeastLine: shop.LeastLine, LeastType: shop.LeastType, LeastGrey: p.shop.LeastGrey, MostBlanks: shop.MostBlanks,
	}
	for _, gutter := range slices.Backward(shop.Gutters) {
		if pages <= gutter.Pages {
			rules.Inside = gutter.Margin
		}
	}
	return rules
}

// preflight draws every page and measures it, so that nothing is written which the shop would send back.
func (p *press) preflight(ctx context.Context, interior drawing.Document) error {
	if err := p.checkLength(interior.Pages, "count", shortenTheBook); err != nil {
		return err
	}
	rules, blank := p.rules(interior.Pages), make([]bool, interior.Pages)
	err := inParallel(ctx, p.options.jobs(), interior.Pages, func(index int) error {
		page, err := interior.Draw(index)
		if err == nil {
			blank[index], err = rules.Page(page, interior.Size, index)
		}
		return err
	})
	if err != nil {
		return err
	}
	p.notef("The pages keep %s's rules for %s paperbacks. Check them in its preview before you publish.", p.shop.Title, p.recipe.Paper)
	p.notef("A print shop's PDF carries no archive, so the seed archive beside it is the only copy: keep it.")
	return rules.Blanks(blank)
}

package book

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/internal/silhouette"
	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/booklet"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/figure"
	"github.com/mazebook/mazebook/layout/wrap"
	"github.com/mazebook/mazebook/maze"
)

func coverNames() []string { return append(texts(wrap.Designs()), none) }

// hasWrap reports whether the book has a cover in a file of its own. A print shop needs one.
func (r Recipe) hasWrap() bool { return r.Cover != none && (r.Cover != "" || r.shop() != nil) }

// leastDots is the least resolution of a cover's picture, in dots to the inch.
const leastDots = 300

// kit returns what pages outside the layout's own are drawn with.
func (p *press) kit() canvas.Kit {
	return canvas.Kit{Fonts: p.faces, Labels: p.style.Labels, LeastLine: p.style.Shop.LeastLine, LeastType: p.style.Shop.LeastType}
}

// measures returns the sizes of the cover for a book of so many pages. At
// home it has no spine, and stays within the margins.
func (p *press) measures(pages int) wrap.Measures {
	if p.shop == nil {
		return wrap.Measures{Trim: drawing.Rect{W: p.style.Page.W, H: p.style.Page.H}.Inset(p.style.Margin).Size()}
	}
	rules := p.shop.Cover
	m := wrap.Measures{
		Trim: p.style.Page, Bleed: inches(rules.Bleed), Margin: p.style.Shop.Outside,
		Spine:   inches(rules.SpineBase + float64(pages)*p.stock().Thickness),
		Barcode: drawing.Size{W: inches(rules.Barcode[0]), H: inches(rules.Barcode[1])}, BarcodeInset: inches(rules.BarcodeInset),
	}
	if pages >= rules.SpineTextFrom {
		m.SpineText = m.Spine - 2*inches(rules.SpineClear)
	}
	return m
}

// addWrap gives a book its cover, if it has one.
func (p *press) addWrap(ctx context.Context, b *Book, entries []layout.Entry) error {
	if !p.recipe.hasWrap() {
		return nil
	}
	cover, err := p.wrap(ctx, entries, b.Documents[0].Pages)
	b.Documents = append(b.Documents, p.document(Cover, cover, nil))
	return err
}

// wrap returns the cover of a book with so many pages. It is drawn at once, so that nothing is written if it fails.
func (p *press) wrap(ctx context.Context, entries []layout.Entry, pages int) (document drawing.Document, err error) {
	r := p.recipe
	cover := wrap.Cover{
		Measures: p.measures(pages), Design: wrap.Design(r.Cover), Entries: entries, Features: p.features(entries),
		Title: r.Get("title"), Subtitle: r.Get("subtitle"), Author: r.Author, Blurb: r.Blurb,
	}
	if min(cover.Trim.W, cover.Trim.H) < 3*drawing.Inch {
		return document, fault.In("cover", "the pages are too small for a cover of their own; use larger paper or smaller margins, or cover none")
	}
	if cover.Spare, err = p.illustration(ctx, generators.Spec{Kind: maze.Classic, Columns: 12, Rows: 14}, 0, figure.Look{}); err != nil {
		return document, err
	}
	if cover.Picture, err = p.coverPicture(cover.Measures); err != nil {
		return document, err
	}
	page, notes, err := wrap.Draw(cover, p.kit())
	if err != nil {
		return document, err
	}
	if p.shop == nil {
		return p.looseCover(page, cover.Measures), nil
	}
	size := cover.Size()
	p.notef("The cover is %.3f x %.3f in, with a spine of %.3f in for %d pages of %s paper.",
		size.W/drawing.Inch, size.H/drawing.Inch, cover.Spine/drawing.Inch, pages, p.stock().Name)
	p.notes = append(p.notes, notes...)
	if err := p.rules(pages).Marks(page); err != nil {
		return document, fault.In("cover", "the cover: %w", err)
	}
	return documentOf(size, page), nil
}

// looseCover returns a front and a back page or, for a booklet, the sheet that goes round it.
func (p *press) looseCover(cover drawing.Page, m wrap.Measures) drawing.Document {
	front, back := wrap.Leaves(cover, m, p.style.Page)
	if !on(p.recipe.Booklet) {
		return documentOf(p.style.Page, front, back)
	}
	sheet := booklet.Impose(documentOf(p.style.Page, front, drawing.Page{}, drawing.Page{}, back), booklet.Short).Sides
	sheet.Pages = 1 // The inside is blank.
	return sheet
}

// documentOf returns a document of pages that are already drawn.
func documentOf(size drawing.Size, pages ...drawing.Page) drawing.Document {
	return drawing.Document{
		Title: pages[0].Title, Size: size, Pages: len(pages),
		Draw: func(index int) (drawing.Page, error) { return pages[index], nil },
	}
}

// features returns what the cover can truly say of the book.
func (p *press) features(entries []layout.Entry) []string {
	const adultAge = 18
	kit, byLevel := p.kit(), func(a, b layout.Entry) int { return a.Level - b.Level }
	low, high := slices.MinFunc(entries, byLevel).Level, slices.MaxFunc(entries, byLevel).Level
	// The level of number rings is that of their mathematics, and suits no age.
	isMaze := func(e layout.Entry) bool { return e.Maze != nil }
	var features []string
	if age := plan.Age(low); age < adultAge && slices.ContainsFunc(entries, isMaze) {
		features = append(features, kit.Label("cover_ages", "age", age))
	}
	if first, last := kit.LevelName(low), kit.LevelName(high); first != last {
		features = append(features, kit.Label("cover_levels", "first", first, "last", last))
	} else {
		features = append(features, first)
	}
	if on(p.recipe.LargePrint) {
		features = append(features, kit.Label("cover_large_print"))
	}
	if p.recipe.Answers == string(layout.Back) {
		features = append(features, kit.Label("cover_answers"))
	}
	return features
}

// loadCoverImage reads the cover's picture, which a rebuild must have before it starts.
func (p *press) loadCoverImage() (err error) {
	if p.recipe.CoverImage != "" {
		p.coverImage, err = p.useFile("cover-image", p.recipe.CoverImage)
	}
	return err
}

// coverPicture decodes the user's picture, or returns nil if there is none.
func (p *press) coverPicture(m wrap.Measures) (image.Image, error) {
	if p.coverImage == nil {
		if p.recipe.Cover == string(wrap.Bare) {
			return nil, fault.In("cover", "cover bare shows only your own picture; give one with cover-image, or choose another design")
		}
		return nil, nil
	}
	picture, err := silhouette.Decode(p.coverImage)
	if err != nil {
		return nil, fault.In("cover-image", "%s: %w", p.recipe.CoverImage, err)
	}
	// Half a dot forgives a picture whose size was rounded down.
	pixels := picture.Bounds().Size()
	if dots := float64(drawing.Inch / m.PixelSide(pixels)); dots < leastDots-0.5 {
		need := func(length drawing.Length) int { return int(math.Ceil(float64(length/drawing.Inch)*leastDots - 1e-6)) }
		front, whole := m.PictureBox(image.Point{Y: 1}), m.Size()
		return nil, fault.In("cover-image", "%s has %d x %d pixels, which is %.0f dpi on this cover, and print needs %d dpi; "+
			"use at least %d x %d for the front, or %d x %d for the whole cover",
			p.recipe.CoverImage, pixels.X, pixels.Y, math.Floor(dots), leastDots, need(front.W), need(front.H), need(whole.W), need(whole.H))
	}
	return picture, nil
}

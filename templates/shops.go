package templates

import (
	"embed"
	"slices"
	"sync"
)

//go:embed shops.toml
var shopFile embed.FS

// A Shop is a print shop's rules for a paperback. Lengths are in inches, and lines and type in points.
type Shop struct {
	Name, Title string
	// Trims are named as papers are, the default first.
	Trims []string
	// Custom, unless zero, bounds the width and height of a trim that is not listed.
	Custom          struct{ Least, Most [2]float64 }
	LeastPages      int            `toml:"least-pages"`
	EvenPages       bool           `toml:"even-pages"`
	MostPagesByTrim map[string]int `toml:"most-pages-by-trim"`
	// Stocks has the default first.
	Stocks []Stock
	// Gutters are the least inside margins of books with up to so many pages, in rising order.
	Gutters []struct {
		Pages  int
		Margin float64
	}
	Outside, Bleed float64
	LeastLine      float64 `toml:"least-line"`
	LeastType      float64 `toml:"least-type"`
	LeastGrey      int     `toml:"least-grey"`  // in percent of black
	MostBlanks     int     `toml:"most-blanks"` // in a row; zero for no limit
	Cover          CoverRules
}

// A Stock is a paper that a shop prints on. Its thickness is what one page adds to the spine.
type Stock struct {
	Name      string
	Thickness float64
	MostPages int `toml:"most-pages"`
}

// CoverRules are a shop's measures for a wrap-around cover, in inches.
type CoverRules struct {
	Bleed         float64
	SpineBase     float64 `toml:"spine-base"`
	SpineTextFrom int     `toml:"spine-text-from"` // pages
	SpineClear    float64 `toml:"spine-clear"`     // on either side of the spine's text
	// Barcode is the width and height of a space on the back, BarcodeInset from the spine and the foot.
	Barcode      [2]float64
	BarcodeInset float64 `toml:"barcode-inset"`
}

var shops = sync.OnceValue(func() []Shop {
	var file struct{ Shop []Shop }
	decode(shopFile, "shops.toml", &file)
	return file.Shop
})

// Shops lists the print shops.
func Shops() []Shop { return slices.Clone(shops()) }

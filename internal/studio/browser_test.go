package studio

import (
	"net/http/httptest"
	"slices"
	"testing"

	devtools "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/mazebook/mazebook/internal/browsertest"
)

type journey struct {
	name string
	take func(tab)
}

// journeys are taken in both builds.
var journeys = []journey{
	{"make and download a book", makeABook},
	{"paste a class", pasteAClass},
	{"reopen an archive", reopenAnArchive},
	{"play by keyboard", playByKeyboard},
}

func takeAll(t *testing.T, browser *browsertest.Browser, address string, all []journey) {
	for _, each := range all {
		t.Run(each.name, func(t *testing.T) {
			b := tab{t, browser, address}
			b.begin()
			each.take(b)
		})
	}
}

func TestServedStudioInABrowser(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(Server(Options{}))
	t.Cleanup(server.Close)
	takeAll(t, launch(t), server.URL+"/", append([]journey{
		{"draw by mouse and finger", drawALine},
		{"play every grid and kind", playEverything},
		{"slide a zoomed maze", slideAZoomedMaze},
		{"play beside the book", playBesideTheBook},
		{"change a book in sections", changeSections},
		{"correct a mistake", correctAMistake},
		{"drop a recipe and its picture", dropARecipe},
		{"drop files first", dropFilesFirst},
		{"redraw only what is seen to change", redrawLittle},
		{"make a sheet by keyboard", makeByKeyboard},
		{"scroll a long book", scrollALongBook},
		{"start without the database", startWithoutTheDatabase},
		{"use a phone in each language", useAPhone},
	}, journeys...))
}

func startWithoutTheDatabase(b tab) {
	neverOpens, err := chromedp.Call(b.browser, devtools.AddScriptToEvaluateOnNewDocument,
		devtools.AddScriptToEvaluateOnNewDocumentParams{Source: "indexedDB.open = () => ({})"})
	b.check(err)
	b.do(chromedp.Navigate(b.address))
	b.await(`$("[data-template=workbook]")`)
	_, err = chromedp.Call(b.browser, devtools.RemoveScriptToEvaluateOnNewDocument,
		devtools.RemoveScriptToEvaluateOnNewDocumentParams(neverOpens))
	b.check(err)
}

func TestStaticStudioInABrowser(t *testing.T) {
	t.Parallel()
	browser := launch(t)
	host, err := browsertest.NewHost(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(host.Close)
	fetchedChinese := func(b tab) bool {
		names, err := host.Fetched()
		b.check(err)
		return slices.Contains(names, "fonts/wqy-microhei.ttc")
	}
	takeAll(t, browser, host.Address(), slices.Concat([]journey{{"first load", func(b tab) {
		b.click("[data-template=workbook]")
		b.awaitBook("24 mazes")
		size, err := host.CompressedMB()
		b.check(err)
		if b.Logf("the first load is %.2f MB compressed", size); size > 8 || fetchedChinese(b) {
			b.Error("the first load is too large")
		}
	}}}, journeys, []journey{{"only files were asked for", func(b tab) {
		if !fetchedChinese(b) {
			b.Error("the class had a Chinese name, but its font was not fetched")
		}
	}}}))
}

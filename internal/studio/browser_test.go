package studio

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/browsertest"
	"github.com/mazebook/mazebook/maze"
	"github.com/mazebook/mazebook/render"
	"github.com/mazebook/mazebook/templates"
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
	server := httptest.NewServer(Server(Options{}))
	t.Cleanup(server.Close)
	takeAll(t, launch(t), server.URL+"/", append([]journey{
		{"draw by mouse and finger", drawALine},
		{"correct a mistake", correctAMistake},
		{"drop a recipe and its picture", dropARecipe},
		{"scroll a long book", scrollALongBook},
		{"use a phone in each language", useAPhone},
	}, journeys...))
}

func TestStaticStudioInABrowser(t *testing.T) {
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

func makeABook(b tab) {
	b.click("[data-template=workbook]")
	b.awaitBook("24 mazes")
	b.paste("[name=title]", "Summer")
	b.paste("[name=count]", "5")
	b.click("[data-kind=weave]")
	b.click("[data-level='5']")
	b.awaitBook("5 mazes")
	b.do(chromedp.Reload())
	b.awaitBook("Levels 5 to 6")
	b.click("#download")
	_, pdf := b.downloaded("summer.pdf")
	_, file := b.download("recipe", "summer.toml")

	recipe, err := book.ParseRecipe("summer.toml", file)
	b.check(err)
	native, err := book.Build(b.Context(), recipe, book.Options{})
	b.check(err)
	carried, err := render.Archive(pdf)
	b.check(err)
	if !bytes.Equal(carried, native.Archive().Bytes()) || recipe.Get("kind") != "classic, weave" {
		b.Errorf("the PDF does not hold the mazes of its recipe:\n%s", file)
	}
}

func pasteAClass(b tab) {
	b.click("[data-template=classroom]")
	b.paste("#names", "Name\tLevel\nOkoye, Ada\t2\n李明\t4\n<b>Zoë</b>\t3\n")
	for range 2 {
		b.awaitBook("3 pupils")
		b.await(`[...document.querySelectorAll(".pupils bdi")].map((name) => name.textContent).join() == "Ada Okoye,李明,<b>Zoë</b>"`)
		b.do(chromedp.Reload())
	}
	b.awaitBook("12 mazes")
	_, answers := b.download("answers", "classroom.answers.pdf")
	if archive, err := render.Archive(answers); err != nil || !bytes.Contains(archive, []byte("李明")) {
		b.Errorf("the teacher's file lacks the class: %v", err)
	}
}

const shownCodes = `[...document.querySelectorAll(".tools")].map((tools) => tools.dataset.code)`

func reopenAnArchive(b tab) {
	b.click("[data-template=plain]")
	b.paste("[name=count]", "3")
	b.awaitBook("3 mazes")
	before := value[[]string](b, shownCodes)
	b.click("[data-page='2'] .reroll")
	b.await(`%s.length == 3 && !%[1]s.includes(%q)`, shownCodes, before[1])
	after := value[[]string](b, shownCodes)
	if after[0] != before[0] || after[2] != before[2] {
		b.Errorf("a reroll turned %q into %q", before, after)
	}
	archive, _ := b.download("archive", "plain.seeds.json")
	path, pdf := b.download("pdf", "plain.pdf")
	for _, file := range []string{archive, path} {
		b.begin()
		b.await(`$(".card")`)
		b.drop(file)
		b.awaitBook("3 mazes")
		b.do(chromedp.Reload())
		b.await(`%s.join() == %q`, shownCodes, strings.Join(after, ","))
		if _, again := b.download("pdf", "plain.pdf"); !bytes.Equal(again, pdf) {
			b.Errorf("%s gives another PDF", filepath.Base(file))
		}
	}
}

// play types a maze's code, and returns its board as the native program makes it.
func (b tab) play(pairs ...string) board {
	b.Helper()
	c := newClient(b.T)
	_, g := c.boardOf(pairs...)
	b.click("nav a[href='#play']")
	b.paste("#code", strings.ToLower(g.Code))
	b.do(chromedp.KeyEvent(kb.Enter))
	b.await(`$(".code")?.textContent == %q`, g.Code)
	return ask[board](c, "play", game{Code: g.Code})
}

const solved = `$(".game[data-state=solved]")`

func playByKeyboard(b tab) {
	for _, pairs := range [][]string{{"kind", "quest"}, {"kind", "floors"}, {"grid", "hex"}} {
		played := b.play(append(pairs, "age", "5")...)
		moves := shortestMoves(played)
		b.press(moves[:4]...)
		b.do(chromedp.KeyEvent(kb.Backspace), chromedp.Reload())
		b.awaitPlayerAt(played.Spots[moves[2].To].At)
		b.do(chromedp.KeyEvent("h"))
		b.await(`$(".hint path")`)
		b.press(moves[3:]...)
		b.await(`%s && $("#status").textContent.includes("Steps: %d.")`, solved, played.Shortest)
	}
	// With its key left where it lies, a door stays shut.
	quest := b.play("kind", "quest", "seed", "8")
	for i := range quest.Spots {
		quest.Spots[i].Moves = slices.DeleteFunc(quest.Spots[i].Moves, func(step move) bool { return quest.Spots[step.To].Gives != 0 })
	}
	for i, here := range quest.Spots {
		door := slices.IndexFunc(here.Moves, func(step move) bool { return step.Needs != 0 })
		if quest.Finish = maze.Cell(i); door >= 0 && shortestMoves(quest) != nil {
			b.press(append(shortestMoves(quest), here.Moves[door])...)
			b.await(`$("#status").textContent.startsWith("Not yet")`)
			b.awaitPlayerAt(here.At)
			return
		}
	}
	b.Error("no door can be reached")
}

func drawALine(b tab) {
	for i, pairs := range [][]string{{"kind", "weave"}, {"kind", "roads"}, {"grid", "circle"}, {"kind", "floors"}} {
		played := b.play(append(pairs, "age", "5")...)
		strokes := [][]point{{played.Spots[played.Start].At}}
		for _, step := range shortestMoves(played) {
			if step.Stair != "" {
				strokes = append(strokes, nil)
			}
			strokes[len(strokes)-1] = append(append(strokes[len(strokes)-1], step.Bends...), played.Spots[step.To].At)
		}
		for _, stroke := range strokes {
			b.draw(i%2 == 1, stroke...)
		}
		b.await(solved)
	}
	// A line drawn straight at the finish meets a wall.
	played := b.play()
	start := played.Spots[played.Start].At
	b.draw(false, start, played.Spots[played.Finish].At)
	b.await(`$(".game[data-state=playing]") && $("#clock").textContent != "0:00"`)
	b.click("#undo")
	b.awaitPlayerAt(start)
	puzzle := value[string](b, `$("#board image").getAttribute("href")`)
	b.click("#answer")
	b.await(`$("#board image").getAttribute("href") != %q`, puzzle)
}

func correctAMistake(b tab) {
	b.click("[data-template=sheet]")
	b.awaitBook("1 maze")
	b.click("#more > summary")
	b.click("[data-fold=sections] > summary")
	b.click("#add-section")
	b.click("#add-section")
	b.click("[data-fold='2 Mazes'] > summary")
	b.paste("[data-number='2'] [name=size]", "wide")
	b.await(`$("[data-number='2'] [data-setting=size] .problem").textContent.includes("wide")`)
	b.click("[data-number='2'] [data-setting=size] .caption button")
	b.awaitBook("7 mazes")
	// The handler does not know which setting held a character that no font has.
	b.paste("[name=title]", "\U00013000")
	b.await(`$("[data-setting=title] .problem").textContent`)
	b.paste("[name=title]", "Fine")
	b.awaitBook("7 mazes")
	b.click(".maze")
	b.await(`$("#board")`)
}

func dropARecipe(b tab) {
	square := image.NewGray(image.Rect(0, 0, 60, 60))
	draw.Draw(square, square.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(square, square.Rect.Inset(10), image.Black, image.Point{}, draw.Src)
	var picture bytes.Buffer
	b.check(png.Encode(&picture, square))
	folder := b.TempDir()
	b.check(os.WriteFile(filepath.Join(folder, "square.png"), picture.Bytes(), 0o600))
	b.check(os.WriteFile(filepath.Join(folder, "book.toml"), fmt.Appendf(nil, "count = 2\nshape-image = '%s'", filepath.Join(folder, "square.png")), 0o600))
	b.await(`$(".card")`)
	b.drop(filepath.Join(folder, "book.toml"))
	b.await(`$("[data-setting=shape-image] .problem")?.checkVisibility()`)
	b.drop(filepath.Join(folder, "square.png"))
	b.awaitBook("2 mazes")
	b.do(chromedp.Reload())
	b.awaitBook("2 mazes")
}

func scrollALongBook(b tab) {
	b.click("[data-template=plain]")
	b.paste("[name=count]", "500")
	b.awaitBook("500 mazes")
	b.await(`(scrollTo(0, 1e6), $("[data-page='625'][data-state=ready]"))`)
	if drawn := value[int](b, `document.querySelectorAll(".sheet").length`); drawn > 24 {
		b.Errorf("%d pages are drawn", drawn)
	}
}

// unlabelled lists the controls that a screen reader could not name.
const unlabelled = `[...document.querySelectorAll("input, select, textarea, button, a, summary")].filter((control) =>
	!control.labels?.length && !control.ariaLabel && !control.hasAttribute("aria-labelledby") && (control.labels && control.type != "button" && control.type != "submit" || !control.textContent.trim())
).map((control) => control.outerHTML)`

func useAPhone(b tab) {
	b.do(chromedp.EmulateViewport(360, 740))
	defer b.do(chromedp.EmulateViewport(1440, 900))
	inspect := func(language, view string) {
		b.Helper()
		b.await(`$(%q)?.checkVisibility()`, view)
		if over := value[int](b, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); over > 0 {
			b.Errorf("%s in %s is %d pixels too wide", view, language, over)
		}
		if got := value[[]string](b, unlabelled); len(got) > 0 {
			b.Errorf("%s in %s has controls with no label: %q", view, language, got)
		}
	}
	for _, language := range templates.Languages() {
		b.click(".brand")
		value[bool](b, fmt.Sprintf(`Object.assign($("#language"), {value: %q}).dispatchEvent(new Event("change"))`, language))
		b.await(`$(".start h1")?.textContent == %q`, words("page", language)["start_heading"])
		inspect(language, ".start")
		b.click("[data-template=sheet]")
		inspect(language, ".sheet[data-state=ready]")
		b.click(".sides [data-side=settings]")
		value[bool](b, `[...document.querySelectorAll(".fold")].every((fold) => fold.open = true)`)
		inspect(language, "[name=isbn]")
		b.click(".sides [data-side=preview]")
		b.click(".maze")
		inspect(language, "#board")
	}
}

package studio

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mazebook/mazebook/book"
	"github.com/mazebook/mazebook/internal/browsertest"
	"github.com/mazebook/mazebook/render"
)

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
		b.await(`!$("[name=size]") && $("[name=margin]")`)
		b.await(`%s.join() == %q`, shownCodes, strings.Join(after, ","))
		if _, again := b.download("pdf", "plain.pdf"); !bytes.Equal(again, pdf) {
			b.Errorf("%s gives another PDF", filepath.Base(file))
		}
	}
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
	b.await(`$("[data-setting=title] .problem").textContent.endsWith("with “Font”")`)
	b.click("[data-level='3']")
	b.await(`$(".make[data-state=problem]") && $("[data-setting=title] .problem").textContent`)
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
	path := b.file("square.png", picture.String())
	b.await(`$(".card")`)
	b.drop(b.file("book.toml", fmt.Sprintf("count = 2\nlevel = 'medium'\nshape-image = '%s'", path)))
	b.await(`$("[data-setting=shape-image] .problem")?.checkVisibility()`)
	b.drop(path)
	b.awaitBook("2 mazes")
	b.await(`$(".range select").value == 5`)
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
	// The place is kept through a game and a reload.
	b.await(`(scrollTo(0, 9000), $("[data-page='61'] .play"))`)
	b.click("[data-page='61'] .play")
	b.click("#leave")
	b.await(`$("[data-page='61'][data-state=ready]")`)
	b.do(chromedp.Reload())
	b.await(`$("[data-page='61'][data-state=ready]")`)
}

func dropFilesFirst(b tab) {
	b.await(`$(".card")`)
	b.drop(b.file("photo.webp", "picture"))
	b.await(`$("#toast").textContent.startsWith("photo.webp is not")`)
	b.drop(b.file("class.csv", "a,b,c\nx1,Ada,Smith\nx2,Leo,Jones\n"))
	b.await(`$(".origin h1")?.textContent == "Class set" && $("#pupils .problem")?.textContent.includes("“Name column”")`)
	b.click(".banner button")
	b.do(chromedp.KeyEvent("2"))
	b.awaitBook("2 pupils")
	// The font's control is folded away, far down the panel.
	b.drop(b.file("own.ttf", newClient(b.T).get("/fonts/Andika-Bold.ttf").Body.String()))
	b.await(`$("[data-setting=font] .file")?.checkVisibility() && $("[data-setting=font] .file").getBoundingClientRect().bottom < innerHeight`)
}

func changeSections(b tab) {
	b.click("[data-template=adventure]")
	b.awaitBook("18 mazes")
	b.await(`$("[name=title]").placeholder == "Maze Adventures"`)
	b.click("[data-kind=roads]")
	b.awaitBook("14 mazes")
	b.click("[data-kind=counting]")
	b.awaitBook("18 mazes")
	// A kind's own setting goes with it.
	b.paste("[name=step]", "3")
	b.click("[data-kind=counting]")
	b.awaitBook("14 mazes")
	// No weave is as easy as level 1.
	b.click("[data-level='1']")
	b.awaitBook("Levels 2 to")
	b.click("[data-level='7']")
	b.awaitBook("Levels 7 to 8")
	b.click("[data-fold=shape-image] > summary")
	b.paste("[name=shape-text]", "O")
	b.click("[data-setting=shape-text] #drop-sections")
	b.awaitBook("14 mazes")
}

func redrawLittle(b tab) {
	const pictures = `[...document.querySelectorAll(".sheet img")].slice(0, 4).map((picture) => picture.src)`
	b.click("[data-template=workbook]")
	b.awaitBook("24 mazes")
	before := value[[]string](b, pictures)
	value[bool](b, `!new MutationObserver(() => (window.panelChanged = true)).observe($(".panel"), { subtree: true, childList: true, attributeFilter: ["placeholder"] })`)
	b.click("[data-page='3'] .reroll")
	b.await(`%s[2] != %q && %s`, pictures, before[2], browsertest.Previewed)
	if after := value[[]string](b, pictures); after[1] != before[1] || after[3] != before[3] {
		b.Errorf("a new maze on page 3 turned the pictures %q into %q", before, after)
	}
	if value[bool](b, `"panelChanged" in window`) {
		b.Error("a new maze rewrote some control")
	}
	b.await(`!$(".sheet:not([data-state=ready])")`)
}

func makeByKeyboard(b tab) {
	b.await(`$(".card")`)
	b.tabTo("[data-template=sheet]")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.awaitBook("1 maze")
	b.tabTo(".skip")
	b.do(chromedp.KeyEvent(kb.Enter), chromedp.KeyEvent(kb.Enter))
	b.downloaded("sheet.pdf")
	b.tabTo(".tools .play")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.await(`document.activeElement == $("#board")`)
}

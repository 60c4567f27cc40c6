package studio

import (
	"fmt"

	"github.com/mazebook/mazebook/templates"
)

// unlabelled lists the controls that a screen reader could not name.
const unlabelled = `[...document.querySelectorAll("input, select, textarea, button, a, summary")].filter((control) =>
	!control.labels?.length && !control.ariaLabel && !control.hasAttribute("aria-labelledby") && (control.labels && control.type != "button" && control.type != "submit" || !control.textContent.trim())
).map((control) => control.outerHTML)`

// cutShort lists the texts that end in an ellipsis for want of room.
const cutShort = `[...document.querySelectorAll("body *")].filter((part) =>
	getComputedStyle(part).textOverflow == "ellipsis" && part.scrollWidth > part.clientWidth).map((part) => part.textContent)`

func useAPhone(b tab) {
	b.resize(360, 740)
	inspect := func(language, view string) {
		b.Helper()
		b.await(`$(%q)?.checkVisibility()`, view)
		if over := value[int](b, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); over > 0 {
			b.Errorf("%s in %s is %d pixels too wide", view, language, over)
		}
		if got := value[[]string](b, cutShort); len(got) > 0 {
			b.Errorf("%s in %s cuts short %q", view, language, got)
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
	b.resize(740, 340)
	b.await(`$("#next").getBoundingClientRect().bottom < innerHeight && $("#board").clientHeight > 300`)
}

package studio

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mazebook/mazebook/internal/browsertest"
)

// A tab is the studio in a browser. Any failure ends the test.
type tab struct {
	*testing.T
	browser *browsertest.Browser
	address string
}

func launch(t *testing.T) *browsertest.Browser {
	if testing.Short() {
		t.Skip("a browser takes a while")
	}
	browser, err := browsertest.Launch(t.TempDir())
	if errors.Is(err, browsertest.ErrNoBrowser) && os.Getenv("CI") != "true" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	complaints, listened := chromedp.Console(browser), make(chan struct{})
	go func() {
		defer close(listened)
		for message, err := range complaints {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("the page complains: %s", message)
			}
		}
	}()
	t.Cleanup(func() { browser.Close(); <-listened })
	return browser
}

func (b tab) check(err error) {
	b.Helper()
	if err != nil {
		said, _ := browsertest.Value[string](b.browser, `[".banner", "#toast", "#status"].map((part) => $(part)?.textContent).join(" ")`)
		b.Fatalf("%v; the page says: %s", err, said)
	}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.check(b.browser.Do(steps...))
}

func (b tab) await(format string, args ...any) {
	b.Helper()
	b.check(b.browser.Await(fmt.Sprintf(format, args...)))
}

func value[T any](b tab, expression string) T {
	b.Helper()
	result, err := browsertest.Value[T](b.browser, expression)
	b.check(err)
	return result
}

// begin opens the studio as on a first visit.
func (b tab) begin() {
	// From a file of the same site that runs no script, the clearing comes after the last journey's last write.
	b.do(chromedp.Navigate(b.address + "icon.svg"))
	value[bool](b, `{ localStorage.clear(); for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name); return true }`)
	b.resize(1440, 900)
	b.do(chromedp.Navigate(b.address))
}

// resize sets the window's size. Few pixels to a point are much quicker to draw.
func (b tab) resize(width, height int64) {
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(0.25)))
}

// click clicks with the mouse, so it fails for what is covered by something else.
func (b tab) click(selector string) {
	b.Helper()
	b.await(`$(%q)?.checkVisibility()`, selector)
	at := value[point](b, fmt.Sprintf(`{ $(%q).scrollIntoView({block: "nearest"}); const box = $(%[1]q).getBoundingClientRect();
		return [box.x + box.width/2, box.y + box.height/2] }`, selector))
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

// paste replaces what is in a text box.
func (b tab) paste(selector, text string) {
	b.Helper()
	b.click(selector)
	value[bool](b, `{ document.activeElement.select(); return true }`)
	_, err := chromedp.Call(b.browser, input.InsertText, input.InsertTextParams{Text: text})
	b.check(err)
}

func (b tab) awaitBook(facts string) {
	b.Helper()
	b.await(`$("#facts")?.textContent.includes(%q) && %s`, facts, browsertest.Previewed)
}

// tabTo presses Tab until something has the focus.
func (b tab) tabTo(selector string) {
	b.Helper()
	const mostPresses = 60
	for range mostPresses {
		if b.do(chromedp.KeyEvent(kb.Tab)); value[bool](b, fmt.Sprintf(`document.activeElement.matches(%q)`, selector)) {
			return
		}
	}
	b.Fatalf("the Tab key does not reach %s", selector)
}

// file writes a file to drop, and returns its path.
func (b tab) file(name, contents string) string {
	path := filepath.Join(b.TempDir(), name)
	b.check(os.WriteFile(path, []byte(contents), 0o600))
	return path
}

// drop drops a file on the page.
func (b tab) drop(path string) {
	b.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, stage := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(b.browser, input.DispatchDragEvent, input.DispatchDragEventParams{Type: stage, X: 600, Y: 400, Data: data})
		b.check(err)
	}
}

// downloaded waits for a file to arrive, and moves it out of the way of the next of its name.
func (b tab) downloaded(name string) (path string, contents []byte) {
	b.Helper()
	arrival, path := filepath.Join(b.browser.Downloads, name), filepath.Join(b.TempDir(), name)
	for deadline := time.Now().Add(2 * time.Minute); len(contents) == 0; contents, _ = os.ReadFile(arrival) {
		if time.Sleep(20 * time.Millisecond); time.Now().After(deadline) {
			b.check(fmt.Errorf("%s was not downloaded", name))
		}
	}
	b.check(os.Rename(arrival, path))
	return path, contents
}

func (b tab) download(what, name string) (path string, contents []byte) {
	b.Helper()
	b.click(".others:not([open]) summary")
	b.click("[data-download=" + what + "]")
	b.do(chromedp.KeyEvent(kb.Escape))
	return b.downloaded(name)
}

// onScreen returns the function that says where a point of the board's picture is in the window.
func (b tab) onScreen() func(point) point {
	view := value[[3]float64](b, `{ const {a, e, f} = $("#board").getScreenCTM(); return [a, e, f] }`)
	return func(p point) point { return point{p[0]*view[0] + view[1], p[1]*view[0] + view[2]} }
}

// draw puts a finger or the mouse down on the first of some points, and draws through the rest.
func (b tab) draw(byFinger bool, points ...point) {
	b.Helper()
	place := b.onScreen()
	for i, at := range append(points, points[len(points)-1]) {
		stage, at := min(i, 1)+i/len(points), place(at)
		if !byFinger {
			b.do(chromedp.MouseEvent([]input.DispatchMouseEventType{"mousePressed", "mouseMoved", "mouseReleased"}[stage], at[0], at[1], chromedp.ButtonLeft))
			continue
		}
		touch := input.DispatchTouchEventParams{
			Type:        []input.DispatchTouchEventType{"touchStart", "touchMove", "touchEnd"}[stage],
			TouchPoints: []*input.TouchPoint{{X: at[0], Y: at[1]}}[:1-stage/2],
		}
		_, err := chromedp.Call(b.browser, input.DispatchTouchEvent, touch)
		b.check(err)
	}
}

// press makes moves by the keyboard.
func (b tab) press(moves ...move) {
	b.Helper()
	named := map[string]string{"ArrowUp": kb.ArrowUp, "ArrowDown": kb.ArrowDown, "ArrowLeft": kb.ArrowLeft, "ArrowRight": kb.ArrowRight}
	for _, step := range moves {
		key := map[bool]string{true: kb.PageUp, false: kb.PageDown}[step.Up]
		if step.Stair == "" {
			if key = named[step.Press[0]]; key == "" {
				key = step.Press[0]
			}
		}
		b.do(chromedp.KeyEvent(key))
	}
}

// awaitPlayerAt waits until the line ends at a point of the picture.
func (b tab) awaitPlayerAt(at point) {
	b.Helper()
	b.await(`$("#head")?.getAttribute("cx") == %v && $("#head").getAttribute("cy") == %v`, at[0], at[1])
}

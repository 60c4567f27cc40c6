package studio

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mazebook/mazebook/maze"
)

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

// playEverything makes its moves from inside the page, which is quicker than by the browser's own input.
func playEverything(b tab) {
	c := newClient(b.T)
	b.await(`$(".card")`)
	for _, pairs := range everyGridAndKind() {
		played, _ := c.boardOf(append(pairs, "age", "6")...)
		if len(played.Spots) == 0 {
			continue
		}
		moves, err := json.Marshal(shortestMoves(played))
		b.check(err)
		b.await(`(location.hash = "play/%s", $(".code")?.textContent == %[1]q)`, played.Code)
		value[bool](b, fmt.Sprintf(`%s.every(({ press, up }) => !dispatchEvent(
			new KeyboardEvent("keydown", { key: press?.[0] ?? (up ? "PageUp" : "PageDown"), cancelable: true })))`, moves))
		b.await(`%s && $("#answer").ariaPressed == "%t"`, solved, played.Kind == maze.Picture)
		if played.Kind != maze.Classic {
			continue
		}
		// A hasty finger touches only every other cell.
		graph, err := json.Marshal(played)
		b.check(err)
		if !value[bool](b, fmt.Sprintf(`{ const board = %s, walk = new (await import("./walk.js")).Walk(board);
			%s.filter(({ to }, i) => i %% 2 || to == board.finish).forEach(({ to }) => walk.approach(board.spots[to].at));
			return walk.isDone }`, graph, moves)) {
			b.Errorf("%q: the line sticks", pairs)
		}
	}
}

func slideAZoomedMaze(b tab) {
	const view = `$("#board").getAttribute("viewBox")`
	for _, kind := range []string{"classic", "rings"} {
		b.play("kind", kind)
		b.click(".lens button")
		b.click(".lens button")
		before := value[string](b, view)
		from := value[point](b, `{ const { x, y, width, height } = $("#board").viewBox.baseVal; return [x + 0.7*width, y + 0.9*height] }`)
		b.draw(false, from, point{from[0], from[1] - 15})
		if value[string](b, view) == before {
			b.Errorf("the view of a %s puzzle stays at %s", kind, before)
		}
	}
}

// playBesideTheBook changes the stored book as another tab would, while this one plays.
func playBesideTheBook(b tab) {
	b.click("[data-template=sheet]")
	b.awaitBook("1 maze")
	played := b.play("grid", "hex")
	value[bool](b, `{ const other = await import("./store.js?other"); other.state.draft.settings.count = ["2"]; other.save(); return true }`)
	b.press(shortestMoves(played)[0])
	b.await(`getComputedStyle($(".cap path")).mixBlendMode == "normal"`)
	b.do(chromedp.Reload())
	b.awaitPlayerAt(played.Spots[shortestMoves(played)[0].To].At)
	b.click("nav a[href='#make']")
	b.awaitBook("2 mazes")
}

package figure

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/rings"
)

// drawRingsKey sets the worked answers beside the tree diagram or, in a tall box, below it.
// A whole page also shows the rings and the questions, and so serves as a worked example.
func drawRingsKey(c *canvas.Canvas, box drawing.Rect, p Puzzle, asked drawing.Length) {
	const gutter, leastRow, mostRow, leastRoads = 5, 2.7, 7, 58
	rows := drawing.Length(p.Rings.Tally().Routes() + treeHeadRows)
	tree, text := box.CutLeft(0.52 * box.W)
	_, text = text.CutLeft(gutter)
	var roads drawing.Rect
	var questions []string
	largest := 11 * drawing.Pt
	if wide := box.W >= 150; box.H > 1.2*box.W || wide && box.H > 1.1*box.W {
		tree, text = box.CutTop(min(max(0.55*box.H, leastRow*rows), mostRow*rows))
		_, text = text.CutTop(gutter)
		if wide && asked < 12*drawing.Pt {
			roads, tree = tree.CutLeft(0.46 * box.W)
			roads.W -= gutter
			questions, largest = ringsQuestions(c.Kit, p), 13*drawing.Pt
		}
	}
	tree.H = min(tree.H, mostRow*rows)
	drawRingsTree(c, tree, p)
	text.Y = drawRingsWorking(c, text, p, questions, max(min(0.027*span(box.Size()), largest), asked))
	if roads.W == 0 {
		roads = drawing.Rect{X: text.X, Y: text.Y, W: text.W, H: min(box.Bottom()-text.Y, 1.15*text.W)}
	}
	// The rings are shown again wherever there is room to read their gates.
	if min(roads.W, roads.H) >= leastRoads {
		drawRingRoads(c, roads, p)
	}
}

// drawRingsWorking sets each answer and its working, after its question if any are given, and returns where they end.
func drawRingsWorking(c *canvas.Canvas, box drawing.Rect, p Puzzle, questions []string, size drawing.Length) drawing.Length {
	answers, working := ringsAnswers(c.Kit, p.Rings)
	var parts [3][]canvas.Block
	for ; ; size *= 0.96 {
		height := 2 * size
		for i, texts := range [...][]string{questions, answers[:], working[:]} {
			var spare drawing.Length
			parts[i], spare = wrapNumbered(c, texts, box, canvas.Type{Size: size, Bold: i == 1})
			height += box.H - spare
		}
		if height <= box.H || size < leastProse {
			break
		}
	}
	for i := range answers {
		number := i + 1
		for _, blocks := range parts {
			if blocks != nil {
				box.Y += drawNumbered(c, number, blocks[i], box, size)
				number = 0
			}
		}
		box.Y += size
	}
	return box.Y
}

// ringsAnswers returns each question's short answer, and the working that leads to it.
func ringsAnswers(kit canvas.Kit, p *rings.Puzzle) (answers, working [3]string) {
	tally := p.Tally()
	share := func(routes int) string {
		counted := fmt.Sprintf("%d/%d", routes, tally.Routes())
		if lowest := big.NewRat(int64(routes), int64(tally.Routes())).RatString(); lowest != counted {
			return unbroken(counted + " = " + lowest)
		}
		return counted
	}
	answers[0] = kit.Label("rings_answer_1", "chance", p.Probability())
	working[0] = kit.Label("rings_working_1", "divisor", p.Divisor, "centre", tally.Centre, "routes", tally.Routes(), "chance", share(tally.Centre))
	answers[1], working[1] = kit.Label("rings_answer_2_fair"), kit.Label("rings_working_2_fair", "odd", share(tally.Odd))
	if changes := p.Changes(); !tally.Fair() {
		answers[1] = kit.Label("rings_answer_2", "from", changes[0].From, "to", changes[0].To)
		working[1] = kit.Label("rings_working_2", "odd", share(tally.Odd), "even", share(tally.Even), "both", share(changes[0].Tally.Odd)) +
			" " + kit.Label("rings_changes", "changes", listChanges(p.Rings[1], changes))
	}
	answers[2] = kit.Label("rings_answer_3", "least", p.LeastCentres())
	working[2] = kit.Label("rings_working_3",
		"total", unbroken(fmt.Sprintf("%dn + %d(%d − n) ≤ %d", 2*rings.CentrePoints, rings.MissPoints, rings.Rounds, p.Limit)),
		"bound", unbroken(fmt.Sprintf("n ≥ %d", p.LeastCentres())))
	return answers, working
}

// unbroken keeps a formula on one line.
func unbroken(formula string) string { return strings.ReplaceAll(formula, " ", "\u00a0") }

// listChanges writes the changes gate by gate, as in "4 → 1, 7; 6 → 1".
func listChanges(gates []int, changes []rings.Change) string {
	changes = slices.SortedStableFunc(slices.Values(changes), func(a, b rings.Change) int { return a.To - b.To })
	var lists []string
	for _, gate := range gates {
		var numbers []string
		for _, change := range changes {
			if change.From == gate {
				numbers = append(numbers, strconv.Itoa(change.To))
			}
		}
		if numbers != nil {
			lists = append(lists, unbroken(fmt.Sprintf("%d → ", gate))+strings.Join(numbers, ", "))
		}
	}
	return strings.Join(lists, "; ")
}

// treeHeadRows is how many of a tree diagram's rows its headings take.
const treeHeadRows = 3

// treeColumns are the middles of the start, the three rings, the product and the outcome, as shares of the width.
var treeColumns = [...]drawing.Length{0.025, 0.16, 0.345, 0.53, 0.72, 0.905}

// A ringsTree is a tree diagram that grows to the right, with a row for each route.
type ringsTree struct {
	*canvas.Canvas
	puzzle   *rings.Puzzle
	inks     inks
	box      drawing.Rect
	row      drawing.Length
	t        canvas.Type
	branches canvas.Pen
}

func drawRingsTree(c *canvas.Canvas, box drawing.Rect, p Puzzle) {
	routes := p.Rings.Tally().Routes()
	row := box.H / drawing.Length(routes+treeHeadRows)
	size := max(min(0.92*row, 0.04*box.W, 11*drawing.Pt), c.LeastType)
	t := ringsTree{Canvas: c, puzzle: p.Rings, inks: p.Look.inks(), box: box, row: row, t: canvas.Type{Size: size, Align: canvas.Centre}}
	bold := t.t
	bold.Bold = true
	for ring, gates := range p.Rings.Rings {
		c.Fit(c.Label("rings_ring", "number", ring+1), t.cell(ring+1, 0.7), bold)
		c.Fit(fmt.Sprintf("p = 1/%d", len(gates)), t.cell(ring+1, 1.9), t.t)
	}
	c.Fit(c.Label("rings_product"), t.cell(4, 0.7), bold)
	c.Fit(fmt.Sprintf("p = 1/%d", routes), t.cell(4, 1.9), t.t)
	rule := box.Y + 2.7*row
	c.Line(canvas.Stroke(t.inks.wall, 0.2), drawing.Point{X: box.X + 0.2, Y: rule}, drawing.Point{X: box.Right() - 0.2, Y: rule})
	t.grow(0, 1, 1, treeHeadRows, routes)
	c.Path(&t.branches, canvas.Stroke(t.inks.wall, 0.06*size))
}

// cell returns the box of a column whose middle is so many rows from the top.
func (t *ringsTree) cell(column int, rows drawing.Length) drawing.Rect {
	width, height := 0.168*t.box.W, canvas.Leading*t.t.Size
	return drawing.Rect{X: t.box.X + treeColumns[column]*t.box.W - width/2, Y: t.box.Y + rows*t.row - height/2, W: width, H: height}
}

// grow paints the node for a gate, or for the start at depth 0, and all that
// follows it on so many rows from the first. It returns the node's place.
func (t *ringsTree) grow(depth, number, product, first, rows int) drawing.Point {
	middle := drawing.Length(first) + drawing.Length(rows)/2
	node, text := t.cell(depth, middle).Centre(), strconv.Itoa(number)
	if depth == len(t.puzzle.Rings) {
		t.drawOutcome(product, middle)
	}
	if depth > 0 {
		text = "×" + text
	}
	fork := drawing.Point{X: t.Text(text, node, t.t).Right() + 0.25*t.t.Size, Y: node.Y}
	if depth < len(t.puzzle.Rings) {
		gates := t.puzzle.Rings[depth]
		for i, gate := range gates {
			next := t.grow(depth+1, gate, product*gate, first+i*rows/len(gates), rows/len(gates))
			t.branches.Polyline(fork, next.Add(-1.1*t.t.Size, 0))
		}
	}
	return node
}

func (t *ringsTree) drawOutcome(product int, middle drawing.Length) {
	outcome, style := t.puzzle.Outcome(product), t.t
	if style.Bold = outcome == rings.Centre; style.Bold {
		left := t.cell(4, middle).X + 0.014*t.box.W
		band := drawing.Rect{X: left, Y: t.box.Y + (middle-0.46)*t.row, W: t.box.Right() - left, H: 0.92 * t.row}
		t.Box(band, 0.25*t.row, canvas.Fill(t.inks.shade))
	}
	t.Text(strconv.Itoa(product), t.cell(4, middle).Centre(), style)
	t.Fit(t.Label([...]string{rings.Centre: "rings_centre", rings.Odd: "rings_odd", rings.Even: "rings_even"}[outcome]), t.cell(5, middle), style)
}

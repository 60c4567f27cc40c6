package figure

import (
	"math"
	"strconv"
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

func floorsPainter() painter { return painter{draw: drawFloors, note: floorsNote, leastKeyCorridor: 2} }

func drawFloors(c *canvas.Canvas, box drawing.Rect, p Puzzle, answer bool) Placement {
	defer allowSmallType(c)()
	s := newScene(c, box, p)
	g := s.Maze.Grid
	s.drawWalls()
	s.nameFloors(box)
	side := s.symbolSide()
	if answer {
		s.drawRoute()
		side = max(side, leastKeySymbol)
	}
	if g.Plan().Tiling != maze.Square {
		side *= 0.82 // which keeps its corners off slanting walls
	}
	var marks []drawing.Point
	for i, stair := range g.Plan().Stairs {
		for end, cell := range stair {
			centre, size := s.At(g.Centre(cell)), side
			if s.Look.Walls == Rounded || s.Look.Walls == Blocks {
				// A white landing keeps a black stair apart from heavy walls.
				s.Box(canvas.Square(centre, size), size/6, canvas.Fill(drawing.White))
				size *= 0.86
			}
			s.stamp(centre, size).stair(maze.StairLetters[i:i+1], end == 0)
			marks = append(marks, centre)
		}
	}
	s.drawEnds()
	if answer {
		marks = append(marks, s.At(g.Centre(s.Maze.Finish)))
		for i, leg := range legsOf(s.Puzzle) {
			marks = s.drawNumber(i+1, leg, marks, side)
		}
	}
	return s.Placement
}

// stair draws a flight that rises in white or falls in black, with its letter and an arrow.
func (s stamp) stair(letter string, up bool) {
	way, fill, text := drawing.Length(1), drawing.White, s.ink
	if !up {
		way, fill, text = -1, s.ink, drawing.White
	}
	steps := []drawing.Length{-46, 46, -46, 18, -30, 18, -30, -4, -13, -4, -13, -26, 6, -26, 6, -46, 46, -46, 46, 46}
	for i := 0; i < len(steps); i += 2 {
		steps[i] *= way
	}
	s.Box(s.box(-46, -46, 46, 46), 0, canvas.Fill(drawing.White))
	s.Polygon(s.outlined(fill, 5), s.points(steps...)...)
	s.Text(letter, s.at(way*15, 13), canvas.Type{Size: 0.64 * s.side, Bold: true, Align: canvas.Centre, Colour: text})
	s.Arrow(s.at(-way*35, -31+way*18), s.at(-way*35, -31-way*18), 0.3*s.side, s.ink)
}

// planOf returns the box of a floor's plan, or of the place where a further floor would be.
func planOf(g *maze.Grid, floor int) extent {
	across := max(g.Plan().FloorsAcross, 1)
	down, gap := (max(g.Plan().Floors, 1)+across-1)/across, vector{maze.FloorGap, maze.FloorGap}
	whole := extentOf(g)
	step := whole.size().plus(gap)
	step = vector{step.x / float64(across), step.y / float64(down)}
	low := whole.low.plus(vector{step.x * float64(floor%across), step.y * float64(floor/across)})
	return extent{low, low.plus(step).minus(gap)}
}

// nameFloors writes each floor's name over its plan, by a little house that shows how high it is.
func (s *scene) nameFloors(box drawing.Rect) {
	g := s.Maze.Grid
	floors, first := g.Plan().Floors, s.rect(planOf(g, 0))
	height := min(0.68*(maze.FloorGap*s.Unit-s.rim), 0.55*s.Look.pictureSide(box.Size()), first.W/6)
	for floor := range floors {
		plan := s.rect(planOf(g, floor))
		strip := drawing.Rect{X: plan.X, Y: plan.Y - s.rim/2 - 1.18*height, W: plan.W, H: height}
		if floor == 0 {
			_, strip = strip.CutLeft(max(s.rect(s.ends[0].picture.union(s.ends[0].arrow())).Right()+height/4-strip.X, 0))
		}
		icon, strip := strip.CutRight(height)
		s.stamp(icon.Centre(), height).house(floor, floors)
		t := canvas.Type{Size: 0.72 * height, Bold: true, Align: canvas.Right, Colour: s.inks.wall}
		s.FitFirst(strip, t, s.Label("floors_name", "number", floor+1), strconv.Itoa(floor+1))
	}
	if floors%max(g.Plan().FloorsAcross, 1) != 0 {
		s.drawLegend(s.rect(planOf(g, floors)), 2*height)
	}
}

// house draws a house of some floors, with one of them filled in.
func (s stamp) house(floor, floors int) {
	const left, right, eaves, ground = -22, 42, -22, 48
	storey := drawing.Length(ground-eaves) / drawing.Length(floors)
	s.Polygon(s.outlined(drawing.White, 4), s.points(left-6, eaves, (left+right)/2, -48, right+6, eaves)...)
	for i := range floors {
		fill, bottom := drawing.White, ground-drawing.Length(i)*storey
		if i == floor {
			fill = s.ink
		}
		s.Box(s.box(left, bottom-storey, right, bottom), 0, s.outlined(fill, 4))
	}
}

// drawLegend explains the two ends of a stair, in the place that an odd floor leaves empty.
func (s *scene) drawLegend(place drawing.Rect, side drawing.Length) {
	side = min(side, place.W/5, place.H/3.5)
	t, room := canvas.Type{Size: 0.36 * side, Colour: s.inks.wall}, drawing.Size{W: place.W/2 + 0.8*side, H: 1.4 * side}
	blocks := []canvas.Block{s.Wrap(s.Label("floors_up"), room, t), s.Wrap(s.Label("floors_down"), room, t)}
	if blocks[0].Cut || blocks[1].Cut {
		return // The rule above the puzzle says as much.
	}
	for i, block := range blocks {
		centre := place.Centre().Add(-1.6*side, (1.5*drawing.Length(i)-0.75)*side)
		s.stamp(centre, side).stair(maze.StairLetters[:1], i == 0)
		s.Block(block, drawing.Rect{X: centre.X + 0.8*side, Y: centre.Y - block.Height()/2, W: room.W})
	}
}

// legsOf cuts a route at its stairs.
func legsOf(p Puzzle) (legs [][]maze.Cell) {
	first := 0
	for i, c := range p.Route {
		if i+1 == len(p.Route) || p.Maze.Grid.Floor(p.Route[i+1]) != p.Maze.Grid.Floor(c) {
			legs, first = append(legs, p.Route[first:i+1]), i+1
		}
	}
	return legs
}

// drawNumber paints a number in a ring, on the first of the cells that is clear
// of the marks, which are side across, or else on the clearest. It returns the marks with the ring among them.
func (s *scene) drawNumber(number int, cells []maze.Cell, marks []drawing.Point, side drawing.Length) []drawing.Point {
	size := max(min(0.62*side, 4.2), 6*drawing.Pt, s.LeastType)
	radius := 0.74 * size
	var best drawing.Point
	most := -1.0
	for _, c := range cells {
		centre, room := s.At(s.Maze.Grid.Centre(c)), float64(radius+side/2)
		for _, mark := range marks {
			room = min(room, max(math.Abs(float64(mark.X-centre.X)), math.Abs(float64(mark.Y-centre.Y))))
		}
		if room > most {
			best, most = centre, room
		}
	}
	if most < 0 {
		return marks
	}
	s.Circle(best, radius, drawing.Style{Fill: drawing.White, Stroke: s.inks.wall, Width: size / 11})
	s.Text(strconv.Itoa(number), best, canvas.Type{Size: size, Bold: true, Align: canvas.Centre, Colour: s.inks.wall})
	return append(marks, best)
}

func floorsNote(kit canvas.Kit, p Puzzle) string {
	letters := map[maze.Cell]string{}
	for i, stair := range p.Maze.Grid.Plan().Stairs {
		letters[stair[0]], letters[stair[1]] = maze.StairLetters[i:i+1], maze.StairLetters[i:i+1]
	}
	taken, legs := "", legsOf(p)
	for i := 1; i < len(legs); i++ {
		taken += " " + letters[legs[i][0]]
	}
	note := kit.Label("floors_order", "stairs", strings.TrimSpace(taken))
	return strings.TrimSpace(note + " " + loopNote(kit, p))
}

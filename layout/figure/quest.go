package figure

import (
	"slices"
	"strings"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

// leastKeySymbol is the size that an answer's symbols keep, even if they then cover some wall.
const leastKeySymbol = 3.4 * drawing.Millimetre

func questPainter() painter {
	return painter{
		draw: drawQuest,
		corridor: func(p Puzzle, box drawing.Size) drawing.Length {
			return place(drawing.Rect{W: box.W, H: box.H}, dressed(p)).corridor()
		},
		note:             questNote,
		leastKeyCorridor: 3,
	}
}

// dressed makes room for the gate and the chest, which stand where a theme's pictures would.
func dressed(p Puzzle) Puzzle {
	p.Look.Start, p.Look.Finish = "gate", "chest"
	return p
}

func drawQuest(c *canvas.Canvas, box drawing.Rect, p Puzzle, answer bool) Placement {
	defer allowSmallType(c)()
	s := newScene(c, box, dressed(p))
	s.barDoors()
	switch {
	case s.Maze.Grid.Plan().Tiling != maze.Square:
		s.drawWalls()
	case s.Look.View == Raised:
		s.drawRiver(0.45 * s.wall)
		s.raiseWalls(answer)
	default:
		s.Shape(s.ShapeOf(planWalls(s.Maze).path(vector{}), s.wallStyle()))
		s.drawRiver(s.wall)
	}
	s.drawGateAndChest(box)
	side := s.symbolSide()
	if answer {
		s.drawLanes()
		side = max(side, leastKeySymbol)
	}
	marks := s.drawLocks(side)
	if answer {
		s.numberKeys(marks, side)
	}
	return s.Placement
}

// symbolSide returns the size of a symbol that stands in a corridor.
func (s *scene) symbolSide() drawing.Length {
	const largest, gap = 18 * drawing.Millimetre, 0.25 * drawing.Millimetre
	if s.Look.View == Raised {
		// Symbols stand up too, in front of the wall behind them.
		return min(max(1.05*s.visibleFloor(), min(s.corridor(), 4.5)), largest)
	}
	return min(s.corridor()-max(gap, 0.12*s.corridor()-gap), largest)
}

func (s *scene) stamp(centre drawing.Point, side drawing.Length) stamp {
	return stamp{s.Canvas, centre, side, s.inks.wall}
}

// barDoors shuts each door's passage from wall to wall.
func (s *scene) barDoors() {
	g := s.Maze.Grid
	for _, door := range s.Maze.Doors {
		if from, to := g.Wall(door.Edge); door.Key != maze.Boat {
			s.Line(drawing.Style{Stroke: s.inks.wall, Width: s.wall, Ends: drawing.Butt}, s.At(g.At(from)), s.At(g.At(to)))
		}
	}
}

// drawLocks paints the doors, the keys and the boat, and returns where they are.
func (s *scene) drawLocks(side drawing.Length) (marks []drawing.Point) {
	g := s.Maze.Grid
	for _, door := range s.Maze.Doors {
		if door.Key == maze.Boat {
			continue
		}
		middle := s.onPage(middleOf(g, door.Edge))
		s.stamp(middle, side).door(door.Key)
		marks = append(marks, middle)
	}
	for _, key := range s.Maze.Keys {
		symbol := s.stamp(s.At(g.Centre(key.Cell)), side)
		if symbol.plate(s.Look.tints().plate); key.Name == maze.Boat {
			symbol.boat()
		} else {
			symbol.key(key.Name)
		}
		marks = append(marks, symbol.centre)
	}
	return marks
}

// drawGateAndChest stands the gate astride the entrance, with the arrow in its arch, and the chest by the exit.
func (s *scene) drawGateAndChest(box drawing.Rect) {
	tints, start := s.Look.tints(), s.ends[0]
	if foot := s.onPage(start.gap); start.out.y < 0 && start.picture != (extent{}) {
		room := min(foot.X-box.X, box.Right()-foot.X)
		if s.Look.View == Raised {
			foot = foot.Add(-raisedLean*s.wall/2, -(1+raisedRise)*s.wall/2)
		}
		height := min(foot.Y-s.rect(start.picture).Y, (room-s.pitch()/2)*100/gateTower, room*100/(gateTower+22))
		gate := s.stamp(foot.Add(0, -height/2), height)
		opening := max(50*s.corridor()/height, 22)
		gate.gate(opening, tints.top)
		s.Arrow(gate.at(0, 10), gate.at(0, 42), 0.26*height, s.inks.start)
	} else {
		s.drawEnd(0, "", s.inks.start)
	}
	s.drawEnd(1, "", s.inks.finish)
	if chest := s.rect(s.ends[1].picture); chest.W > 0 {
		s.stamp(chest.Centre(), chest.W).chest(tints.wood, tints.gold)
	}
}

// pickups returns the steps of the route at which a key is first reached.
func pickups(p Puzzle) (steps []int) {
	var held maze.Keyring
	for i, c := range p.Route {
		if found := p.Maze.KeysAt(c); found&^held != 0 {
			held, steps = held|found, append(steps, i)
		}
	}
	return steps
}

// numberKeys puts each key's turn on the way to it.
func (s *scene) numberKeys(marks []drawing.Point, side drawing.Length) {
	const nearby = 3
	for turn, step := range pickups(s.Puzzle) {
		way := slices.Clone(s.Route[max(step-nearby, 0):step])
		slices.Reverse(way)
		marks = s.drawNumber(turn+1, way, marks, side)
	}
}

func questNote(kit canvas.Kit, p Puzzle) string {
	var order []string
	for _, step := range pickups(p) {
		name := p.Maze.Keys[slices.IndexFunc(p.Maze.Keys, func(key maze.Key) bool { return key.Cell == p.Route[step] })].Name
		if name == maze.Boat {
			name = kit.Label("quest_boat")
		}
		order = append(order, name)
	}
	return kit.Label("quest_order", "keys", strings.Join(order, kit.Label("quest_then")))
}

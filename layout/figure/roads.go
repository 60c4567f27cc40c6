package figure

import (
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

func roadsPainter() painter { return ribbonPainter(placeRoads, paintRoads) }

// roadsExtent returns a box around a road map. The start's mouth is on its top, and the finish's on its bottom.
func roadsExtent(m *maze.Maze) extent {
	first := vectorOf(m.Place(m.Start))
	whole := extent{first, first}
	for c := range maze.Cell(m.Grid.Cells()) {
		whole = whole.union(around(vectorOf(m.Place(c)), maze.RoadVerge))
	}
	return whole
}

// placeRoads makes a road map as large as it can be, with an arrow and a picture above it and below.
func placeRoads(box drawing.Rect, p Puzzle) placed {
	const tiny = 1e-6
	m, room := p.Maze, Room(box.Size(), p.Look)
	whole := roadsExtent(m)
	var at placed
	at.Unit = max(min(room.W/drawing.Length(whole.size().x), room.H/drawing.Length(whole.size().y)), tiny)
	at.Origin = box.Centre().Add(-drawing.Length(whole.centre().x)*at.Unit, -drawing.Length(whole.centre().y)*at.Unit)
	picture := float64(p.Look.pictureSide(box.Size()) / at.Unit)
	at.ends = [2]end{
		{gap: vector{float64(m.Place(m.Start).X), whole.low.y}, out: vector{0, -1}},
		{gap: vector{float64(m.Place(m.Finish).X), whole.high.y}, out: vector{0, 1}},
	}
	for i, name := range [2]string{p.Look.Start, p.Look.Finish} {
		e := &at.ends[i]
		e.width = min(max(maze.RoadWidth, float64(2.4/at.Unit)), 0.44*picture)
		e.lead, e.length = 0.2*picture, min(0.62*picture, 2*e.width)
		if name != "" {
			beside := e.out.right().times(max(e.width, maze.RoadWidth)/2 + 0.62*picture)
			e.picture = around(e.gap.plus(e.out.times(0.6*picture)).plus(beside), picture/2)
		}
	}
	return at
}

func paintRoads(s ribbonScene, answer bool) {
	s.Box(s.rect(roadsExtent(s.Maze)), maze.RoadWidth*s.Unit, canvas.Fill(s.Look.ground()))
	s.drawRibbons()
	s.drawBridges(maze.RoadWidth / 6)
	s.drawLettering(answer)
	if !answer {
		s.drawCentreLines()
	}
}

// isLettered reports whether a passage is part of a letter.
func (s ribbonScene) isLettered(e maze.Edge) bool {
	return len(s.Maze.Lettering) > 0 && s.Maze.Lettering.Has(int(e))
}

// drawLettering darkens the roads that spell a word: less under an answer, which must show on them.
func (s ribbonScene) drawLettering(answer bool) {
	if len(s.Maze.Lettering) == 0 {
		return
	}
	var letters drawing.Path
	var exits []maze.Edge
	for c := range maze.Cell(s.Maze.Grid.Cells()) {
		exits = s.exits(exits[:0], c)
		lettered := slices.DeleteFunc(slices.Clone(exits), func(e maze.Edge) bool { return !s.isLettered(e) })
		if len(lettered) == 1 && len(exits) == 2 {
			s.bend(c, lettered[0], exits[0]^exits[1]^lettered[0]).part(0, 0.5).addTo(&letters)
		} else {
			s.addWays(&letters, c, lettered)
		}
	}
	ink := s.inks.route
	if answer {
		ink = drawing.Grey(185)
	}
	s.paint(&letters, canvas.Stroke(ink, s.clear()))
}

// drawCentreLines paints a broken line down every road, which tells it from the ground beside it.
func (s ribbonScene) drawCentreLines() {
	var dashes drawing.Path
	var exits []maze.Edge
	for c := range maze.Cell(s.Maze.Grid.Cells()) {
		exits = s.exits(exits[:0], c)
		if len(exits) != 2 || s.Maze.Grid.IsUnder(c) || slices.ContainsFunc(exits, s.isLettered) {
			continue
		}
		way := s.bend(c, exits[0], exits[1])
		way.part(0.12, 0.38).addTo(&dashes)
		way.part(0.62, 0.88).addTo(&dashes)
	}
	s.paint(&dashes, canvas.Stroke(s.inks.route, 0.6*s.wall))
}

package figure

import (
	"math"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

// The two banks of a river, as directions down the page.
const (
	northBank = -1.0
	southBank = 1.0
)

// bankAt returns the y of a bank on a line between columns. Each bank wanders
// a little into the water, so that the river is no canal.
func bankAt(r *maze.River, line int, bank float64) float64 {
	wander := 0.04 * float64(r.Width) * (1 + math.Sin(1.3*float64(line)+2*bank))
	return float64(r.Course[line]) + bank*(float64(r.Width)/2-wander)
}

// traceBank follows a bank in a smooth curve, downstream for a step of 1 and upstream for -1.
func traceBank(path *drawing.Path, r *maze.River, bank float64, step int) {
	last := len(r.Course) - 1
	at := func(line int) vector { return vector{float64(line * maze.Pitch), bankAt(r, line, bank)} }
	handle := func(line int) vector {
		before, after := max(line-1, 0), min(line+1, last)
		return at(after).minus(at(before)).times(float64(step) / float64(3*(after-before)))
	}
	line := max(-step, 0) * last
	if len(path.Verbs) == 0 {
		path.MoveTo(at(line).dot())
	} else {
		path.LineTo(at(line).dot())
	}
	for range last {
		next := line + step
		path.CubicTo(at(line).plus(handle(line)).dot(), at(next).minus(handle(next)).dot(), at(next).dot())
		line = next
	}
}

// drawRiver paints the water, its banks, and a pair of jetties at each crossing.
func (s *scene) drawRiver(line drawing.Length) {
	river := s.Maze.River
	if river == nil {
		return
	}
	var water drawing.Path
	traceBank(&water, river, northBank, 1)
	traceBank(&water, river, southBank, -1)
	water.Close()
	s.Shape(s.ShapeOf(&water, canvas.Fill(s.Look.tints().water)))
	for _, bank := range [...]float64{northBank, southBank} {
		var shore drawing.Path
		traceBank(&shore, river, bank, 1)
		s.Shape(s.ShapeOf(&shore, canvas.Stroke(s.inks.wall, line)))
	}
	crossed := make([]bool, len(river.Course)-1)
	for _, door := range s.Maze.Doors {
		if door.Key == maze.Boat {
			cell, _ := s.Maze.Grid.Joins(door.Edge)
			column := int(s.Maze.Grid.Centre(cell).X / maze.Pitch)
			crossed[column] = true
			s.drawCrossing(column, 0.6*line)
		}
	}
	s.drawWaves(crossed, 0.45*line)
}

// drawWaves scatters ripples that follow the current, clear of the crossings.
func (s *scene) drawWaves(crossed []bool, line drawing.Length) {
	river := s.Maze.River
	var waves drawing.Path
	for column, taken := range crossed {
		if taken {
			continue
		}
		from := vector{float64(column * maze.Pitch), float64(river.Course[column])}
		along := vector{maze.Pitch, float64(river.Course[column+1]) - from.y}
		from.y += float64(river.Width) * [...]float64{-0.17, 0.15, -0.04, 0.2, -0.2, 0.06, 0.18}[column%7]
		at := func(share, lift float64) drawing.Dot {
			return from.plus(along.times(share)).plus(vector{0, lift}).dot()
		}
		const swell = maze.Pitch / 8
		waves.MoveTo(at(0.14, 0))
		for i, share := range [...]float64{0.32, 0.5, 0.68, 0.86} {
			waves.QuadTo(at(share-0.09, swell*float64(i%2*2-1)), at(share, 0))
		}
	}
	s.Shape(s.ShapeOf(&waves, canvas.Stroke(s.inks.wall, line)))
}

// drawCrossing paints two jetties that break the banks, and the boat's dotted track between them.
func (s *scene) drawCrossing(column int, line drawing.Length) {
	const half, plank = 0.27 * maze.Pitch, 0.125 * maze.Pitch
	river, x := s.Maze.River, (float64(column)+0.5)*maze.Pitch
	var tips []drawing.Point
	for _, bank := range [...]float64{northBank, southBank} {
		left, right := bankAt(river, column, bank), bankAt(river, column+1, bank)
		// A slanting bank needs a longer jetty to cover it.
		slant := math.Abs(right-left)*half/maze.Pitch + float64(line/s.Unit)
		root, tip := (left+right)/2+bank*(slant+plank/2), (left+right)/2-bank*max(0.24*float64(river.Width), slant+plank/2)
		corners := []drawing.Point{
			s.onPage(vector{x - half, root}), s.onPage(vector{x - half, tip}), s.onPage(vector{x + half, tip}), s.onPage(vector{x + half, root}),
		}
		s.Polygon(canvas.Fill(drawing.White), corners...)
		s.Line(canvas.Stroke(s.inks.wall, line), corners[:2]...)
		s.Line(canvas.Stroke(s.inks.wall, line), corners[2:]...)
		var planks canvas.Pen
		for y := tip; (root-y)*bank > plank/2; y += bank * plank {
			planks.Polyline(s.onPage(vector{x - half, y}), s.onPage(vector{x + half, y}))
		}
		s.Path(&planks, canvas.Stroke(s.inks.wall, line/2))
		for _, post := range corners {
			s.Circle(post, 0.05*s.pitch()+line/3, canvas.Fill(s.inks.wall))
		}
		tips = append(tips, s.onPage(vector{x, tip - bank*plank/2}))
	}
	track := canvas.Stroke(s.inks.wall, line)
	track.Ends, track.Dash, track.Gap = drawing.Butt, s.pitch()/9, s.pitch()/12
	s.Line(track, tips...)
}

package figure

import (
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

// drawTunnels paints every passage as a round, outlined tunnel through shaded ground.
func (s *scene) drawTunnels() {
	m, g := s.Maze, s.Maze.Grid
	// A tunnel must not break into its neighbour where cells are cramped.
	room := float64(maze.Pitch) / 2
	for c := range maze.Cell(g.Cells()) {
		room = min(room, elbowRoom(g, c))
	}
	line := Look{Heavy: s.Look.Heavy}.wallWidth(0.75*s.pitch(), drawing.Size{W: 160, H: 160})
	// Outlines with only a sliver of ground between them are drawn as one wall.
	if s.wall-2*line < 0.3 {
		line = 0.55 * s.wall
	}
	width := min(s.corridor(), drawing.Length(2*room)*s.Unit-line)
	mouths := new(drawing.Path)
	for _, gap := range [...]maze.Edge{m.Entrance, m.Exit} {
		if gap != maze.NoEdge {
			inside, _ := g.Joins(gap)
			mouths.MoveTo(drawing.Dot(g.Centre(inside)))
			mouths.LineTo(middleOf(g, gap).plus(outward(g, gap).times(float64(s.wall/s.Unit) / 2)).dot())
		}
	}
	ground := drawing.Style{Fill: s.Look.ground(), Stroke: s.Look.ground(), Width: s.wall}
	if g.Plan().Mask != nil {
		ground.Stroke = s.inks.wall // A shape needs a bold rim.
	}
	s.Shape(s.ShapeOf(silhouette(g), ground))
	tunnels, ends := s.ShapeOf(tunnelPath(m), drawing.Style{}), s.ShapeOf(mouths, drawing.Style{})
	// The clip keeps the tunnels' round ends from wiping out whatever is beside the maze.
	s.Group(drawing.Group{Clip: s.rect(extentOf(g)).Inset(-s.wall / 2)}, func() {
		for pass, ink := range [...]drawing.Colour{s.inks.wall, drawing.White} {
			outline := 2 * line * drawing.Length(1-pass)
			tunnels.Style, ends.Style = canvas.Stroke(ink, width+outline), canvas.Stroke(ink, width+outline)
			// A round end of ink would close the gap again.
			ends.Ends = [...]drawing.Ends{drawing.Butt, drawing.Round}[pass]
			s.Shape(tunnels)
			s.Shape(ends)
			// An end inside the maze gets a chamber to hold its picture.
			for i, c := range [...]maze.Cell{m.Start, m.Finish} {
				if s.ends[i].inside {
					s.Circle(s.At(g.Centre(c)), drawing.Length(elbowRoom(g, c))*s.Unit+(outline-s.wall)/2, canvas.Fill(ink))
				}
			}
		}
	})
}

// tunnelPath returns the middle line of every passage but the entrance and the exit.
func tunnelPath(m *maze.Maze) *drawing.Path {
	g := m.Grid
	line := newSmoother(g)
	line.circular = true
	var doors []vector
	for c := range maze.Cell(g.Cells()) {
		doors = doors[:0]
		for e := range m.Ways(c) {
			if !g.IsStair(e) {
				doors = append(doors, middleOf(g, e))
			}
		}
		centre := vectorOf(g.Centre(c))
		// A cell that holds an end or a stair needs floor at its centre, even if it is a bend.
		needsCentre := c == m.Start || c == m.Finish || slices.ContainsFunc(g.Sides(c), g.IsStair)
		if needsCentre {
			line.path.MoveTo(centre.dot())
			line.path.LineTo(centre.plus(vector{1, 0}).dot())
		}
		for i, door := range doors {
			next := doors[(i+1)%len(doors)]
			if needsCentre || len(doors) == 1 {
				next = centre
			} else if i == 1 && len(doors) == 2 {
				break
			}
			line.add(door, false)
			line.cross(centre, door, next)
			line.add(next, false)
			line.flush()
		}
	}
	return line.path
}

// silhouette returns the outline of a grid. Holes run the other way round, so a fill leaves them empty.
func silhouette(g *maze.Grid) *drawing.Path {
	rim := rimOf(g)
	leaving := make(map[maze.Corner][]maze.Edge, len(rim))
	for _, e := range rim {
		from, _ := g.Wall(e)
		leaving[from] = append(leaving[from], e)
	}
	path := new(drawing.Path)
	for _, e := range rim {
		corner, _ := g.Wall(e)
		if len(leaving[corner]) == 0 {
			continue
		}
		path.MoveTo(drawing.Dot(g.At(corner)))
		for len(leaving[corner]) > 0 {
			next := leaving[corner][0]
			leaving[corner] = leaving[corner][1:]
			_, corner = g.Wall(next)
			addWall(path, g, next, corner)
		}
		path.Close()
	}
	return path
}

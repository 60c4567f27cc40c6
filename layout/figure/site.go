package figure

import (
	"math"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/maze"
)

// A site finds clear ground around a maze.
type site struct {
	maze *maze.Maze
	look Look
	grid extent
	rim  [][2]vector // as straight pieces, listed when first needed

	// These follow the scale, and are in grid units.
	wall, picture float64
	box           extent
	taken         []extent
}

// arrange places both ends at one scale, and returns a box around the whole figure.
func (s *site) arrange(at placed, picture drawing.Length, box drawing.Size) (ends [2]end, whole extent) {
	m, grid := s.maze, s.grid
	s.wall, s.picture, s.taken = float64(at.rim/at.Unit), float64(picture/at.Unit), s.taken[:0]
	// The first scale, which is the largest, says where there is room: a picture must not be drawn to room that it made itself.
	if s.box == (extent{}) {
		s.box = around(grid.centre(), 0).grown(float64(box.W/at.Unit)/2, float64(box.H/at.Unit)/2)
	}
	whole = grid.grown(s.wall/2, s.wall/2)
	cells, gaps := [2]maze.Cell{m.Start, m.Finish}, [2]maze.Edge{m.Entrance, m.Exit}
	for i, gap := range gaps {
		if gap == maze.NoEdge {
			ends[i] = s.endInside(cells[i])
			continue
		}
		ends[i] = s.arrowAt(gap, float64(2.4/at.Unit))
		s.taken = append(s.taken, ends[i].arrow())
	}
	for i, name := range [2]string{s.look.Start, s.look.Finish} {
		if !ends[i].inside && name != "" {
			if ends[i].picture = s.pictureBy(ends[i]); ends[i].picture != (extent{}) {
				s.taken = append(s.taken, ends[i].picture)
			}
		}
	}
	if finish := &ends[1]; finish.inside && s.look.Finish != "" && at.rect(finish.picture).W < leastPicture {
		corner := whole.high.plus(vector{0, 1.12 * s.picture})
		if legend := (extent{corner.minus(vector{2.2 * s.picture, s.picture}), corner}); s.isFree(legend) && legend.low.x > grid.low.x {
			finish.legend, s.taken = legend, append(s.taken, legend)
		}
	}
	for _, taken := range s.taken {
		whole = whole.union(taken)
	}
	return ends, whole
}

func (s *site) endInside(c maze.Cell) end {
	g := s.maze.Grid
	// A square fits a square cell better than it fits any other.
	share := 0.69
	if g.Plan().Tiling == maze.Square && s.look.Walls != Rounded {
		share = 0.88
	}
	centre := vectorOf(g.Centre(c))
	return end{inside: true, gap: centre, picture: around(centre, min(share*(elbowRoom(g, c)-s.wall/2), 0.75*s.picture))}
}

// arrowAt returns an end with the longest arrow that stays off the walls.
func (s *site) arrowAt(gap maze.Edge, leastWidth float64) end {
	e := end{gap: middleOf(s.maze.Grid, gap), out: outward(s.maze.Grid, gap)}
	e.lead, e.length = s.wall/2+0.2*s.picture, 0.62*s.picture
	e.width = min(max(maze.Pitch, leastWidth, 0.32*s.picture), 0.44*s.picture)
	e.length = min(e.length, 2*e.width)
	if math.Abs(e.out.y) < 0.45 {
		// An arrow at the side takes its length from the width of the maze.
		e.lead, e.length = s.wall/2+0.13*s.picture, min(e.length, 0.45*s.picture)
	}
	// An arrow that is wider than its gap stands back from it, and only shrinks if that is no help.
	for range 4 {
		for _, back := range [...]float64{0, 0.1, 0.2, 0.3} {
			moved := e
			if moved.lead += back * s.picture; s.clears(moved) {
				return moved
			}
		}
		e.lead, e.length, e.width = 0.7*e.lead, 0.7*e.length, 0.75*e.width
	}
	return e
}

// clears reports whether an arrow, pointing either way, stays off the rim.
func (s *site) clears(e end) bool {
	if !e.arrow().grown(s.wall/2, s.wall/2).overlaps(s.grid) {
		return true
	}
	for _, part := range [...]struct{ along, width float64 }{{0, 0.4}, {0.38, 1}, {0.62, 1}, {1, 0.4}} {
		point := e.gap.plus(e.out.times(e.lead + part.along*e.length))
		for _, piece := range s.rimPieces() {
			if point.distanceToLine(piece[0], piece[1]) < (part.width*e.width+s.wall)/2 {
				return false
			}
		}
	}
	return true
}

// pictureBy returns the best clear place for an end's picture: large, near its arrow, and within the box.
func (s *site) pictureBy(e end) extent {
	// A picture stands upright, so it moves away from the maze across or down the page, never aslant.
	first, second := vector{0, math.Copysign(1, e.out.y)}, vector{math.Copysign(1, e.out.x), 0}
	if math.Abs(e.out.y) < 0.45 {
		// From a gap in the side, the way round the nearer corner leads to the room above or below the maze.
		first, second = second, vector{0, math.Copysign(1, e.gap.y-s.grid.centre().y)}
	}
	best, cost := s.pictureToward(e, first, math.Inf(1))
	const costOfTurning = 0.4
	if other, _ := s.pictureToward(e, second, cost-costOfTurning); other != (extent{}) {
		return other
	}
	return best
}

// pictureToward returns the best place in one direction from an end, with its cost, if any costs less than least.
func (s *site) pictureToward(e end, out vector, least float64) (best extent, cost float64) {
	// The side toward the middle of the maze comes first.
	aside, arrow := out.right(), e.arrow()
	room := s.box.union(arrow)
	foot := e.gap.plus(aside.times(arrow.centre().minus(e.gap).inner(aside)))
	if aside.inner(s.box.centre().minus(e.gap)) < 0 {
		aside = aside.times(-1)
	}
	for _, scale := range [...]float64{1, 0.8, 0.6, 0.4} {
		half, space := scale*s.picture/2, 0.12*scale*s.picture
		beside, level := math.Abs(arrow.size().inner(aside))/2+space+half, s.wall/2+space+half
		ahead := arrow.centre().minus(e.gap).inner(out) + math.Abs(arrow.size().inner(out))/2 + space + half
		for side, offset := range [...]vector{{level, beside}, {level, -beside}, {ahead, 0}, {ahead, half}, {ahead, -half}} {
			for _, push := range [...]float64{0, 0.1, 0.2, 0.35, 0.5, 0.75, 1, 1.5, 2, 3} {
				cost := 4*(1-scale) + 0.15*float64(side) + push
				if cost >= least {
					break
				}
				spot := around(foot.plus(out.times(offset.x+push*s.picture)).plus(aside.times(offset.y)), half)
				beyond := room.union(spot).size().minus(room.size())
				if cost += 2.6 * (beyond.x + beyond.y) / s.picture; cost < least && s.isFree(spot.grown(0.9*space, 0.9*space)) {
					best, least = spot, cost
				}
			}
		}
	}
	return best, least
}

// isFree reports whether a box is clear of the maze and of whatever stands beside it.
func (s *site) isFree(spot extent) bool {
	for _, taken := range s.taken {
		if taken.overlaps(spot) {
			return false
		}
	}
	return s.isClear(spot)
}

// isClear reports whether a box lies outside the maze and off its rim.
func (s *site) isClear(spot extent) bool {
	spot = spot.grown(s.wall/2, s.wall/2)
	if !spot.overlaps(s.grid) {
		return true
	}
	// A ray from a point outside crosses the rim an even number of times.
	centre, outside := spot.centre(), true
	for _, piece := range s.rimPieces() {
		a, b := piece[0], piece[1]
		if max(a.y, b.y) < spot.low.y || min(a.y, b.y) > spot.high.y {
			continue
		}
		if spot.touches(a, b) {
			return false
		}
		if (a.y > centre.y) != (b.y > centre.y) && centre.x < a.x+(centre.y-a.y)/(b.y-a.y)*(b.x-a.x) {
			outside = !outside
		}
	}
	return outside
}

func (s *site) rimPieces() [][2]vector {
	if g := s.maze.Grid; s.rim == nil {
		for _, e := range rimOf(g) {
			from, to := g.Wall(e)
			a, b := vectorOf(g.At(from)), vectorOf(g.At(to))
			if _, arc := g.Arc(e); arc {
				s.rim = append(s.rim, [2]vector{a, middleOf(g, e)})
				a = middleOf(g, e)
			}
			s.rim = append(s.rim, [2]vector{a, b})
		}
	}
	return s.rim
}

package figure

import (
	"math"
	"slices"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/maze"
)

// routeStyle is wider and paler than a wall, so that the two differ on any copier.
func (s *scene) routeStyle() drawing.Style {
	return canvas.Stroke(s.inks.route, min(0.52*s.corridor(), 1.3+0.1*s.corridor(), 4))
}

// drawRoute paints the answer, from outside the entrance to outside the exit.
func (s *scene) drawRoute() { s.drawRouteLine(s.routeLine()) }

// routeLine returns the answer from the entrance to the exit, or nil if there is none.
func (s *scene) routeLine() *drawing.Path {
	if len(s.Route) == 0 {
		return nil
	}
	return routePath(s.Maze.Grid, s.Route, s.Maze.Entrance, s.Maze.Exit)
}

func (s *scene) drawRouteLine(line *drawing.Path) {
	if line != nil {
		s.Shape(s.ShapeOf(line, s.routeStyle()))
		s.drawRouteTails()
	}
}

// drawRouteTails carries the answer out through the gaps, as far as the arrows.
func (s *scene) drawRouteTails() {
	style := s.routeStyle()
	for _, end := range s.ends {
		if !end.inside {
			reach := max(end.lead-float64(0.75*style.Width/s.Unit), 0)
			s.Line(style, s.onPage(end.gap), s.onPage(end.gap.plus(end.out.times(reach))))
		}
	}
}

// routePath returns a smooth line through the cells, in grid units. It runs
// from the middle of edge in to the middle of edge out, or from and to a
// cell's centre where those are NoEdge. It breaks off at stairs.
func routePath(g *maze.Grid, cells []maze.Cell, in, out maze.Edge) *drawing.Path {
	line := newSmoother(g)
	line.path.Verbs, line.path.Dots = make([]drawing.Verb, 0, len(cells)+2), make([]drawing.Dot, 0, 3*len(cells)/2+2)
	line.points = slices.Grow(line.points, len(cells)+2)
	door := func(e maze.Edge, centre vector) vector {
		if e == maze.NoEdge || g.IsStair(e) {
			return centre
		}
		return middleOf(g, e)
	}
	var from vector
	for i, c := range cells {
		centre, next := vectorOf(g.Centre(c)), out
		if i+1 < len(cells) {
			next = g.Between(c, cells[i+1])
		}
		if len(line.points) == 0 {
			from = door(in, centre)
			line.add(from, false)
		}
		to := door(next, centre)
		line.cross(centre, from, to)
		if i+1 == len(cells) || g.IsStair(next) {
			line.add(to, false)
			line.flush()
		} else if beyond := vectorOf(g.Centre(cells[i+1])); !line.round && isDetour(centre, to, beyond) {
			line.add(to, false)
		}
		in, from = next, to
	}
	return line.path
}

// isDetour reports whether a door lies well off the straight line between two centres.
func isDetour(centre, door, beyond vector) bool {
	const slack = maze.Pitch / 20
	along := beyond.minus(centre)
	aside := along.cross(door.minus(centre))
	return aside*aside > slack*slack*along.inner(along)
}

// A smoother turns waypoints into a path with rounded bends.
type smoother struct {
	path  *drawing.Path
	pivot vector
	round bool
	// circular bends nest evenly in a wide stroke, where parabolas, which are shorter to write, would bulge.
	circular bool
	points   []waypoint
}

// A waypoint is reached by a straight line, or by an arc about the pivot.
type waypoint struct {
	vector
	arc bool
}

func newSmoother(g *maze.Grid) *smoother {
	s := &smoother{path: new(drawing.Path)}
	s.pivot, s.round = pivotOf(g)
	return s
}

// cross adds the way over a cell between two doors: through its centre, or along its ring.
func (s *smoother) cross(centre, from, to vector) {
	if !s.round || centre.minus(s.pivot).length() < maze.Pitch/4 {
		s.add(centre, false)
		return
	}
	s.add(atRadiusOf(centre, from, s.pivot), false)
	s.add(atRadiusOf(centre, to, s.pivot), true)
}

// add appends a waypoint, or moves the last one if the line just goes on.
func (s *smoother) add(v vector, arc bool) {
	n := len(s.points)
	if n > 0 {
		// Steps this short come from rounding.
		if step := v.minus(s.points[n-1].vector); step.inner(step) < 25 {
			return
		}
	}
	if n > 1 && s.points[n-1].arc == arc && s.goesOn(s.points[n-2].vector, s.points[n-1].vector, v, arc) {
		s.points[n-1].vector = v
		return
	}
	s.points = append(s.points, waypoint{v, arc})
}

func (s *smoother) goesOn(a, b, c vector, arc bool) bool {
	if arc {
		a, b, c = a.minus(s.pivot), b.minus(s.pivot), c.minus(s.pivot)
		return a.cross(b)*b.cross(c) > 0 && a.cross(b)*a.cross(c) > 0 && a.inner(c) > 0
	}
	first, second := b.minus(a), c.minus(b)
	ahead := first.inner(second)
	return ahead > 0 && math.Abs(first.cross(second)) < ahead/100
}

// A leg is the line or arc between two waypoints.
type leg struct {
	from, to vector
	length   float64
	turn     float64 // radians clockwise about the pivot, or zero on a line
}

func (s *smoother) leg(i int) leg {
	l := leg{from: s.points[i-1].vector, to: s.points[i].vector}
	if !s.points[i].arc {
		l.length = l.to.minus(l.from).length()
		return l
	}
	a, b := l.from.minus(s.pivot), l.to.minus(s.pivot)
	l.turn = math.Atan2(a.cross(b), a.inner(b))
	l.length = math.Abs(l.turn) * a.length()
	return l
}

// along returns the point at a distance along a leg, and the unit direction there.
func (s *smoother) along(l leg, distance float64) (point, heading vector) {
	if l.turn == 0 {
		heading = l.to.minus(l.from).times(1 / max(l.length, 1))
		return l.from.plus(heading.times(distance)), heading
	}
	spoke := l.from.minus(s.pivot).turned(l.turn * distance / l.length)
	return s.pivot.plus(spoke), spoke.right().withLength(math.Copysign(1, l.turn))
}

// follow continues the path along a leg, as far as end.
func (s *smoother) follow(l leg, end vector) {
	last := vectorOf(maze.Point(s.path.Dots[len(s.path.Dots)-1]))
	switch step := end.minus(last); {
	case step.inner(step) < 4:
	case l.turn == 0 || step.inner(step) < 400:
		s.path.LineTo(end.dot())
	default:
		s.path.ArcTo(s.pivot.dot(), end.dot(), l.turn > 0)
	}
}

// flush adds the waypoints to the path as one subpath, and forgets them.
func (s *smoother) flush() {
	defer func() { s.points = s.points[:0] }()
	last := len(s.points) - 1
	if last < 1 {
		return
	}
	s.path.MoveTo(s.points[0].dot())
	before := s.leg(1)
	spare := before.length
	for i := 1; i < last; i++ {
		after := s.leg(i + 1)
		// A bend may use up a leg at either end of the line, and half of any other.
		ahead := after.length / 2
		if i+1 == last {
			ahead = after.length
		}
		cut := min(maze.Pitch/2, spare, ahead)
		entry, inward := s.along(before, before.length-cut)
		exit, onward := s.along(after, cut)
		s.follow(before, entry)
		if before.turn == 0 && after.turn == 0 && !s.circular {
			s.path.QuadTo(s.points[i].dot(), exit.dot())
		} else {
			cosHalf := math.Sqrt(max(1+inward.inner(onward), 0) / 2)
			handle := cut * 4 * cosHalf / (3 * (1 + cosHalf))
			s.path.CubicTo(entry.plus(inward.times(handle)).dot(), exit.minus(onward.times(handle)).dot(), exit.dot())
		}
		before, spare = after, after.length/2
	}
	s.follow(before, before.to)
}

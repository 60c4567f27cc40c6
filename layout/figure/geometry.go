package figure

import (
	"math"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/maze"
)

// A vector is a point or a direction in grid units, free of the grid's whole numbers.
type vector struct{ x, y float64 }

func vectorOf(p maze.Point) vector { return vector{float64(p.X), float64(p.Y)} }

func (v vector) plus(w vector) vector   { return vector{v.x + w.x, v.y + w.y} }
func (v vector) minus(w vector) vector  { return vector{v.x - w.x, v.y - w.y} }
func (v vector) times(k float64) vector { return vector{v.x * k, v.y * k} }
func (v vector) inner(w vector) float64 { return v.x*w.x + v.y*w.y }
func (v vector) length() float64        { return math.Sqrt(v.inner(v)) }

// cross is positive when w points clockwise of v on the page.
func (v vector) cross(w vector) float64 { return v.x*w.y - v.y*w.x }

// right returns v after a quarter turn clockwise.
func (v vector) right() vector { return vector{-v.y, v.x} }

// withLength returns v scaled to a length. The zero vector stays as it is.
func (v vector) withLength(length float64) vector {
	if v == (vector{}) {
		return v
	}
	return v.times(length / v.length())
}

// turned returns v turned clockwise.
func (v vector) turned(radians float64) vector {
	sin, cos := math.Sincos(radians)
	return v.times(cos).plus(v.right().times(sin))
}

func (v vector) dot() drawing.Dot {
	return drawing.Dot{X: int32(math.Floor(v.x + 0.5)), Y: int32(math.Floor(v.y + 0.5))}
}

// distanceToLine returns how far v is from the straight line between a and b.
func (v vector) distanceToLine(a, b vector) float64 {
	along := b.minus(a)
	share := min(max(v.minus(a).inner(along)/max(along.inner(along), 1), 0), 1)
	return v.minus(a.plus(along.times(share))).length()
}

// middleOf returns the middle of an edge's wall.
func middleOf(g *maze.Grid, e maze.Edge) vector {
	from, to := g.Wall(e)
	a := vectorOf(g.At(from))
	middle := a.plus(vectorOf(g.At(to))).times(0.5)
	if pivot, ok := g.Arc(e); ok {
		return atRadiusOf(a, middle, vectorOf(pivot))
	}
	return middle
}

// atRadiusOf moves v toward or away from the pivot until it is as far from it as model is.
func atRadiusOf(model, v, pivot vector) vector {
	return pivot.plus(v.minus(pivot).withLength(model.minus(pivot).length()))
}

// outward returns the unit direction that leaves the grid through an edge of its rim.
func outward(g *maze.Grid, e maze.Edge) vector {
	from, to := g.Wall(e)
	return vectorOf(g.At(from)).minus(vectorOf(g.At(to))).right().withLength(1)
}

// pivotOf returns the point that a round grid's rings go about.
func pivotOf(g *maze.Grid) (pivot vector, round bool) {
	for _, e := range g.Sides(0) {
		if point, ok := g.Arc(e); ok {
			return vectorOf(point), true
		}
	}
	return vector{}, false
}

// elbowRoom returns the distance from a cell's centre to its nearest side.
func elbowRoom(g *maze.Grid, c maze.Cell) float64 {
	centre, nearest := vectorOf(g.Centre(c)), math.Inf(1)
	for _, e := range g.Sides(c) {
		if g.IsStair(e) {
			continue
		}
		from, to := g.Wall(e)
		a := vectorOf(g.At(from))
		if pivot, ok := g.Arc(e); ok {
			nearest = min(nearest, math.Abs(a.minus(vectorOf(pivot)).length()-centre.minus(vectorOf(pivot)).length()))
		} else {
			nearest = min(nearest, centre.distanceToLine(a, vectorOf(g.At(to))))
		}
	}
	return nearest
}

// An extent is a box in grid units.
type extent struct{ low, high vector }

// extentOf returns the box around a grid's walls.
func extentOf(g *maze.Grid) extent {
	low, high := g.Bounds()
	box := extent{vectorOf(low), vectorOf(high)}
	pivot, round := pivotOf(g)
	if !round || g.Plan().Mask == nil {
		return box
	}
	// The bounds of a shape come from its corners, between which an arc may bulge further.
	for _, e := range rimOf(g) {
		if _, arc := g.Arc(e); !arc {
			continue
		}
		from, to := g.Wall(e)
		a, b := vectorOf(g.At(from)).minus(pivot), vectorOf(g.At(to)).minus(pivot)
		for _, axis := range [...]vector{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			if a.cross(axis)*axis.cross(b) > 0 && axis.inner(a.plus(b)) > 0 {
				box = box.union(around(pivot.plus(axis.times(a.length())), 0))
			}
		}
	}
	return box
}

func around(centre vector, reach float64) extent { return extent{centre, centre}.grown(reach, reach) }

func (e extent) size() vector   { return e.high.minus(e.low) }
func (e extent) centre() vector { return e.low.plus(e.high).times(0.5) }

func (e extent) grown(dx, dy float64) extent {
	return extent{e.low.minus(vector{dx, dy}), e.high.plus(vector{dx, dy})}
}

func (e extent) union(f extent) extent {
	return extent{vector{min(e.low.x, f.low.x), min(e.low.y, f.low.y)}, vector{max(e.high.x, f.high.x), max(e.high.y, f.high.y)}}
}

func (e extent) overlaps(f extent) bool {
	return e.low.x < f.high.x && f.low.x < e.high.x && e.low.y < f.high.y && f.low.y < e.high.y
}

// touches reports whether the straight line from a to b enters the box.
func (e extent) touches(a, b vector) bool {
	if !e.overlaps(extent{a, a}.union(extent{b, b})) {
		return false
	}
	along, half := b.minus(a), e.size().times(0.5)
	return math.Abs(along.cross(e.centre().minus(a))) < math.Abs(along.y)*half.x+math.Abs(along.x)*half.y
}

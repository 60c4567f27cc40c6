package figure

import (
	"math"
	"strconv"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/layout/canvas"
)

// The parts of the rings, as shares of their outer radius.
const (
	ringWidth     = 0.205
	ringWall      = 0.026
	ringGate      = 0.078 // the radius of the disc with a gate's number
	ringHeadroom  = 0.24  // above the rings, for the start
	ringNamesTurn = 180   // where the rings' names stand, in degrees clockwise from the top
)

// ringRoads are the rings as they lie on the page.
type ringRoads struct {
	*canvas.Canvas
	inks   inks
	centre drawing.Point
	radius drawing.Length
	gate   drawing.Length // as a share of the radius
}

// drawRingRoads paints three roads, each with gates in its inner wall, around the centre.
func drawRingRoads(c *canvas.Canvas, box drawing.Rect, p Puzzle) {
	radius := min(box.W/(2+ringWall), box.H/(2+ringWall+ringHeadroom))
	r := ringRoads{c, p.Look.inks(), box.Centre().Add(0, ringHeadroom*radius/2), radius, ringGate}
	if p.Look.Heavy {
		r.gate = ringWidth / 2
	}
	gates := []int{0}
	r.drawWall(1, gates)
	for ring, numbers := range p.Rings.Rings {
		inner := 1 - ringWidth*drawing.Length(ring+1)
		r.drawMiddleLine(inner + ringWidth/2)
		gates = spreadGates(len(numbers), gates)
		r.drawWall(inner, gates)
		r.drawName(inner, ring+1)
		for i, number := range numbers {
			r.drawGate(inner, gates[i], number)
		}
	}
	r.drawStart(p.Look.Start)
	sign := canvas.Square(r.centre, 0.4*radius)
	if p.Look.Finish != "" {
		var picture drawing.Rect
		picture, sign = sign.CutTop(0.2 * radius)
		picture.Y -= 0.025 * radius
		c.Pictogram(p.Look.Finish, picture, r.inks.finish)
	}
	// The sign only repeats the rule, so it may be left out of small rings.
	words, t := c.Label("rings_entry", "divisor", p.Rings.Divisor), canvas.Type{Size: 0.062 * radius, Bold: true, Align: canvas.Centre}
	if t.Size >= max(c.LeastType, leastLabel) && !c.Wrap(words, sign.Size(), t).Cut {
		c.Heading(words, sign, t)
	}
}

// spreadGates returns evenly spaced bearings that keep as far as they can
// from the gates of the wall outside and from the rings' names.
func spreadGates(count int, outside []int) (best []int) {
	apart := func(a, b int) int { return 180 - max((a-b+360)%360-180, 180-(a-b+360)%360) }
	widest := -1
	for first := 0; first < 360/count; first += 5 {
		var gates []int
		nearest := 180
		for bearing := first; bearing < 360; bearing += 360 / count {
			gates, nearest = append(gates, bearing), min(nearest, apart(bearing, ringNamesTurn)*2/3)
			for _, other := range outside {
				nearest = min(nearest, apart(bearing, other))
			}
		}
		if nearest > widest {
			best, widest = gates, nearest
		}
	}
	return best
}

// at returns the point at a share of the radius, on a bearing in degrees clockwise from the top.
func (r ringRoads) at(share drawing.Length, bearing float64) drawing.Point {
	sin, cos := math.Sincos(bearing * math.Pi / 180)
	return r.centre.Add(share*r.radius*drawing.Length(sin), -share*r.radius*drawing.Length(cos))
}

// drawWall paints a circle but for a gap at each of some rising bearings.
func (r ringRoads) drawWall(share drawing.Length, gaps []int) {
	opening := math.Asin(float64((r.gate+1.5*ringWall)/share)) * 180 / math.Pi
	var pen canvas.Pen
	for i, gap := range gaps {
		pen.MoveTo(r.at(share, float64(gap)+opening))
		pen.ArcTo(r.centre, r.at(share, float64(gaps[(i+1)%len(gaps)])-opening), true)
	}
	r.Path(&pen, canvas.Stroke(r.inks.wall, ringWall*r.radius))
}

// drawMiddleLine paints the dashes down the middle of a road, a whole number of them.
func (r ringRoads) drawMiddleLine(share drawing.Length) {
	dashes := drawing.Length(math.Round(float64(75 * share)))
	dash := math.Pi * share * r.radius / dashes
	r.Circle(r.centre, share*r.radius, drawing.Style{Stroke: r.inks.route, Width: dash / 5, Dash: dash, Gap: dash})
}

// drawName paints a ring's name on a plate in the wall that holds its gates.
func (r ringRoads) drawName(share drawing.Length, number int) {
	t := canvas.Type{Size: 0.056 * r.radius, Bold: true, Align: canvas.Centre, Colour: drawing.White}
	if t.Size < 0.7*max(r.LeastType, leastLabel) {
		return
	}
	name, widest := r.Label("rings_ring", "number", number), (0.39-2*r.gate)*r.radius
	if t.Size *= min(widest/r.Width(name, t), 1); t.Size < max(r.LeastType, leastLabel) {
		name, t.Size = strconv.Itoa(number), max(0.06*r.radius, r.LeastType)
	}
	centre, width := r.at(share-ringWall/2, ringNamesTurn), r.Width(name, t)
	plate := drawing.Rect{X: centre.X - width/2, Y: centre.Y, W: width}.Inset(-0.72 * t.Size)
	r.Box(plate, plate.H/2, canvas.Fill(r.inks.wall))
	r.Text(name, centre, t)
}

func (r ringRoads) drawGate(share drawing.Length, bearing, number int) {
	centre, radius := r.at(share, float64(bearing)), r.gate*r.radius
	r.Circle(centre, radius, drawing.Style{Fill: drawing.White, Stroke: r.inks.wall, Width: 0.007 * r.radius})
	r.Text(strconv.Itoa(number), centre, canvas.Type{Size: 1.25 * radius, Bold: true, Align: canvas.Centre})
}

// drawStart paints the player's first number, 1, with an arrow into the outer road.
func (r ringRoads) drawStart(picture string) {
	centre, radius := r.at(1+ringHeadroom-ringGate, 0), ringGate*r.radius
	r.Circle(centre, radius, canvas.Fill(r.inks.start))
	r.Text("1", centre, canvas.Type{Size: 1.25 * radius, Bold: true, Align: canvas.Centre, Colour: drawing.White})
	r.Arrow(centre.Add(0, 1.25*radius), r.at(1-0.6*ringGate, 0), radius, r.inks.start)
	r.Pictogram(picture, canvas.Square(centre.Add(-2.8*radius, 0.2*radius), 2.4*radius), r.inks.start)
}

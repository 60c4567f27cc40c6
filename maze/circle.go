package maze

import "cmp"

// circleGrid has as many rings as the plan has columns, about a round cell 0.
// Cells are numbered ring by ring from the middle, clockwise from the top.
func circleGrid(plan Plan) (*Grid, error) {
	counts := ringCounts(plan.Columns)
	rings, outermost := len(counts), int64(counts[len(counts)-1])
	radius := int32(rings+1) * Pitch
	pivot := Point{radius, radius}
	// Everything is turned back by half an outer cell, so that one such cell is at the very top.
	place := func(distance int32, step, steps int) Point {
		return pivot.toward(distance, int64(step)*(2*outermost/int64(steps))-1, 2*outermost)
	}

	// Circle k is the inner wall of ring k, and has a corner for each cell of that ring.
	counts = append(counts, counts[rings-1])
	var corners []Point
	var cornerRing []int32
	first := make([]int, len(counts))
	for k, count := range counts {
		first[k] = len(corners)
		for i := range count {
			corners, cornerRing = append(corners, place(int32(k+1)*Pitch, i, count)), append(cornerRing, int32(k))
		}
	}
	corner := func(k, i int) Corner { return Corner(first[k] + i%counts[k]) }

	b := newBuilder(corners, first[rings]+1, 5*first[rings])
	b.cornerRing, b.pivot = cornerRing, pivot
	var outline []Corner
	for i := range counts[0] {
		outline = append(outline, corner(0, i))
	}
	b.addCell(pivot, outline...)
	for k, count := range counts[:rings] {
		split := counts[k+1] / count
		for i := range count {
			outline = outline[:0]
			for j := range split + 1 {
				outline = append(outline, corner(k+1, i*split+j))
			}
			outline = append(outline, corner(k, i+1), corner(k, i))
			b.addCell(place(int32(k+1)*Pitch+Pitch/2, 2*i+1, 2*count), outline...)
		}
	}
	return b.finish(), nil
}

// includeBulge grows the bounds to hold an arc that reaches beyond its corners.
func (g *Grid) includeBulge(e edge) {
	if g.cornerRing == nil || g.cornerRing[e.from] != g.cornerRing[e.to] {
		return
	}
	from, to, radius := g.corners[e.from], g.corners[e.to], (g.cornerRing[e.from]+1)*Pitch
	toward := func(sum, middle int32) int32 { return middle + radius*int32(cmp.Compare(sum, 2*middle)) }
	if (from.X < g.pivot.X) != (to.X < g.pivot.X) {
		g.include(Point{g.pivot.X, toward(from.Y+to.Y, g.pivot.Y)})
	}
	if (from.Y < g.pivot.Y) != (to.Y < g.pivot.Y) {
		g.include(Point{toward(from.X+to.X, g.pivot.X), g.pivot.Y})
	}
}

// ringCounts returns the number of cells in each ring. It doubles as soon as
// the openings allow, which keeps every cell near one size.
func ringCounts(rings int) []int {
	const firstCount, leastArcPercent, turnPercent = 6, 83, 628
	counts := make([]int, rings)
	count := firstCount
	for k := range counts {
		if turnPercent*(k+1) >= 2*count*leastArcPercent {
			count *= 2
		}
		counts[k] = count
	}
	return counts
}

func circleCells(rings, _ int) int64 {
	cells := int64(1)
	for _, count := range ringCounts(min(max(rings, 0), MaxSide)) {
		cells += int64(count)
	}
	return cells
}

func ringsWithin(width, height int) (columns, rows int) {
	rings := min(width, height)/(2*Pitch) - 1
	return rings, rings
}

// sineOne is 1 in the fixed point that sine returns.
const sineOne = 1 << 30

// toward returns the point at a distance from p, part/whole of a turn clockwise from straight up.
func (p Point) toward(distance int32, part, whole int64) Point {
	scale := func(fraction int64) int32 { return int32((int64(distance)*fraction + sineOne/2) >> 30) }
	return Point{p.X + scale(sine(part, whole)), p.Y - scale(sine(4*part+whole, 4*whole))}
}

// sine returns the sine of part/whole of a turn. It sums the Taylor series in
// integers because math.Sin differs from one processor to another.
func sine(part, whole int64) int64 {
	const halfPi = 1686629713 // times sineOne
	quarters := (part%whole + whole) % whole * 4
	quadrant, into := quarters/whole, quarters%whole
	if quadrant%2 == 1 {
		into = whole - into
	}
	x := halfPi * into / whole
	sum := int64(0)
	for n, term := int64(1), x; term != 0; n += 2 {
		sum += term
		term = -(term * x / sineOne) * x / sineOne / ((n + 1) * (n + 2))
	}
	if quadrant >= 2 {
		return -sum
	}
	return sum
}

package maze

import "math"

// StraightAt is the heading of a step that points exactly at its goal.
const StraightAt = 256

// Heading says how squarely a step from p points at a goal. It is the cosine
// of the angle between them, from -StraightAt to StraightAt, and 0 if either
// is at p itself.
func (p Point) Heading(step, goal Point) int {
	dot := int64(step.X-p.X)*int64(goal.X-p.X) + int64(step.Y-p.Y)*int64(goal.Y-p.Y)
	lengths := p.distance(step) * p.distance(goal)
	if lengths == 0 {
		return 0
	}
	return int(min(max(dot*StraightAt/lengths, -StraightAt), StraightAt))
}

// distance rounds down. IEEE 754 fixes every bit of a square root, so it is the same on all machines.
func (p Point) distance(q Point) int64 { return int64(math.Sqrt(float64(p.SquaredDistance(q)))) }

package maze

import "math/rand/v2"

// Scatter returns fresh Sites for a plan of this tiling, or nil if the tiling
// is regular. Codes depend on its every step.
func (t Tiling) Scatter(columns, rows int, random *rand.Rand) []int32 {
	if t != Organic {
		return nil
	}
	s := scatterer{web: plainWeb(columns, rows), random: random}
	s.at = s.places()
	const sweeps = 5
	for sweep := range sweeps {
		for y := range rows + 1 {
			for x := range columns + 1 {
				if sweep < 2 {
					s.trySplit(x, y)
				}
				s.tryNudge(x, y)
			}
		}
	}
	return s.sites
}

// A scatterer makes random changes to a web, and undoes each one that cramps a cell.
type scatterer struct {
	web
	at     []Point
	random *rand.Rand
}

func (s scatterer) between(least, most int32) int32 { return least + s.random.Int32N(most-least+1) }

func (s scatterer) trySplit(x, y int) {
	joint := s.joint(x, y)
	if x%s.columns == 0 || y%s.rows == 0 || s.split(joint) != unsplit {
		return
	}
	const reach = 34 // dx+dy, so that the new side is just wide enough when it is diagonal
	was := s.offset(Corner(2 * joint))
	split, dx := s.between(falling, rising), s.between(reach/2-7, reach/2+7)
	dy := reach - dx
	if split == rising {
		dy = -dy
	}
	s.try(x, y, [numbersPerJoint]int32{split, was[0] - dx, was[1] - dy, was[0] + dx, was[1] + dy})
}

// tryNudge moves a joint, and then moves its corners a little on their own.
func (s scatterer) tryNudge(x, y int) {
	const stride, wobble = 14, 5
	next := [numbersPerJoint]int32(s.sites[s.joint(x, y)*numbersPerJoint:])
	shift := [2]int32{s.between(-stride, stride), s.between(-stride, stride)}
	for i := range 2 * (1 + min(next[0], 1)) {
		next[1+i] += shift[i%2] + s.between(-wobble, wobble)
	}
	s.try(x, y, next)
}

func (s scatterer) try(x, y int, next [numbersPerJoint]int32) {
	if !s.allows(x, y, next[1:3]) || !s.allows(x, y, next[3:]) {
		return
	}
	was := s.swap(s.joint(x, y), next)
	var list [8]Corner
	for row := max(y-1, 0); row <= min(y, s.rows-1); row++ {
		for column := max(x-1, 0); column <= min(x, s.columns-1); column++ {
			if _, roomy := centreOf(s.outline(list[:0], column, row), s.at); !roomy {
				s.swap(s.joint(x, y), was)
				return
			}
		}
	}
}

// swap gives a joint new numbers and returns its old ones.
func (s scatterer) swap(joint int, next [numbersPerJoint]int32) [numbersPerJoint]int32 {
	numbers := (*[numbersPerJoint]int32)(s.sites[joint*numbersPerJoint:])
	was := *numbers
	*numbers = next
	for i := range 2 {
		s.at[2*joint+i].X += (next[1+2*i] - was[1+2*i]) * organicGrain
		s.at[2*joint+i].Y += (next[2+2*i] - was[2+2*i]) * organicGrain
	}
	return was
}

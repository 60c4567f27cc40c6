package generators

import (
	"math/rand/v2"
	"strconv"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// The limits of counting, either side of zero.
const (
	MaxFrom = 1_000_000
	MaxStep = 1_000_000
)

// A count is the series of a counting maze. Its labels stay between least and
// most, so that no wrong branch stands out by running on into larger numbers.
type count struct{ step, least, most int }

func generateCounting(spec Spec, random *rand.Rand) (*maze.Maze, error) {
	from, step := spec.Lesson.From.Int(), spec.Lesson.Step.Int()
	size := max(step, -step)
	switch {
	case max(from, -from) > MaxFrom:
		return nil, fault.In("from", "counting cannot start from %d; give a number from %d to %d", from, -MaxFrom, MaxFrom)
	case size == 0 || size > MaxStep:
		return nil, fault.In("step", "counting cannot go in steps of %d; give 1 to %d, or a negative step to count back", step, MaxStep)
	}
	l, err := planLesson(spec, syllabus{labels: func(least, wanted int) int { return max(least, wanted) }}, random)
	if err != nil {
		return nil, err
	}
	last := from + step*(len(l.route)-1)
	// Ten numbers leave enough different slips for the widest fork.
	c := count{step, min(from, last), max(from, last) + max(10-len(l.route), 0)*size}
	l.labelSeries(c, numberTerm(from), random)
	l.Series = maze.Series{First: strconv.Itoa(from), Last: strconv.Itoa(last), Step: step}
	return l.Maze, nil
}

func numberTerm(n int) term { return term{strconv.Itoa(n), n} }

func (c count) after(t term) term {
	next := t.place + c.step
	if next < c.least || next > c.most {
		next -= (c.most - c.least) / (2 * c.step) * c.step * max(min(c.step, 1), -1)
	}
	return numberTerm(next)
}

func (c count) slips(right term, random *rand.Rand) []term {
	n := right.place
	// A number skipped, a step the wrong way, and one too many or too few.
	likely := []int{n + c.step, n - 2*c.step, n + 1, n - 1}
	if c.step%10 == 0 {
		likely = []int{n + c.step, n - 2*c.step, n - c.step + c.step/10, n - c.step/2}
	}
	if n > 10 {
		likely = append(likely, swapDigits(n), n+10, n-10)
	}
	numbers := shuffled(likely, random)
	for far := 2; far <= 8; far++ {
		numbers = append(numbers, n+far, n-far)
	}
	var slips []term
	for _, number := range numbers {
		if c.least <= number && number <= c.most {
			slips = append(slips, numberTerm(number))
		}
	}
	return slips
}

// swapDigits exchanges a number's tens and ones, as in 21 for 12.
func swapDigits(n int) int {
	if n < 10 || n%10 == 0 {
		return n
	}
	return n - n%100 + n%10*10 + n/10%10
}

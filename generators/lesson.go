package generators

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// LessonOptions are the numbers that shape the kinds that teach.
type LessonOptions struct {
	// Length is how many cells the route should have, or zero for a good share of the grid.
	Length int

	// From and Step start and drive the counting. For the alphabet, From is 0
	// for A and a negative Step goes backwards.
	From, Step Signed
	// Lower is 1 for the alphabet in small letters.
	Lower int

	// Operations is the set of signs that sums may have.
	Operations Operations
	// Least and Most bound the largest number of a sum.
	Least, Most int
	// Tables has bit n-1 set for the n times table. Zero means those from 2 to 12.
	Tables int
	// Times, unless zero, is how far the tables go, whatever Least and Most say.
	Times int
}

func (o *LessonOptions) fields() []*int {
	return []*int{&o.Length, (*int)(&o.From), (*int)(&o.Step), &o.Lower, (*int)(&o.Operations), &o.Least, &o.Most, &o.Tables, &o.Times}
}

// A Signed is a whole number folded so that a code can hold it: 1 to 4 stand
// for 0, -1, 1 and -2. The zero value is a number that was not given.
type Signed int

// SignedOf folds a number.
func SignedOf(n int) Signed { return Signed(max(2*n+1, -2*n)) }

// Int unfolds the number, which is 0 if it was not given.
func (s Signed) Int() int { return int(s / 2 * (s%2*2 - 1)) }

// A syllabus is what a lesson asks of its maze.
type syllabus struct {
	// labels returns how many labels the route should carry, given how many
	// it must carry at least and about how many are wanted.
	labels func(least, wanted int) int
	// exact is set when no other number of labels will do.
	exact bool
	// sums is set when forks need room around them for a sum and its answers.
	sums bool
}

// A lessonMaze is a maze that is ready for its labels.
type lessonMaze struct {
	*maze.Maze
	// route holds the cells that the lesson runs along. The start is left out
	// where the grid allows no route of just the right length.
	route []maze.Cell
	// parent holds the cell before each cell, on the way from the start.
	parent []maze.Cell
}

// planLesson winds a route to suit the lesson and grows wrong turnings from it.
func planLesson(spec Spec, s syllabus, random *rand.Rand) (*lessonMaze, error) {
	const attempts = 20
	roomy := false
	for attempt := range attempts {
		m, w, err := newWinding(spec, random)
		if err != nil {
			return nil, err
		}
		cells := m.Grid.Cells()
		wanted := min(cmp.Or(spec.Lesson.Length, cells*2/5), cells/2)
		labels := s.labels(directLength(m)-1, wanted)
		w.wind(labels, w.hemmedIn)
		if len(w.route) < labels {
			w.wind(labels+1, w.hemmedIn)
		}
		route := w.route
		if len(route) == labels+1 && (s.exact || spec.Lesson.Length > 0) {
			route = route[1:]
		}
		// Another run of words may fit with no blank start.
		if blank := len(route) < len(w.route); blank && s.exact && attempt < attempts/5 {
			continue
		}
		if len(w.route) == cells || len(w.route) < 3 || s.exact && len(route) != labels {
			continue
		}
		roomy = true
		// Only a shape that leaves no other way to some cells has passages beyond its finish.
		if parent := growDecoys(m, w.route, s.sums, random); parent != nil && (m.Degree(m.Finish) == 1 || attempt >= attempts/2) {
			return &lessonMaze{m, route, parent}, nil
		}
	}
	if roomy {
		return nil, ErrUnlucky
	}
	return nil, fault.In("size", "a %s grid of %dx%d has no room for this lesson and its wrong turnings; choose a larger size or a higher level",
		spec.Tiling, spec.Columns, spec.Rows)
}

// directLength returns how many cells the route would have if there were no walls.
func directLength(m *maze.Maze) int {
	field := *m
	field.Passages = slices.Repeat(maze.Bits{0xff}, len(m.Passages))
	return len(field.Solve())
}

// waysOn appends to list the cells that a cell leads to, away from the start.
func (l *lessonMaze) waysOn(list []maze.Cell, c maze.Cell) []maze.Cell {
	for _, next := range l.Ways(c) {
		if next != l.parent[c] {
			list = append(list, next)
		}
	}
	return list
}

// rightWays returns the cell after each cell of the route, and Outside for every other cell.
func (l *lessonMaze) rightWays() []maze.Cell {
	right := slices.Repeat([]maze.Cell{maze.Outside}, l.Grid.Cells())
	for c := l.Finish; c != l.Start; c = l.parent[c] {
		right[l.parent[c]] = c
	}
	return right
}

// setLabels stores labels in the order of their cells, which says nothing of the route.
func (l *lessonMaze) setLabels(labels []maze.Label) {
	slices.SortFunc(labels, func(a, b maze.Label) int { return cmp.Compare(a.Cell, b.Cell) })
	l.Labels = labels
}

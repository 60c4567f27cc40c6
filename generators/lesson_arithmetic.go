package generators

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// Operations is a set of the four operations.
type Operations int

// The operations.
const (
	Add Operations = 1 << iota
	Subtract
	Multiply
	Divide
)

// The limits of sums.
const (
	MaxRange = 100_000
	MaxTable = 25
)

// TablesOf returns a set of times tables in the form that LessonOptions holds.
func TablesOf(tables ...int) (set int) {
	for _, table := range tables {
		set |= 1 << (table - 1)
	}
	return set
}

// A sum is two numbers, the sign between them and its answer.
type sum struct {
	operation    Operations
	a, b, answer int
}

func generateArithmetic(spec Spec, random *rand.Rand) (*maze.Maze, error) {
	if spec.Tiling == maze.Triangle {
		return nil, fault.In("grid", "a triangle grid leaves too little room between forks for their sums; choose another grid, such as hex")
	}
	operations, err := spec.Lesson.operations()
	if err != nil {
		return nil, err
	}
	l, err := planLesson(spec, syllabus{sums: true, labels: func(least, wanted int) int { return max(least, wanted) }}, random)
	if err != nil {
		return nil, err
	}
	// The route's sums are drawn first, so that they are all different if any can be.
	forks, rightWays := slices.Clone(l.route), l.rightWays()
	for c := range maze.Cell(l.Grid.Cells()) {
		if rightWays[c] == maze.Outside {
			forks = append(forks, c)
		}
	}
	var labels []maze.Label
	var ways []maze.Cell
	var posed []sum
	for _, c := range forks {
		if ways = shuffled(l.waysOn(ways[:0], c), random); len(ways) < 2 || c == l.Finish {
			continue
		}
		s := spec.Lesson.freshSum(operations[len(posed)%len(operations)], posed, random)
		if posed = append(posed, s); len(posed)%len(operations) == 0 {
			shuffled(operations, random)
		}
		if i := slices.Index(ways, rightWays[c]); i > 0 {
			ways[0], ways[i] = ways[i], ways[0]
		}
		labels = append(labels, maze.Label{Cell: c, Text: s.String(), Sum: true})
		for i, answer := range spec.Lesson.answers(s, random)[:len(ways)] {
			labels = append(labels, maze.Label{Cell: ways[i], Text: strconv.Itoa(answer)})
		}
	}
	l.setLabels(labels)
	return l.Maze, nil
}

// operations lists the chosen operations, once it is sure that each has a sum.
func (o LessonOptions) operations() ([]Operations, error) {
	var chosen []Operations
	for operation := Add; operation <= Divide; operation <<= 1 {
		if o.Operations&operation != 0 {
			chosen = append(chosen, operation)
		}
	}
	switch {
	case len(chosen) == 0:
		return nil, fault.In("operations", "the sums have no operation; give any of + - x ÷")
	case o.Tables >= 1<<MaxTable || o.Times > MaxTable:
		return nil, fault.In("tables", "the times tables go up to %d; choose from those", MaxTable)
	case o.Least > o.Most || o.Most > MaxRange || o.Operations&(Add|Subtract) != 0 && o.Most < 2:
		return nil, fault.In("range", "no sums can be made in the range %d-%d; give one such as 1-20, that ends between 2 and %d", o.Least, o.Most, MaxRange)
	case o.Operations&(Multiply|Divide) != 0 && len(o.tables()) == 0:
		return nil, fault.In("range", "the times tables have no product in the range %d-%d; widen the range or choose other tables", o.Least, o.Most)
	}
	return chosen, nil
}

// A timesTable is the part of one table that sums may use.
type timesTable struct{ of, first, last int }

func (o LessonOptions) tables() []timesTable {
	const usual = 12
	var tables []timesTable
	for n := 1; n <= MaxTable; n++ {
		table := timesTable{n, 1, o.Times}
		if o.Times == 0 {
			table.first, table.last = max((o.Least+n-1)/n, 1), o.Most/n
			if o.Tables != 0 {
				table.last = min(table.last, usual)
			}
		}
		if chosen := o.Tables&TablesOf(n) != 0 || o.Tables == 0 && 2 <= n && n <= usual; chosen && table.first <= table.last {
			tables = append(tables, table)
		}
	}
	return tables
}

// freshSum draws a sum, and tries for one that is neither posed yet nor a matter of 1.
func (o LessonOptions) freshSum(operation Operations, posed []sum, random *rand.Rand) sum {
	const attempts = 12
	for attempt := 0; ; attempt++ {
		s := o.drawSum(operation, random)
		dull := attempt == 0 && min(s.a, s.b, s.answer) == 1
		if !dull && !slices.Contains(posed, s) || attempt == attempts {
			return s
		}
	}
}

func (o LessonOptions) drawSum(operation Operations, random *rand.Rand) sum {
	between := func(least, most int) int { return least + random.IntN(most-least+1) }
	if operation == Add || operation == Subtract {
		// The parts are in the range too, where it is wide enough to give a choice of them.
		least := 1
		if 3*o.Least <= o.Most {
			least = max(o.Least, 1)
		}
		// The larger of two draws favours the top of the range, where most of the sums are.
		smallest := max(2*least, o.Least)
		whole := max(between(smallest, o.Most), between(smallest, o.Most))
		part := between(least, whole-least)
		if operation == Add {
			return sum{Add, part, whole - part, whole}
		}
		return sum{Subtract, whole, part, whole - part}
	}
	tables := o.tables()
	table := tables[random.IntN(len(tables))]
	times := between(table.first, table.last)
	if operation == Multiply {
		return sum{Multiply, times, table.of, times * table.of}
	}
	return sum{Divide, times * table.of, table.of, times}
}

func (s sum) String() string {
	signs := map[Operations]string{Add: "+", Subtract: "-", Multiply: "×", Divide: "÷"}
	return fmt.Sprintf("%d %s %d", s.a, signs[s.operation], s.b)
}

// answers returns the right answer and then different wrong ones, the typical
// slips first. Those outside the range come last, since their size gives them away.
func (o LessonOptions) answers(s sum, random *rand.Rand) []int {
	const widestFork = 12
	slips := shuffled(s.slips(), random)
	for far := 1; far < widestFork; far++ {
		slips = append(slips, s.answer+far, s.answer-far)
	}
	byTables := o.Times != 0 && s.operation >= Multiply
	answers := []int{s.answer}
	for _, strict := range [...]bool{true, false} {
		for _, slip := range slips {
			if inRange := slip > 0 && (byTables || slip <= o.Most); slip >= 0 && inRange == strict && !slices.Contains(answers, slip) {
				answers = append(answers, slip)
			}
		}
	}
	return answers
}

// slips returns the wrong answers that pupils typically give.
func (s sum) slips() (slips []int) {
	n := s.answer
	switch s.operation {
	case Add: // miscounted, or taken away instead
		slips = []int{n + 1, n - 1}
		if n <= 20 {
			slips = append(slips, max(s.a-s.b, s.b-s.a))
		} else { // a carry lost or made up
			slips = append(slips, n-10, n+10)
		}
	case Subtract: // miscounted, or added instead
		slips = []int{n + 1, n - 1}
		if s.a <= 20 {
			slips = append(slips, s.a+s.b)
		} else { // a ten not borrowed, or the smaller digit taken from the larger
			slips = append(slips, n+10, n-10, n+2*max(s.b%10-s.a%10, 0))
		}
	case Multiply: // a neighbour in either table, or added instead
		slips = []int{n + s.a, n - s.a, n + s.b, n - s.b}
		if n <= 30 {
			slips = append(slips, s.a+s.b)
		}
	case Divide: // a neighbour in the table, or the divisor itself
		slips = []int{n + 1, n - 1, s.b}
	}
	return slips
}

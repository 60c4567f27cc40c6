package plan

import (
	"cmp"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

// lessonLengths is how many numbers or letters a level's route has.
var lessonLengths = byLevel[int]{1: 10, 20, 20, 25, 30, 36, 45, 52, 60, 70}

// countingSteps holds each level's steps, mostVariants at most.
var countingSteps = byLevel[[]int]{
	1: {1}, 2: {1}, 3: {2, -1}, 4: {2, 5, 10}, 5: {3, 4, -2, -10}, 6: {6, 25, -3, -5},
	7: {7, 8, 9, -4}, 8: {11, 12, -6, -8}, 9: {13, 15, -7, -9}, 10: {-7, -13, -17, -19},
}

const mostVariants = 4

// The levels at which lessons take a new turn.
const (
	plainLesson       = 2  // what a size with no level gets
	countsOffTable    = 8  // starts that are no multiple of the step
	countsThroughZero = 10 // counting back into negative numbers
	smallLettersFrom  = 4
	wholeAlphabetFrom = 3
	alphabetWrapsFrom = 7
)

// tuneLesson fills in the mathematics or the letters that the user left to the level.
func tuneLesson(spec *generators.Spec, level int) {
	tunePlanned(spec)
	level = cmp.Or(level, plainLesson)
	length := lessonLengths[level]
	if spec.Columns != 0 {
		length = int(min(Request{Spec: *spec}.Cells(), generators.MaxPlannedCells)) * 2 / 5
		// The route between a square grid's corners is odd or even as the shortest is.
		length += (spec.Columns + spec.Rows + length + 1) & 1
	}
	switch {
	case spec.Kind == maze.Arithmetic:
		tuneSums(&spec.Lesson, level)
	case spec.Lesson.Length != 0: // it is tuned already
	case spec.Kind == maze.Counting:
		tuneCounting(spec, level, length)
	case spec.Input != nil && spec.Input.Words != nil:
		spec.Lesson.Length = lengthOfWords(spec.Input.Words, length)
	default:
		tuneAlphabet(spec, level, length)
	}
}

func tuneCounting(spec *generators.Spec, level, length int) {
	const shortestCountdown = 6
	o, step := &spec.Lesson, variant(spec, countingSteps[level])
	if o.Step != 0 {
		step = o.Step.Int()
	} else if o.From != 0 {
		step = max(step, -step) // a start alone means counting on
	}
	size, from := max(step, -step, 1), o.From.Int()
	if o.From == 0 {
		// The count is the first multiples of its step, in either direction.
		if from = size; step < 0 && level < countsThroughZero {
			from *= length
		} else if step < 0 {
			from *= length / 2
		}
		if level >= countsOffTable && size > 1 {
			from += 1 + int(spec.Seed/mostVariants%uint64(size-1))
		}
		from = min(from, generators.MaxFrom)
	} else if toZero := from/size + 1; step < 0 && level < countsThroughZero && toZero >= shortestCountdown && toZero <= length*5/4 {
		length = toZero
	}
	o.From, o.Step, o.Length = generators.SignedOf(from), generators.SignedOf(step), length
}

// lengthOfWords stretches a level's length a little for the whole list, and as far as it must for the longest word.
func lengthOfWords(words []string, length int) int {
	total, longest := 0, 0
	for _, word := range words {
		letters := len(generators.Letters(word))
		total, longest = total+letters, max(longest, letters)
	}
	switch {
	case total == 0 || total > length*3/2:
		return max(length, longest)
	case total > length:
		return total
	}
	// A short list is spelt a whole number of times.
	return (length + total/3) / total * total
}

func tuneAlphabet(spec *generators.Spec, level, length int) {
	const last = generators.AlphabetLength - 1
	o, backwards := &spec.Lesson, level == 5 || level == 6 || level >= 9
	if level >= smallLettersFrom && level%2 == 0 {
		o.Lower = 1
	}
	if backwards {
		o.From, o.Step = generators.SignedOf(last), generators.SignedOf(-1)
	}
	switch {
	case level >= alphabetWrapsFrom:
		o.From = generators.SignedOf(int(spec.Seed % uint64(last)))
	case level >= wholeAlphabetFrom && spec.Columns == 0:
		length = generators.AlphabetLength
	default:
		length = min(length, generators.AlphabetLength)
	}
	o.Length = length
}

// levelSums holds each level's sums.
var levelSums = func() byLevel[generators.LessonOptions] {
	const (
		add, addSubtract = generators.Add, generators.Add | generators.Subtract
		all              = addSubtract | generators.Multiply | generators.Divide
	)
	tables := generators.TablesOf
	return byLevel[generators.LessonOptions]{
		1:  {Operations: add, Most: 5, Tables: tables(2), Times: 5},
		2:  {Operations: add, Most: 10, Tables: tables(2, 10), Times: 5},
		3:  {Operations: addSubtract, Most: 10, Tables: tables(2, 5, 10), Times: 10},
		4:  {Operations: addSubtract, Most: 20, Tables: tables(2, 5, 10), Times: 10},
		5:  {Operations: addSubtract | generators.Multiply, Most: 50, Tables: tables(2, 5, 10), Times: 10},
		6:  {Operations: all, Most: 100, Tables: tables(2, 3, 4, 5, 10), Times: 10},
		7:  {Operations: all, Most: 100, Times: 12},
		8:  {Operations: all, Most: 200, Tables: tables(6, 7, 8, 9, 11, 12), Times: 12},
		9:  {Operations: all, Most: 500, Tables: tables(6, 7, 8, 9, 12, 15), Times: 15},
		10: {Operations: all, Most: 999, Tables: tables(12, 13, 14, 15, 16, 17, 18, 19), Times: 20},
	}
}()

// tuneSums makes sure that whatever the user gave is used, and takes the rest from the level.
func tuneSums(o *generators.LessonOptions, level int) {
	const (
		byTables = generators.Multiply | generators.Divide
		byRange  = generators.Add | generators.Subtract
	)
	usual := levelSums[level]
	if o.Operations == 0 && o.Tables != 0 {
		o.Operations = usual.Operations&byTables | generators.Multiply
	}
	o.Operations = cmp.Or(o.Operations, usual.Operations)
	if o.Most != 0 {
		return // a range bounds the products too
	}
	if o.Operations&byRange != 0 {
		o.Most = usual.Most
	}
	if o.Operations&byTables != 0 && o.Times == 0 {
		o.Times = usual.Times
		if o.Tables != 0 {
			o.Times = min(max(usual.Times, 10), 12) // as far as tables are learnt
		}
		o.Tables = cmp.Or(o.Tables, usual.Tables)
	}
}

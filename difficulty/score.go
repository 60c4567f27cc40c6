package difficulty

import (
	"fmt"
	"math"
	"math/bits"
	"strconv"
)

// A Score is a maze's difficulty in tenths of a point, from 0 to MaxScore.
type Score int

// MaxScore is 100 points.
const MaxScore Score = 1000

// MaxLevel is the hardest level. The easiest is 1.
const MaxLevel = 10

const (
	bandWidth     = MaxScore / MaxLevel
	maxCorrection = 2 * bandWidth
	// A road's cell is about two corridor widths long, and a wrong turning is a whole loop to drive.
	roadCellLength       = 2
	deadEndsPerWrongTurn = 4
)

// Score returns the base score, moved three quarters of the way to the score
// of the expected walk, and by two levels at most.
func (f Facts) Score() Score {
	base := f.base()
	if f.WrongTurnings > 0 {
		return min(base, MaxScore)
	}
	correction := (onScale(log2(f.walk())) - base) * 3 / 4
	return min(base+min(max(correction, -maxCorrection), maxCorrection), MaxScore)
}

// base scores length^0.9 x (dead ends + 1)^0.36 steps, so it never falls as either rises.
func (f Facts) base() Score {
	length, traps := f.SolutionLength, f.DeadEnds+f.Loops
	if f.WrongTurnings > 0 {
		length, traps = roadCellLength*length, deadEndsPerWrongTurn*f.WrongTurnings
	}
	return onScale((90*log2(length) + 36*log2(traps+1)) / 100)
}

// walk is the steps that a solver can expect to take: the route, a little for
// each turn, and every lured cell in and out again.
func (f Facts) walk() int { return f.SolutionLength + f.Turns/4 + 2*f.LuredCells }

// levelSteps holds the steps at which each level begins, and at which the score reaches 100.
var levelSteps = [MaxLevel + 1]int{7, 17, 32, 63, 115, 180, 330, 750, 1250, 2000, 4000}

// onScale turns the logarithm of some steps into a score, evenly within each
// level. It runs on past MaxScore, so that a correction cannot pull a huge maze down.
func onScale(steps int) Score {
	level := 1
	for level < MaxLevel && steps >= log2(levelSteps[level]) {
		level++
	}
	from, to := log2(levelSteps[level-1]), log2(levelSteps[level])
	return max(Score(level-1)*bandWidth+Score(steps-from)*bandWidth/Score(to-from), 0)
}

// log2 returns the binary logarithm in 4096ths, and 0 for anything below 1.
func log2(n int) int {
	const fractionBits, one = 12, 1 << 30
	n = max(n, 1)
	log := bits.Len(uint(n)) - 1
	// Each squaring of the mantissa shifts one more bit of the logarithm out of it.
	mantissa := uint64(n) * one >> log
	for range fractionBits {
		mantissa = mantissa * mantissa / one
		bit := mantissa / (2 * one)
		log, mantissa = 2*log+int(bit), mantissa>>bit
	}
	return log
}

// Level returns the level, from 1 to MaxLevel, whose band holds the score.
func (s Score) Level() int { return min(max(int(s/bandWidth), 0)+1, MaxLevel) }

// Band returns the lowest and highest scores of a level.
func Band(level int) (lowest, highest Score) {
	lowest = Score(level-1) * bandWidth
	if level == MaxLevel {
		return lowest, MaxScore
	}
	return lowest, lowest + bandWidth - 1
}

// String returns the score in points, such as "17.5".
func (s Score) String() string { return strconv.FormatFloat(float64(s)/10, 'f', 1, 64) }

// MarshalJSON writes the score as a number of points.
func (s Score) MarshalJSON() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalJSON reads a number of points from 0 to 100.
func (s *Score) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	points, err := strconv.ParseFloat(string(text), 64)
	if err != nil || points < 0 || points*10 > float64(MaxScore) {
		return fmt.Errorf("the score %.20s is not a number from 0 to 100", text)
	}
	*s = Score(math.Round(points * 10))
	return nil
}

package plan

import "github.com/mazebook/mazebook/drawing"

// The range of levels.
const (
	Lowest  = 1
	Highest = 10
)

// A byLevel table has one entry for each level. Entry 0 is unused.
type byLevel[T any] [Highest + 1]T

// A starting point for one maze on A4 or Letter.
var (
	levelColumns   = byLevel[int]{1: 4, 6, 8, 11, 14, 18, 21, 28, 36, 46}
	levelCorridors = byLevel[drawing.Length]{1: 20, 16, 13, 10, 8, 6, 5, 4, 3, 2.5}
	levelAges      = byLevel[int]{1: 3, 4, 5, 6, 7, 8, 10, 12, 18, 18}
)

// LevelNames name the levels in pairs, from 1 and 2 upward.
func LevelNames() []string { return []string{"starter", "easy", "medium", "hard", "expert"} }

// LevelName returns the name of a level's pair.
func LevelName(level int) string { return LevelNames()[(level-1)/2] }

// LevelCorridor returns the width that a level's corridors have on a whole page.
func LevelCorridor(level int) drawing.Length { return levelCorridors[level] }

// Age returns the age in years from which a level suits.
func Age(level int) int { return levelAges[level] }

// LevelForAge returns the level that suits an age in years.
func LevelForAge(years int) int {
	level := Lowest
	for level < Highest && levelAges[level+1] <= years && levelAges[level+1] > levelAges[level] {
		level++
	}
	return level
}

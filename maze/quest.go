package maze

import (
	"cmp"
	"errors"
	"slices"
)

// MaxKeys is the most keys that a maze can hold, the boat included.
const MaxKeys = 8

// Boat names the key that opens every crossing of the river.
const Boat = "boat"

// QuestMarks are what a quest adds to a maze.
type QuestMarks struct {
	Keys  []Key  `json:"keys,omitempty"`
	Doors []Door `json:"doors,omitempty"`
	River *River `json:"river,omitempty"`
}

// Numerals names the keys, other than the boat.
func Numerals() []string { return []string{"I", "II", "III", "IV", "V", "VI", "VII"} }

// A River runs from the left side of a square grid to the right. Of the cells
// that it covers, the grid keeps only those where the boat crosses.
type River struct {
	// Course holds the y of the river's middle on every line between columns, both rims included.
	Course []int32 `json:"course"`
	// Width is measured down the page.
	Width int32 `json:"width"`
}

// Shore is the least distance from the water to the middle of a cell on land.
const Shore = Pitch * 9 / 20

// Side tells where the middle of a cell lies: -1 north of the river, 0 in it, and 1 south of it.
func (r *River) Side(centre Point) int {
	column := centre.X / Pitch
	below := centre.Y - (r.Course[column]+r.Course[column+1])/2
	if max(below, -below) < r.Width/2+Shore {
		return 0
	}
	return cmp.Compare(below, 0)
}

func (r *River) fits(plan Plan) bool {
	return plan.Tiling == Square && plan.Floors <= 1 && len(r.Course) == plan.Columns+1 && r.Width > 0 &&
		slices.Min(r.Course) > r.Width/2 && slices.Max(r.Course) < int32(plan.Rows)*Pitch-r.Width/2
}

// A Key is picked up by entering its cell, and is never used up.
type Key struct {
	Cell Cell   `json:"cell"`
	Name string `json:"key"`
}

// A Door lets only the holder of its key along a passage.
type Door struct {
	Edge Edge   `json:"edge"`
	Key  string `json:"key"`
}

// A Keyring is a set of keys: bit i stands for Keys[i].
type Keyring uint8

// KeysAt returns the keys that lie in a cell.
func (q QuestMarks) KeysAt(c Cell) (found Keyring) {
	for i, key := range q.Keys {
		if key.Cell == c {
			found |= 1 << i
		}
	}
	return found
}

// Locked reports whether a door on an edge stays shut to the holder of some keys.
func (q QuestMarks) Locked(e Edge, held Keyring) bool {
	for _, door := range q.Doors {
		if door.Edge == e {
			i := slices.IndexFunc(q.Keys, func(key Key) bool { return key.Name == door.Key })
			return i < 0 || held&(1<<i) == 0
		}
	}
	return false
}

func (q QuestMarks) check(g *Grid) error {
	if len(q.Keys) > MaxKeys ||
		slices.ContainsFunc(q.Keys, func(key Key) bool { return !g.holds(key.Cell) }) ||
		slices.ContainsFunc(q.Doors, func(door Door) bool { return door.Edge < 0 || int(door.Edge) >= g.Edges() }) {
		return errors.New("a key or door is not in the maze")
	}
	unknown := func(name string) bool { return name != Boat && !slices.Contains(Numerals(), name) }
	if slices.ContainsFunc(q.Keys, func(key Key) bool { return unknown(key.Name) }) ||
		slices.ContainsFunc(q.Doors, func(door Door) bool { return unknown(door.Key) || g.OnRim(door.Edge) || g.IsStair(door.Edge) }) {
		return errors.New("a key has an unknown name, or a door is not between two cells")
	}
	if q.River != nil && !q.River.fits(g.plan) {
		return errors.New("the river does not fit the maze")
	}
	return nil
}

package maze

import (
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
	return nil
}

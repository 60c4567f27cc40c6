package generators_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

func questSpec(columns, rows, keys int) generators.Spec {
	return generators.Spec{
		Kind: maze.Quest, Tiling: maze.Square, Columns: columns, Rows: rows, Algorithm: generators.Backtracker, Ends: generators.Corners,
		Quest: generators.QuestOptions{Keys: keys},
	}
}

// An adventurer knows a quest only as passages, keys and doors.
type adventurer struct {
	*maze.Maze
	next  [][]maze.Cell
	doors map[[2]maze.Cell]string
}

func newAdventurer(m *maze.Maze) adventurer {
	a := adventurer{m, passageLists(m), map[[2]maze.Cell]string{}}
	for _, door := range m.Doors {
		here, there := m.Grid.Joins(door.Edge)
		a.doors[[2]maze.Cell{here, there}], a.doors[[2]maze.Cell{there, here}] = door.Key, door.Key
	}
	return a
}

// explore picks up every key within reach but one, until no more doors open, and returns the cells reached.
func (a adventurer) explore(without string) map[maze.Cell]int {
	held := map[string]bool{"": true}
	for {
		before := len(held)
		reached := stepsFrom(a.next, a.Start, func(from, to maze.Cell) bool { return held[a.doors[[2]maze.Cell{from, to}]] })
		for _, key := range a.Keys {
			if _, ok := reached[key.Cell]; ok && key.Name != without {
				held[key.Name] = true
			}
		}
		if len(held) == before {
			return reached
		}
	}
}

func (a adventurer) checkKeys(keys int) error {
	if len(a.explore("")) != len(a.next) || spareLinks(a.next) != 0 {
		return errors.New("the maze is not one tree that its keys open")
	}
	for _, name := range append([]string{"I", "II", "III", "IV", "V", "VI", "VII"}[:keys:keys], "boat") {
		i := slices.IndexFunc(a.Keys, func(key maze.Key) bool { return key.Name == name })
		if i < 0 || len(a.Keys) != keys+1 {
			return fmt.Errorf("the keys are %v", a.Keys)
		}
		reached := a.explore(name)
		if _, ok := reached[a.Finish]; ok {
			return fmt.Errorf("%s is not needed", name)
		}
		if _, ok := reached[a.Keys[i].Cell]; !ok {
			return fmt.Errorf("%s lies behind its own door", name)
		}
		for c := range reached {
			if name == "boat" && a.River.Side(a.Grid.Centre(c)) >= 0 {
				return errors.New("the river can be entered without the boat")
			}
		}
	}
	return nil
}

func (a adventurer) checkRoute() error {
	route, held, passes := a.Solve(), map[string]bool{"": true}, map[[2]maze.Cell]int{}
	stops := []int{0}
	for i := 1; i < len(route); i++ {
		from, to := route[i-1], route[i]
		passage := [2]maze.Cell{min(from, to), max(from, to)}
		if passes[passage]++; !slices.Contains(a.next[from], to) || !held[a.doors[passage]] || passes[passage] > 3 {
			return fmt.Errorf("the step from %d to %d is barred, or the fourth along its passage", from, to)
		}
		if k := slices.IndexFunc(a.Keys, func(key maze.Key) bool { return key.Cell == to }); k >= 0 {
			held[a.Keys[k].Name], stops = true, append(stops, i)
		}
	}
	stops = append(stops, len(route)-1)
	for i := 1; i < len(stops); i++ {
		steps := stepsFrom(a.next, route[stops[i-1]], nil)
		if steps[route[stops[i]]] != stops[i]-stops[i-1] {
			return fmt.Errorf("leg %d is not a shortest one", i)
		}
		if i+1 < len(stops) && stops[i+1]-stops[i-1] < steps[route[stops[i+1]]]+6 {
			return fmt.Errorf("fetching key %d of the route costs fewer than six steps", i)
		}
	}
	return nil
}

func checkQuest(m *maze.Maze, keys int) error {
	a := newAdventurer(m)
	if m.River.Side(m.Grid.Centre(m.Finish)) <= 0 {
		return errors.New("the treasure is not over the river")
	}
	if err := a.checkKeys(keys); err != nil {
		return err
	}
	return a.checkRoute()
}

func TestQuestsKeepTheirRules(t *testing.T) {
	for spec, seeds := range map[generators.Spec]int{
		questSpec(5, 7, 1): 100, questSpec(8, 10, 2): 100, questSpec(13, 16, 3): 100, questSpec(20, 19, 7): 30, questSpec(32, 40, 6): 10,
	} {
		eachSeed(t, spec, seeds, func(m *maze.Maze) error { return checkQuest(m, spec.Quest.Keys) })
	}
}

func TestQuestsTakeOtherSettings(t *testing.T) {
	spec := questSpec(12, 14, 2)
	spec.Ends = generators.Random
	for _, spec.Algorithm = range generators.Algorithms() {
		if spec.Algorithm != generators.Devious {
			eachSeed(t, spec, 10, func(m *maze.Maze) error { return checkQuest(m, spec.Quest.Keys) })
		}
	}
}

func TestQuestsRefuseWhatTheyCannotDo(t *testing.T) {
	refuses(t, questSpec(10, 12, 2), map[string]func(*generators.Spec){
		"keys":      func(s *generators.Spec) { s.Quest.Keys = 7 },
		"size":      func(s *generators.Spec) { s.Columns, s.Rows = 1, 1 },
		"grid":      func(s *generators.Spec) { s.Tiling = maze.Hex },
		"algorithm": func(s *generators.Spec) { s.Algorithm = generators.Devious },
		"loops":     func(s *generators.Spec) { s.Loops = 10 },
		"ends":      func(s *generators.Spec) { s.Ends = generators.Centre },
	})
}

func TestDamagedQuestsAreNotRestored(t *testing.T) {
	for name, damage := range map[string]func(*maze.Record){
		"a short river":       func(r *maze.Record) { r.River.Course = r.River.Course[1:] },
		"a river off the map": func(r *maze.Record) { r.River.Course[2] = -1 },
		"an unknown key":      func(r *maze.Record) { r.Keys[0].Name = "X" },
		"a door in the rim":   func(r *maze.Record) { r.Doors[0].Edge = r.Entrance },
	} {
		m, err := generators.Generate(questSpec(10, 12, 2))
		if err != nil {
			t.Fatal(err)
		}
		record := m.Record()
		damage(&record)
		if _, err := record.Restore(); err == nil {
			t.Errorf("a quest with %s was restored", name)
		}
	}
}

func BenchmarkQuest(b *testing.B) { benchmarkSeeds(b, questSpec(36, 44, 6)) }

package rings_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/mazebook/mazebook/rings"
)

func Example() {
	p := rings.Puzzle{Rings: [3][]int{{2, 3}, {3, 4}, {1, 5, 7}}, Divisor: 5, Limit: 28}
	fmt.Printf("%v %+v level %d\n", p.Probability(), p.Tally(), p.Level())
	fmt.Printf("%+v\n", p.Changes()[0])
	fmt.Println(p.LeastCentres())
	// Output:
	// 1/3 {Centre:4 Odd:2 Even:6} level 3
	// {From:4 To:1 Tally:{Centre:4 Odd:4 Even:4}}
	// 2
}

func TestCheckRefusesPuzzlesWithNoAnswer(t *testing.T) {
	for stored, sound := range map[string]bool{
		`{"rings": [[2,3],[3,4],[1,5,7]], "divisor": 5, "limit": 28}`: true,
		`{}`: false,
		`{"rings": [[2,3],[3,4],[1,5,7]], "divisor": 0, "limit": 28}`:         false,
		`{"rings": [[2,3],[3,4],[1,5,7]], "divisor": 5, "limit": 30}`:         false,
		`{"rings": [[2,3],[3,-4],[1,5,7]], "divisor": 5, "limit": 28}`:        false,
		`{"rings": [[2,3],[3,4],[1,3,7]], "divisor": 5, "limit": 28}`:         false, // never the centre
		`{"rings": [[2,3],[3,4],[5,10]], "divisor": 5, "limit": 28}`:          false, // always the centre
		`{"rings": [[2,4],[3,4],[1,5,7]], "divisor": 5, "limit": 28}`:         false, // never odd
		`{"rings": [[1,2,3,7],[1,3,4,7],[1,5,7]], "divisor": 5, "limit": 28}`: false, // too many routes
	} {
		var p rings.Puzzle
		if err := json.Unmarshal([]byte(stored), &p); err != nil {
			t.Fatal(err)
		}
		if err := p.Check(); (err == nil) != sound {
			t.Errorf("%s: %v", stored, err)
		}
	}
}

func TestLevelRisesWithGatesAndDivisor(t *testing.T) {
	for _, c := range []struct{ routes, largest, divisor, level int }{
		{8, 9, 5, 3}, {8, 9, 6, 3}, {12, 9, 6, 4}, {18, 12, 5, 5}, {24, 9, 7, 5}, {36, 20, 5, 10}, {36, 20, 12, 10},
	} {
		if level := rings.LevelOf(c.routes, c.largest, c.divisor); level != c.level {
			t.Errorf("%+v came out as level %d", c, level)
		}
	}
}

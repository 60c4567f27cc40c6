package book_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/mazebook/mazebook/book"
)

var (
	zoe      = book.Pupil{Name: "Zoë Hart", Level: "2"}
	lukasz   = book.Pupil{Name: "Łukasz Wrona", Level: "medium"}
	an       = book.Pupil{Name: "Nguyễn An"}
	otherZoe = book.Pupil{Name: "Zoë Hart", Level: "5"}
)

func class(t *testing.T, recipe string, pupils ...book.Pupil) *book.Book {
	t.Helper()
	return buildWith(t, recipe, book.Options{Pupils: pupils})
}

func packet(b *book.Book, number int) []*book.Puzzle {
	return slices.DeleteFunc(slices.Clone(b.Puzzles), func(p *book.Puzzle) bool { return p.Packet != number })
}

func TestPupilsGetTheirOwnLevels(t *testing.T) {
	b := class(t, "", zoe, lukasz, an)
	var levels []int
	for _, p := range b.Puzzles {
		levels = append(levels, p.Level)
	}
	if want := []int{2, 2, 2, 2, 5, 5, 6, 6, 3, 3, 3, 3}; !slices.Equal(levels, want) {
		t.Errorf("levels %v, want %v", levels, want)
	}
}

func TestAPupilsMazesOweNothingToTheRestOfTheClass(t *testing.T) {
	before, after := class(t, "", zoe, lukasz, an, otherZoe), class(t, "", otherZoe, book.Pupil{Name: "Mia"}, an, zoe)
	for was, is := range map[int]int{1: 4, 3: 3, 4: 1} {
		if !slices.Equal(codes(packet(before, was)), codes(packet(after, is))) {
			t.Errorf("packet %d changed on becoming packet %d", was, is)
		}
	}
	if twins := class(t, "", an, an); slices.Equal(codes(packet(twins, 1)), codes(packet(twins, 2))) {
		t.Error("namesakes got the same mazes")
	}
}

func TestOnlyReprintsEveryNamesake(t *testing.T) {
	whole := class(t, "", zoe, lukasz, otherZoe)
	want := append(codes(packet(whole, 1)), codes(packet(whole, 3))...)
	if got := codes(class(t, "only = 'ZOË  hart'", zoe, lukasz, otherZoe).Puzzles); !slices.Equal(got, want) {
		t.Errorf("build gives %v, want %v", got, want)
	}
	var changes book.Recipe
	changes.Only = zoe.Name
	again, err := book.Rebuild(t.Context(), whole.Archive(), changes, book.Options{})
	if err != nil || !slices.Equal(codes(again.Puzzles), want) {
		t.Errorf("rebuild gives other mazes: %v", err)
	}
	changes.Only = "Zoe Hart"
	_, err = book.Rebuild(t.Context(), whole.Archive(), changes, book.Options{})
	wantRefusal(t, err, `did you mean "Zoë Hart"?`)
}

func TestOnlyTheTeachersFileCarriesTheArchive(t *testing.T) {
	for _, recipe := range []string{"", "template = 'workbook'; count = 3"} {
		b := class(t, recipe, zoe, lukasz)
		if len(b.Documents) != 2 || b.Documents[1].Role != book.Answers {
			t.Fatalf("%q gives %d documents", recipe, len(b.Documents))
		}
		pupils := pdfOf(t, b.Documents[0])
		_, err := book.OpenArchive(pupils)
		wantRefusal(t, err, "archive")
		again, err := book.Rebuild(t.Context(), open(t, pdfOf(t, b.Documents[1])), book.Recipe{}, book.Options{})
		if err != nil || !bytes.Equal(pdfOf(t, again.Documents[0]), pupils) {
			t.Errorf("%q: the teacher's file does not give the packets back: %v", recipe, err)
		}
	}
}

func TestNameMazeComesFirst(t *testing.T) {
	for _, p := range class(t, "name-maze = true", zoe, lukasz, book.Pupil{Name: "Maximiliane Roth", Level: "1"}).Puzzles {
		if shaped := p.Maze.Grid.Plan().Mask != nil; shaped != (p.Number == 1) {
			t.Errorf("%s's maze %d: shaped is %t", p.Pupil, p.Number, shaped)
		}
	}
}

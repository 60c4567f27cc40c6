package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mazebook/mazebook/internal/fault"
)

// columns say where a table keeps its names and levels.
type columns struct {
	header int // index of the header row, or -1
	// parts are joined into the name, given name first. Each lists columns of which the first filled one counts.
	parts        [][]int
	surnameFirst bool
	level        int // or -1
	standing     int // or -1
	// width is the header's number of cells where an unquoted comma could shift a row, and otherwise 0.
	width       int
	description string
}

// A survey finds the columns of one table.
type survey struct {
	columns
	titles row   // the header row, or an empty one
	body   []row // the rows that may be pupils
}

func findColumns(t table, options Options) (columns, error) {
	s := survey{header: locateHeader(t.rows, options), level: -1}
	if s.header >= 0 {
		s.titles = t.rows[s.header]
	}
	s.standing = slices.IndexFunc(s.titles.cells, func(title string) bool { return classify(title).role == standing })
	if t.commas && options.NameColumn == "" {
		s.width = len(s.titles.cells)
	}
	if err := checkOneTable(t.rows, s.header); err != nil {
		return columns{}, err
	}
	for _, r := range t.rows[s.header+1:] {
		if !isTitle(r) && !isSystemRow(r.first()) {
			s.body = append(s.body, r)
		}
	}
	var err error
	switch {
	case options.NameColumn != "":
		err = s.chosenNames(options.NameColumn)
	case len(s.body) == 0:
		s.parts = [][]int{{0}}
	case s.header >= 0:
		err = s.namesByHeader()
	default:
		err = s.namesByContent()
	}
	if err == nil {
		err = s.findLevel(options.LevelColumn)
	}
	if err != nil {
		return columns{}, err
	}
	s.describe()
	return s.columns, nil
}

// holds reports whether any cell of a column passes the test.
func holds(rows []row, column int, test func(string) bool) bool {
	return slices.ContainsFunc(rows, func(r row) bool { return test(r.cell(column)) })
}

// find returns the column with the given header, or -1.
func (r row) find(header string) int {
	wanted := key(header)
	return slices.IndexFunc(r.cells, func(cell string) bool { return wanted != "" && key(cell) == wanted })
}

func (s *survey) columnCount() int {
	count := len(s.titles.cells)
	for _, r := range s.body {
		count = max(count, len(r.cells))
	}
	return count
}

// lookUp turns a header or a column number into a column.
func (s *survey) lookUp(setting, word string) (int, error) {
	if column := s.titles.find(word); column >= 0 {
		return column, nil
	}
	if number, err := strconv.Atoi(strings.TrimSpace(word)); err == nil && number >= 1 && number <= s.columnCount() {
		return number - 1, nil
	}
	remedy := fmt.Sprintf("give a header or a number from 1 to %d", s.columnCount())
	if s.header >= 0 {
		remedy = fault.Suggest(word, s.titles.filled())
	}
	return 0, fault.In(setting, "the class list has no column %q for --%s; %s", word, setting, remedy)
}

func (s *survey) chosenNames(choice string) error {
	chosen := []string{choice}
	if s.titles.find(choice) < 0 {
		chosen = strings.Split(choice, ",")
	}
	for _, word := range chosen {
		column, err := s.lookUp("name-column", word)
		if err != nil {
			return err
		}
		s.parts = append(s.parts, []int{column})
	}
	return nil
}

// withRole returns the columns of a role whose cells pass the test, best first, and whether the best two tie.
func (s *survey) withRole(wanted role, test func(string) bool) (found []int, tied bool) {
	rank := func(column int) int { return classify(s.titles.cell(column)).rank }
	for column := range s.titles.cells {
		if classify(s.titles.cell(column)).role == wanted && holds(s.body, column, test) {
			found = append(found, column)
		}
	}
	slices.SortStableFunc(found, func(a, b int) int { return cmp.Compare(rank(a), rank(b)) })
	return found, len(found) > 1 && rank(found[0]) == rank(found[1])
}

// nameLayouts are the ways in which columns make up a name, best first.
var nameLayouts = [][]role{
	{givenName, familyName, secondFamilyName},
	{givenName, familyName},
	{fullName},
	{surnameFirst},
	{givenName, plainName},
	{plainName, familyName, secondFamilyName},
	{plainName, familyName},
	{plainName},
	{pupilWord, familyName},
	{givenName, pupilWord},
	{pupilWord},
	{givenName},
	{familyName},
}

func (s *survey) namesByHeader() error {
	for _, layout := range nameLayouts {
		var parts [][]int
		var ties []int
		for _, role := range layout {
			test := hasLetter
			if role == pupilWord && len(layout) > 1 {
				test = isName
			}
			found, tied := s.withRole(role, test)
			if len(found) == 0 {
				break
			}
			if tied {
				ties = found
			}
			// A blank preferred name falls back on the legal one, but a pupil's name never on someone else's.
			if role != givenName && role != familyName {
				found = found[:1]
			}
			parts = append(parts, found)
		}
		if len(parts) < len(layout) {
			continue
		}
		if ties != nil {
			return s.unclear("several columns have a name's header", ties)
		}
		s.parts, s.surnameFirst = parts, layout[0] == surnameFirst
		return nil
	}
	return s.unclear(fmt.Sprintf("no header in row %d is a known one with names below it", s.titles.number), s.wordyColumns(isName))
}

func (s *survey) namesByContent() error {
	found := s.wordyColumns(func(cell string) bool { return isName(unlisted(cell)) })
	if len(found) == 0 {
		found = s.wordyColumns(func(cell string) bool { return hasLetter(cell) && !isLevel(cell) })
	}
	switch len(found) {
	case 0:
		return fault.In("roster", "the class list has no names; write one name on each line")
	case 1:
		s.parts = [][]int{found}
		return nil
	}
	if len(s.body) == 1 && len(found) > 2 {
		return fault.In("roster", "the class list is one line of %d cells; write one name on each line, or choose a column with --name-column", len(found))
	}
	return s.unclear("it has no known header and several columns of words", found)
}

func (s *survey) wordyColumns(test func(string) bool) []int {
	var found []int
	for column := range s.columnCount() {
		if holds(s.body, column, test) {
			found = append(found, column)
		}
	}
	return found
}

func (s *survey) unclear(cause string, candidates []int) error {
	const mostListed = 8
	var choices []string
	for _, column := range candidates[:min(len(candidates), mostListed)] {
		example := s.titles.cell(column)
		for i := 0; example == "" && i < len(s.body); i++ {
			example = s.body[i].cell(column)
		}
		choices = append(choices, fmt.Sprintf("%d (%s)", column+1, quote(example)))
	}
	among := ""
	if len(choices) > 0 {
		among = " " + strings.Join(choices, " or ")
	}
	return fault.In("name-column", "the name column of the class list is unclear: %s; choose it by header or number with --name-column%s, "+
		"or join two, given name first, as in --name-column 2,1", cause, among)
}

func (s *survey) findLevel(choice string) (err error) {
	switch {
	case strings.EqualFold(choice, "none"):
	case choice != "":
		s.level, err = s.lookUp("level-column", choice)
	case s.header >= 0 && len(s.titles.cells) > 1:
		found, tied := s.withRole(level, func(cell string) bool { return cell != "" })
		if len(found) == 0 {
			found, tied = s.withRole(levelOrYear, isLevel)
		}
		if tied {
			return fault.In("level-column", "columns %d and %d of the class list could both be the level; choose one with --level-column", found[0]+1, found[1]+1)
		}
		if len(found) > 0 {
			s.level = found[0]
		}
	default:
		// Without a header, only a last column straight after the name is taken for levels.
		next := slices.Max(slices.Concat(s.parts...)) + 1
		filled := s.wordyColumns(func(cell string) bool { return cell != "" })
		if holds(s.body, next, isLevel) && slices.Max(filled) == next {
			s.level = next
		}
	}
	return err
}

func (s *survey) describe() {
	name := func(column int) string {
		if title := s.titles.cell(column); title != "" {
			return quote(title)
		}
		return fmt.Sprintf("column %d", column+1)
	}
	var parts []string
	for _, part := range s.parts {
		parts = append(parts, name(part[0]))
	}
	s.description = "names from " + strings.Join(parts, " and ")
	if s.header < 0 && s.columnCount() <= 1 {
		s.description = "one name a line"
	}
	if s.level >= 0 {
		s.description += ", levels from " + name(s.level)
	} else {
		s.description += ", no levels"
	}
}

package roster

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mazebook/mazebook/internal/fault"
)

// headerSearch is how many rows from the top may hold the header.
const headerSearch = 40

// headerScore counts a row's known headers. It is zero unless one of them names the pupil.
func headerScore(r row) int {
	score, named := 0, false
	for column := range r.cells {
		role := classify(r.cell(column)).role
		if role != unknown {
			score++
		}
		named = named || role >= fullName
	}
	// "Child, Julia" and "Student, Test" are names that were split at their comma.
	splitName := score == 1 && len(r.cells) == 2 && strings.HasPrefix(r.cells[1], " ") &&
		(slices.Contains([]string{"child", "kind"}, key(r.cells[0])) || key(r.cells[1]) == "test")
	if !named || splitName {
		return 0
	}
	return score
}

// findHeader returns the index of the row that is most like a header, or -1.
func findHeader(rows []row) (index, score int) {
	index = -1
	for i, r := range rows[:min(len(rows), headerSearch)] {
		// A title such as "Students" gives way to a wider header that is known no better.
		if s := headerScore(r); s > score || s == score && s > 0 && len(rows[index].filled()) == 1 && len(r.filled()) > 1 {
			index, score = i, s
		}
	}
	return index, score
}

// locateHeader finds the header row by the user's word, by known headers, or by its unlikeness to the rows below.
func locateHeader(rows []row, options Options) int {
	top := rows[:min(len(rows), headerSearch)]
	first, _, _ := strings.Cut(options.NameColumn, ",")
	for _, wanted := range []string{options.NameColumn, first, options.LevelColumn} {
		if _, err := strconv.Atoi(strings.TrimSpace(wanted)); err != nil && wanted != "" && wanted != "none" {
			if i := slices.IndexFunc(top, func(r row) bool { return r.find(wanted) >= 0 }); i >= 0 {
				return i
			}
		}
	}
	if header, _ := findHeader(rows); header >= 0 {
		return header
	}
	for i, r := range top {
		cells := r.filled()
		if len(cells) > 1 && isUnknownHeader(r, rows[i+1:]) || i == 0 && len(cells) == 1 && !isTitle(r) && classify(cells[0]).role != unknown {
			return i
		}
		if len(cells) > 1 {
			break
		}
	}
	return -1
}

// checkOneTable refuses a second header with other columns, under which names would be misread.
func checkOneTable(rows []row, header int) error {
	for i, r := range rows {
		// A row next to the header is part of it.
		if header < 0 || i >= header-1 && i <= header+1 || classify(r.first()).role == unknown {
			continue
		}
		cells := r.filled()
		if len(cells) > 1 && headerScore(r) == len(cells) && !slices.Equal(cells, rows[header].filled()) {
			return fault.In("roster", "rows %d and %d of the class list are different headers; put all pupils under one",
				min(r.number, rows[header].number), max(r.number, rows[header].number))
		}
	}
	return nil
}

// isUnknownHeader reports whether r has a usual header, or a word above a column of numbers.
func isUnknownHeader(r row, below []row) bool {
	for column := range r.cells {
		text := r.cell(column)
		if classify(text).role != unknown && !strings.HasPrefix(r.cells[column], " ") ||
			isName(text) && holds(below, column, func(cell string) bool { return cell != "" }) && !holds(below, column, isName) {
			return true
		}
	}
	return false
}

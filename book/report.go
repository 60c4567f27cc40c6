package book

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"

	"github.com/mazebook/mazebook/layout"
	"github.com/mazebook/mazebook/layout/canvas"
	"github.com/mazebook/mazebook/layout/report"
)

// addReport gives a book its page of charts and its CSV, if they were asked for.
func (p *press) addReport(b *Book, entries []layout.Entry) error {
	if !on(p.recipe.Report) {
		return nil
	}
	paper := "a4"
	if p.recipe.Paper == "letter" || p.recipe.Paper == "legal" || strings.HasSuffix(p.recipe.Paper, "in") {
		paper = "letter"
	}
	size, _ := parsePaper(paper) // both are known
	page, err := report.Draw(p.recipe.Get("title"), entries, b.Documents[0].Pages, size, canvas.Kit{Fonts: p.faces, Labels: p.style.Labels})
	b.Documents, b.ReportCSV = append(b.Documents, p.document(Report, documentOf(size, page), nil)), p.reportCSV(b.Puzzles)
	return err
}

func (p *press) reportCSV(puzzles []*Puzzle) []byte {
	rows := [][]string{strings.Fields("number code kind grid cells level score solution_length dead_ends page answer_page section pupil")}
	for _, puzzle := range puzzles {
		var grid, cells, score, length, deadEnds, answerPage string
		if puzzle.Maze != nil {
			grid, cells, score = string(puzzle.Maze.Grid.Plan().Tiling), strconv.Itoa(puzzle.Maze.Grid.Cells()), puzzle.score().String()
			length, deadEnds = strconv.Itoa(puzzle.SolutionLength), strconv.Itoa(puzzle.DeadEnds)
		}
		if puzzle.AnswerPage != 0 {
			answerPage = strconv.Itoa(puzzle.AnswerPage)
		}
		rows = append(rows, []string{
			strconv.Itoa(puzzle.Number), inert(puzzle.Code), string(puzzle.Kind), grid, cells, strconv.Itoa(puzzle.Level), score, length, deadEnds,
			strconv.Itoa(puzzle.Page), answerPage, inert(p.sections[puzzle.Section-1].Title), inert(puzzle.Pupil),
		})
	}
	var file bytes.Buffer
	_ = csv.NewWriter(&file).WriteAll(rows) // A buffer takes everything.
	if bytes.ContainsFunc(file.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return append([]byte("\ufeff"), file.Bytes()...) // Excel reads UTF-8 only after this mark.
	}
	return file.Bytes()
}

// inert keeps a spreadsheet from taking text for a formula. That holds after a
// semicolon or a tab too, where a spreadsheet in another region starts a new cell.
func inert(text string) string {
	var safe strings.Builder
	startsCell := true
	for _, r := range text {
		if startsCell && strings.ContainsRune("=+-@＝＋－＠", r) {
			safe.WriteByte('\'')
		}
		startsCell = strings.ContainsRune(";\t\r\n", r) || startsCell && (unicode.IsSpace(r) || r == '"')
		safe.WriteRune(r)
	}
	return safe.String()
}

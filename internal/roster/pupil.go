package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/mazebook/mazebook/internal/fault"
)

var (
	// systemRows are the keys of rows that gradebooks put among the pupils.
	systemRows = strings.Fields("pointspossible teststudent studenttest date duedate points maxpoints classaverage average " +
		"punkte moglichepunkte datum durchschnitt pointspossibles moyenne puntosposibles puntos fecha promedio 满分 平均分")
	formulaErrors = strings.Fields("#N/A #REF! #VALUE! #NAME? #NULL! #NV #BEZUG! #WERT!")
	totalWords    = strings.Fields("total totals subtotal count summe gesamt anzahl effectif 合计 总计 人数")
	titleWords    = strings.Fields("class classlist roster roll register grade year room period homeroom school teacher students pupils mr mrs ms miss " +
		"report export exported generated printed created updated " +
		"klasse klassenliste schulerliste namensliste schule schuljahr classe liste ecole eleves clase lista listado curso grupo escuela colegio alumnos")
	titleShape = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^#\s|^//|[:：]|\d+[-./]\d+[-./]\d+|^(page|seite|página) \d|^\d\d? ?[a-z]$|\b20\d\d[-/–]\d\d|` +
			`^(spring|summer|autumn|fall|winter)( term)? 20\d\d$|^(table|group|team|term|week|tisch|gruppe|groupe|mesa) \d\d?$|` +
			`\b(class|roster|register|(student|pupil|name|attendance)s? list)$|名单|名單|名册|年级|[\d一二三四五六七八九十)）]班`)
	})
)

// isTitle reports whether a row is a lone line of heading or footer, such as "Class 3B".
func isTitle(r row) bool {
	cells := r.filled()
	if len(cells) != 1 {
		return false
	}
	// "Room, Anna" and "Anna Room" are pupils, but "Room 12" and "Mrs Lee's class" are not.
	all := words(cells[0])
	opensAsTitle := len(all) > 0 && slices.Contains(titleWords, all[0]) && !strings.Contains(cells[0], ",")
	return opensAsTitle || anyOf(all, titleWords) && (len(all) > 2 || !isName(cells[0])) && unlisted(cells[0]) == cells[0] ||
		titleShape().MatchString(cells[0])
}

func isSystemRow(name string) bool {
	all := words(name)
	return slices.Contains(systemRows, strings.Join(all, "")) ||
		len(all) > 0 && slices.Contains(totalWords, all[0]) && (len(all) == 1 || !isName(name) || anyOf(all, pupilWords))
}

func isAdult(standing string) bool {
	all := words(standing)
	return (anyOf(all, adultWords) || anyOf(all, staffWords)) && !anyOf(all, pupilWords)
}

// notPupil returns why the row at an index is no pupil, or nothing if it is one.
func (c columns) notPupil(index int, r row) string {
	name := c.name(r)
	switch {
	case index < c.header:
		return quote(r.first()) + ", above the header"
	case !hasLetter(name) && !strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(unicode.So, r) }):
		return "no name"
	case isSystemRow(name) || slices.Contains(formulaErrors, name):
		return quote(name) + ", not a pupil"
	case isAdult(r.cell(c.standing)):
		return fmt.Sprintf("%s, whose role is %s", quote(name), quote(r.cell(c.standing)))
	case isTitle(r):
		return quote(name) + ", a title"
	case c.header >= 0 && !slices.ContainsFunc(c.nameCells(r), func(cell string) bool { return classify(cell).role < fullName }):
		return "the header again"
	}
	return ""
}

func (c columns) pupil(r row) (Pupil, error) {
	p := Pupil{Name: c.name(r)}
	afterName := slices.Max(slices.Concat(c.parts...)) + 1
	switch {
	case c.width > 0 && len(r.cells) > c.width && r.cell(len(r.cells)-1) != "" && isName(r.cell(afterName)):
		return p, fault.In("roster", "row %d of the class list has more cells than its header; put quotation marks around a name that has a comma", r.number)
	case utf8.RuneCountInString(p.Name) > maxNameLength:
		return p, fault.In("roster", "row %d of the class list has a name of more than %d characters, %s; write one name on each line", r.number, maxNameLength, quote(p.Name))
	case strings.ContainsFunc(p.Name, unicode.IsControl):
		return p, fault.In("encoding", "row %d of the class list has a control character in %s; retype the name, or check --encoding", r.number, quote(p.Name))
	case strings.Contains(p.Name, "@"):
		return p, fault.In("name-column", "row %d of the class list has an e-mail address in place of a name; correct it, or choose another column with --name-column", r.number)
	}
	var ok bool
	if p.Level, ok = parseLevel(r.cell(c.level)); !ok {
		return p, fault.In("level-column", "row %d of the class list gives %s the level %s; write 1 to 10, a range such as 2-4, or %s, or ignore the column with --level-column none",
			r.number, quote(p.Name), quote(r.cell(c.level)), strings.Join(levelNames, ", "))
	}
	return p, nil
}

// nameCells returns the parts of a row's name that are filled in.
func (c columns) nameCells(r row) []string {
	var cells []string
	for _, part := range c.parts {
		if at := slices.IndexFunc(part, func(column int) bool { return r.cell(column) != "" }); at >= 0 {
			cells = append(cells, r.cell(part[at]))
		}
	}
	return cells
}

func (c columns) name(r row) string {
	cells := c.nameCells(r)
	switch len(cells) {
	case 0:
		return ""
	case 1:
		return naturalOrder(unlisted(cells[0]), c.surnameFirst)
	}
	// Beside a column of given names, "Name" may hold the family name or the whole name.
	given, family := cells[0], strings.Join(cells[1:], " ")
	if whole := naturalOrder(family, false); whole != family || strings.HasPrefix(whole, given+" ") {
		return whole
	}
	if whole := naturalOrder(given, false); strings.HasSuffix(whole, " "+family) {
		return whole
	}
	return joinName(given, family)
}

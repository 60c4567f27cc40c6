package roster

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A role is what a column holds, as its header tells.
type role int

const (
	unknown     role = iota
	other            // a usual column that holds neither a name nor a maze level
	level            // a maze level
	levelOrYear      // a maze level, or in some countries the school year
	standing         // whether the person is a pupil or an adult
	fullName
	surnameFirst // a full name that starts with the family name
	plainName    // "Name": a full name, or the part that no other column holds
	pupilWord    // "Student": a full name, or sometimes a number
	givenName
	familyName
	secondFamilyName
)

// A heading is the meaning of a header. Among columns of one role, the lowest rank is the best.
type heading struct {
	role role
	rank int
}

// vocabulary lists headers as keys (see words), best first within each role.
// Guardians' and teachers' columns match nothing here, and so are never taken for the pupil's.
var vocabulary = sync.OnceValue(func() map[string]heading {
	headings := map[string]heading{}
	for role, ranks := range map[role][]string{
		fullName: {
			"preferredfullname fullname namefull displayname completename nomcomplet nombrecompleto vollstandigername vollername schulername " +
				"schulerinnenname firstlast firstandlastname firstlastname firstnamelastname firstnameandlastname nameandsurname forenamesurname " +
				"vorundnachname vornamenachname vornamename prenomnom prenometnom nombreyapellidos nombreyapellido nombresyapellidos 姓名 学生姓名 學生姓名 幼儿姓名",
			"legalname legalfullname sortablename sortname 中文名 中文姓名 氏名",
		},
		surnameFirst: {"lastfirst lastfirstname lastfirstmiddle lastfirstmi lastfirstm lastnamefirstname namelastfirst surnameforename surnamefirstname " +
			"namevorname nachnamevorname nomprenom nometprenom nomsetprenoms nometprenoms apellidosynombre apellidosynombres apellidoynombre apellidosnombre apellidosnombres"},
		plainName: {"name names namen nom noms nombre nombres nome naam 名字"},
		givenName: {
			"preferredname preferredfirstname preferredforename chosenname knownas rufname prenomusuel prenomusage",
			"firstname firstnames first fname givenname givennames forename forenames christianname vorname vornamen prenom prenoms prenom1 primernombre 名",
			"legalfirstname legalforename",
		},
		familyName: {
			"preferredsurname preferredlastname nomusage",
			"lastname last lname surname surnames familyname nachname familienname zuname nomfamille apellido apellidos primerapellido apellido1 1apellido 1erapellido apellidopaterno 姓 姓氏",
			"legalsurname legallastname",
		},
		secondFamilyName: {"segundoapellido apellido2 2apellido 2oapellido apellidomaterno"},
		level: {
			"mazelevel mazelevels mazedifficulty",
			"level levels lvl difficulty difficultylevel schwierigkeit schwierigkeitsgrad schwierigkeitsstufe difficulte niveaudifficulte dificultad niveldificultad 难度 難度 难度等级",
		},
		standing:    {"role roles userrole usertype rolle rol 角色 身份"},
		levelOrYear: {"niveau nivel stufe 等级 级别 等級"},
		other: {"id no nr number num sisuserid sisloginid userid username upn adno admissionnumber email emailaddress mail phone class section group team house " +
			"reggroup form homeroom room year yeargroup yearlevel grade gradelevel gender sex age dob dateofbirth birthday score marks notes comment comments " +
			"teacher teachername parent parentname guardian guardianname klasse jahrgang geschlecht geburtsdatum gruppe classe sexe datenaissance groupe numero " +
			"clase curso grado grupo sexo edad correo fechanacimiento 学号 序号 编号 班级 年级 性别 學號 班級"},
	} {
		for rank, keys := range ranks {
			for key := range strings.FieldsSeq(keys) {
				headings[key] = heading{role, rank}
			}
		}
	}
	return headings
})

var (
	pupilWords = strings.Fields("student students pupil pupils child children childs learner learners kid kids participant participants " +
		"schuler schulerin schulerinnen schulers kind kinder kindes eleve eleves enfant enfants etudiant etudiants " +
		"alumno alumna alumnos alumnas alumnado estudiante estudiantes 学生 學生")
	fillerWords = strings.Fields("s of the in innen des de del du d l la a as e")
	staffWords  = strings.Fields("administrator admin aide assistant ta staff observer designer relative proctor instructor lehrerin lehrkraft professeur docente 老师")
	adultWords  = strings.Fields("parent parents guardian mother father teacher contact carer tutor eltern mutter vater lehrer " +
		"responsable mere pere enseignant padre madre profesor 家长 教师")
)

// words splits text into lower-case words without accents, also at the humps of "FirstName".
func words(text string) []string {
	var plain strings.Builder
	var previous rune
	for _, r := range norm.NFKD.String(text) {
		switch {
		case unicode.Is(unicode.Mn, r):
			continue
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			r = ' '
		case unicode.IsUpper(r) && unicode.IsLower(previous):
			plain.WriteByte(' ')
		}
		plain.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.Fields(plain.String())
}

func key(text string) string { return strings.Join(words(text), "") }

func anyOf(words, set []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(set, word) })
}

// classify reads a header. Of two columns otherwise alike, one that mentions the pupil ranks first.
func classify(header string) heading {
	if len(header) > maxNameLength {
		return heading{}
	}
	all := words(header)
	if anyOf(all, adultWords) {
		return vocabulary()[strings.Join(all, "")]
	}
	rest := slices.DeleteFunc(slices.Clone(all), func(word string) bool {
		return slices.Contains(pupilWords, word) || slices.Contains(fillerWords, word)
	})
	mentionsPupil := anyOf(all, pupilWords)
	// "Student A" is a stand-in for a name, unlike "Alumno/a".
	if len(rest) == 0 && mentionsPupil && !strings.Contains(header, " ") {
		return heading{role: pupilWord}
	}
	h, ok := vocabulary()[strings.Join(rest, "")]
	if at := strings.IndexAny(header, "(（["); !ok && at > 0 {
		return classify(header[:at])
	}
	if h.rank *= 2; !mentionsPupil {
		h.rank++
	}
	return h
}

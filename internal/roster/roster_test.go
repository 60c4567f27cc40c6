package roster

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"github.com/mazebook/mazebook/internal/fault"
)

// shown writes a list as "Name=level|Name".
func shown(list List) string {
	var pupils []string
	for _, p := range list.Pupils {
		pupils = append(pupils, strings.TrimSuffix(p.Name+"="+p.Level, "="))
	}
	return strings.Join(pupils, "|")
}

const two = "Ada Okoye|Ben Marsh"

var layouts = []struct {
	name, text, want string
	options          Options
}{
	{name: "one a line", text: " Ada  Okoye \r\n\r\nBen\u00a0Marsh", want: two},
	{name: "one name", text: "Ada", want: "Ada"},
	{name: "decomposed accent", text: "Rene\u0301e", want: "Renée"},
	{name: "stand-in names", text: "Student A\nStudent B\nPupil 3", want: "Student A|Student B|Pupil 3"},
	{name: "only numbered stand-ins", text: "Pupil 1\nPupil 2", want: "Pupil 1|Pupil 2"},
	{name: "last, first", text: "Okoye, Ada\nBen Marsh\n", want: two},
	{name: "last, first under a header", text: "Name\nOkoye, Ada\nMarsh, Ben\n", want: two},
	{name: "last, first with levels", text: "Okoye, Ada, 3\nMarsh, Ben, Hard\n", want: "Ada Okoye=3|Ben Marsh=hard"},
	{name: "unquoted comma in a table", text: "Name,Level\nOkoye, Ada,3\nBen Marsh,4", want: "Ada Okoye=3|Ben Marsh=4"},
	{name: "surnames that are header words", text: "Okoye, Ada\nChild, Mia\nRoom, Eva\nTom House", want: "Ada Okoye|Mia Child|Eva Room|Tom House"},
	{name: "suffixes", text: "Marsh, Ben, Jr.\nTom Lee, III\nCole Jr., Sam", want: "Ben Marsh Jr.|Tom Lee, III|Sam Cole Jr."},
	{name: "nickname", text: "Ben \"Bo\" Marsh\nAda", want: `Ben "Bo" Marsh|Ada`},
	{name: "numbered", text: "1. Ada Okoye\n2) Marsh, Ben\n• Cy\n4、李华", want: two + "|Cy|李华"},
	{name: "numbered by tabs", text: "1\tAda Okoye\n2\tBen Marsh", want: two},
	{name: "addresses", text: "Ada Okoye <a@example.org>\nBen Marsh <b@example.org>", want: two},
	{name: "titles and footer", text: "Mrs Lee's class\nRoom 12\n-----\nAda Okoye\nBen Marsh\nTotal: 2", want: two},
	{name: "short titles", text: "4L\nAutumn 2026/27\nMy class\nStudent list\nAda Okoye\nBen Marsh", want: two},
	{name: "names that could be headers", text: "Mark,3\nReg,4", want: "Mark=3|Reg=4"},
	{name: "levels after a mark", text: "Grade: 3\nAda Okoye: 3\nBen Marsh - schwer\nTotal: 2", want: "Ada Okoye=3|Ben Marsh=hard"},
	{name: "levels after a space or in brackets", text: "Class 3\nAda Okoye 3\nBen Marsh (Hard)\nSam 2\nSam level 4\nTom Easy\nCy (new)", want: "Ada Okoye=3|Ben Marsh=hard|Sam=2|Sam=4|Tom Easy|Cy (new)"},
	{name: "numbered namesakes", text: "Ada\nSam 2\nSam\nCy (1)\nCy (2)", want: "Ada|Sam 2|Sam|Cy (1)|Cy (2)"},
	{name: "levels that rise after commas", text: "Ada, 1\nBen, 2\nCy, 3", want: "Ada=1|Ben=2|Cy=3"},
	{name: "numbers that are no levels", text: "Ada 7\nBen 23", want: "Ada 7|Ben 23"},
	{name: "terms and tables", text: "Spring 2027\nTable 1\nAda Okoye\nTable 2\n#N/A\nBen Marsh\nSummer", want: two + "|Summer"},
	{name: "OneRoster", text: "sourcedId,role,givenName,familyName\n1,student,Ada,Okoye\n2,teacher,Jo,Lee\n3,,Ben,Marsh\n4,guardian,P,Q", want: two},
	{name: "no header, other columns", text: "17,Ada Okoye,a@example.org,3\n18,Ben Marsh,b@example.org,3", want: two},
	{name: "sep line", text: "sep=;\nName;Level\nOkoye, Ada;2,0\nMarsh, Ben;Level 10", want: "Ada Okoye=2|Ben Marsh=10"},
	{name: "spaces after commas", text: "First name, Last name, Level\nAda, Okoye, 2-4\nBen, Marsh, -", want: "Ada Okoye=2-4|Ben Marsh"},
	{name: "title above header", text: "Students,,\nTeacher:,Jo Lee,\n,,\nNo.,Pupil's name,Maze level (1-10)\n1,Ada Okoye,1\n2,Ben Marsh,", want: "Ada Okoye=1|Ben Marsh"},
	{name: "header repeated", text: "Name,Class\nAda Okoye,1\nPage 1 of 2\nName,Class\nBen Marsh,2", want: two},
	{name: "Canvas", text: "Student,ID,Section,Essay (7)\n,,,Muted\n  Points Possible,,,5\n\"Okoye, Ada\",1,A,4\n\"Marsh, Ben\",2,A,3\n\"Student, Test\",3,A,", want: two},
	{name: "Classroom", text: "Last Name,First Name,Email Address,Quiz\nDate,,,1 May\nPoints,,,10\nOkoye,Ada,a@example.org,9\nDate,Ren,r@example.org,8", want: "Ada Okoye|Ren Date"},
	{name: "PowerSchool", text: "Student_Number\tLastFirst\tGrade_Level\r7\tOkoye, Ada\t4\r8\tMarsh, Ben\t4\r", want: two},
	{name: "SIMS", text: "Legal Surname,Legal Forename,Preferred Forename,Year,Reg\nOkoye,Adaeze,Ada,4,4L\nMarsh,Ben,,4,4L", want: two},
	{name: "SIMS in one column", text: "Surname Forename,Reg Group\nOkoye Ada,4L\nMarsh Ben,4L", want: two},
	{name: "adults' columns", text: "Parent Name,Name (guardian),Teacher,Student Name,Year Level\nP,G,T,Ada Okoye,3\nP,G,T,Ben Marsh,3", want: two},
	{name: "pupil's columns win", text: "First Name,Last Name,StudentFirstName,StudentLastName\nP,Q,Ada,Okoye\nP,Q,Ben,Marsh", want: two},
	{name: "name and given name", text: "Name,First name\nAda Okoye,Ada\n\"Marsh, Ben\",Ben", want: two},
	{name: "student is a number", text: "Student,Name\nS1,Ada Okoye\nS2,Ben Marsh", want: two},
	{name: "German", text: "Nr.;Name;Vorname;Schwierigkeit\n1;Bär;Jörg;3", want: "Jörg Bär=3"},
	{name: "German in one column", text: "Name, Vorname;Klasse\nBär, Jörg;3a", want: "Jörg Bär"},
	{name: "French school year", text: "Nom de l'élève;Prénom;Niveau\nRoy;Léa;CM1", want: "Léa Roy"},
	{name: "French capitals", text: "NOM Prénom;Classe\nLE GALL Anne Sophie;CM1", want: "Anne Sophie LE GALL"},
	{name: "Spanish", text: "Primer apellido;Segundo apellido;Nombre;Nivel\nRuiz;Gil;Inés;2", want: "Inés Ruiz Gil=2"},
	{name: "Spanish in one column", text: "Alumno/a;Curso\nRuiz Gil, Inés;2", want: "Inés Ruiz Gil"},
	{name: "Chinese", text: "三年级二班名单\n序号，姓 名，家长姓名，难度\n1，李华，李强，３", want: "李华=3"},
	{name: "Chinese in two columns", text: "姓,名\n李,华", want: "李华"},
	{name: "legacy encoding", text: "Nom;Pr\xe9nom\nRoy;L\xe9a", want: "Léa Roy", options: Options{Encoding: "Windows-1252"}},
	{name: "chosen by header", text: "Who,Set\nAda Okoye,2\nBen Marsh,3", want: "Ada Okoye=2|Ben Marsh=3", options: Options{NameColumn: "who", LevelColumn: "Set"}},
	{name: "chosen by number", text: "Okoye,Ada\nMarsh,Ben", want: two, options: Options{NameColumn: "2,1"}},
	{name: "chosen by number under a header", text: "Who,Set\nAda Okoye,2\nBen Marsh,3", want: two, options: Options{NameColumn: "1"}},
	{name: "levels ignored", text: "Name,Level\nAda Okoye,M\nBen Marsh,P", want: two, options: Options{LevelColumn: "none"}},
}

func TestLayouts(t *testing.T) {
	for _, test := range layouts {
		list, err := Read([]byte(test.text), test.options)
		if got := shown(list); err != nil || got != test.want {
			t.Errorf("%s: got %q, %v; want %q", test.name, got, err, test.want)
		}
	}
}

func TestByteOrderMarks(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		data, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes([]byte("Name\tLevel\r\nJörg\t2\r\n"))
		if list, err := Read(data, Options{}); err != nil || shown(list) != "Jörg=2" {
			t.Errorf("got %q, %v", shown(list), err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		text, want string
		options    Options
	}{
		{text: "", want: "no pupils"},
		{text: "Name,Level\n", want: "no pupils"},
		{text: "Level\n2\nhard", want: "--name-column"},
		{text: "Name,Level\nAda,2\nName,Class,Level\nBen,4L,3", want: "rows 1 and 3 of the class list are different headers"},
		{text: "李华、王明、张三", want: "--name-column"},
		{text: "Zoe, Ben, Ada, Tom", want: "one name on each line"},
		{text: "12\n13", want: "no names"},
		{text: "Ada 1\nBen 2\nCy 3", want: "could be levels or a numbering"},
		{text: "L\xe9a", want: "--encoding"},
		{text: "\xef\xbb\xbfL\xe9a", want: "--encoding"},
		{text: "A\x00d\x00a\x00", want: "--encoding"},
		{text: "Ada", options: Options{Encoding: "windows-1525"}, want: "did you mean"},
		{text: "Okoye,Ada\nMarsh,Ben", want: `--name-column 1 ("Okoye") or 2 ("Ada")`},
		{text: "Ada, Ben, Cy, Di", want: "--name-column"},
		{text: "Who,Set\nAda,2", want: "--name-column"},
		{text: "Teacher name,Room\nJo Lee,12", want: "--name-column"},
		{text: "Name,Name\nAda,Jo", want: "--name-column"},
		{text: "Name,Class\nAda,1", options: Options{NameColumn: "Nmae"}, want: `no column "Nmae"`},
		{text: "Name,Level\nAda,2\nBen,11", want: `row 3 of the class list gives "Ben" the level "11"`},
		{text: "Name,Class\nOkoye,Ada,3B", want: "row 2 of the class list has more cells"},
		{text: "Ada\n\"Ben\nCy\nDi", want: "row 2 of the class list opens a quotation mark"},
		{text: "a@example.org", want: "e-mail address"},
		{text: "Ada\x1b[0m", want: "control character"},
		{text: strings.Repeat("a", maxNameLength+1), want: "more than 100 characters"},
		{text: strings.Repeat("Ada\n", maxPupils+1), want: "more than 10000 pupils"},
		{text: strings.Repeat("\n", MaxBytes+1), want: "larger than 8 MB"},
		{text: "\xd0\xcf\x11\xe0", want: "save it as .xlsx"},
		{text: "PK\x03\x04 cut short", want: "cannot be read"},
	} {
		if _, err := Read([]byte(test.text), test.options); !fault.Is(err) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.40q: got %v, want a fault with %q", test.text, err, test.want)
		}
	}
}

func TestSummaryAccountsForEveryRow(t *testing.T) {
	list, err := Read([]byte("Class 4L\n\nName,Level,Email\nAda,2,\n,3,secret@example.org\nTest Student,,"), Options{})
	want := `Read 1 pupil: names from "Name", levels from "Level". ` +
		`Skipped row 1 ("Class 4L", above the header), row 5 (no name), row 6 ("Test Student", not a pupil).`
	if err != nil || list.Summary != want {
		t.Errorf("got %q, %v", list.Summary, err)
	}
}

func TestWorkbookWithSeveralSheets(t *testing.T) {
	file := excelize.NewFile()
	for sheet, rows := range map[string][][]any{
		"Sheet1": {{"Fill in the next sheet"}},
		"4L":     {{"Class 4L"}, {}, {"Surname", "Forename", "Level"}, {"Okoye", "Ada", 3.0}, {"Marsh", "Ben"}},
	} {
		if _, err := file.NewSheet(sheet); err != nil {
			t.Fatal(err)
		}
		for i, cells := range rows {
			if err := file.SetSheetRow(sheet, fmt.Sprint("B", i+1), &cells); err != nil {
				t.Fatal(err)
			}
		}
	}
	data, err := file.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	list, err := Read(data.Bytes(), Options{})
	if err != nil || shown(list) != "Ada Okoye=3|Ben Marsh" || !strings.Contains(list.Summary, `Only sheet "4L" was read, not "Sheet1"`) {
		t.Errorf("got %+v, %v", list, err)
	}
	if list, err := Read(data.Bytes(), Options{Sheet: "sheet1"}); err != nil || shown(list) != "Fill in the next sheet" {
		t.Errorf("chosen sheet: got %+v, %v", list, err)
	}
	if _, err := Read(data.Bytes(), Options{Sheet: "5L"}); !fault.Is(err) {
		t.Errorf("missing sheet: got %v", err)
	}
}

func TestWorkbookPastTheUnpackedLimit(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate, UncompressedSize64: maxUnpacked + 1}); err != nil {
		t.Fatal(err)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(data.Bytes(), Options{}); !fault.Is(err) || !strings.Contains(err.Error(), "exceeds") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, test := range layouts {
		f.Add([]byte(test.text), test.options.NameColumn, test.options.LevelColumn)
	}
	f.Fuzz(func(t *testing.T, data []byte, nameColumn, levelColumn string) {
		list, err := Read(data, Options{NameColumn: nameColumn, LevelColumn: levelColumn})
		if err != nil && !fault.Is(err) || err == nil && len(list.Pupils) == 0 {
			t.Fatalf("got %d pupils, %v", len(list.Pupils), err)
		}
		for _, p := range list.Pupils {
			if p.Name == "" || !utf8.ValidString(p.Name) || strings.ContainsAny(p.Name+p.Level, "\t\r\n") || p.Level != "" && !isLevel(p.Level) {
				t.Fatalf("pupil %q", p)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	data := []byte("Student,ID,Section,Level\n" + strings.Repeat("\"Okoye, Ada\",1,A,4\n", maxPupils))
	for b.Loop() {
		if _, err := Read(data, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

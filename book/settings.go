package book

// This file is the one declaration of every setting. Recipe keys, flags and
// the studio's controls all come from it.
//
// A field's key is its name in lower case with hyphens, unless a key tag says
// otherwise. The zero value of a field leaves the choice to the template; a
// pointer stands where zero or false is a choice of its own.

// A Section is a run of mazes with settings in common. Where a setting is a
// list, the mazes take its values in turn.
type Section struct {
	// Title heads the section's chapter.
	Title string
	Mazes
}

// Mazes are the settings that each section can have its own of.
type Mazes struct {
	Count    int     `group:"Mazes" min:"1" max:"100000" help:"Mazes in the book, or for each pupil."`
	Level    string  `group:"Mazes" like:"2-6" help:"1 to 10, a rising range such as 2-6, or starter, easy, medium, hard or expert."`
	Age      int     `group:"Mazes" min:"3" max:"120" help:"Choose the level from an age in years."`
	Size     string  `group:"Mazes" like:"20x25" help:"COLUMNSxROWS, or a number of rings. Without a level, mazes are scored but not selected."`
	Corridor float64 `group:"Mazes" like:"MM" min:"0.3" max:"100" help:"Least corridor width in mm."`

	Kind      []string `group:"Mazes" help:"The kind of puzzle."`
	Grid      []string `group:"Mazes" help:"The shape of the cells."`
	Algorithm []string `group:"Mazes" help:"How passages are carved."`
	Ends      string   `group:"Mazes" help:"Where the start and finish are."`
	Loops     *int     `group:"Mazes" like:"PERCENT" min:"0" max:"100" help:"Percent of dead ends opened into loops."`

	Shape      []string `group:"Shapes" help:"The maze's outline: a built-in shape or any emoji."`
	ShapeText  string   `group:"Shapes" like:"WORD" max:"40" help:"A word or name to draw as a maze."`
	ShapeImage string   `group:"Shapes" path:"yes" help:"A PNG or JPEG to draw as a maze, dark on light or on transparent."`
	Import     string   `group:"Shapes" path:"yes" help:"A maze in block text, to print as it is."`

	Floors     int      `group:"Kinds" for:"floors" min:"2" max:"5" help:"Number of floors."`
	Keys       int      `group:"Kinds" for:"quest" min:"1" max:"7" help:"Keys to collect in a quest."`
	Divisor    int      `group:"Kinds" for:"rings" min:"3" max:"99" help:"The centre of number rings opens to multiples of this."`
	From       *int     `group:"Kinds" for:"counting" min:"-1000000" max:"1000000" help:"The number that counting starts from."`
	Step       *int     `group:"Kinds" for:"counting" min:"-1000000" max:"1000000" help:"The step to count in; below zero counts back."`
	Words      []string `group:"Kinds" for:"spelling" like:"cat,dog" max:"40" help:"Words to spell, instead of the alphabet."`
	Operations []string `group:"Kinds" for:"arithmetic" like:"+,-" max:"20" help:"Sums to pose: any of + - x ÷."`
	Range      string   `group:"Kinds" for:"arithmetic" like:"1-20" help:"The numbers that sums stay within."`
	Tables     []string `group:"Kinds" for:"arithmetic" like:"2,5,10" max:"20" help:"Times tables to practise."`

	Theme []string `group:"Look" scope:"look" help:"The start and finish pictures."`
	Walls []string `group:"Look" scope:"look" help:"How walls are drawn."`
	View  string   `group:"Look" scope:"look" help:"Seen from above, or with standing walls."`
}

// Settings are everything that a recipe says outside its sections and labels.
type Settings struct {
	Template string `group:"Book" help:"The built-in recipe to start from."`
	Seed     string `group:"Book" help:"Any text. The same seed gives the same book; without one, a fresh seed is drawn."`
	Mazes

	Title    *string  `group:"Book" scope:"page" help:"The book's title."`
	Subtitle *string  `group:"Book" scope:"page" help:"A line under the title."`
	Author   string   `group:"Book" scope:"page" help:"The name on the cover and title page."`
	Lang     string   `group:"Book" scope:"page" help:"The language of printed labels."`
	Font     []string `group:"Book" scope:"page" path:"yes" help:"A TrueType or OpenType file to set text in."`
	Parts    []string `group:"Book" scope:"page" help:"The parts of the book besides puzzles and answers."`

	Paper          string   `group:"Pages" scope:"page" like:"a4" help:"a3, a4, a5, letter, legal, a size such as 6x9in or 148x210mm, or fit."`
	Landscape      *bool    `group:"Pages" scope:"page" help:"Turn the paper on its side."`
	Margin         *float64 `group:"Pages" scope:"page" like:"MM" min:"0" max:"100" help:"Page margin in mm."`
	PerPage        int      `group:"Pages" scope:"page" help:"Puzzles to a page."`
	AnswersPerPage int      `group:"Pages" scope:"page" help:"Answers to a page."`
	Answers        string   `group:"Pages" scope:"page" help:"Where the answers go: at the back, in a separate file, or nowhere."`
	NoCodes        *bool    `group:"Pages" scope:"page" help:"Leave codes off puzzle pages, since a code leads to the answer."`
	NameLine       *bool    `group:"Pages" scope:"page" help:"Give each puzzle page a line for name and date."`
	LargePrint     *bool    `group:"Look" scope:"page" help:"18 pt text and heavy walls."`
	Colour         *bool    `group:"Look" scope:"page" help:"Print in colour."`

	Roster      string `group:"Class" scope:"run" path:"yes" help:"A class list: text, CSV or .xlsx, or - for standard input."`
	Encoding    string `group:"Class" scope:"run" like:"windows-1252" help:"The class list's encoding, when it is not Unicode."`
	NameColumn  string `group:"Class" scope:"run" like:"HEADER" help:"The class list's column of names, by header or number."`
	LevelColumn string `group:"Class" scope:"run" like:"HEADER" help:"The class list's column of levels, by header or number."`
	Worksheet   string `group:"Class" scope:"run" like:"NAME" help:"The sheet of a class-list workbook to read."`
	Only        string `group:"Class" scope:"page" like:"NAME" help:"Print only this pupil's packet."`
	NameMaze    *bool  `group:"Class" help:"Shape each pupil's first maze like their first name."`
	Certificate *bool  `group:"Class" scope:"page" help:"End each packet with a certificate."`

	Duplex  *bool  `group:"Printing" scope:"page" help:"Lay out for printing on both sides."`
	Booklet *bool  `group:"Printing" scope:"page" help:"Set two pages on each side of a sheet, to fold and staple."`
	Flip    string `group:"Printing" scope:"page" help:"The edge that the printer turns a booklet's sheets on."`
	Poster  *bool  `group:"Printing" help:"Tile one huge maze over several sheets."`
	Sheets  string `group:"Printing" scope:"page" like:"3x2" help:"A poster's sheets, ACROSSxDOWN."`

	Printer    string   `group:"Publishing" scope:"page" help:"Whose rules the pages keep: your own printer's or a print shop's."`
	Pages      int      `group:"Publishing" min:"2" max:"10000" help:"Fill the book to exactly this many pages."`
	Stock      string   `group:"Publishing" scope:"page" help:"The print shop's paper, which sets the spine's width."`
	Cover      string   `group:"Publishing" scope:"page" help:"The design of a paperback's cover."`
	CoverImage string   `group:"Publishing" scope:"page" path:"yes" help:"Your own picture for the cover, of at least 300 dpi."`
	Blurb      string   `group:"Publishing" scope:"page" max:"2000" help:"The text on the back cover."`
	Copyright  string   `group:"Publishing" scope:"page" max:"2000" help:"The notice on the copyright page."`
	ISBN       string   `group:"Publishing" scope:"page" key:"isbn" help:"The book's ISBN."`
	Exclude    []string `group:"Publishing" scope:"run" path:"yes" help:"An earlier book's archive or PDF, none of whose mazes may appear."`
	Report     *bool    `group:"Publishing" scope:"page" help:"Also write a page of difficulty charts and a CSV."`

	Output string `group:"Output" scope:"run" path:"yes" help:"The file to write, or the folder for SVG pages."`
	Format string `group:"Output" scope:"run" help:"The file format."`
	Force  *bool  `group:"Output" scope:"run" help:"Replace a file that is no mazebook book."`
	Jobs   int    `group:"Output" scope:"run" min:"1" max:"256" help:"Workers; by default one for each core."`
}

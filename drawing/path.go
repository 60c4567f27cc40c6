package drawing

// A Dot is a point of a path, in the path's own whole units. Small whole
// numbers are what make pages quick to write and small on disk.
type Dot struct{ X, Y int32 }

// A Verb is one step of a path.
type Verb uint8

// The verbs, with the dots that each takes.
const (
	Move          Verb = iota // end
	Line                      // end
	Quad                      // control, end
	Cubic                     // control, control, end
	Clockwise                 // centre, end: a circular arc of less than a full turn
	Anticlockwise             // centre, end
	Close                     // none
)

// Dots returns how many dots the verb takes.
func (v Verb) Dots() int { return [...]int{1, 1, 2, 3, 2, 2, 0}[v] }

// A Path is a run of lines and curves. The zero value is empty and ready to use.
type Path struct {
	Verbs []Verb
	Dots  []Dot
}

// MoveTo starts a new subpath.
func (p *Path) MoveTo(end Dot) { p.Verbs, p.Dots = append(p.Verbs, Move), append(p.Dots, end) }

// LineTo adds a straight line.
func (p *Path) LineTo(end Dot) { p.Verbs, p.Dots = append(p.Verbs, Line), append(p.Dots, end) }

// QuadTo adds a quadratic Bézier curve.
func (p *Path) QuadTo(control, end Dot) {
	p.Verbs, p.Dots = append(p.Verbs, Quad), append(p.Dots, control, end)
}

// CubicTo adds a cubic Bézier curve.
func (p *Path) CubicTo(first, second, end Dot) {
	p.Verbs, p.Dots = append(p.Verbs, Cubic), append(p.Dots, first, second, end)
}

// ArcTo adds a circular arc about centre, turning as seen on the page.
func (p *Path) ArcTo(centre, end Dot, clockwise bool) {
	verb := Anticlockwise
	if clockwise {
		verb = Clockwise
	}
	p.Verbs, p.Dots = append(p.Verbs, verb), append(p.Dots, centre, end)
}

// Close joins the subpath's end to its start.
func (p *Path) Close() { p.Verbs = append(p.Verbs, Close) }

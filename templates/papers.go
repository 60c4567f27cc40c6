package templates

// A Paper is a named sheet, upright, in millimetres.
type Paper struct {
	Name          string
	Width, Height float64
}

// Papers lists the named sheets.
func Papers() []Paper {
	return []Paper{
		{"a3", 297, 420},
		{"a4", 210, 297},
		{"a5", 148, 210},
		{"letter", 215.9, 279.4},
		{"legal", 215.9, 355.6},
	}
}

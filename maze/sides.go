package maze

// sideLists holds the edges of every cell, one cell after another.
type sideLists struct {
	all []Edge
	// While every cell has the same number of edges, each is that number and
	// first is nil, which spares a huge maze a cache miss at every step.
	each, cells int
	// Otherwise the edges of cell c are all[first[c]:first[c+1]].
	first []int32
}

func newSideLists(room int) sideLists { return sideLists{all: make([]Edge, 0, room)} }

func (s *sideLists) of(c Cell) []Edge {
	if s.first == nil {
		return s.all[int(c)*s.each:][:s.each]
	}
	return s.all[s.first[c]:s.first[c+1]]
}

// endCell gives the next cell the edges that were appended to all since the last.
func (s *sideLists) endCell() {
	if s.cells++; s.cells == 1 {
		s.each = len(s.all)
	}
	if s.first == nil {
		if len(s.all) == s.cells*s.each {
			return
		}
		for c := range s.cells {
			s.first = append(s.first, int32(c*s.each))
		}
	}
	s.first = append(s.first, int32(len(s.all)))
}

package plan

import "github.com/mazebook/mazebook/generators"

// Filling returns the request's Spec with the largest size that its slot holds.
func (r Request) Filling() (generators.Spec, error) {
	s := &search{Request: r, profile: profileOf(r.Spec.Kind), spec: r.Spec}
	s.profile.tune(&s.spec, 0)
	sized, err := s.sized(s.largest())
	r.Spec.Columns, r.Spec.Rows = max(sized.Columns, 1), max(sized.Rows, 1)
	return r.Spec, err
}

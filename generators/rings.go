package generators

// RingsOptions are the numbers that shape this kind.
type RingsOptions struct{}

func (*RingsOptions) fields() []*int { return nil }

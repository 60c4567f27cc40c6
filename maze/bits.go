package maze

import "math/bits"

// Bits is a set of small numbers. Number i is bit i%8 of byte i/8, which is
// also how archives store it.
type Bits []byte

// NewBits returns an empty set that can hold the numbers below n.
func NewBits(n int) Bits { return make(Bits, (n+7)/8) }

// Has reports whether i is in the set.
func (b Bits) Has(i int) bool { return b[uint(i)/8]>>(uint(i)%8)&1 != 0 }

// Set adds i.
func (b Bits) Set(i int) { b[uint(i)/8] |= 1 << (uint(i) % 8) }

// Clear removes i.
func (b Bits) Clear(i int) { b[uint(i)/8] &^= 1 << (uint(i) % 8) }

// Count returns how many numbers the set holds.
func (b Bits) Count() int {
	count := 0
	for _, eight := range b {
		count += bits.OnesCount8(eight)
	}
	return count
}

// fits reports whether the set was made for the numbers below n.
func (b Bits) fits(n int) bool {
	return len(b) == (n+7)/8 && (n%8 == 0 || b[len(b)-1]>>(n%8) == 0)
}

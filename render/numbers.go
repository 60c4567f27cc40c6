// Package render writes drawings as PDF, SVG and PNG. It knows nothing of mazes.
package render

import (
	"hash/fnv"
	"math"
	"strconv"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/internal/fault"
)

// producer marks the files that this package writes.
const producer = "mazebook"

// Places kept after the decimal point.
const (
	lengthPlaces = 3 // of millimetres
	widthPlaces  = 5 // of a path's units, which may be as large as a page
	factorPlaces = 9 // of a scale, which large coordinates multiply
)

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9}

func appendInt(b []byte, n int64) []byte {
	if n < 0 {
		b, n = append(b, '-'), -n
	}
	switch u := uint64(n); {
	case u < 10:
		return append(b, '0'+byte(u))
	case u < 100:
		return append(b, '0'+byte(u/10), '0'+byte(u%10))
	case u < 1000:
		return append(b, '0'+byte(u/100), '0'+byte(u/10%10), '0'+byte(u%10))
	default:
		return strconv.AppendUint(b, u, 10)
	}
}

// appendNumber writes v in the fewest characters, with no exponent and never as -0.
func appendNumber[T ~float64](b []byte, v T, places int) []byte {
	n := int64(math.Round(float64(v) * powersOfTen[places]))
	for places > 0 && n%10 == 0 {
		n, places = n/10, places-1
	}
	if places == 0 {
		return appendInt(b, n)
	}
	if n < 0 {
		b, n = append(b, '-'), -n
	}
	one := int64(powersOfTen[places])
	if n >= one {
		b = appendInt(b, n/one)
	}
	// Adding one keeps the fraction's leading zeros, and the point then takes its place.
	point := len(b)
	b = appendInt(b, one+n%one)
	b[point] = '.'
	return b
}

// appendNumbers writes each value with a space after it.
func appendNumbers[T ~float64](b []byte, places int, values ...T) []byte {
	for _, v := range values {
		b = append(appendNumber(b, v, places), ' ')
	}
	return b
}

// appendMatrix writes the six numbers of a transform, which PDF and SVG order alike.
func appendMatrix(b []byte, t drawing.Transform) []byte {
	return appendNumbers(appendNumbers(b, factorPlaces, t.Cos, t.Sin, -t.Sin, t.Cos), lengthPlaces, t.Shift.X, t.Shift.Y)
}

// A lattice turns a path's dots into the smallest whole numbers that describe it.
type lattice struct {
	spacing int32   // of the dots
	inverse float64 // of the spacing, since multiplying is quicker than dividing
}

func latticeOf(p *drawing.Path) lattice {
	l := lattice{inverse: 1}
	for _, dot := range p.Dots {
		if l.spacing != 0 && l.holds(dot.X) && l.holds(dot.Y) {
			continue
		}
		if l.spacing = gcd(gcd(l.spacing, dot.X), dot.Y); l.spacing != 0 {
			l.inverse = 1 / float64(l.spacing)
		}
		if l.spacing == 1 {
			break
		}
	}
	l.spacing = max(l.spacing, 1)
	return l
}

func (l lattice) holds(v int32) bool { return l.whole(v)*int64(l.spacing) == int64(v) }

func (l lattice) whole(v int32) int64 {
	return int64(float64(v)*l.inverse + math.Copysign(0.5, float64(v)))
}

func gcd(a, b int32) int32 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// arcPlaces returns the decimal places that keep an arc of that radius round to the eye.
func arcPlaces(radius float64) int {
	places := 0
	for places < 4 && radius*powersOfTen[places] < 2000 {
		places++
	}
	return places
}

// nameOf names a resource after its content. Names then do not depend on which
// page came first, and agree wherever two SVG files share one web page.
func nameOf(kind byte, content ...[]byte) string {
	hash := fnv.New64a()
	for _, part := range content {
		hash.Write(part)
	}
	return string(kind) + strconv.FormatUint(hash.Sum64()>>13, 36)
}

func checkSize(size drawing.Size) error {
	const longest = 1e6 * drawing.Millimetre
	if size.W > 0 && size.H > 0 && size.W <= longest && size.H <= longest {
		return nil
	}
	return fault.In("paper", "a page of %g x %g mm cannot be drawn: choose another --paper", size.W, size.H)
}

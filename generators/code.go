package generators

import (
	"slices"
	"strings"
	"unicode"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// A code is a run of five-bit symbols: the algorithm, the columns, the rows,
// any tagged fields, the seed and a check. docs/codes.md specifies it.
const (
	alphabet     = "0123456789ABCDEFGHJKMNPQRSTVWXYZ" // Crockford's base 32
	symbolBits   = 5
	seedSymbols  = SeedBits / symbolBits
	checkSymbols = 2
	checkModulus = 1021 // the largest prime that two symbols hold
	shortestCode = 3 + seedSymbols + checkSymbols
	longestCode  = 120
	groupLength  = 4
)

// The tags of the optional fields. A field whose value is zero is left out.
const (
	tagKind = iota
	tagTiling
	tagEnds
	tagLoops
	tagShape
	tagInput
	tagFirstOption = 16 // and up: the kind's own options
)

type fields [1 << symbolBits]int

// Code returns the Spec as text that is easy to copy from paper.
func (s Spec) Code() string {
	symbols := []byte{byte(slices.Index(Algorithms(), s.Algorithm) + 1)}
	symbols = appendNumber(appendNumber(symbols, s.Columns), s.Rows)
	for tag, value := range s.fields() {
		if value > 0 {
			symbols = appendNumber(append(symbols, byte(tag)), value)
		}
	}
	symbols = appendFixed(symbols, s.Seed, seedSymbols)
	symbols = appendFixed(symbols, checksum(symbols), checkSymbols)

	var code strings.Builder
	for i, symbol := range symbols {
		// A lone last symbol joins the group before it.
		if i > 0 && i%groupLength == 0 && i < len(symbols)-1 {
			code.WriteByte('-')
		}
		code.WriteByte(alphabet[symbol])
	}
	return code.String()
}

func (s Spec) fields() fields {
	values := fields{
		tagKind:   slices.Index(Kinds(), s.Kind),
		tagTiling: slices.Index(maze.Tilings(), s.Tiling),
		tagEnds:   slices.Index(AllEnds(), s.Ends),
		tagLoops:  s.Loops,
		tagInput:  s.InputHash,
	}
	if s.Shape != "" {
		values[tagShape] = slices.Index(Shapes(), s.Shape) + 1
	}
	for i, option := range s.kind().options(&s) {
		values[tagFirstOption+i] = *option
	}
	return values
}

// ParseCode reads a code, whatever its letter case, spacing and dashes, and
// takes O for 0 and I or L for 1.
func ParseCode(code string) (Spec, error) {
	symbols, err := readSymbols(code)
	if err != nil {
		return Spec{}, err
	}
	body, check := symbols[:len(symbols)-checkSymbols], symbols[len(symbols)-checkSymbols:]
	if checksum(body) != readFixed(check) {
		return Spec{}, fault.Errorf("the code %s has a mistyped, missing or extra character; compare it with the page", code)
	}
	spec := readSpec(body)
	// Whatever this release does not know is lost on the way back to text.
	if again, err := readSymbols(spec.Code()); err != nil || !slices.Equal(again, symbols) {
		return Spec{}, fault.Errorf("the code %s is mistyped or comes from a newer mazebook; compare it with the page, or upgrade", code)
	}
	return spec, nil
}

func readSymbols(code string) ([]byte, error) {
	var symbols []byte
	for _, typed := range code {
		letter := unicode.ToUpper(typed)
		switch {
		case unicode.IsSpace(letter) || unicode.Is(unicode.Pd, letter):
			continue
		case letter == 'O':
			letter = '0'
		case letter == 'I' || letter == 'L':
			letter = '1'
		}
		symbol := strings.IndexRune(alphabet, letter)
		if symbol < 0 {
			return nil, fault.Errorf("the code %.40q has %q in it, which no code has; compare it with the page", code, typed)
		}
		symbols = append(symbols, byte(symbol))
	}
	if len(symbols) < shortestCode || len(symbols) > longestCode {
		return nil, fault.Errorf("%.40q is not a maze code, which has %d to %d letters and digits; copy it whole from the page",
			code, shortestCode, longestCode)
	}
	return symbols, nil
}

func readSpec(symbols []byte) Spec {
	rest, seed := symbols[1:len(symbols)-seedSymbols], symbols[len(symbols)-seedSymbols:]
	spec := Spec{Algorithm: nth(Algorithms(), int(symbols[0])-1), Seed: readFixed(seed)}
	spec.Columns, rest = readNumber(rest)
	spec.Rows, rest = readNumber(rest)
	var values fields
	for len(rest) > 0 {
		tag := rest[0]
		values[tag], rest = readNumber(rest[1:])
	}
	spec.Kind, spec.Tiling = nth(Kinds(), values[tagKind]), nth(maze.Tilings(), values[tagTiling])
	spec.Ends, spec.Shape = nth(AllEnds(), values[tagEnds]), nth(Shapes(), values[tagShape]-1)
	spec.Loops, spec.InputHash = values[tagLoops], values[tagInput]
	for i, option := range spec.kind().options(&spec) {
		*option = values[tagFirstOption+i]
	}
	return spec
}

// nth returns names[i], or the empty name when there is none.
func nth[Name ~string](names []Name, i int) Name {
	if i < 0 || i >= len(names) {
		return ""
	}
	return names[i]
}

// more marks a symbol of a number that is not its last.
const more = 1 << (symbolBits - 1)

// appendNumber writes four bits to a symbol, the lowest first.
func appendNumber(symbols []byte, n int) []byte {
	for ; n >= more; n /= more {
		symbols = append(symbols, byte(more+n%more))
	}
	return append(symbols, byte(max(n, 0)))
}

// readNumber reads at most 28 bits, which an int holds on every machine.
func readNumber(symbols []byte) (n int, rest []byte) {
	for shift := 0; len(symbols) > 0 && shift < 28; shift += symbolBits - 1 {
		symbol := int(symbols[0])
		n, symbols = n|symbol%more<<shift, symbols[1:]
		if symbol < more {
			break
		}
	}
	return n, symbols
}

func appendFixed(symbols []byte, n uint64, length int) []byte {
	for i := length - 1; i >= 0; i-- {
		symbols = append(symbols, byte(n>>(i*symbolBits))%byte(len(alphabet)))
	}
	return symbols
}

func readFixed(symbols []byte) (n uint64) {
	for _, symbol := range symbols {
		n = n<<symbolBits | uint64(symbol)
	}
	return n
}

// checksum changes with any one wrong symbol, and with any two neighbours swapped.
func checksum(symbols []byte) uint64 {
	sum := uint64(1)
	for _, symbol := range symbols {
		sum = (sum<<symbolBits + uint64(symbol)) % checkModulus
	}
	// This makes the whole code, read as one number, a multiple of the modulus.
	return (checkModulus - sum<<(checkSymbols*symbolBits)%checkModulus) % checkModulus
}

package plan

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/mazebook/mazebook/difficulty"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/maze"
)

// A Hunt says where one search draws its seeds, and what it may not return.
type Hunt struct {
	// Name tells this maze from every other of every book. The same name gives the same seeds.
	Name string
	// Taken, unless nil, reports whether a puzzle is already in use.
	Taken func(Fingerprint) bool
	// Proven is true once the request has been met, which is worth a longer search.
	Proven bool
}

func (h Hunt) seed(attempt int) uint64 {
	sum := sha256.Sum256(binary.BigEndian.AppendUint32([]byte(h.Name), uint32(attempt)))
	return binary.BigEndian.Uint64(sum[:]) >> (64 - generators.SeedBits)
}

func (h Hunt) taken(pick *Pick) bool { return h.Taken != nil && h.Taken(pick.Fingerprint()) }

// A search is bounded by the cells that it generates, never by time, so that
// its result is the same on every machine.
const (
	searchEffort  = 1_000_000
	provenFactor  = 20
	attemptEffort = 50 // what any attempt costs, however small
	plannedFactor = 25 // how much more a planned maze costs than a carved one
	leastAttempts = 8
	// hopelessAfter is how many candidates may miss by more than half a level, with nothing left to adjust.
	hopelessAfter = 10
	// mostRepeats is how many candidates may already be taken before a size counts as used up.
	mostRepeats = 20_000
	// squeezeAfter is how many candidates may fall short at the largest size before corridors narrow.
	squeezeAfter = 8
)

// A search holds what the candidates so far have taught.
type search struct {
	Request
	profile profile
	spec    generators.Spec
	// scale is the size in thousandths of the level's usual box.
	scale                int
	effortLeft           int
	shortfall            difficulty.Score // of all the shortOnes together, below the band
	hardestShape         *Pick
	shapesSeen           int
	nearest              *Pick
	shortOnes, farMisses int
	repeats, dullOnes    int
}

// Find returns the first candidate that meets the request.
func Find(ctx context.Context, request Request, hunt Hunt) (*Pick, error) {
	s, err := newSearch(request, hunt.seed(0))
	if err != nil {
		return nil, request.withRoomierLevel(err)
	}
	if s.isFarTooLarge() {
		return nil, s.wrongSize(ctx, "it is far too large")
	}
	s.effortLeft = s.effort(hunt)
	for attempt := 0; (s.effortLeft > 0 || attempt < leastAttempts) && !s.isHopeless(hunt); attempt++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.spec.Seed = hunt.seed(attempt)
		s.effortLeft = max(s.effortLeft-costOf(s.spec), 0)
		pick, err := Make(s.spec)
		switch {
		case errors.Is(err, generators.ErrUnlucky):
			err = s.resize(s.scale + s.scale/50)
		case err != nil:
		case s.Level != 0 && s.isMeasured() && pick.Level != s.Level:
			err = s.steer(pick, hunt.Proven)
		case s.Level != 0 && s.mindsDullness() && s.profile.dull(pick, s.Level):
			s.dullOnes++
			err = s.resize(s.scale + s.scale/200)
		case hunt.taken(pick):
			s.repeats++
			err = s.resize(s.scale + s.scale/50)
		case s.wantsHarderShape(pick):
		case s.squeezed && s.shortOnes > 0 && !hunt.Proven:
			// The request can be met, so a longer search may keep the level's own corridors.
			hunt.Proven = true
			return Find(ctx, request, hunt)
		default:
			if s.Level != 0 {
				pick = cmp.Or(s.hardestShape, pick)
				pick.Level = s.Level
			}
			return pick, nil
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, s.refusal(ctx)
}

// effort returns how many cells the search may generate.
func (s *search) effort(hunt Hunt) int {
	switch {
	case hunt.Proven:
		return searchEffort * provenFactor
	case s.sizeIsFixed():
		return searchEffort / 2 // a refusal takes a second search, for its advice
	}
	return searchEffort
}

func (s *search) isHopeless(hunt Hunt) bool {
	return s.repeats >= mostRepeats || !hunt.Proven && s.farMisses >= hopelessAfter
}

// mindsDullness is false once an algorithm that the user insists on has shown
// that it makes little else, as binary-tree does.
func (s *search) mindsDullness() bool {
	const patience = 60
	return s.Spec.Algorithm == "" || s.Spec.Kind != maze.Classic || s.dullOnes < patience
}

func costOf(spec generators.Spec) int {
	cells := min(spec.Tiling.Cells(spec.Columns, spec.Rows), searchEffort)
	switch {
	case spec.Algorithm == generators.Devious || spec.Kind != maze.Classic:
		cells *= plannedFactor
	case spec.Algorithm == generators.AldousBroder:
		cells *= plannedFactor / 3
	case spec.Algorithm != generators.Backtracker:
		cells *= 2
	}
	return int(cells) + attemptEffort
}

func newSearch(request Request, firstSeed uint64) (*search, error) {
	if err := request.checkLevel(); err != nil {
		return nil, err
	}
	s := &search{Request: request, profile: profileOf(request.Spec.Kind), spec: request.Spec}
	s.spec.Seed = firstSeed
	if !request.Spec.IsImport() {
		s.profile.tune(&s.spec, request.Level)
	}
	// Roads take their shape as a word.
	if err := s.spec.CheckSettings(s.Shape != nil && s.spec.Kind != maze.Roads); err != nil {
		return nil, err
	}
	if s.sizeIsFixed() {
		if err := s.checkGivenSize(); err != nil || s.Shape == nil {
			return s, err
		}
		return s, s.Shape.cut(&s.spec, s.Request)
	}
	if s.isMeasured() && s.isCramped() {
		if s.squeezed = true; s.isCramped() {
			return nil, s.slotTooSmall()
		}
	}
	return s, s.resize(s.firstScale())
}

func (s *search) largestScale() int {
	return int(int64(s.largest().width) * 1000 / int64(s.usual().width))
}

// firstScale gives a classic maze of any tiling as many cells as a square one would have.
func (s *search) firstScale() int {
	if s.spec.Kind != maze.Classic || s.Shape != nil {
		return 1000
	}
	// A larger box than usual keeps rounding out of the ratio.
	sample := s.usual().scaled(10_000)
	cells := func(t maze.Tiling) int64 { return max(t.Cells(t.Within(sample.width, sample.height)), 1) }
	return int(math.Sqrt(float64(1000 * 1000 * cells(maze.Square) / cells(s.spec.Tiling))))
}

// isCramped reports whether the slot holds too little of the level's usual width to be worth trying.
func (s *search) isCramped() bool {
	// Below deviousFrom, a harder algorithm can still make up for size.
	if s.Level < deviousFrom {
		return s.largestScale() < 550
	}
	return s.largestScale() < 750
}

func (s *search) sizeIsFixed() bool { return s.Spec.Columns != 0 }

// resize moves to a scale, or as near as the slot allows.
func (s *search) resize(scale int) error {
	const smallestScale = 400
	scale = min(max(scale, smallestScale), s.largestScale())
	if s.sizeIsFixed() || scale == s.scale && s.spec.Columns != 0 {
		return nil
	}
	s.scale = scale
	fill := s.usual().scaled(scale)
	if scale == s.largestScale() {
		fill = s.largest()
	}
	if err := s.profile.size(&s.spec, s.Request, fill); err != nil {
		return err
	}
	if s.spec.Kind != maze.Rings && min(s.spec.Columns, s.spec.Rows) < 1 {
		return s.slotTooSmall()
	}
	return nil
}

// steer leans the next candidate toward the band that this one missed: by
// size if that can move, and otherwise by algorithm.
func (s *search) steer(missed *Pick, patient bool) error {
	if s.nearest == nil || s.gap(missed) < s.gap(s.nearest) {
		s.nearest = missed
	}
	short := int(s.middle() - missed.Score)
	// A level is about 30% more columns. Going half of the way keeps one odd candidate from throwing the search.
	before := s.scale
	if err := s.resize(s.scale * (1000 + min(max(short*3/2, -300), 400)) / 1000); err != nil || s.scale != before {
		return err
	}
	rung := slices.Index(s.profile.ladder, s.spec.Algorithm)
	next := rung + max(min(short, 1), -1)
	switch {
	case s.Spec.Algorithm == "" && rung >= 0 && next >= 0 && next < len(s.profile.ladder):
		s.spec.Algorithm = s.profile.ladder[next]
	case short > 0 && !s.squeezed:
		s.shortOnes, s.shortfall = s.shortOnes+1, s.shortfall+s.gap(missed)-levelWidth/2
		s.squeezed = s.shortOnes >= s.patience(patient)
	case s.gap(s.nearest) > levelWidth:
		s.farMisses++
	}
	return nil
}

// patience returns how many candidates may fall short before corridors narrow.
func (s *search) patience(patient bool) int {
	// Where the mean falls short by no more than this, about one large maze in a hundred reaches the band.
	const withinReach = levelWidth * 35 / 100
	switch {
	case !patient:
		return squeezeAfter
	case s.effortLeft < searchEffort:
		return 0 // The rest is for the narrower mazes.
	case !s.Slot.ThickWalls && !s.Slot.Small && s.shortfall <= withinReach*difficulty.Score(s.shortOnes):
		return 40 * squeezeAfter
	}
	return 2 * squeezeAfter
}

// levelWidth is the span of scores in one level.
const levelWidth difficulty.Score = 100

// middle returns the score at the middle of the wanted band.
func (s *search) middle() difficulty.Score {
	return difficulty.Score(s.Level)*levelWidth - levelWidth/2
}

func (s *search) gap(pick *Pick) difficulty.Score {
	return max(s.middle()-pick.Score, pick.Score-s.middle())
}

func isDull(pick *Pick, level int) bool {
	return difficulty.Dull(pick.Maze, pick.Route, pick.Facts, level) != ""
}

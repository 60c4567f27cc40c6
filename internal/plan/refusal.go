package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

// refusal says why the search found nothing, and what would work.
func (s *search) refusal(ctx context.Context) error {
	switch {
	case s.repeats > 0 && s.Spec.IsImport():
		return fault.In("import", "the imported maze would be in the book twice; import it once, with a count of 1")
	case s.repeats > 0 && !s.sizeIsFixed() && s.Slot.Small:
		return fault.In("count", "too few distinct %s mazes fit so small a slot, which holds %s; lower the count, or %s",
			s.spec.Kind, sizeText(s.spec), s.Slot.MoreRoom())
	case s.repeats > 0:
		return fault.In("count", "too few distinct %s mazes of %s exist for so many; lower the count, or raise the size or level",
			s.spec.Kind, sizeText(s.spec))
	case (s.squeezed || s.shortOnes > 0) && !s.sizeIsFixed():
		return s.slotTooSmall()
	case s.dullOnes > 0:
		return fault.In("algorithm", "every %s tried at level %d was too dull to print; choose another algorithm, size or level, "+
			"or give a size and no level to take mazes as they come", s.description(), s.Level)
	case s.nearest == nil:
		return fault.In("size", "no %s keeps its rules; choose a larger size or a higher level, or %s", s.description(), s.Slot.MoreRoom())
	case s.sizeIsFixed():
		return s.wrongSize(ctx, fmt.Sprintf("the nearest was level %d", s.nearest.Level))
	}
	higher := s.nearest.Level
	if higher <= s.Level || higher > s.profile.highest {
		return fault.In("level", "no %s is of level %d; choose another level, algorithm or grid", s.description(), s.Level)
	}
	return &OutOfReach{higher, fault.In("level", "no %s is as easy as level %d; choose level %d or higher, or another algorithm or grid",
		s.description(), s.Level, higher)}
}

func (s *search) description() string {
	if s.spec.Kind == maze.Classic {
		return fmt.Sprintf("%s maze of %s", s.spec.Algorithm, sizeText(s.spec))
	}
	return fmt.Sprintf("%s maze of %s", s.spec.Kind, sizeText(s.spec))
}

func sizeText(spec generators.Spec) string {
	if spec.Tiling == maze.Circle {
		return fmt.Sprintf("%d rings", spec.Rows)
	}
	return fmt.Sprintf("%dx%d", spec.Columns, spec.Rows)
}

// sized returns the Spec as it would be in a box.
func (s *search) sized(fill box) (generators.Spec, error) {
	spec, request := s.spec, s.Request
	request.Shape = nil
	return spec, s.profile.size(&spec, request, fill)
}

// wrongSize refuses a size that does not suit the level. It searches with no size, so that its advice is known to work.
func (s *search) wrongSize(ctx context.Context, found string) error {
	open := s.Request
	open.Spec.Columns, open.Spec.Rows, open.squeezed = 0, 0, false
	pick, err := Find(ctx, open, Hunt{})
	if err != nil && !fault.Is(err) {
		return err
	}
	cause := fmt.Sprintf("a maze of %s cannot be level %d (%s)", sizeText(s.spec), s.Level, found)
	if err != nil {
		return fault.In("size", "%s; leave out the level, or else the size, though %s", cause, err.Error())
	}
	return fault.In("size", "%s; give only one of size and level, or a size of about %s", cause, sizeText(pick.Spec))
}

// OutOfReach is the refusal of a level whose mazes do not fit their slot, or cannot be made so easy.
type OutOfReach struct {
	// Instead is the nearest level that should work, or zero.
	Instead int
	error
}

func (e *OutOfReach) Unwrap() error { return e.error }

// withRoomierLevel adds to a refusal the first higher level, if any, whose narrower corridors leave room to begin.
func (r Request) withRoomierLevel(refusal error) error {
	if _, advised := errors.AsType[*OutOfReach](refusal); advised || r.checkLevel() != nil || r.Level == 0 || r.Spec.Columns != 0 || r.Shape != nil {
		return refusal
	}
	for r.Level++; r.checkLevel() == nil; r.Level++ {
		if _, err := newSearch(r, 0); err == nil {
			return &OutOfReach{r.Level, refusal}
		}
	}
	return refusal
}

func (s *search) slotTooSmall() error {
	remedy := s.Slot.MoreRoom() + ", smaller margins or a narrower corridor"
	if s.Spec.Algorithm != "" && s.Spec.Algorithm != generators.Devious {
		remedy += ", or leave the algorithm open"
	}
	level := s.highestThatFits()
	if level != 0 {
		remedy += fmt.Sprintf(", or choose level %d", level)
	}
	return &OutOfReach{level, fault.In("level", "a level %d %s maze does not fit in %.0f x %.0f mm with corridors of at least %.3g mm; %s",
		s.Level, s.spec.Kind, s.Slot.Room.W, s.Slot.Room.H, s.leastCorridor(), remedy)}
}

// highestThatFits returns the nearest lower level that a trial maze as large as the slot allows reaches, or zero.
func (s *search) highestThatFits() int {
	const trialEffort, mostTrials = 50_000, 8
	lower := *s
	lower.squeezed = false
	for lower.Level--; lower.Level >= s.profile.lowest && s.Shape == nil; lower.Level-- {
		lower.spec = s.Spec
		s.profile.tune(&lower.spec, lower.Level)
		spec, err := lower.sized(lower.largest())
		if err != nil || lower.isCramped() {
			continue
		}
		if s.Spec.Algorithm == "" && slices.Contains(s.profile.ladder, spec.Algorithm) {
			spec.Algorithm = s.profile.ladder[len(s.profile.ladder)-1]
		}
		// Small mazes vary the most and cost the least, so they get several trials.
		for spec.Seed = 0; spec.Seed <= uint64(min(trialEffort/costOf(spec), mostTrials)); spec.Seed++ {
			if pick, err := Make(spec); err == nil && (!s.profile.measured || pick.Level >= lower.Level) {
				return lower.Level
			}
		}
	}
	return 0
}

// checkGivenSize refuses, before anything is generated, a size that cannot work.
func (s *search) checkGivenSize() error {
	if s.spec.Kind == maze.Rings {
		return fault.In("size", "number rings have no size; give a level instead")
	}
	if err := (maze.Plan{Tiling: s.spec.Tiling, Columns: s.spec.Columns, Rows: s.spec.Rows}).Check(); err != nil {
		return fault.In("size", "%w; choose a smaller size", err)
	}
	if s.spec.Kind == maze.Floors {
		arrangeFloors(&s.spec, s.largest())
	}
	if most, err := s.sized(s.largest()); !s.Slot.Grows && s.Shape == nil && err == nil &&
		(s.spec.Columns > most.Columns || s.spec.Rows > most.Rows) {
		most.Columns, most.Rows = max(most.Columns, 0), max(most.Rows, 0)
		remedy := "use a smaller size, paper fit or a narrower corridor, or " + s.Slot.MoreRoom()
		if s.Level != 0 {
			remedy = "leave the size to the level, or " + remedy
		}
		return fault.In("size", "a maze of %s does not fit its slot with corridors of at least %.3g mm, where %s is the most; %s",
			sizeText(s.spec), s.leastCorridor(), sizeText(most), remedy)
	}
	return nil
}

// isFarTooLarge reports whether a given size is so far above its level that no maze is worth making.
func (s *search) isFarTooLarge() bool {
	const mostTimesUsual = 20
	usual := s.profile.columns[s.Level]
	return s.sizeIsFixed() && s.Level != 0 && s.Level < Highest && s.isMeasured() &&
		s.spec.Tiling.Cells(s.spec.Columns, s.spec.Rows) > int64(mostTimesUsual*usual*usual)
}

package plan

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/maze"
)

func trailProfile() profile {
	p := plannedProfile()
	p.columns = byLevel[int]{1: 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}
	p.tune = func(spec *generators.Spec, _ int) { tunePlanned(spec) }
	p.size = sizeTrail
	return p
}

func sizeTrail(spec *generators.Spec, r Request, fill box) error {
	const fewestCells = 6
	// The corridor is the road, which is narrower than a cell.
	least, wider := r.leastCorridor(), r
	wider.Slot.Pitch = func(drawing.Length) drawing.Length { return least * maze.Pitch / maze.TrailWidth }
	columns := trailProfile().columns[r.Level]
	if growToCells(spec, wider, fill, columns*(columns+1)) < fewestCells && r.Spec.Columns == 0 {
		return fault.In("per-page", "a trail %.3g mm wide has no room to wind in %.0f x %.0f mm; choose a narrower corridor, or %s",
			least, r.Slot.Room.W, r.Slot.Room.H, r.Slot.MoreRoom())
	}
	return nil
}

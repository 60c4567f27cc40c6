package book

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/generators"
	"github.com/mazebook/mazebook/internal/blocktext"
	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/plan"
	"github.com/mazebook/mazebook/maze"
)

// An order asks for one maze, and says where it belongs.
type order struct {
	request *plan.Request // shared by the orders that ask for the same
	name    string        // what its seeds are drawn from
	section int
	turn    int
	packet  int
	pupil   string
	// leads keeps the maze first in its packet, whatever its score.
	leads bool
}

// puzzle returns what was found for the order as a puzzle, not yet numbered.
func (o order) puzzle(pick *plan.Pick) *Puzzle {
	p := puzzleOf(pick)
	p.Section, p.Turn, p.Packet, p.Pupil = o.section+1, o.turn, o.packet, o.pupil
	return p
}

// A planner turns a resolved recipe into orders.
type planner struct {
	*press
	// strictLevels refuses a level that a kind lacks. A template's levels bend to the kind instead.
	strictLevels bool
	requests     map[requestKey]*plan.Request
	shapes       map[string]*plan.Shape
	moved        atomic.Bool // some level gave way to another
	own          Recipe      // as the user gave it, without the template
}

// A requestKey is everything in which two requests of one book can differ.
type requestKey struct {
	section, level, turn         int
	kind, grid, algorithm, shape string
	text                         string
}

func newPlanner(p *press, own Recipe) *planner {
	return &planner{press: p, own: own, strictLevels: own.givesLevels(), requests: map[requestKey]*plan.Request{}, shapes: map[string]*plan.Shape{}}
}

// orders lists the book's mazes, packet by packet and section by section.
func (p *planner) orders() ([]order, error) {
	if err := p.checkKindSettings(); err != nil {
		return nil, err
	}
	packets, err := p.packets()
	if err != nil {
		return nil, err
	}
	each := 0
	for _, section := range p.sections {
		each += section.Count
	}
	if total := int64(each) * int64(len(packets)); total > maxMazes {
		return nil, fault.In("count", "that is %d mazes, and the limit for one book is %d; lower the count", total, maxMazes)
	}
	orders := make([]order, 0, each*len(packets))
	for _, packet := range packets {
		if orders, err = p.appendOrders(orders, packet); err != nil {
			return nil, err
		}
	}
	var cells int64
	for _, o := range orders {
		// A maze that is over its own limit gets its own message from the search.
		if cells += o.request.Cells(); cells > maxBookCells && o.request.Cells() <= maze.MaxCells {
			return nil, tooManyCells()
		}
	}
	return orders, nil
}

func (p *planner) appendOrders(orders []order, packet packet) ([]order, error) {
	first := len(orders)
	for number, section := range p.sections {
		for index := range section.Count {
			o := order{section: number, turn: index % max(len(section.Walls), 1), packet: packet.number, pupil: packet.pupil}
			key := requestKey{
				section: number,
				kind:    cmp.Or(inTurn(section.Kind, index), string(maze.Classic)),
				grid:    inTurn(section.Grid, index), algorithm: inTurn(section.Algorithm, index),
				shape: inTurn(section.Shape, index), text: section.ShapeText, turn: o.turn,
			}
			key.level = p.levels(section, packet, maze.Kind(key.kind)).at(index, section.Count)
			if o.leads = on(p.recipe.NameMaze) && len(orders) == first; o.leads {
				key = requestKey{section: number, turn: o.turn, level: cmp.Or(key.level, 3), kind: string(maze.Classic), text: firstName(packet.pupil)}
			}
			var err error
			if o.request, err = p.request(key, o.leads); err != nil {
				return nil, p.placed(o, err)
			}
			o.name = fmt.Sprintf("%q %q %d %d", p.recipe.Seed, packet.identity, number, index)
			orders = append(orders, o)
		}
	}
	return orders, nil
}

// placed says which part of the book an error is about, if the book has several.
func (p *planner) placed(o order, err error) error {
	if len(p.sections) > 1 {
		err = fmt.Errorf("section %d: %w", o.section+1, err)
	}
	if o.pupil != "" {
		err = fmt.Errorf("%s: %w", o.pupil, err)
	}
	return err
}

// levels returns the levels of a section's mazes of one kind, in one packet.
func (p *planner) levels(section Section, packet packet, kind maze.Kind) levelRange {
	levels, _ := parseLevels(section.Level) // it was checked when it was set; none gives zero
	switch {
	case section.Import != "":
		return levelRange{}
	case packet.levels.low != 0:
		return packet.levels.within(plan.Levels(kind))
	case section.Age != 0:
		levels = levelRange{plan.LevelForAge(section.Age), plan.LevelForAge(section.Age)}
		return levels.within(plan.Levels(kind))
	case levels.low != 0 && !p.strictLevels:
		return levels.within(plan.Levels(kind))
	}
	return levels
}

// checkKindSettings refuses a setting for a kind that the book does not have.
func (p *planner) checkKindSettings() error {
	var kinds []string
	for _, section := range p.sections {
		kinds = append(append(kinds, section.Kind...), inTurn(section.Kind, 0))
	}
	if err := p.own.checkTheme(kinds...); err != nil {
		return err
	}
	for _, s := range declared() {
		given, used := false, false
		for _, section := range p.sections {
			if s.Kind != "" && !s.in(&section.Mazes).IsZero() {
				given, used = true, used || slices.Contains(section.Kind, s.Kind)
			}
		}
		if given && !used {
			return fault.In(s.Name, "%s is only for the kind %s; choose that kind, or leave %[1]s out", s.Name, s.Kind)
		}
	}
	return nil
}

// nameCorridor lets a pupil's name be drawn finely enough to read, whatever their level.
const nameCorridor = 2.5 * drawing.Millimetre

func (p *planner) request(key requestKey, isName bool) (*plan.Request, error) {
	if known := p.requests[key]; known != nil {
		return known, nil
	}
	section := p.sections[key.section]
	if isName {
		section = Section{Corridor: cmp.Or(section.Corridor, float64(nameCorridor))}
	}
	spec, err := p.spec(section, key)
	if err != nil {
		return nil, err
	}
	shape, err := p.shape(key, section.ShapeImage)
	if err != nil {
		return nil, err
	}
	look := p.look(p.sections[key.section], key.turn, 0)
	if err := look.Check(spec.Kind, spec.Tiling); err != nil {
		return nil, err
	}
	request := &plan.Request{Spec: spec, Level: key.level, Shape: shape, Slot: p.slot(spec, look)}
	request.Slot.Corridor = drawing.Length(section.Corridor)
	if err := p.fillPoster(request); err != nil {
		return nil, err
	}
	if (!p.strictLevels || p.isClass) && !isName {
		request.Level = request.LevelForShape()
	}
	p.requests[key] = request
	return request, nil
}

// spec returns what the user chose for a maze.
func (p *planner) spec(section Section, key requestKey) (generators.Spec, error) {
	if section.Import != "" {
		file, err := p.options.readFile("import", section.Import)
		if err != nil {
			return generators.Spec{}, err
		}
		spec, err := blocktext.Read(file)
		if err != nil {
			return spec, fault.In("import", "%s: %w", section.Import, err)
		}
		return spec, nil
	}
	spec := generators.Spec{
		Kind: maze.Kind(key.kind), Tiling: maze.Tiling(key.grid),
		Algorithm: generators.Algorithm(key.algorithm), Ends: generators.Ends(section.Ends),
	}
	if section.Loops != nil {
		spec.Loops = *section.Loops
	}
	if section.Size != "" {
		size, _ := parseDimensions(section.Size) // it was checked when it was set
		spec.Columns, spec.Rows = size.on(spec.Tiling)
	}
	spec.Floors.Count, spec.Quest.Keys, spec.Rings.Divisor = section.Floors, section.Keys, section.Divisor
	return withLesson(spec, section.Mazes)
}

// on returns a size as a tiling's columns and rows. A circle takes a pair to
// mean about that many cells, and other tilings take one number for both.
func (d dimensions) on(tiling maze.Tiling) (columns, rows int) {
	switch {
	case d.down == 0:
		return d.across, d.across
	case tiling != maze.Circle:
		return d.across, d.down
	}
	rings := max(int(math.Sqrt(float64(d.across)*float64(d.down)/3)), 1)
	return rings, rings
}

// shape returns the outline that a request asks for, or nil.
func (p *planner) shape(key requestKey, image string) (shape *plan.Shape, err error) {
	name := fmt.Sprintf("%q %q %q", key.shape, key.text, image)
	switch {
	case p.shapes[name] != nil:
		return p.shapes[name], nil
	case key.shape != "":
		shape, err = plan.NamedShape(key.shape, p.faces)
	case key.text != "":
		shape, err = plan.TextShape(key.text, p.faces)
	case image != "":
		var file []byte
		if file, err = p.options.readFile("shape-image", image); err != nil {
			return nil, err
		}
		if shape, err = plan.ImageShape(file); err != nil {
			err = fault.In("shape-image", "%s: %w", image, err)
		}
	}
	p.shapes[name] = shape
	return shape, err
}

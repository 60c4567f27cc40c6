package book

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/mazebook/mazebook/internal/plan"
)

// Build makes the book that a recipe describes. The same recipe and seed give
// the same book, whatever the number of workers.
func Build(ctx context.Context, recipe Recipe, opt Options) (*Book, error) {
	full, err := resolve(recipe, "workbook", opt)
	if err != nil {
		return nil, err
	}
	press, err := newPress(full, opt, len(opt.Pupils) > 0)
	if err != nil {
		return nil, err
	}
	press.noteIdle(recipe)
	planner := newPlanner(press, recipe)
	if full.Pages != 0 && full.Count == 0 && full.Import == "" {
		return planner.fillPages(ctx)
	}
	orders, picks, err := planner.pickAll(ctx)
	if err != nil {
		return nil, err
	}
	return press.bind(ctx, inBookOrder(orders, picks))
}

// pickAll lists the book's mazes, and finds a different one for each.
func (p *planner) pickAll(ctx context.Context) ([]order, []*plan.Pick, error) {
	orders, err := p.orders()
	if err == nil {
		err = p.checkPlannedLength(orders)
	}
	if err != nil {
		return nil, nil, err
	}
	excluded := fingerprints(p.options.Exclude...)
	picks, err := p.fill(ctx, orders, excluded)
	if err != nil {
		return nil, nil, err
	}
	err = p.replaceRepeats(ctx, orders, picks, excluded)
	if p.moved.Load() {
		p.notef("Some of the template's levels do not suit these pages and settings, so the nearest that do take their place.")
	}
	return orders, picks, err
}

// fill finds a maze for every order.
func (p *planner) fill(ctx context.Context, orders []order, excluded map[plan.Fingerprint]bool) ([]*plan.Pick, error) {
	// The first order of each request goes ahead with a short search, the
	// hardest first, so that an impossible request fails at once.
	var probes, rest []int
	seen := map[*plan.Request]bool{}
	for i, o := range orders {
		if seen[o.request] {
			rest = append(rest, i)
		} else {
			seen[o.request], probes = true, append(probes, i)
		}
	}
	slices.SortStableFunc(probes, func(a, b int) int { return orders[b].request.Level - orders[a].request.Level })

	hunt := plan.Hunt{}
	if len(excluded) > 0 {
		hunt.Taken = func(mark plan.Fingerprint) bool { return excluded[mark] }
	}
	picks := make([]*plan.Pick, len(orders))
	var done atomic.Int64
	for _, batch := range [][]int{probes, rest} {
		err := inParallel(ctx, p.options.jobs(), len(batch), func(n int) (err error) {
			i := batch[n]
			if picks[i], err = p.find(ctx, orders[i], hunt); err == nil && p.options.Progress != nil {
				p.options.Progress(int(done.Add(1)), len(orders))
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		hunt.Proven = true
	}
	return picks, nil
}

func (p *planner) find(ctx context.Context, o order, hunt plan.Hunt) (*plan.Pick, error) {
	hunt.Name = o.name
	pick, err := p.options.Memory.find(ctx, *o.request, hunt)
	// The user never asked for the template's levels, so they give way to the page and the other settings.
	// Until a request is proven, no other worker reads it.
	for tried := []int{0, o.request.Level}; !hunt.Proven && !p.strictLevels && !p.isClass; {
		refusal, ok := errors.AsType[*plan.OutOfReach](err)
		if !ok || slices.Contains(tried, refusal.Instead) {
			break
		}
		o.request.Level, tried = refusal.Instead, append(tried, refusal.Instead)
		p.moved.Store(true)
		pick, err = p.options.Memory.find(ctx, *o.request, hunt)
	}
	if err != nil {
		return nil, p.placed(o, err)
	}
	return pick, nil
}

// replaceRepeats searches again for each maze that its packet already holds.
// Packets are not compared with each other, since one pupil's mazes must not
// depend on who else is in the class.
func (p *planner) replaceRepeats(ctx context.Context, orders []order, picks []*plan.Pick, excluded map[plan.Fingerprint]bool) error {
	held := map[plan.Fingerprint]bool{}
	hunt := plan.Hunt{Taken: func(mark plan.Fingerprint) bool { return held[mark] || excluded[mark] }, Proven: true}
	for i, o := range orders {
		if i > 0 && o.packet != orders[i-1].packet {
			clear(held)
		}
		mark := picks[i].Fingerprint()
		if held[mark] {
			var err error
			if picks[i], err = p.find(ctx, o, hunt); err != nil {
				return err
			}
			mark = picks[i].Fingerprint()
		}
		held[mark] = true
	}
	return nil
}

// inBookOrder returns the puzzles with each section's rising in difficulty, and numbers them.
func inBookOrder(orders []order, picks []*plan.Pick) []*Puzzle {
	puzzles := make([]*Puzzle, len(picks))
	for i, o := range orders {
		puzzles[i] = o.puzzle(picks[i])
	}
	for from := 0; from < len(orders); {
		to := from + 1
		for to < len(orders) && !orders[from].leads && orders[to].packet == orders[from].packet && orders[to].section == orders[from].section {
			to++
		}
		slices.SortStableFunc(puzzles[from:to], func(a, b *Puzzle) int {
			return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(a.score(), b.score()))
		})
		from = to
	}
	for i, p := range puzzles {
		p.Number = 1
		if i > 0 && p.Packet == puzzles[i-1].Packet {
			p.Number = puzzles[i-1].Number + 1
		}
	}
	return puzzles
}

package book

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/mazebook/mazebook/internal/fault"
)

// A packet is one pupil's run of the book's sections. A book with no class is one packet with no pupil.
type packet struct {
	number int
	pupil  string
	levels levelRange
	// identity seeds the packet. It owes nothing to the rest of the class but
	// for namesakes of one level, who are told apart by their order.
	identity string
}

func (p *planner) packets() ([]packet, error) {
	pupils := p.options.Pupils
	switch {
	case len(pupils) > maxPupils:
		return nil, fault.In("roster", "the class has %d pupils, and the limit is %d; split the list", len(pupils), maxPupils)
	case len(pupils) > 0:
	case on(p.recipe.NameMaze):
		return nil, fault.In("name-maze", "name-maze needs a class list; give a roster, or use shape-text for one name")
	default:
		return []packet{{}}, nil
	}
	packets := make([]packet, len(pupils))
	namesakes := map[string]int{}
	for i, pupil := range pupils {
		name := norm.NFC.String(strings.Join(strings.Fields(pupil.Name), " "))
		if name == "" || len([]rune(name)) > maxTextLength {
			return nil, fault.In("roster", "pupil %d needs a name of 1 to %d characters", i+1, maxTextLength)
		}
		packets[i] = packet{number: i + 1, pupil: name}
		if pupil.Level != "" {
			var err error
			if packets[i].levels, err = parseLevels(pupil.Level); err != nil {
				return nil, fault.In("roster", "%s: the level %.60q %w", name, pupil.Level, err)
			}
		}
		identity := fmt.Sprintf("%s %s", foldName(name), packets[i].levels)
		namesakes[identity]++
		packets[i].identity = fmt.Sprintf("%s %d", identity, namesakes[identity])
	}
	return onlyPupil(p.recipe.Only, packets, func(p packet) string { return p.pupil })
}

func foldName(name string) string {
	return cases.Fold().String(strings.Join(strings.Fields(name), " "))
}

func firstName(name string) string {
	first, _, _ := strings.Cut(name, " ")
	return first
}

// onlyPupil keeps what belongs to the pupils of one name or, given no name, everything.
func onlyPupil[T any](name string, all []T, owner func(T) string) ([]T, error) {
	if name == "" {
		return all, nil
	}
	wanted := foldName(name)
	kept := slices.DeleteFunc(slices.Clone(all), func(item T) bool { return foldName(owner(item)) != wanted })
	if len(kept) > 0 {
		return kept, nil
	}
	var names []string
	for _, item := range all {
		if slices.Contains(strings.Fields(foldName(owner(item))), wanted) {
			return nil, fault.In("only", "no pupil is called just %q; give the whole name, such as %q", name, owner(item))
		}
		names = append(names, owner(item))
	}
	return nil, fault.In("only", "no pupil is called %q; %s", name, fault.Suggest(name, slices.Compact(names)))
}

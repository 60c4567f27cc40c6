package generators

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/mazebook/mazebook/maze"
)

// A term is a label, with the place in its series that the next label follows from.
type term struct {
	text  string
	place int
}

// A series is a run of labels that a pupil can tell the next one of.
type series interface {
	// after returns the term that follows another.
	after(t term) term
	// slips returns what a pupil might put in place of a term, the likeliest first.
	slips(right term, random *rand.Rand) []term
}

// labelSeries runs a series along the route and returns its last term. Every
// wrong turning starts with a slip. From there it goes on as the route does,
// with slips at its own forks, so that only the lesson tells the two apart.
func (l *lessonMaze) labelSeries(s series, first term, random *rand.Rand) (last term) {
	// The route, and one step beyond it, has a right term at each distance from the start.
	steps, cells := l.Distances(l.Start)
	right := []term{first}
	if l.route[0] != l.Start {
		right = []term{{}, first}
	}
	for len(right) <= int(steps[l.Finish])+1 {
		right = append(right, s.after(right[len(right)-1]))
	}
	terms, rightWays := make([]term, len(steps)), l.rightWays()
	for _, c := range l.route {
		terms[c] = right[steps[c]]
	}
	var ways []maze.Cell
	var used []string
	for _, c := range cells {
		ways, used = shuffled(l.waysOn(ways[:0], c), random), used[:0]
		due := s.after(terms[c])
		if int(steps[c])+1 < len(right) {
			used = append(used, right[steps[c]+1].text)
		}
		if way := rightWays[c]; way != maze.Outside {
			due = terms[way]
			ways = slices.DeleteFunc(ways, func(next maze.Cell) bool { return next == way })
		} else if len(ways) > 0 && !slices.ContainsFunc(used, due.reads) {
			terms[ways[0]], ways = due, ways[1:]
		}
		if len(ways) > 0 {
			// A label that repeats the one before it would look like a misprint.
			used = append(used, due.text, terms[c].text)
			slips := s.slips(due, random)
			for _, way := range ways {
				terms[way] = freshSlip(slips, used)
				used = append(used, terms[way].text)
			}
		}
	}
	var labels []maze.Label
	for _, c := range cells {
		if terms[c].text != "" {
			labels = append(labels, maze.Label{Cell: c, Text: terms[c].text})
		}
	}
	l.setLabels(labels)
	return terms[l.Finish]
}

func (t term) reads(text string) bool { return strings.EqualFold(t.text, text) }

// freshSlip returns the first slip that is not among the used labels. Where
// there are too few letters for that, it gives way on the last of them first.
func freshSlip(slips []term, used []string) term {
	for ; ; used = used[:len(used)-1] {
		for _, slip := range slips {
			if !slices.ContainsFunc(used, slip.reads) {
				return slip
			}
		}
	}
}

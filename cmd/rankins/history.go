package main

import (
	"fmt"
	"slices"

	"rankins/graphmodel"
	"rankins/internal/table"
	"rankins/rank"
)

// history is the last few years of some conferences, each pooled into one edition, oldest first.
type history []*graphmodel.Edition

func newHistory(editions []*graphmodel.Edition) history { return rank.ByYear(editions, 9) }

func (h history) column() table.Column {
	if len(h) < 2 {
		return table.Column{}
	}
	return table.Column{Heading: graphmodel.Years{First: h[0].Year, Last: h[len(h)-1].Year}.String()}
}

func (h history) shares(institution int32) []float64 {
	shares := make([]float64, len(h))
	for i, edition := range h {
		shares[i] = edition.CreditOf(institution).Value / edition.Assigned
	}
	return shares
}

func (h history) cell(institution int32) table.Cell { return table.Sparkline(h.shares(institution)) }

// noteSuspects warns of the suspect ones among the editions that an answer rests on.
func (a *app) noteSuspects(corpus *graphmodel.Corpus, editions []*graphmodel.Edition) {
	var notes []string
	why := rank.Suspicions(corpus)
	for _, edition := range slices.Backward(editions) {
		if why[edition] != "" {
			notes = append(notes, fmt.Sprintf("%s (%s)", corpus.Name(edition), why[edition]))
		}
	}
	if len(notes) > 0 {
		a.Note("This answer rests on editions that may be incomplete: " + listSome(notes, 4) + ".")
	}
}

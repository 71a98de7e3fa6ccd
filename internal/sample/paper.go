package sample

import (
	"fmt"
	"slices"

	"rankins/graphmodel"
)

// publish adds one paper by a lab of the community, at times with a second lab.
func (w *world) publish(conference int, c community) {
	lead := w.draw(c.ends)
	l := c.labs[lead]
	words := fields[l.field].topics[l.topic]
	first := w.random.IntN(len(words))
	second := (first + 1 + w.random.IntN(len(words)-1)) % len(words)
	record := &graphmodel.Record{
		Source: graphmodel.Generated, ID: id(w.papers), Conference: w.conferences[conference], Year: w.year,
		Title:    fmt.Sprintf(titleForms[w.random.IntN(len(titleForms))], words[first], words[second]),
		Keywords: []string{words[first], words[second]},
	}

	start := w.random.IntN(len(l.students))
	for i := range 1 + w.random.IntN(2) {
		w.sign(record, l.students[(start+i)%len(l.students)], l)
	}
	if w.random.Float64() < 0.4 {
		// Neighbours in the list stand in for a lab's usual partners.
		partner := c.labs[(lead+1+w.random.IntN(3))%len(c.labs)]
		w.sign(record, partner.head, partner)
		other := fields[partner.field].topics[partner.topic]
		record.Keywords = append(record.Keywords, other[w.random.IntN(len(other))])
	}
	w.sign(record, l.head, l)

	topic := [2]int{l.field, l.topic}
	if earlier := w.citable[topic]; len(earlier) > 0 {
		for range w.random.IntN(5) {
			// Squaring favours recent papers.
			age := w.random.Float64()
			record.References = append(record.References, id(int(earlier[len(earlier)-1-int(age*age*float64(len(earlier)))])))
		}
	}
	w.thisYear[topic] = append(w.thisYear[topic], int32(w.papers))
	w.papers++
	w.sink.Add(record)
}

func (w *world) sign(record *graphmodel.Record, who person, at *lab) {
	if slices.ContainsFunc(record.Authors, func(a graphmodel.Authorship) bool { return a.ID == who.id }) {
		return
	}
	author := graphmodel.Authorship{ID: who.id, Name: who.name}
	if w.random.Float64() >= 0.03 { // the rest gave no affiliation
		author.Affiliations = []graphmodel.Affiliation{{ID: w.institutions[at.institution].id}}
	}
	record.Authors = append(record.Authors, author)
}

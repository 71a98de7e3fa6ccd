// Package sample generates a fictional academic world, the same for the same size.
//
// Papers come from labs. A lab has a head, students who graduate, a topic and
// favourite conferences. Labs are founded, move and close; some institutions
// and topics rise while others fade.
package sample

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"rankins/graphmodel"
)

// The years of the world's editions.
const (
	FirstYear = 2014
	LastYear  = 2025
)

// The limits on a world's number of papers.
const (
	MinPapers = 500
	MaxPapers = 100_000_000
)

// Sink receives a world.
type Sink interface {
	AddSeries(graphmodel.Series)
	AddOrganisation(graphmodel.Organisation)
	Add(*graphmodel.Record)
}

type institution struct {
	id string
	// Its pull on labs is strength · e^(growth · years since the first).
	strength, growth float64
}

type person struct {
	id, name string
	leaves   int
}

type lab struct {
	institution  int
	field, topic int
	head         person
	students     []person
	output       float64
	// venues is a favourite conference and two more.
	venues [3]int
}

type world struct {
	random       *rand.Rand
	sink         Sink
	year         int
	conferences  []string
	institutions []institution
	labs         []*lab
	// alumni are the graduates who may found a lab.
	alumni         []person
	people, papers int
	// citable lists, for each field's topics, the papers of earlier years.
	citable, thisYear map[[2]int][]int32
}

// Generate passes sink a world of exactly that many papers, year by year.
func Generate(papers int, sink Sink) {
	w := &world{random: rand.New(rand.NewPCG(2016, uint64(papers))), sink: sink, citable: make(map[[2]int][]int32)}
	w.foundConferences(max(2, int(math.Sqrt(float64(papers)/80))))
	w.foundInstitutions(int(math.Pow(float64(papers), 0.58)))

	// Conferences differ in size, and all grow by 5% a year.
	var sizes []float64
	for year := range LastYear - FirstYear + 1 {
		for c := range w.conferences {
			sizes = append(sizes, math.Pow(1.05, float64(year))*(0.6+1.2/float64(1+c/len(fields)%len(aspects))+0.1*float64(c%3)))
		}
	}
	ends := cumulative(sizes)
	due := func(edition int) int { return int(math.Round(ends[edition] / ends[len(ends)-1] * float64(papers))) }
	for w.year = FirstYear; w.year <= LastYear; w.year++ {
		first := (w.year - FirstYear) * len(w.conferences)
		w.turnYear(max(4*len(w.conferences), (due(first+len(w.conferences)-1)-w.papers)/2))
		byVenue := w.labsByVenue()
		w.thisYear = make(map[[2]int][]int32)
		for c := range w.conferences {
			for w.papers < due(first+c) {
				w.publish(c, byVenue[c])
			}
		}
		for topic, published := range w.thisYear {
			w.citable[topic] = append(w.citable[topic], published...)
		}
	}
}

// id has the shape of a MAG 2016 id: eight hexadecimal digits that look random.
func id(n int) string { return fmt.Sprintf("%08X", uint32(n+1)*0x9E3779B1) }

func cumulative(weights []float64) []float64 {
	for i := 1; i < len(weights); i++ {
		weights[i] += weights[i-1]
	}
	return weights
}

func (w *world) draw(ends []float64) int {
	return sort.SearchFloat64s(ends, w.random.Float64()*ends[len(ends)-1])
}

func (w *world) foundConferences(n int) {
	for c := range n {
		name, title := conferenceNames(c)
		w.conferences = append(w.conferences, name)
		w.sink.AddSeries(graphmodel.Series{Source: graphmodel.Generated, ID: id(c), Name: name, Title: title + " (generated)"})
	}
}

func (w *world) foundInstitutions(n int) {
	for i := range n {
		growth := 0.05 * w.random.NormFloat64()
		if w.random.Float64() < 0.08 {
			growth += 0.2
		}
		w.institutions = append(w.institutions, institution{id(i), math.Pow(float64(i+3), -0.9), growth})
		w.sink.AddOrganisation(graphmodel.Organisation{Source: graphmodel.Generated, ID: id(i),
			Name: institutionName(i), Country: countries[w.random.IntN(len(countries))]})
	}
}

func (w *world) newPerson(stays int) person {
	w.people++
	return person{id(w.people), personName(w.people), w.year + stays}
}

// turnYear lets heads retire or move and students graduate, then founds labs up to the number given.
func (w *world) turnYear(labs int) {
	pull := make([]float64, len(w.institutions))
	for i, in := range w.institutions {
		pull[i] = in.strength * math.Exp(in.growth*float64(w.year-FirstYear))
	}
	pull = cumulative(pull)

	w.labs = slices.DeleteFunc(w.labs, func(l *lab) bool { return l.head.leaves < w.year })
	for len(w.labs) < labs {
		w.labs = append(w.labs, w.foundLab(w.draw(pull)))
	}
	w.alumni = nil
	for _, l := range w.labs {
		if w.random.Float64() < 0.04 {
			l.institution = w.draw(pull)
		}
		l.output *= math.Exp(0.15 * w.random.NormFloat64())
		for i, student := range l.students {
			if student.leaves < w.year {
				if student.id != "" {
					w.alumni = append(w.alumni, student)
				}
				l.students[i] = w.newPerson(1 + w.random.IntN(5))
			}
		}
	}
}

func (w *world) foundLab(at int) *lab {
	favourite := len(w.labs) % len(w.conferences)
	if len(w.labs) >= len(w.conferences) {
		favourite = w.random.IntN(len(w.conferences))
	}
	l := &lab{institution: at, field: favourite % len(fields), output: math.Exp(0.7 * w.random.NormFloat64()),
		students: make([]person, 2+w.random.IntN(4))}
	// Later labs lean towards a field's later topics.
	lateness := float64(w.year-FirstYear) / (LastYear - FirstYear)
	l.topic = int(math.Pow(w.random.Float64(), 1.5-1.1*lateness) * float64(len(fields[l.field].topics)))

	inField := (len(w.conferences) - l.field + len(fields) - 1) / len(fields)
	l.venues = [3]int{favourite, l.field + len(fields)*w.random.IntN(inField), (favourite + 1) % len(w.conferences)}
	if l.head = w.newPerson(0); len(w.alumni) > 0 {
		i := w.random.IntN(len(w.alumni))
		l.head, w.alumni[i] = w.alumni[i], w.alumni[len(w.alumni)-1]
		w.alumni = w.alumni[:len(w.alumni)-1]
	}
	l.head.leaves = w.year + 2 + w.random.IntN(24)
	return l
}

// community is the labs that send papers to a conference, with the cumulative odds of each.
type community struct {
	labs []*lab
	ends []float64
}

func (w *world) labsByVenue() []community {
	communities := make([]community, len(w.conferences))
	for _, l := range w.labs {
		for i, liking := range [...]float64{1, 0.4, 0.08} {
			c := &communities[l.venues[i]]
			c.labs, c.ends = append(c.labs, l), append(c.ends, liking*l.output)
		}
	}
	for i := range communities {
		if c := &communities[i]; len(c.labs) == 0 {
			c.labs, c.ends = w.labs[:1], []float64{1}
		}
		cumulative(communities[i].ends)
	}
	return communities
}

package cypher

import (
	"cmp"
	"context"
	"slices"

	"rankins/graphmodel"
)

// creditUnit is a multiple of 1 to 20, so that common shares are summed exactly,
// and small enough for a million papers to fit in 64 bits.
const creditUnit = 232_792_560 * 4000

// Scope says what to read into a corpus.
type Scope struct {
	Conferences []graphmodel.Conference
	// Before leaves out that year and all later ones, unless it is 0.
	Before    int
	AllTracks bool
}

// Institutions returns all institutions by key.
func (g *Graph) Institutions(ctx context.Context) (map[graphmodel.Key]graphmodel.Institution, error) {
	r, err := g.readOne(ctx, "institutions", nil)
	if err != nil {
		return nil, err
	}
	names, countries, cupIDs := r.list(1), r.list(2), r.list(3)
	institutions := make(map[graphmodel.Key]graphmodel.Institution, len(names))
	for i, key := range r.keys(0) {
		institutions[key] = graphmodel.Institution{Key: key, Name: names.text(i), Country: countries.text(i), CupID: cupIDs.text(i)}
	}
	return institutions, nil
}

// numbering gives keys consecutive numbers as they are met.
type numbering struct {
	numbers map[graphmodel.Key]int32
	keys    []graphmodel.Key
}

func (n *numbering) of(key graphmodel.Key) int32 {
	number, known := n.numbers[key]
	if !known {
		if n.numbers == nil {
			n.numbers = make(map[graphmodel.Key]int32)
		}
		number = int32(len(n.keys))
		n.numbers[key], n.keys = number, append(n.keys, key)
	}
	return number
}

// keyedEdition is an edition before its keys have been given numbers.
type keyedEdition struct {
	conference graphmodel.Key
	year, size int
	credit     []keyedCredit
}

type keyedCredit struct {
	institution   graphmodel.Key
	units, papers int
}

// Corpus reads editions and their credit into memory.
func (g *Graph) Corpus(ctx context.Context, scope Scope) (*graphmodel.Corpus, error) {
	var editions []*keyedEdition
	parameters := fields{"before": cmp.Or(scope.Before, graphmodel.MaxYear+1), "allTracks": scope.AllTracks, "unit": float64(creditUnit)}
	err := g.readByConference(ctx, "credit", scope.Conferences, parameters, func(r row) {
		edition := &keyedEdition{conference: r.key(0), year: r.int(1), size: r.int(2)}
		units, papers := r.list(4), r.list(5)
		for i, institution := range r.keys(3) {
			if units.int(i) > 0 {
				edition.credit = append(edition.credit, keyedCredit{institution, units.int(i), papers.int(i)})
			}
		}
		slices.SortFunc(edition.credit, func(a, b keyedCredit) int { return cmp.Compare(a.institution, b.institution) })
		editions = append(editions, edition)
	})
	if err != nil {
		return nil, err
	}
	institutions, err := g.Institutions(ctx)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(editions, func(a, b *keyedEdition) int {
		return cmp.Or(cmp.Compare(a.year, b.year), cmp.Compare(a.conference, b.conference))
	})

	var n numberings
	corpus := &graphmodel.Corpus{}
	for _, edition := range editions {
		corpus.Editions = append(corpus.Editions, n.edition(edition))
	}
	for _, key := range n.conferences.keys {
		i := slices.IndexFunc(scope.Conferences, func(c graphmodel.Conference) bool { return c.Key == key })
		corpus.Conferences = append(corpus.Conferences, scope.Conferences[i])
	}
	for _, key := range n.institutions.keys {
		corpus.Institutions = append(corpus.Institutions, institutions[key])
	}
	return corpus, nil
}

type numberings struct{ conferences, institutions numbering }

func (n *numberings) edition(keyed *keyedEdition) *graphmodel.Edition {
	edition := &graphmodel.Edition{Conference: int(n.conferences.of(keyed.conference)), Year: keyed.year, Size: keyed.size}
	units := 0
	for _, credit := range keyed.credit {
		units += credit.units
		edition.Credit = append(edition.Credit, graphmodel.Credit{
			Institution: n.institutions.of(credit.institution), Papers: int32(credit.papers), Value: float64(credit.units) / creditUnit})
	}
	slices.SortFunc(edition.Credit, func(a, b graphmodel.Credit) int { return cmp.Compare(a.Institution, b.Institution) })
	edition.Assigned = float64(units) / creditUnit
	edition.Seen = graphmodel.Counts{Conferences: len(n.conferences.keys), Institutions: len(n.institutions.keys)}
	return edition
}

package cypher

import (
	"cmp"
	"context"
	"slices"

	"rankins/graphmodel"
	"rankins/internal/country"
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
	// RollUp gives credit to institutions' topmost parents.
	RollUp bool
	Detail graphmodel.Detail
}

func (s Scope) parameters() fields {
	return fields{"before": cmp.Or(s.Before, graphmodel.MaxYear+1), "allTracks": s.AllTracks, "unit": float64(creditUnit)}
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

type editionID struct {
	year       int
	conference graphmodel.Key
}

func (a editionID) compare(b editionID) int {
	return cmp.Or(cmp.Compare(a.year, b.year), cmp.Compare(a.conference, b.conference))
}

// keyedEdition is an edition before its keys have been given numbers.
type keyedEdition struct {
	size      int
	credit    []keyedCredit
	articles  []keyedArticle
	allTracks *keyedEdition
}

type keyedCredit struct {
	institution   graphmodel.Key
	units, papers int
}

// Corpus reads editions into memory.
func (g *Graph) Corpus(ctx context.Context, scope Scope) (_ *graphmodel.Corpus, err error) {
	var hierarchy graphmodel.Hierarchy
	if scope.RollUp {
		if hierarchy, err = g.Hierarchy(ctx); err != nil {
			return nil, err
		}
	}
	editions, err := g.readEditions(ctx, scope, hierarchy)
	if err != nil {
		return nil, err
	}
	if scope.Detail&graphmodel.OtherTracks != 0 && !scope.AllTracks {
		wider := scope
		wider.AllTracks, wider.Detail = true, 0
		all, err := g.readEditions(ctx, wider, hierarchy)
		if err != nil {
			return nil, err
		}
		for id, edition := range editions {
			if all[id] != nil && all[id].size > edition.size {
				edition.allTracks, all[id].articles = all[id], nil
			}
		}
	}
	institutions, err := g.Institutions(ctx)
	if err != nil {
		return nil, err
	}
	for _, parents := range hierarchy {
		for _, key := range parents {
			// All of Microsoft is not "Microsoft (United States)".
			whole := institutions[key]
			whole.Name, _ = country.CutSuffix(whole.Name)
			institutions[key] = whole
		}
	}
	return number(editions, scope.Conferences, institutions), nil
}

func (g *Graph) readEditions(ctx context.Context, scope Scope, hierarchy graphmodel.Hierarchy) (map[editionID]*keyedEdition, error) {
	if scope.RollUp {
		scope.Detail |= graphmodel.Bylines
	}
	editions, err := g.readCredit(ctx, scope)
	if err == nil {
		err = g.readArticles(ctx, scope, editions)
	}
	if err != nil || !scope.RollUp {
		return editions, err
	}
	for _, edition := range editions {
		edition.rollUp(hierarchy)
	}
	return editions, err
}

func (g *Graph) readCredit(ctx context.Context, scope Scope) (map[editionID]*keyedEdition, error) {
	editions := make(map[editionID]*keyedEdition)
	return editions, g.readByConference(ctx, "credit", scope.Conferences, scope.parameters(), func(r row) {
		edition := &keyedEdition{size: r.int(2)}
		units, papers := r.list(4), r.list(5)
		for i, institution := range r.keys(3) {
			if units.int(i) > 0 {
				edition.credit = append(edition.credit, keyedCredit{institution, units.int(i), papers.int(i)})
			}
		}
		slices.SortFunc(edition.credit, func(a, b keyedCredit) int { return cmp.Compare(a.institution, b.institution) })
		editions[editionID{r.int(1), r.key(0)}] = edition
	})
}

// AuthorNames returns the names of the authors with these keys.
func (g *Graph) AuthorNames(ctx context.Context, authors []graphmodel.Key) (map[graphmodel.Key]string, error) {
	names := make(map[graphmodel.Key]string)
	return names, g.readByKeys(ctx, "author_names", authors, keysPerQuery, func(r row) { names[r.key(0)] = r.text(1) })
}

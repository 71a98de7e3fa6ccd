package cypher

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"rankins/graphmodel"
	"rankins/internal/parallel"
)

// Listing is a conference with an outline of what the graph holds of it.
type Listing struct {
	graphmodel.Conference
	// Years holds the years of its editions, in order.
	Years   []int
	Sources []graphmodel.Source
}

// Conferences lists the graph's conferences by name.
func (g *Graph) Conferences(ctx context.Context) ([]Listing, error) {
	rows, err := g.read(ctx, "conferences", nil)
	listings := make([]Listing, len(rows))
	for i, r := range rows {
		listing := Listing{
			Conference: graphmodel.Conference{Key: r.key(0), Name: r.text(1), Title: r.text(2), MAGID: r.text(3)},
			Years:      items(r.list(4), row.int),
		}
		for _, sources := range items(r.list(5), row.list) {
			for _, source := range items(sources, row.text) {
				listing.Sources = append(listing.Sources, graphmodel.Source(source))
			}
		}
		slices.Sort(listing.Years)
		slices.Sort(listing.Sources)
		listing.Sources = slices.Compact(listing.Sources)
		listings[i] = listing
	}
	slices.SortFunc(listings, func(a, b Listing) int {
		return cmp.Or(cmp.Compare(graphmodel.FoldCase(a.Name), graphmodel.FoldCase(b.Name)), cmp.Compare(a.Key, b.Key))
	})
	return listings, err
}

// readByConference runs a query that takes $conferences on a few at a time,
// side by side, since Neo4j Community gives a query one core. It calls visit
// for one row at a time, in no fixed order.
func (g *Graph) readByConference(ctx context.Context, name string, conferences []graphmodel.Conference, parameters fields, visit func(row)) error {
	var mutex sync.Mutex
	return parallel.Ranges(ctx, len(conferences), 8, func(start, end int) error {
		own := fields{"conferences": listOf(conferences[start:end], func(c graphmodel.Conference) value { return int64(c.Key) })}
		for name, parameter := range parameters {
			own[name] = parameter
		}
		rows, err := g.read(ctx, name, own)
		mutex.Lock()
		defer mutex.Unlock()
		for _, r := range rows {
			visit(r)
		}
		return err
	})
}

// Membership is what conferences can have in common.
type Membership string

// The memberships.
const (
	Authors  Membership = "authors"
	Keywords Membership = "keywords"
)

// Members returns each conference's set of authors or keywords, as sorted
// numbers that mean nothing beyond this one answer.
func (g *Graph) Members(ctx context.Context, of Membership, conferences []graphmodel.Conference, years graphmodel.Years, allTracks bool) ([][]int64, error) {
	parameters := fields{"first": years.First, "last": cmp.Or(years.Last, graphmodel.MaxYear), "allTracks": allTracks}
	sets := make([][]int64, len(conferences))
	err := g.readByConference(ctx, "members_"+string(of), conferences, parameters, func(r row) {
		members := integers(r.keys(1))
		slices.Sort(members)
		sets[slices.IndexFunc(conferences, func(c graphmodel.Conference) bool { return c.Key == r.key(0) })] = slices.Compact(members)
	})
	return sets, err
}

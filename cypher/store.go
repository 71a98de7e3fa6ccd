package cypher

import (
	"context"
	"slices"

	"rankins/graphmodel"
)

// keysPerQuery bounds the memory that one look-up takes on the server.
const keysPerQuery = 50_000

// ImportState reads what an import must know first.
func (g *Graph) ImportState(ctx context.Context) (graphmodel.ImportState, error) {
	rows, err := g.read(ctx, "import_state", nil)
	if len(rows) == 0 {
		return graphmodel.ImportState{}, err
	}
	r := rows[0]
	return graphmodel.ImportState{Catalog: r.text(0), Unfinished: r.bool(1), Editions: r.keys(2),
		Sources: items(r.list(3), func(r row, i int) graphmodel.Source { return graphmodel.Source(r.text(i)) })}, nil
}

// readByKeys runs a query on the keys, a limited number at a time.
func (g *Graph) readByKeys(ctx context.Context, name string, keys []graphmodel.Key, limit int, visit func(row)) error {
	for part := range slices.Chunk(keys, limit) {
		rows, err := g.read(ctx, name, fields{"keys": integers(part)})
		if err != nil {
			return err
		}
		for _, r := range rows {
			visit(r)
		}
	}
	return nil
}

// StoredEditions reads the source records of those editions that exist.
func (g *Graph) StoredEditions(ctx context.Context, editions []graphmodel.Key) (stored []graphmodel.StoredEdition, err error) {
	err = g.readByKeys(ctx, "stored_editions", editions, 500, func(r row) {
		papers, digests := r.list(3), r.list(4)
		edition := graphmodel.StoredEdition{
			Key:     r.key(0),
			Name:    r.text(5),
			Records: graphmodel.SourceRecords{Data: r.text(1), Awaited: r.keys(2), Merged: r.keys(6)},
			Digests: make(map[graphmodel.Key]graphmodel.Key, len(papers)),
		}
		for i := range papers {
			edition.Digests[papers.key(i)] = digests.key(i)
		}
		stored = append(stored, edition)
	})
	return stored, err
}

// Locate finds the papers that hold the records with these keys.
func (g *Graph) Locate(ctx context.Context, records []graphmodel.Key) (map[graphmodel.Key]graphmodel.Location, error) {
	found := make(map[graphmodel.Key]graphmodel.Location)
	if len(records) == 0 {
		return found, nil
	}
	merged, err := g.read(ctx, "merged_records", nil)
	if err != nil {
		return nil, err
	}
	wanted := slices.Sorted(slices.Values(records))
	for _, r := range merged {
		for pair := range slices.Chunk(r.keys(1), 2) {
			if _, is := slices.BinarySearch(wanted, pair[0]); is {
				found[pair[0]] = graphmodel.Location{Paper: pair[len(pair)-1], Edition: r.key(0)}
			}
		}
	}
	return found, g.readByKeys(ctx, "locate", records, keysPerQuery, func(r row) {
		papers, editions := r.list(1), r.list(2)
		for i, key := range r.keys(0) {
			found[key] = graphmodel.Location{Paper: papers.key(i), Edition: editions.key(i)}
		}
	})
}

// EditionsAwaiting finds the editions with references to any of these records,
// which the graph lacks.
func (g *Graph) EditionsAwaiting(ctx context.Context, records []graphmodel.Key) (editions []graphmodel.Key, err error) {
	err = g.readByKeys(ctx, "editions_awaiting", records, 10*keysPerQuery, func(r row) { editions = append(editions, r.keys(0)...) })
	return editions, err
}

// EditionsCiting finds the editions with a paper that cites any of these.
func (g *Graph) EditionsCiting(ctx context.Context, papers []graphmodel.Key) (editions []graphmodel.Key, err error) {
	err = g.readByKeys(ctx, "editions_citing", papers, keysPerQuery, func(r row) { editions = append(editions, r.keys(0)...) })
	return editions, err
}

// EditionsWithDOIs finds the editions with a paper that has any of these. It makes
// the index only now, since a graph of one source never needs it.
func (g *Graph) EditionsWithDOIs(ctx context.Context, dois []string) (editions []graphmodel.Key, err error) {
	if err := g.runInBatches(ctx, "index_dois"); err != nil {
		return nil, err
	}
	for part := range slices.Chunk(dois, keysPerQuery) {
		r, err := g.readOne(ctx, "editions_with_dois", fields{"dois": part})
		if err != nil {
			return nil, err
		}
		editions = append(editions, r.keys(0)...)
	}
	return editions, nil
}

// EditionsByAuthors finds the editions with a paper by any of these.
func (g *Graph) EditionsByAuthors(ctx context.Context, authors []graphmodel.Key) (editions []graphmodel.Key, err error) {
	err = g.readByKeys(ctx, "editions_by_authors", authors, keysPerQuery, func(r row) { editions = append(editions, r.keys(0)...) })
	return editions, err
}

// Mentions reads [graphmodel.SourceRecords.Mentions] of each edition that has any.
func (g *Graph) Mentions(ctx context.Context) (map[graphmodel.Key]string, error) {
	rows, err := g.read(ctx, "mentions", nil)
	mentions := make(map[graphmodel.Key]string, len(rows))
	for _, r := range rows {
		mentions[r.key(0)] = r.text(1)
	}
	return mentions, err
}

// DeleteAll deletes every node that rankins made, but for the two that hold the
// format version and the lock.
func (g *Graph) DeleteAll(ctx context.Context) error {
	return g.Exclusively(ctx, func() error {
		if err := g.write(ctx, "begin_import", fields{"catalog": "", "name": catalogName}); err != nil {
			return err
		}
		if err := g.runInBatches(ctx, "delete_all"); err != nil {
			return err
		}
		return g.write(ctx, "finish_import", nil)
	})
}

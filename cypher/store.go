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
	r, err := g.readOne(ctx, "import_state", nil)
	if err != nil {
		return graphmodel.ImportState{}, err
	}
	return graphmodel.ImportState{Catalog: r.text(0), Unfinished: r.bool(1), Editions: r.keys(2)}, nil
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
			Records: graphmodel.SourceRecords{Data: r.text(1), Awaited: r.keys(2)},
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

// DeleteAll deletes every node that rankins made, but for the two that hold the
// format version and the lock.
func (g *Graph) DeleteAll(ctx context.Context) error {
	return g.Exclusively(ctx, func() error {
		if err := g.write(ctx, "begin_import", fields{"catalog": ""}); err != nil {
			return err
		}
		if err := g.runInBatches(ctx, "delete_all"); err != nil {
			return err
		}
		return g.write(ctx, "finish_import", nil)
	})
}

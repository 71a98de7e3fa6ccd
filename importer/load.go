package importer

import (
	"context"
	"maps"
	"slices"

	"rankins/graphmodel"
)

// Store is the graph as an import needs it. The caller must keep other imports
// out for the whole of [Batch.Load].
type Store interface {
	ImportState(ctx context.Context) (graphmodel.ImportState, error)
	// StoredEditions leaves out the editions that the graph lacks.
	StoredEditions(ctx context.Context, editions []graphmodel.Key) ([]graphmodel.StoredEdition, error)
	// Locate finds the papers that hold the records with these keys.
	Locate(ctx context.Context, records []graphmodel.Key) (map[graphmodel.Key]graphmodel.Location, error)
	// EditionsAwaiting finds the editions that await any of these records.
	EditionsAwaiting(ctx context.Context, records []graphmodel.Key) ([]graphmodel.Key, error)
	// EditionsCiting finds the editions with a paper that cites any of these.
	EditionsCiting(ctx context.Context, papers []graphmodel.Key) ([]graphmodel.Key, error)
	// EditionsWithDOIs finds the editions with a paper that has any of these.
	EditionsWithDOIs(ctx context.Context, dois []string) ([]graphmodel.Key, error)
	// EditionsByAuthors finds the editions with a paper by any of these.
	EditionsByAuthors(ctx context.Context, authors []graphmodel.Key) ([]graphmodel.Key, error)
	// Mentions reads those of every edition's source records.
	Mentions(ctx context.Context) (map[graphmodel.Key]string, error)
	// Apply writes a change. If it fails, each step is stored whole or not at
	// all, and the graph is marked unfinished.
	Apply(ctx context.Context, change *graphmodel.Change, progress func(task string, done, total int64)) error
}

// Result says what an import did to the graph.
type Result struct {
	// Added, Replaced and Removed count papers in the whole graph. Unchanged
	// counts those of this import that it already held.
	Added, Replaced, Removed, Unchanged int
	// The rest describes the papers of this import.
	Editions, Conferences int
	// Counted is the number on a main track, and Assigned their credit that went to an institution.
	Counted  int
	Assigned float64
	// Citations link two papers in the graph; Awaited ones lack the cited paper.
	Citations, Awaited int
}

// Load merges the batch into the graph. The outcome depends on what has been
// imported, not on the order, and a batch that the graph already holds writes nothing.
func (b *Batch) Load(ctx context.Context, store Store) (Result, error) {
	state, err := store.ImportState(ctx)
	if err != nil {
		return Result{}, err
	}
	return b.load(ctx, store, state, func(change *graphmodel.Change) error { return store.Apply(ctx, change, b.options.Progress) })
}

// LoadFirst hands write the change that makes a graph of the batch alone.
func (b *Batch) LoadFirst(ctx context.Context, write func(*graphmodel.Change) error) (Result, error) {
	return b.load(ctx, nil, graphmodel.ImportState{}, write)
}

// load asks the store nothing if the state has no editions.
func (b *Batch) load(ctx context.Context, store Store, state graphmodel.ImportState, write func(*graphmodel.Change) error) (Result, error) {
	b.options.Progress("Counting credit", 0, 0)
	stored, err := unpack[storedCatalog](state.Catalog)
	if err != nil {
		return Result{}, err
	}
	if err := b.listNamed(ctx); err != nil {
		return Result{}, err
	}
	merged := newCatalog()
	merged.add(stored)
	before := newDirectory(merged)
	merged.add(b.catalog.stored())
	now := before
	if !before.describes(merged) {
		now = newDirectory(merged)
	}

	w := newWorkset(b, store, merged, now, state)
	switch {
	case state.Unfinished || w.directory.revises(before) || w.renames(stored):
		err = w.include(ctx, state.Editions)
	case len(w.unread) > 0 && now != before:
		err = w.includeRematched(ctx, before)
	}
	if err == nil {
		err = w.gather(ctx)
	}
	if err != nil {
		return Result{}, err
	}
	change, result, err := w.plan(ctx)
	if err != nil {
		return Result{}, err
	}
	if change.Catalog, err = pack(merged.stored()); err != nil {
		return Result{}, err
	}
	if change.Catalog == state.Catalog {
		change.Catalog = ""
	}
	if change.Sweep = state.Unfinished; !change.Sweep && change.Catalog == "" && len(change.Steps) == 0 {
		return result, nil
	}
	return result, write(change)
}

func sortedKeys[T any](set map[graphmodel.Key]T) []graphmodel.Key {
	return slices.Sorted(maps.Keys(set))
}

package importer

import (
	"context"
	"slices"

	"rankins/graphmodel"
	"rankins/internal/parallel"
)

// workset is the part of the graph that an import can affect: whole editions,
// with the batch laid over their stored records. Its size follows the batch's,
// not the graph's.
type workset struct {
	batch       *Batch
	store       Store
	directory   *directory
	conferences map[graphmodel.Key]graphmodel.Conference
	unfinished  bool

	// unread holds the graph's editions that are not yet in stored.
	unread map[graphmodel.Key]bool
	stored map[graphmodel.Key]graphmodel.StoredEdition
	// kept holds the stored records that the batch does not replace.
	kept []*graphmodel.Record
	// restated holds the batch's papers by title, for sources whose ids are not global.
	restated map[graphmodel.Key]bool
	// touched holds the editions that the batch has records of.
	touched map[graphmodel.Key]bool
	// papers is the outcome, ordered by key.
	papers []mergedPaper
}

func newWorkset(b *Batch, store Store, c *catalog, state graphmodel.ImportState) *workset {
	w := &workset{batch: b, store: store, directory: newDirectory(c), conferences: c.conferences(), unfinished: state.Unfinished,
		unread: make(map[graphmodel.Key]bool), stored: make(map[graphmodel.Key]graphmodel.StoredEdition),
		restated: make(map[graphmodel.Key]bool), touched: make(map[graphmodel.Key]bool)}
	for _, edition := range state.Editions {
		w.unread[edition] = true
	}
	for _, record := range b.records {
		w.touched[record.Edition()] = true
		if record.Source == graphmodel.Table && record.Title != "" && len(state.Editions) > 0 {
			byEdition, byID := restatements(record)
			w.restated[byEdition], w.restated[byID] = true, true
		}
	}
	return w
}

// restatements gives the two ways in which a corrected table can name a paper
// under another key: the same title and edition with a new id, or the same
// title and id in a new edition.
func restatements(record *graphmodel.Record) (byEdition, byID graphmodel.Key) {
	title := graphmodel.Fold(record.Title)
	return graphmodel.KeyOf(title) ^ record.Edition(), graphmodel.KeyOf(title, record.ID)
}

// replaces reports whether the batch has a newer copy of a stored record.
func (w *workset) replaces(record *graphmodel.Record) bool {
	if w.batch.records[record.Key()] != nil {
		return true
	}
	if record.Source != graphmodel.Table || record.Title == "" || !w.touched[record.Edition()] {
		return false
	}
	byEdition, byID := restatements(record)
	return w.restated[byEdition] || w.restated[byID]
}

// include reads editions from the graph, unless it has already.
func (w *workset) include(ctx context.Context, editions []graphmodel.Key) error {
	var wanted []graphmodel.Key
	for _, edition := range editions {
		if w.unread[edition] {
			delete(w.unread, edition)
			wanted = append(wanted, edition)
		}
	}
	stored, err := w.store.StoredEditions(ctx, wanted)
	if err != nil {
		return err
	}
	kept := make([][]*graphmodel.Record, len(stored))
	err = parallel.Each(ctx, len(stored), func(i int) error {
		papers, err := unpack[[]storedPaper](stored[i].Records.Data)
		for _, paper := range papers {
			// A paper that was deleted by hand stays so, until its own file comes again.
			if _, exists := stored[i].Digests[paper.Key]; exists {
				kept[i] = append(kept[i], slices.DeleteFunc(paper.Versions, w.replaces)...)
			}
		}
		return err
	})
	for i, edition := range stored {
		w.stored[edition.Key], w.kept = edition, append(w.kept, kept[i]...)
	}
	return err
}

// gather includes every edition that the batch bears on, and merges the papers.
func (w *workset) gather(ctx context.Context) error {
	if err := w.include(ctx, sortedKeys(w.touched)); err != nil {
		return err
	}
	if err := w.includeByID(ctx); err != nil {
		return err
	}
	for {
		if err := w.merge(ctx); err != nil || len(w.unread) == 0 {
			return err
		}
		citing, err := w.store.EditionsCiting(ctx, w.vanished())
		if err != nil {
			return err
		}
		unread := len(w.unread)
		if err := w.include(ctx, citing); err != nil || len(w.unread) == unread {
			return err
		}
	}
}

// includeByID finds the editions that hold or cite the batch's records elsewhere.
func (w *workset) includeByID(ctx context.Context) error {
	if len(w.unread) == 0 {
		return nil
	}
	var global []graphmodel.Key
	for key, record := range w.batch.records {
		if record.Source.HasGlobalIDs() {
			global = append(global, key)
		}
	}
	locations, err := w.store.Locate(ctx, global)
	if err != nil {
		return err
	}
	unknown := slices.DeleteFunc(global, func(key graphmodel.Key) bool { return locations[key] != graphmodel.Location{} })
	editions, err := w.store.EditionsAwaiting(ctx, unknown)
	if err != nil {
		return err
	}
	for _, location := range locations {
		editions = append(editions, location.Edition)
	}
	return w.include(ctx, editions)
}

// vanished lists the stored papers that the outcome no longer has, in any edition.
func (w *workset) vanished() (keys []graphmodel.Key) {
	for _, edition := range w.stored {
		for key := range edition.Digests {
			if w.paper(key) == nil {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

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
	catalog     *catalog
	directory   *directory
	conferences map[graphmodel.Key]graphmodel.Conference
	unfinished  bool
	// sources holds those that the graph has papers of.
	sources []graphmodel.Source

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

func newWorkset(b *Batch, store Store, c *catalog, d *directory, state graphmodel.ImportState) *workset {
	w := &workset{batch: b, store: store, catalog: c, sources: state.Sources, directory: d, conferences: c.conferences(), unfinished: state.Unfinished,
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

// replacesAll spares an import of the same file the decoding of what it has stored.
func (w *workset) replacesAll(edition graphmodel.StoredEdition) bool {
	for paper := range edition.Digests {
		if w.batch.records[paper] == nil {
			return false
		}
	}
	return len(edition.Records.Merged) == 0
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
	if len(wanted) == 0 {
		return nil
	}
	stored, err := w.store.StoredEditions(ctx, wanted)
	if err != nil {
		return err
	}
	kept := make([][]*graphmodel.Record, len(stored))
	err = parallel.Each(ctx, len(stored), func(i int) error {
		if w.replacesAll(stored[i]) {
			return nil
		}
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
	if err := w.includeByDOI(ctx); err != nil {
		return err
	}
	for {
		renamed, err := w.merge(ctx)
		if err != nil || len(w.unread) == 0 {
			return err
		}
		citing, err := w.store.EditionsCiting(ctx, w.vanished())
		if err != nil {
			return err
		}
		byAuthors, err := w.store.EditionsByAuthors(ctx, renamed)
		if err != nil {
			return err
		}
		unread := len(w.unread)
		if err := w.include(ctx, slices.Concat(citing, byAuthors)); err != nil || len(w.unread) == unread {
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
		if record.Source.HasGlobalIDs() || len(w.sources) > 1 {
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

// includeByDOI finds the editions where another source has the batch's papers.
func (w *workset) includeByDOI(ctx context.Context) error {
	var dois []string
	for _, record := range w.batch.records {
		if record.DOI != "" && len(w.unread) > 0 && slices.ContainsFunc(w.sources, func(s graphmodel.Source) bool { return s != record.Source }) {
			dois = append(dois, record.DOI)
		}
	}
	if len(dois) == 0 {
		return nil
	}
	editions, err := w.store.EditionsWithDOIs(ctx, dois)
	if err != nil {
		return err
	}
	return w.include(ctx, editions)
}

// includeRematched finds the editions with text that now gives other institutions than before.
func (w *workset) includeRematched(ctx context.Context, before *directory) error {
	mentions, err := w.store.Mentions(ctx)
	if err != nil {
		return err
	}
	editions := slices.DeleteFunc(sortedKeys(mentions), func(key graphmodel.Key) bool { return w.touched[key] })
	if err := parallel.Each(ctx, len(editions), func(i int) error {
		texts, err := unpack[[]string](mentions[editions[i]])
		if !slices.ContainsFunc(texts, func(text string) bool { return !w.directory.agrees(before, text) }) {
			editions[i] = 0
		}
		return err
	}); err != nil {
		return err
	}
	return w.include(ctx, editions)
}

// renames reports whether a conference of the stored catalog gets another name, which its editions bear too.
func (w *workset) renames(stored storedCatalog) bool {
	older := newCatalog()
	older.add(storedCatalog{Series: stored.Series})
	for key, was := range older.conferences() {
		if w.conferences[key] != was {
			return true
		}
	}
	return false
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

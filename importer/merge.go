package importer

import (
	"cmp"
	"context"
	"slices"

	"rankins/graphmodel"
	"rankins/internal/parallel"
)

// mergedPaper is a paper with the records that it comes from.
type mergedPaper struct {
	*graphmodel.Paper
	// versions has first the one that supplies the edition, authors and credit.
	versions []*graphmodel.Record
	edition  graphmodel.Key
}

// merge turns the workset's records into papers.
func (w *workset) merge(ctx context.Context) error {
	records := append(w.batch.Records(), w.kept...)
	w.papers = make([]mergedPaper, len(records))
	err := parallel.Ranges(ctx, len(records), 1024, func(start, end int) error {
		for i := start; i < end; i++ {
			paper := w.directory.count(records[i])
			for _, keyword := range records[i].Keywords {
				paper.Keywords = append(paper.Keywords, graphmodel.KeyOf(keyword))
			}
			w.papers[i] = mergedPaper{paper, records[i : i+1], records[i].Edition()}
		}
		return nil
	})
	if err == nil {
		slices.SortFunc(w.papers, func(a, b mergedPaper) int { return cmp.Compare(a.Key, b.Key) })
	}
	return err
}

// paper finds a merged paper by its key, or returns nil.
func (w *workset) paper(key graphmodel.Key) *mergedPaper {
	i, found := slices.BinarySearchFunc(w.papers, key, func(p mergedPaper, key graphmodel.Key) int { return cmp.Compare(p.Key, key) })
	if !found {
		return nil
	}
	return &w.papers[i]
}

// citations maps the key of each cited record to the key of its paper.
type citations map[graphmodel.Key]graphmodel.Key

func (w *workset) findCitations(ctx context.Context) (citations, error) {
	found := make(citations)
	for _, paper := range w.papers {
		for _, version := range paper.versions {
			if version.Source.HasGlobalIDs() {
				found[version.Key()] = paper.Key
			}
		}
	}
	if len(w.unread) == 0 {
		return found, nil
	}
	elsewhere := make(map[graphmodel.Key]bool)
	for _, paper := range w.papers {
		for _, key := range paper.references() {
			if _, near := found[key]; !near {
				elsewhere[key] = true
			}
		}
	}
	locations, err := w.store.Locate(ctx, sortedKeys(elsewhere))
	for key, location := range locations {
		found[key] = location.Paper
	}
	return found, err
}

func (p *mergedPaper) references() (keys []graphmodel.Key) {
	for _, version := range p.versions {
		for _, id := range version.References {
			keys = append(keys, graphmodel.KeyOf(string(version.Source), id))
		}
	}
	return keys
}

// link fills in what the paper cites, and returns the references that lead nowhere yet.
func (c citations) link(paper *mergedPaper) (awaited []graphmodel.Key) {
	for _, key := range paper.references() {
		if cited, known := c[key]; !known {
			awaited = append(awaited, key)
		} else if cited != paper.Key {
			paper.Cites = append(paper.Cites, cited)
		}
	}
	slices.Sort(paper.Cites)
	paper.Cites = slices.Compact(paper.Cites)
	return awaited
}

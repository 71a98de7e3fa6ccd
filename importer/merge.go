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

// merge turns the workset's records into papers. It returns the authors who have turned out to be one with another.
func (w *workset) merge(ctx context.Context) (renamed []graphmodel.Key, err error) {
	groups := sameness(append(w.batch.Records(), w.kept...))
	for _, versions := range groups {
		renamed = append(renamed, w.catalog.joinAuthors(versions)...)
	}
	w.papers = make([]mergedPaper, len(groups))
	err = parallel.Ranges(ctx, len(groups), 1024, func(start, end int) error {
		for i := start; i < end; i++ {
			w.papers[i] = w.join(groups[i])
		}
		return nil
	})
	if err == nil {
		slices.SortFunc(w.papers, func(a, b mergedPaper) int { return cmp.Compare(a.Key, b.Key) })
	}
	return renamed, err
}

// join makes one paper of its versions, which are in order of source. The one
// with the most assigned credit leads, and the others fill its gaps.
func (w *workset) join(versions []*graphmodel.Record) mergedPaper {
	paper, lead := w.directory.count(versions[0]), 0
	for i, version := range versions[1:] {
		if other := w.directory.count(version); graphmodel.Assigned(other.Credit) > graphmodel.Assigned(paper.Credit)+1e-9 {
			paper, lead = other, i+1
		}
	}
	given := slices.IndexFunc(versions, func(r *graphmodel.Record) bool { return !r.Guessed })
	if given < 0 {
		given = slices.IndexFunc(versions, func(r *graphmodel.Record) bool { return r.Track != graphmodel.MainTrack })
	}
	paper.Track = versions[max(given, 0)].Track
	versions[0], versions[lead] = versions[lead], versions[0]
	for _, version := range versions {
		paper.DOI = cmp.Or(paper.DOI, version.DOI)
		for _, keyword := range version.Keywords {
			appendNew(&paper.Keywords, graphmodel.KeyOf(keyword))
		}
	}
	for i := range paper.Authors {
		paper.Authors[i].Author = w.catalog.people.Find(paper.Authors[i].Author)
	}
	return mergedPaper{paper, versions, versions[0].Edition()}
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

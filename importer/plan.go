package importer

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"rankins/graphmodel"
	"rankins/internal/disjoint"
	"rankins/internal/parallel"
)

// editionPlan is the outcome for one edition, and how it differs from the graph.
type editionPlan struct {
	change  graphmodel.EditionChange
	papers  []*mergedPaper
	result  Result
	differs bool
}

// plan compares the merged papers with the stored ones.
func (w *workset) plan(ctx context.Context) (*graphmodel.Change, Result, error) {
	cited, err := w.findCitations(ctx)
	if err != nil {
		return nil, Result{}, err
	}
	byKey := make(map[graphmodel.Key]*editionPlan)
	storedIn := make(map[graphmodel.Key]graphmodel.Key)
	for key, edition := range w.stored {
		byKey[key] = &editionPlan{change: graphmodel.EditionChange{Key: key}}
		for paper := range edition.Digests {
			storedIn[paper] = key
		}
	}
	// Editions that exchange a paper must be written together.
	together := disjoint.Sets[graphmodel.Key]{}
	for i := range w.papers {
		paper := &w.papers[i]
		if byKey[paper.edition] == nil {
			byKey[paper.edition] = &editionPlan{change: graphmodel.EditionChange{Key: paper.edition}}
		}
		byKey[paper.edition].papers = append(byKey[paper.edition].papers, paper)
		for _, version := range paper.versions {
			if was, stored := storedIn[version.Key()]; stored {
				together.Join(was, paper.edition)
			}
		}
	}
	var plans []*editionPlan
	for _, key := range sortedKeys(byKey) {
		plans = append(plans, byKey[key])
	}
	if err := parallel.Each(ctx, len(plans), func(i int) error { return w.planEdition(plans[i], cited, storedIn) }); err != nil {
		return nil, Result{}, err
	}

	change := w.nodes(plans)
	slices.SortStableFunc(plans, func(a, b *editionPlan) int {
		return cmp.Or(cmp.Compare(a.change.Conference, b.change.Conference), cmp.Compare(a.change.Year, b.change.Year))
	})
	stepOf := make(map[graphmodel.Key]int)
	for _, plan := range plans {
		if !plan.differs {
			continue
		}
		group := together.Find(plan.change.Key)
		if _, begun := stepOf[group]; !begun {
			stepOf[group], change.Steps = len(change.Steps), append(change.Steps, nil)
		}
		change.Steps[stepOf[group]] = append(change.Steps[stepOf[group]], plan.change)
	}
	return change, sumResults(plans), nil
}

func (w *workset) planEdition(plan *editionPlan, cited citations, storedIn map[graphmodel.Key]graphmodel.Key) (err error) {
	change, stored := &plan.change, w.stored[plan.change.Key]
	var records []storedPaper
	var mentions []string
	for _, paper := range plan.papers {
		awaited := cited.link(paper)
		change.Records.Awaited = append(change.Records.Awaited, awaited...)
		paper.Digest = digest(paper.Paper, paper.versions)
		records = append(records, storedPaper{paper.Key, paper.versions})

		_, exists := storedIn[paper.Key]
		unchanged := stored.Digests[paper.Key] == paper.Digest
		switch {
		case !exists:
			change.Added = append(change.Added, paper.Paper)
		// After an interrupted import, citations may be missing from papers that look complete.
		case !unchanged, w.unfinished && len(paper.Cites) > 0:
			change.Replaced = append(change.Replaced, paper.Paper)
		}
		inBatch := false
		for _, version := range paper.versions {
			appendNew(&change.Sources, version.Source)
			if mentions = appendMentions(mentions, version); version != paper.versions[0] {
				change.Records.Merged = append(change.Records.Merged, version.Key(), paper.Key)
			}
			inBatch = inBatch || w.batch.records[version.Key()] != nil
		}
		if exists && !unchanged {
			plan.result.Replaced++
		}
		if inBatch {
			plan.result.count(paper.Paper, unchanged, len(awaited))
		}
	}
	for _, key := range sortedKeys(stored.Digests) {
		if w.paper(key) == nil {
			change.Removed = append(change.Removed, key)
		}
	}
	slices.Sort(change.Sources)
	slices.Sort(change.Records.Awaited)
	change.Records.Awaited = slices.Compact(change.Records.Awaited)
	if len(records) > 0 {
		first := records[0].Versions[0]
		change.Conference, change.Year = graphmodel.ConferenceKey(first.Conference), first.Year
		change.Name = fmt.Sprintf("%s %d", cmp.Or(w.conferences[change.Conference].Name, first.Conference), first.Year)
		change.Records.Data, err = pack(records)
	}
	if len(mentions) > 0 && err == nil {
		change.Records.Mentions, err = pack(sortedSet(mentions))
	}
	plan.differs = len(records) > 0 && stored.Name != change.Name || len(change.Added)+len(change.Replaced)+len(change.Removed) > 0 ||
		change.Records.Data != stored.Records.Data || !slices.Equal(change.Records.Awaited, stored.Records.Awaited)
	return err
}

func (r *Result) count(paper *graphmodel.Paper, unchanged bool, awaited int) {
	r.Editions = 1
	r.Citations += len(paper.Cites)
	r.Awaited += awaited
	if unchanged {
		r.Unchanged++
	}
	if paper.Track == graphmodel.MainTrack {
		r.Counted++
		r.Assigned += graphmodel.Assigned(paper.Credit)
	}
}

func sumResults(plans []*editionPlan) (sum Result) {
	conferences := make(map[graphmodel.Key]bool)
	for _, plan := range plans {
		sum.Added += len(plan.change.Added)
		sum.Removed += len(plan.change.Removed)
		sum.Replaced += plan.result.Replaced
		sum.Unchanged += plan.result.Unchanged
		sum.Counted += plan.result.Counted
		sum.Assigned += plan.result.Assigned
		sum.Citations += plan.result.Citations
		sum.Awaited += plan.result.Awaited
		if plan.result.Editions > 0 {
			sum.Editions++
			conferences[plan.change.Conference] = true
		}
	}
	sum.Conferences = len(conferences)
	return sum
}

// nodes collects the conferences, institutions, authors and keywords that the plans need.
func (w *workset) nodes(plans []*editionPlan) *graphmodel.Change {
	conferences := make(map[graphmodel.Key]graphmodel.Conference)
	institutions := make(map[graphmodel.Key]bool)
	authors, keywords := make(nodeNames), make(nodeNames)
	for _, plan := range plans {
		written := make(map[*graphmodel.Paper]bool)
		for _, paper := range slices.Concat(plan.change.Added, plan.change.Replaced) {
			written[paper] = true
		}
		for _, paper := range plan.papers {
			for _, share := range paper.Credit {
				institutions[share.Institution] = true
			}
			for i, wrote := range paper.Authors {
				authors.offer(wrote.Author, authorName(&paper.versions[0].Authors[i]), written[paper.Paper])
			}
			for _, version := range paper.versions {
				for _, keyword := range version.Keywords {
					keywords.offer(graphmodel.KeyOf(keyword), keyword, written[paper.Paper])
				}
			}
		}
		if key := plan.change.Conference; len(plan.papers) > 0 {
			conferences[key] = cmp.Or(w.conferences[key], graphmodel.Conference{Key: key, Name: plan.papers[0].versions[0].Conference})
		}
	}

	change := &graphmodel.Change{Authors: authors.needed(), Keywords: keywords.needed()}
	for _, key := range sortedKeys(conferences) {
		change.Conferences = append(change.Conferences, conferences[key])
	}
	change.Institutions, change.Parents = w.directory.withAncestors(institutions)
	return change
}

// nodeNames picks one spelling for each node, the first in byte order, which
// prefers capitals.
type nodeNames map[graphmodel.Key]nodeName

type nodeName struct {
	name   string
	needed bool
}

func (n nodeNames) offer(key graphmodel.Key, name string, needed bool) {
	if known, offered := n[key]; offered {
		name, needed = min(name, known.name), needed || known.needed
	}
	n[key] = nodeName{name, needed}
}

func (n nodeNames) needed() (nodes []graphmodel.Named) {
	for key, node := range n {
		if node.needed {
			nodes = append(nodes, graphmodel.Named{Key: key, Name: node.name})
		}
	}
	slices.SortFunc(nodes, func(a, b graphmodel.Named) int { return cmp.Compare(a.Key, b.Key) })
	return nodes
}

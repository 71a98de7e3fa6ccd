package cypher

import (
	"cmp"
	"context"
	"math"
	"slices"

	"rankins/graphmodel"
)

// Hierarchy reads which institutions are part of which.
func (g *Graph) Hierarchy(ctx context.Context) (graphmodel.Hierarchy, error) {
	r, err := g.readOne(ctx, "parents", nil)
	if err != nil {
		return nil, err
	}
	hierarchy, wholes, names := make(graphmodel.Hierarchy), r.list(1), r.list(2)
	for i, part := range r.keys(0) {
		hierarchy.Add(part, wholes.key(i), names.text(i))
	}
	return hierarchy, nil
}

// rollUp recounts an edition from its articles, so that a paper by two parts of one parent is one paper.
func (e *keyedEdition) rollUp(hierarchy graphmodel.Hierarchy) {
	sums := make(map[graphmodel.Key]keyedCredit)
	for i := range e.articles {
		article := &e.articles[i]
		article.credit = hierarchy.RollUp(article.credit)
		for _, share := range article.credit {
			sum := sums[share.Institution]
			sums[share.Institution] = keyedCredit{share.Institution, sum.units + int(math.Round(share.Value*creditUnit)), sum.papers + 1}
		}
		for a := range article.authors {
			author := &article.authors[a]
			author.institutions = hierarchy.Tops(author.institutions...)
		}
	}
	e.credit = e.credit[:0]
	for _, sum := range sums {
		e.credit = append(e.credit, sum)
	}
	slices.SortFunc(e.credit, func(a, b keyedCredit) int { return cmp.Compare(a.institution, b.institution) })
}

package cypher

import (
	"context"

	"rankins/graphmodel"
)

// PaperDetail is a paper with all that bears on its credit.
type PaperDetail struct {
	Title, Track string
	Unmatched    []string
	Credit       []graphmodel.Share
	Authors      []AuthorDetail
}

// AuthorDetail is an author of a [PaperDetail].
type AuthorDetail struct {
	Name         string
	Institutions []graphmodel.Key
	// Inferred means that this paper leaves credit unassigned, and the author's others place them at an institution asked about.
	Inferred bool
}

// Unmatched is affiliation text that gave no institution.
type Unmatched struct {
	Text   string
	Papers int
	// Credit is its equal part of what its papers leave unassigned.
	Credit float64
}

// Unmatched lists such text of counted papers, by credit.
func (g *Graph) Unmatched(ctx context.Context) ([]Unmatched, error) {
	rows, err := g.read(ctx, "unmatched", fields{"unit": float64(creditUnit)})
	list := make([]Unmatched, len(rows))
	for i, r := range rows {
		list[i] = Unmatched{r.text(0), r.int(1), r.float(2) / creditUnit}
	}
	return list, err
}

// EditionPapers reads an edition's papers of all tracks, by title, with an eye on some institutions.
func (g *Graph) EditionPapers(ctx context.Context, conference graphmodel.Key, year int, institutions []graphmodel.Key) ([]PaperDetail, error) {
	rows, err := g.read(ctx, "edition_papers", fields{"conference": int64(conference), "year": year, "institutions": integers(institutions)})
	papers := make([]PaperDetail, len(rows))
	for i, r := range rows {
		papers[i] = PaperDetail{Title: r.text(0), Track: r.text(1), Unmatched: items(r.list(2), row.text), Credit: items(r.list(3), readShare),
			Authors: items(r.list(4), func(authors row, i int) AuthorDetail {
				author := authors.list(i)
				return AuthorDetail{author.text(0), author.keys(1), author.bool(2)}
			})}
	}
	return papers, err
}

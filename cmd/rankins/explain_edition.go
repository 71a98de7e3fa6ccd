package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"rankins/cypher"
	"rankins/graphmodel"
	"rankins/rank"
)

// audit goes through an edition's papers for one institution.
type audit struct {
	graphmodel.Institution
	hierarchy graphmodel.Hierarchy
	allTracks bool

	papers, authors, missed []item
	// shared means that some paper does not say which author was where.
	shared bool
}

func (v *view) explainEdition(ctx context.Context, corpus *graphmodel.Corpus, edition *graphmodel.Edition, institution graphmodel.Institution) (_ []section, err error) {
	a, parts := &audit{Institution: institution, allTracks: v.allTracks}, []graphmodel.Key{institution.Key}
	if v.rollup {
		if a.hierarchy, err = v.Hierarchy(ctx); err != nil {
			return nil, err
		}
		for part := range a.hierarchy {
			if slices.Contains(a.hierarchy.Tops(part), institution.Key) {
				parts = append(parts, part)
			}
		}
	}
	papers, err := v.EditionPapers(ctx, corpus.Conferences[edition.Conference].Key, edition.Year, parts)
	for _, paper := range papers {
		a.add(paper)
	}
	for _, items := range [][]item{a.papers, a.authors} {
		slices.SortStableFunc(items, func(x, y item) int { return cmp.Compare(math.Round(y.credit*1e9), math.Round(x.credit*1e9)) })
	}
	name := corpus.Name(edition)
	sections := []section{{key: "papers", year: edition.Year, items: a.papers, headings: [3]string{"Paper", "Credit", "Authors"},
		title: fmt.Sprintf("%s has no credit at %s.", institution.Name, name)}}
	for number, tie := range rank.Ties(edition) {
		if credit := edition.CreditOf(number); corpus.Institutions[number].Key == institution.Key {
			sections[0].title = fmt.Sprintf("%s at %s: rank %d, with %.2f credit from %s", institution.Name, name, tie.Best, credit.Value, counted(int(credit.Papers), "paper"))
		}
	}
	if len(a.authors) > 0 {
		authors := section{key: "authors", year: edition.Year, items: a.authors, headings: [3]string{"Author", "Credit"}, title: "Its authors"}
		if a.shared {
			authors.title, authors.footer = "The authors of those papers", "The source does not say which author was where, so a paper's credit is spread over all its authors."
		}
		sections = append(sections, authors)
	}
	missed := section{key: "not_counted", year: edition.Year, items: a.missed, headings: [3]string{"Paper", "", "Why"}, title: "Papers not counted"}
	if len(a.missed) == 0 {
		missed.title = "No paper that looks like its own is left out."
	}
	return append(sections, missed), err
}

// part is the institution's part of some shares.
func (a *audit) part(shares []graphmodel.Share) float64 {
	for _, share := range a.hierarchy.RollUp(shares) {
		if share.Institution == a.Key {
			return share.Value
		}
	}
	return 0
}

func (a *audit) add(paper cypher.PaperDetail) {
	credit := a.part(paper.Credit)
	switch {
	case credit > 0 && (a.allTracks || paper.Track == graphmodel.MainTrack):
		a.count(paper, credit)
	case credit > 0:
		a.missed = append(a.missed, item{name: paper.Title, detail: fmt.Sprintf("its track is %q; --all-tracks counts it", paper.Track)})
	default:
		if why := a.whyUnassigned(paper); why != "" {
			a.missed = append(a.missed, item{name: paper.Title, detail: why})
		}
	}
}

func (a *audit) count(paper cypher.PaperDetail, credit float64) {
	weights, total := make([]float64, len(paper.Authors)), 0.0
	for i, author := range paper.Authors {
		weights[i] = a.part(graphmodel.CountByAuthor([][]graphmodel.Key{author.Institutions}))
		total += weights[i]
	}
	if total == 0 {
		a.shared, weights, total = true, slices.Repeat([]float64{1}, len(weights)), float64(len(weights))
	}
	var names []string
	for i, author := range paper.Authors {
		if weights[i] == 0 {
			continue
		}
		at := slices.IndexFunc(a.authors, func(known item) bool { return known.name == author.Name })
		if names = append(names, author.Name); at < 0 {
			at, a.authors = len(a.authors), append(a.authors, item{name: author.Name})
		}
		a.authors[at].credit += credit * weights[i] / total
	}
	a.papers = append(a.papers, item{name: paper.Title, credit: credit, detail: strings.Join(names, "; ")})
}

func (a *audit) whyUnassigned(paper cypher.PaperDetail) string {
	name, _, _ := strings.Cut(a.Name, " (")
	for _, text := range paper.Unmatched {
		if strings.Contains(" "+graphmodel.Fold(text)+" ", " "+graphmodel.Fold(name)+" ") {
			return fmt.Sprintf("%q was not matched", text)
		}
	}
	for _, author := range paper.Authors {
		if author.Inferred {
			return fmt.Sprintf("no known affiliation for %s, inferred to be there", author.Name)
		}
	}
	return ""
}

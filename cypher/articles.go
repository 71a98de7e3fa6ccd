package cypher

import (
	"cmp"
	"context"
	"slices"
	"unique"

	"rankins/graphmodel"
)

// keyedArticle has every list in an order that does not depend on the store's.
type keyedArticle struct {
	key      graphmodel.Key
	title    string
	authors  []keyedAuthor
	credit   []graphmodel.Share
	keywords []string
	cites    []graphmodel.Key
}

type keyedAuthor struct {
	position     int
	key          graphmodel.Key
	institutions []graphmodel.Key
}

// readArticles adds to editions as much of their papers as the scope asks for.
func (g *Graph) readArticles(ctx context.Context, scope Scope, editions map[editionID]*keyedEdition) error {
	citations := scope.Detail&graphmodel.Citations != 0
	if citations {
		r, err := g.readOne(ctx, "has_citations", nil)
		if err != nil {
			return err
		}
		citations = r.bool(0)
	}
	if !citations && scope.Detail&(graphmodel.Bylines|graphmodel.Words) == 0 {
		return nil
	}
	parameters := scope.parameters()
	parameters["words"], parameters["citations"] = scope.Detail&graphmodel.Words != 0, citations
	return g.readByConference(ctx, "articles", scope.Conferences, parameters, func(r row) {
		if edition := editions[editionID{r.int(1), r.key(0)}]; edition != nil {
			edition.articles = items(r.list(2), func(papers row, i int) keyedArticle { return readArticle(papers.list(i)) })
			slices.SortFunc(edition.articles, func(a, b keyedArticle) int { return cmp.Compare(a.key, b.key) })
		}
	})
}

func readShare(shares row, i int) graphmodel.Share {
	return graphmodel.Share{Institution: shares.list(i).key(0), Value: shares.list(i).float(1)}
}

func readArticle(paper row) keyedArticle {
	article := keyedArticle{
		key: paper.key(0),
		authors: items(paper.list(1), func(authors row, i int) keyedAuthor {
			author := authors.list(i)
			return keyedAuthor{author.int(0), author.key(1), author.keys(2)}
		}),
		credit:   items(paper.list(2), readShare),
		title:    paper.text(3),
		keywords: items(paper.list(4), func(keywords row, i int) string { return unique.Make(keywords.text(i)).Value() }),
		cites:    paper.keys(5),
	}
	slices.SortFunc(article.authors, func(a, b keyedAuthor) int {
		return cmp.Or(cmp.Compare(a.position, b.position), cmp.Compare(a.key, b.key))
	})
	slices.SortFunc(article.credit, func(a, b graphmodel.Share) int { return cmp.Compare(a.Institution, b.Institution) })
	slices.Sort(article.keywords)
	slices.Sort(article.cites)
	return article
}

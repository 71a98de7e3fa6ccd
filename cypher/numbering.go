package cypher

import (
	"cmp"
	"maps"
	"slices"

	"rankins/graphmodel"
)

// numbering gives things consecutive numbers as they are met.
type numbering[T comparable] struct {
	numbers map[T]int32
	met     []T
}

func (n *numbering[T]) of(thing T) int32 {
	number, known := n.numbers[thing]
	if !known {
		if n.numbers == nil {
			n.numbers = make(map[T]int32)
		}
		number = int32(len(n.met))
		n.numbers[thing], n.met = number, append(n.met, thing)
	}
	return number
}

type numberings struct {
	conferences, institutions, authors numbering[graphmodel.Key]
	keywords                           numbering[string]
}

// number builds a corpus, numbering everything in the order that [graphmodel.Corpus] promises.
func number(editions map[editionID]*keyedEdition, conferences []graphmodel.Conference, institutions map[graphmodel.Key]graphmodel.Institution) *graphmodel.Corpus {
	var n numberings
	corpus := &graphmodel.Corpus{}
	for _, id := range slices.SortedFunc(maps.Keys(editions), editionID.compare) {
		corpus.Editions = append(corpus.Editions, n.edition(id, editions[id]))
		delete(editions, id) // frees its memory
	}
	for _, key := range n.conferences.met {
		i := slices.IndexFunc(conferences, func(c graphmodel.Conference) bool { return c.Key == key })
		corpus.Conferences = append(corpus.Conferences, conferences[i])
	}
	for _, key := range n.institutions.met {
		corpus.Institutions = append(corpus.Institutions, institutions[key])
	}
	corpus.Authors, corpus.Keywords = n.authors.met, n.keywords.met
	return corpus
}

func (n *numberings) edition(id editionID, keyed *keyedEdition) *graphmodel.Edition {
	edition := &graphmodel.Edition{Conference: int(n.conferences.of(id.conference)), Year: id.year, Size: keyed.size}
	units := 0
	for _, credit := range keyed.credit {
		units += credit.units
		edition.Credit = append(edition.Credit, graphmodel.Credit{
			Institution: n.institutions.of(credit.institution), Papers: int32(credit.papers), Value: float64(credit.units) / creditUnit})
	}
	slices.SortFunc(edition.Credit, func(a, b graphmodel.Credit) int { return cmp.Compare(a.Institution, b.Institution) })
	edition.Assigned = float64(units) / creditUnit
	edition.Articles = make([]graphmodel.Article, len(keyed.articles))
	for i := range keyed.articles {
		edition.Articles[i] = n.article(&keyed.articles[i])
	}
	if keyed.allTracks != nil {
		edition.AllTracks = n.edition(id, keyed.allTracks)
	}
	edition.Seen = graphmodel.Counts{Conferences: len(n.conferences.met), Institutions: len(n.institutions.met),
		Authors: len(n.authors.met), Keywords: len(n.keywords.met)}
	return edition
}

func (n *numberings) article(keyed *keyedArticle) graphmodel.Article {
	article := graphmodel.Article{Key: keyed.key, Title: keyed.title, Cites: keyed.cites,
		Authors: make([]int32, len(keyed.authors)), Credit: make([]graphmodel.Part, len(keyed.credit))}
	for i, share := range keyed.credit {
		article.Credit[i] = graphmodel.Part{Institution: n.institutions.of(share.Institution), Share: float32(share.Value)}
	}
	for i, author := range keyed.authors {
		article.Authors[i] = n.authors.of(author.key)
		for _, institution := range author.institutions {
			// An edit in Browser can take an institution's credit away and leave its seat.
			if slices.ContainsFunc(keyed.credit, func(s graphmodel.Share) bool { return s.Institution == institution }) {
				article.Seats = append(article.Seats, graphmodel.Seat{Author: article.Authors[i], Institution: n.institutions.of(institution)})
			}
		}
	}
	for _, keyword := range keyed.keywords {
		article.Keywords = append(article.Keywords, n.keywords.of(keyword))
	}
	return article
}

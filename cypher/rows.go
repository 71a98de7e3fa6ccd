package cypher

import "rankins/graphmodel"

// The functions here shape the $rows of the write_ queries.

func conferenceRow(c graphmodel.Conference) value {
	return fields{"key": int64(c.Key), "name": c.Name, "title": orNull(c.Title), "magId": orNull(c.MAGID)}
}

func institutionRow(i graphmodel.Institution) value {
	return fields{"key": int64(i.Key), "name": i.Name, "country": orNull(i.Country), "cupId": orNull(i.CupID)}
}

func namedRow(n graphmodel.Named) value { return []value{int64(n.Key), n.Name} }

func editionRow(e graphmodel.EditionChange) value {
	return fields{
		"key": int64(e.Key), "conference": int64(e.Conference), "name": e.Name, "year": e.Year,
		"sources": sourceNames(e), "recordsName": recordsName(e),
		"data": e.Records.Data, "awaited": orNull(integers(e.Records.Awaited)),
		"mentions": orNull(e.Records.Mentions), "merged": orNull(integers(e.Records.Merged)),
	}
}

const catalogName = "institutions and conferences as the sources list them"

func recordsName(e graphmodel.EditionChange) string { return e.Name + " as its sources give it" }

func sourceNames(e graphmodel.EditionChange) (names []string) {
	for _, source := range e.Sources {
		names = append(names, string(source))
	}
	return names
}

func seatsOf(wrote graphmodel.Wrote) (keys []graphmodel.Key, names []string) {
	for _, institution := range wrote.Institutions {
		keys, names = append(keys, institution.Key), append(names, institution.Name)
	}
	return keys, names
}

func paperRow(p *graphmodel.Paper) value {
	return []value{int64(p.Key), p.Track, string(p.Source), int64(p.Digest), p.Title, orNull(p.DOI), orNull(p.Unmatched)}
}

// linkEnds finds the nodes that papers link to.
type linkEnds struct{ authors, institutions, keywords nodeIDs }

// links holds the rows of the link_ queries. They find both ends by internal
// id, which saves millions of index seeks. A label in each query, and a count
// of the links made, guard against an id that was reused meanwhile.
type links struct{ editions, authors, institutions, keywords []value }

func (l *links) add(p *graphmodel.Paper, paper, edition int64, ends linkEnds) {
	l.editions = append(l.editions, []int64{paper, edition})
	for i, wrote := range p.Authors {
		keys, names := seatsOf(wrote)
		l.authors = append(l.authors, []value{paper, ends.authors[wrote.Author], i + 1, orNull(integers(keys)), orNull(names)})
	}
	for _, share := range p.Credit {
		l.institutions = append(l.institutions, []value{paper, ends.institutions[share.Institution], share.Value})
	}
	for _, keyword := range p.Keywords {
		l.keywords = append(l.keywords, []int64{paper, ends.keywords[keyword]})
	}
}

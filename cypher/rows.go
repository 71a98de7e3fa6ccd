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
		"sources": listOf(e.Sources, func(s graphmodel.Source) value { return string(s) }),
		"data":    e.Records.Data, "awaited": orNull(integers(e.Records.Awaited)),
	}
}

func paperRow(p *graphmodel.Paper) value {
	authors := make([]value, len(p.Authors))
	for i, wrote := range p.Authors {
		var keys []int64
		var names []string
		for _, institution := range wrote.Institutions {
			keys, names = append(keys, int64(institution.Key)), append(names, institution.Name)
		}
		authors[i] = []value{int64(wrote.Author), i + 1, orNull(keys), orNull(names)}
	}
	return fields{
		"key": int64(p.Key), "digest": int64(p.Digest), "title": p.Title, "doi": orNull(p.DOI), "track": p.Track,
		"source": string(p.Source), "unmatched": orNull(p.Unmatched), "authors": authors, "keywords": integers(p.Keywords),
		"credit": listOf(p.Credit, func(s graphmodel.Share) value { return []value{int64(s.Institution), s.Value} }),
	}
}

package importer

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/cespare/xxhash/v2"

	"rankins/graphmodel"
)

// count gives a record's authors their institutions and splits its vote.
func (d *directory) count(record *graphmodel.Record) *graphmodel.Paper {
	paper := &graphmodel.Paper{
		Key: record.Key(), Title: cmp.Or(record.Title, "paper "+record.ID), DOI: record.DOI, Track: record.Track, Source: record.Source,
		Authors: make([]graphmodel.Wrote, len(record.Authors)),
	}
	resolve := func(affiliation graphmodel.Affiliation) []*graphmodel.Institution {
		found := d.resolve(record, affiliation)
		if len(found) == 0 && affiliation.Text != "" {
			appendNew(&paper.Unmatched, affiliation.Text)
		}
		return found
	}

	parts := make([][]graphmodel.Key, len(record.Authors))
	for i, author := range record.Authors {
		wrote := &paper.Authors[i]
		wrote.Author = authorKey(record, i)
		for _, affiliation := range author.Affiliations {
			found := resolve(affiliation)
			if len(found) == 0 {
				parts[i] = append(parts[i], graphmodel.Unassigned)
			}
			for _, institution := range found {
				if appendNew(&wrote.Institutions, institution) {
					parts[i] = append(parts[i], institution.Key)
				}
			}
		}
	}
	if len(record.Affiliations) == 0 {
		paper.Credit = graphmodel.CountByAuthor(parts)
		return paper
	}

	var weights []graphmodel.Share
	weighted := record.Affiliations[0].Weight > 0
	for _, affiliation := range record.Affiliations {
		found := resolve(affiliation)
		if len(found) == 0 {
			weights = append(weights, graphmodel.Share{Value: cmp.Or(affiliation.Weight, 1)})
		}
		for _, institution := range found {
			if weighted {
				weights = append(weights, graphmodel.Share{Institution: institution.Key, Value: affiliation.Weight / float64(len(found))})
			} else {
				appendNew(&weights, graphmodel.Share{Institution: institution.Key, Value: 1})
			}
		}
	}
	authors := 0
	if weighted {
		authors = len(record.Authors)
	}
	paper.Credit = graphmodel.CountByWeight(authors, weights)
	return paper
}

// digest hashes all that the graph shows of a paper, so that an import can
// leave alone what has not changed. Records must be the paper's versions.
func digest(paper *graphmodel.Paper, records []*graphmodel.Record) graphmodel.Key {
	var stack [1024]byte
	data := stack[:0]
	text := func(texts ...string) {
		for _, t := range texts {
			data = append(append(data, t...), 0)
		}
		data = append(data, 1)
	}
	number := func(n uint64) { data = binary.LittleEndian.AppendUint64(data, n) }

	text(paper.Title, paper.DOI, paper.Track, string(paper.Source))
	text(paper.Unmatched...)
	for _, record := range records {
		for i := range record.Authors {
			text(record.Authors[i].Name)
		}
	}
	for _, wrote := range paper.Authors {
		number(uint64(wrote.Author))
		for _, institution := range wrote.Institutions {
			number(uint64(institution.Key))
			text(institution.Name)
		}
	}
	for _, share := range paper.Credit {
		number(uint64(share.Institution))
		number(math.Float64bits(share.Value))
	}
	for _, key := range slices.Concat(paper.Keywords, paper.Cites) {
		number(uint64(key))
	}
	return graphmodel.Key(xxhash.Sum64(data))
}

package rank

import (
	"cmp"
	"slices"

	"rankins/graphmodel"
	"rankins/rank/signal"
)

// Reasons splits an institution's expected credit into parts that add up to it.
type Reasons struct {
	// Record is its own at the conference, and Overall its size at all conferences.
	Record, Authors, Related, Overall float64
	// Growth corrects the rest, and may be negative.
	Growth float64
	// ByAuthor and ByConference hold the largest parts of Authors and Related.
	ByAuthor, ByConference []graphmodel.Member
}

const (
	namedRows  = 150
	namedParts = 8
)

// Total is the expected credit.
func (r *Reasons) Total() float64 { return r.Record + r.Authors + r.Related + r.Overall + r.Growth }

func (r *Reasons) settle(total float64) { r.Growth = total - r.Total() }

func (r *Reasons) add(s signal.Signal, credit float64) {
	switch {
	case s < signal.ReturningAuthors:
		r.Record += credit
	case s < signal.RelatedRecord:
		r.Authors += credit
	case s < signal.Overall:
		r.Related += credit
	default:
		r.Overall += credit
	}
}

// reasons gives the mixture's parts. Scale turns its shares into credit.
func (b *blend) reasons(past *graphmodel.Corpus, conference int, frame *signal.Frame, weights *signal.Values, scale float64) map[int32]*Reasons {
	all, authors := make(map[int32]*Reasons, len(frame.Rows)), make(map[int32]map[int32]float64)
	for r, row := range frame.Rows {
		reasons := &Reasons{}
		for s, value := range row.Signals {
			part := signal.Signal(s)
			if frame.Lacks[s] {
				part = signal.Record
			}
			reasons.add(part, scale*float64(value*weights[s]))
		}
		if all[row.Institution] = reasons; r < namedRows {
			authors[row.Institution] = make(map[int32]float64)
			b.tracker.Lenders(conference, weights, row.Institution, func(lender int, part float64) {
				reasons.ByConference = append(reasons.ByConference, graphmodel.Member{Key: past.Conferences[lender].Key, Weight: scale * part})
			})
			reasons.ByConference = largest(reasons.ByConference, namedParts/2)
		}
	}
	b.tracker.Contributors(conference, weights, func(author, institution int32, part float64) {
		if own := authors[institution]; own != nil {
			own[author] += scale * part
		}
	})
	for institution, own := range authors {
		var members []graphmodel.Member
		for author, credit := range own {
			members = append(members, graphmodel.Member{Key: past.Authors[author], Weight: credit})
		}
		all[institution].ByAuthor = largest(members, namedParts)
	}
	return all
}

func largest(members []graphmodel.Member, n int) []graphmodel.Member {
	members = slices.DeleteFunc(members, func(m graphmodel.Member) bool { return m.Weight <= 0 })
	slices.SortFunc(members, func(a, b graphmodel.Member) int {
		return cmp.Or(cmp.Compare(b.Weight, a.Weight), cmp.Compare(a.Key, b.Key))
	})
	return slices.Clone(members[:min(n, len(members))])
}

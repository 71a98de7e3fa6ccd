package signal

import (
	"slices"

	"rankins/graphmodel"
	"rankins/rank/sparse"
)

// Signal is one simple forecast of an edition's shares.
type Signal int

// The signals.
const (
	// Record is a slow average of the institution's shares at the conference, and LatestRecord a fast one.
	Record Signal = iota
	LatestRecord
	// PaperCounts counts whole papers; Presence takes the root of credit, which damps one lucky year.
	PaperCounts
	Presence
	// ReturningAuthors moves the conference's credit to where its authors are now.
	ReturningAuthors
	// LikelyAuthors weights them by how much others of their kind have brought back.
	LikelyAuthors
	// ActiveAuthors weights them by their recent papers anywhere.
	ActiveAuthors
	// RelatedRecord and RelatedAuthors are LatestRecord and LikelyAuthors at the conferences that share its authors.
	RelatedRecord
	RelatedAuthors
	// Overall is the mean of LikelyAuthors over all conferences.
	Overall
	// Count is the number of signals.
	Count

	firstBorrowed = RelatedRecord
)

var authorSignals = [...]Signal{ReturningAuthors, LikelyAuthors, ActiveAuthors}

// Values holds a number for each signal.
type Values [Count]float32

// Dot weighs the values.
func (v *Values) Dot(weights *Values) (sum float32) {
	for s, value := range v {
		sum += value * weights[s]
	}
	return sum
}

// MaxRows is the most candidates worth describing.
const MaxRows = 1000

// Frame is what is known before one edition.
type Frame struct {
	// Rows holds the candidates, likeliest first.
	Rows []Row
	// Lacks marks the signals that the data cannot give. They repeat [Record].
	Lacks [Count]bool
	// Assigned is the credit that the edition is expected to hand out.
	Assigned float64
	// Editions counts the earlier ones.
	Editions int
	// Kinship sums the squared cosines with related conferences. Turnover is the
	// part of the record whose institutions missed the last edition.
	Kinship, Turnover float32
}

// Row is one institution in a frame.
type Row struct {
	Institution int32
	Signals     Values
	Trends      Trends
}

// Describe gives the frame of a known conference's next edition, with up to that many rows.
func (t *Tracker) Describe(number, rows int) *Frame {
	c, sum := &t.conferences[number], sparse.NewAccumulator(len(t.corpus.Institutions))
	frame := &Frame{Editions: len(c.history), Assigned: expectedCredit(c.history)}
	var signals [Count]sparse.Vector
	copy(signals[:], c.own[:])
	signals[RelatedRecord], signals[RelatedAuthors] = t.borrowed(c, LatestRecord, sum), t.borrowed(c, LikelyAuthors, sum)
	signals[Overall] = t.overall
	for s := range signals {
		if frame.Lacks[s] = len(signals[s]) == 0; frame.Lacks[s] {
			signals[s] = signals[Record]
		}
		sum.AddVector(signals[s], 1)
	}
	for _, neighbour := range c.neighbours {
		frame.Kinship += neighbour.Value * neighbour.Value
	}
	for _, entry := range c.own[Record] {
		if c.last().CreditOf(entry.Index).Value == 0 {
			frame.Turnover += entry.Value
		}
	}
	countries, candidates := t.countryTrends(c), sum.Take().Largest(rows)
	frame.Rows = make([]Row, len(candidates))
	for i, candidate := range candidates {
		row := &frame.Rows[i]
		row.Institution = candidate.Index
		for s, signal := range signals {
			row.Signals[s] = signal.At(row.Institution)
		}
		row.Trends = t.trends(c, row, countries)
	}
	return frame
}

// expectedCredit is the last edition's, unless that was below both of the two before: it may be half loaded.
func expectedCredit(history []*graphmodel.Edition) float64 {
	var latest []float64
	for _, edition := range history[max(len(history)-3, 0):] {
		latest = append(latest, edition.Assigned)
	}
	last := latest[len(latest)-1]
	slices.Sort(latest)
	return max(last, latest[(len(latest)-1)/2])
}

// Contributors splits the weighted author signals among the authors: visit gets
// parts of an institution's value, an author's in several calls.
func (t *Tracker) Contributors(number int, weights *Values, visit func(author, institution int32, part float64)) {
	c := &t.conferences[number]
	for _, s := range authorSignals {
		total := 0.0
		t.eachSeat(c, s, func(_, _ int32, weight float64) { total += weight })
		t.eachSeat(c, s, func(author, institution int32, weight float64) {
			visit(author, institution, float64(weights[s])*weight/total)
		})
	}
}

// Lenders splits the weighted related signals of an institution among the related conferences.
func (t *Tracker) Lenders(number int, weights *Values, institution int32, visit func(conference int, part float64)) {
	neighbours := t.conferences[number].neighbours
	parts := make([]float64, len(neighbours))
	for borrowed, s := range [...]Signal{LatestRecord, LikelyAuthors} {
		total := float32(0)
		for _, neighbour := range neighbours {
			if len(t.conferences[neighbour.Index].own[s]) > 0 {
				total += neighbour.Value * neighbour.Value
			}
		}
		for i, neighbour := range neighbours {
			if value := t.conferences[neighbour.Index].own[s].At(institution); value > 0 {
				parts[i] += float64(weights[firstBorrowed+Signal(borrowed)] * value * neighbour.Value * neighbour.Value / total)
			}
		}
	}
	for i, neighbour := range neighbours {
		visit(int(neighbour.Index), parts[i])
	}
}

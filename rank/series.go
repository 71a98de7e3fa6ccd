package rank

import (
	"slices"

	"rankins/graphmodel"
)

// series lays out the credit of some editions by institution.
type series struct {
	// editions are newest first.
	editions []*graphmodel.Edition
	// institutions holds all that have credit in any of them, in order.
	institutions []int32
	values       []float64
}

func newSeries(editions []*graphmodel.Edition) series {
	s := series{editions: editions}
	for _, edition := range editions {
		for _, credit := range edition.Credit {
			s.institutions = append(s.institutions, credit.Institution)
		}
	}
	slices.Sort(s.institutions)
	s.institutions = slices.Compact(s.institutions)
	s.values = make([]float64, len(s.institutions)*len(editions))
	for age, edition := range editions {
		row := 0
		for _, credit := range edition.Credit {
			for s.institutions[row] != credit.Institution {
				row++
			}
			s.relevance(row)[age] = credit.Value
		}
	}
	return s
}

// relevance is the credit of institutions[row] in each edition, newest first.
func (s series) relevance(row int) []float64 {
	return s.values[row*len(s.editions) : (row+1)*len(s.editions)]
}

// smoothed sums each institution's shares with the weights 1, β, β², ….
func (s series) smoothed(beta float64) []Score {
	scores := make([]Score, len(s.institutions))
	for row, institution := range s.institutions {
		weight, sum := 1.0, 0.0
		for age, relevance := range s.relevance(row) {
			sum += weight * relevance / s.editions[age].Assigned
			weight *= beta
		}
		scores[row] = Score{institution, sum}
	}
	return scores
}

// latest returns the first n editions of a history, or all that it has.
func latest(history []*graphmodel.Edition, n int) []*graphmodel.Edition {
	return history[:min(n, len(history))]
}

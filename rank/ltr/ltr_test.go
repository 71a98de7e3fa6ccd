package ltr

import (
	"math/rand/v2"
	"testing"

	"rankins/rank/sparse"
)

// lists have gains that follow features 1 and 3 of five, above a level that differs by list.
func lists(seed uint64) *Training {
	random, t := rand.New(rand.NewPCG(seed, seed)), &Training{Features: 5}
	for list := range 40 {
		for range 30 {
			row := sparse.FromDense([]float32{random.Float32(), random.Float32(), random.Float32(), random.Float32(), random.Float32()})
			t.Rows, t.Gains = append(t.Rows, row), append(t.Gains, float64(list)+float64(3*row.At(1)+row.At(3)))
		}
		t.Ends = append(t.Ends, len(t.Rows))
	}
	return t
}

func pairsInOrder(scores sparse.Vector, gains []float64) float64 {
	var right, all float64
	for a := range gains {
		for b := range gains {
			if gains[a] > gains[b] {
				if all++; scores.At(int32(a)) > scores.At(int32(b)) {
					right++
				}
			}
		}
	}
	return right / all
}

func TestRankersRecoverAPlantedOrder(t *testing.T) {
	training, unseen := lists(1), lists(2)
	for name, test := range map[string]struct {
		fit   func() (Scorer, error)
		least float64
	}{
		"RankSVM":   {func() (Scorer, error) { return RankSVM(t.Context(), training) }, 0.98},
		"RankBoost": {func() (Scorer, error) { return RankBoost(t.Context(), training) }, 0.93},
		"AdaRank":   {func() (Scorer, error) { return AdaRank(t.Context(), training, pairsInOrder) }, 0.88},
	} {
		scorer, err := test.fit()
		if err != nil {
			t.Fatal(err)
		}
		measures, _ := unseen.measureAll(t.Context(), scorer, pairsInOrder)
		mean := 0.0
		for _, measure := range measures {
			mean += measure / float64(len(measures))
		}
		if mean < test.least {
			t.Errorf("%s orders %.3f of pairs rightly, want %.2f", name, mean, test.least)
		}
	}
}

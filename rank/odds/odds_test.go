package odds

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

// Two institutions with Poisson counts of whole papers: the second is absent with chance e^-1.
func TestAgainstExactChances(t *testing.T) {
	got := Luck{Sizes: []float32{1}}.Simulate([]float64{5000, 1}, 0, 2, 2000)
	if got[0] != (Odds{1, 1, 1}) || got[1].Low != 2 || got[1].High != 0 || math.Abs(got[1].TopChance-(1-1/math.E)) > 0.001 {
		t.Errorf("got %+v", got)
	}
}

func TestFitAndIntervalsOnAnotherSampler(t *testing.T) {
	const doubt, institutions, editions = 0.4, 60, 400
	source := rand.NewPCG(3, 4)
	expected := make([]float64, institutions)
	for i := range expected {
		expected[i] = 300 / float64(i+3)
	}
	var samples []Sample
	for range editions {
		for _, mean := range expected {
			rate := mean * distuv.Gamma{Alpha: math.Sqrt(mean) / doubt, Beta: math.Sqrt(mean) / doubt, Src: source}.Rand()
			samples = append(samples, Sample{mean, distuv.Poisson{Lambda: rate, Src: source}.Rand()})
		}
	}
	luck := Fit(samples, []float32{1})
	if luck.Sizes = []float32{1}; math.Abs(luck.Doubt-doubt) > 0.06 || luck.Clumping > 0.15 {
		t.Errorf("fitted %+v", luck)
	}
	held := 0.0
	for i, o := range luck.Simulate(expected, 0, 20, 2000) {
		for e := range editions {
			edition, best, worst := samples[e*institutions:][:institutions], 1, 0
			for _, other := range edition {
				if other.Actual > edition[i].Actual {
					best++
				}
				if other.Actual >= edition[i].Actual {
					worst++
				}
			}
			if o.Holds(best, worst) {
				held += 1.0 / (20 * editions)
			}
		}
	}
	if held < 0.78 || held > 0.85 {
		t.Errorf("%.3f of the intervals held", held)
	}
}

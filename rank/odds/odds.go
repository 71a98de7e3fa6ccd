// Package odds turns expected credit into rank intervals and chances, by
// simulating an edition many times.
package odds

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sort"
)

const (
	// Confidence is the chance that an interval holds.
	Confidence = 0.8
	// Top is the rank whose chance is given.
	Top = 10
)

// Luck says how credit scatters. An institution has a part in a number of
// papers that is negative binomial, and each part has one of the Sizes. See [Fit] for the variance.
type Luck struct {
	Sizes           []float32
	Clumping, Doubt float64
}

// Odds is an institution's prospects.
type Odds struct {
	// Low and High bound its rank. High is 0 if it may well be absent.
	Low, High int
	// TopChance is the chance of a rank of [Top] or better.
	TopChance float64
}

// Holds reports whether the interval touches any rank from best to worst, those of a tie.
func (o Odds) Holds(best, worst int) bool { return worst >= o.Low && (o.High == 0 || best <= o.High) }

// Range words the interval, such as "3–12" or "5–out".
func (o Odds) Range() string {
	switch o.High {
	case 0:
		return fmt.Sprintf("%d–out", o.Low)
	case o.Low:
		return fmt.Sprint(o.Low)
	}
	return fmt.Sprintf("%d–%d", o.Low, o.High)
}

// Chance words TopChance, and never as certain, since it is simulated.
func (o Odds) Chance() string {
	switch {
	case o.TopChance < 0.01:
		return "<1%"
	case o.TopChance > 0.99:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*o.TopChance)
}

func moments(sizes []float32) (mean, square float64) {
	for _, size := range sizes {
		mean, square = mean+float64(size), square+float64(size)*float64(size)
	}
	return mean / float64(len(sizes)), square / float64(len(sizes))
}

// outcome is an institution's credit in one draw.
type outcome struct {
	draw   int
	credit float32
}

type simulation struct {
	luck   Luck
	size   float64
	random *rand.Rand
	// order is a permutation of the draws; credits holds each draw's, sorted in the end.
	order   []int
	credits [][]float32
}

// Simulate gives the odds of the first rows of the institutions with the
// expected credit. Newcomers is the credit expected for all others.
func (l Luck) Simulate(expected []float64, newcomers float64, rows, draws int) []Odds {
	s := simulation{luck: l, random: rand.New(rand.NewPCG(1, 2)), credits: make([][]float32, draws)}
	s.size, _ = moments(l.Sizes)
	s.order = s.random.Perm(draws)
	outcomes := make([][]outcome, min(rows, len(expected)))
	for i, credit := range expected {
		s.play(credit, func(o outcome) {
			if i < len(outcomes) {
				outcomes[i] = append(outcomes[i], o)
			}
		})
	}
	const newcomerCredit = 0.1
	for range int(newcomers / newcomerCredit) {
		s.play(newcomerCredit, func(outcome) {})
	}
	for _, credits := range s.credits {
		slices.Sort(credits)
	}
	odds := make([]Odds, len(outcomes))
	for i := range odds {
		odds[i] = s.odds(outcomes[i])
	}
	return odds
}

// play gives an institution each number of papers in just its share of the
// draws. That is exact where sampling is noisy, and skips the draws without a paper.
func (s *simulation) play(expected float64, visit func(outcome)) {
	mean := expected / s.size
	excess := s.luck.Clumping + s.luck.Doubt*math.Sqrt(expected)/s.size + 1e-6 // variance / mean − 1
	shape, draws := mean/excess, float64(len(s.order))
	logChance, logStep := -shape*math.Log1p(excess), math.Log(excess/(1+excess))
	left, offset, played := -math.Expm1(logChance), s.random.Float64(), 0
	for papers, wanted := 1, int(draws*left+offset); played < wanted; papers++ {
		logChance += logStep + math.Log((shape+float64(papers-1))/float64(papers))
		left -= math.Exp(logChance)
		for ; played < wanted-int(draws*max(left-1e-9, 0)+offset); played++ {
			swap := played + s.random.IntN(len(s.order)-played)
			s.order[played], s.order[swap] = s.order[swap], s.order[played]
			o := outcome{s.order[played], s.sum(papers)}
			s.credits[o.draw] = append(s.credits[o.draw], o.credit)
			visit(o)
		}
	}
}

// sum rounds, so that thirds and sixths tie as they do in a ranking.
func (s *simulation) sum(papers int) float32 {
	const mostSampled = 64
	sum, sampled := 0.0, min(papers, mostSampled)
	for range sampled {
		sum += float64(s.luck.Sizes[s.random.IntN(len(s.luck.Sizes))])
	}
	if papers > sampled {
		sum = float64(papers)*s.size + (sum-mostSampled*s.size)*math.Sqrt(float64(papers)/mostSampled)
	}
	return float32(math.Round(sum * 1e4))
}

// odds leaves half of the misses above the interval, and the rest below. If
// absence alone is likelier than that rest, the interval is open and all go above.
func (s *simulation) odds(outcomes []outcome) (o Odds) {
	if len(outcomes) == 0 {
		return Odds{Low: len(s.credits[0]) + 1}
	}
	bests, worsts := make([]int, len(outcomes)), make([]int, len(outcomes))
	for i, own := range outcomes {
		credits := s.credits[own.draw]
		below, _ := slices.BinarySearch(credits, own.credit)
		upTo, _ := slices.BinarySearch(credits, own.credit+1)
		if bests[i], worsts[i] = len(credits)-max(upTo, below+1)+1, len(credits)-below; bests[i] <= Top {
			o.TopChance++
		}
	}
	o.TopChance /= float64(len(s.credits))
	slices.Sort(bests)
	slices.Sort(worsts)
	misses, absences := int(math.Round((1-Confidence)*float64(len(s.credits)))), len(s.credits)-len(outcomes)
	o.Low = worsts[min(misses/2, len(worsts)-1)]
	if spare := misses - sort.SearchInts(worsts, o.Low) - absences; spare >= 0 {
		o.High = max(bests[max(len(bests)-1-spare, 0)], o.Low)
	} else {
		o.Low = worsts[min(misses, len(worsts)-1)]
	}
	return o
}

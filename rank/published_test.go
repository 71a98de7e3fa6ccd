package rank

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"gonum.org/v1/gonum/mat"

	"rankins/graphmodel"
	"rankins/rank/sparse"
)

func near[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-5)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestWeightsAgreeWithADenseSolve(t *testing.T) {
	const editions, institutions, columns, lambda = 6, 7, 5, 3.0
	random := rand.New(rand.NewPCG(1, 1))
	m := &matrices{columns: columns, institutions: map[int][]sparse.Vector{}, editions: map[*graphmodel.Edition][]float64{}}
	// Each column of flat is one edition's matrix, newest first.
	flat, history := mat.NewDense(institutions*columns, editions, nil), make([]*graphmodel.Edition, editions)
	for age := range history {
		history[age] = &graphmodel.Edition{Year: 2015 - age}
		for range columns {
			m.editions[history[age]] = append(m.editions[history[age]], random.Float64())
		}
		for i := range institutions {
			credit := make([]float32, columns)
			for j := range credit {
				credit[j] = float32(random.IntN(3))
				flat.Set(i*columns+j, age, float64(credit[j])*m.editions[history[age]][j])
			}
			m.institutions[2015-age] = append(m.institutions[2015-age], sparse.FromDense(credit))
		}
	}
	// Eq. 4 is least squares on X stacked above √λ·I, against z above √λ·w.
	want := mat.NewVecDense(3, nil)
	for step := range 3 {
		x, z := mat.NewDense(institutions*columns+3, 3, nil), mat.NewVecDense(institutions*columns+3, nil)
		x.Copy(flat.Slice(0, institutions*columns, step+1, step+4))
		z.CopyVec(flat.ColView(step))
		for i := range 3 * min(step, 1) {
			x.Set(institutions*columns+i, i, lambda)
			z.SetVec(institutions*columns+i, lambda*want.AtVec(i))
		}
		if err := want.SolveVec(x, z); err != nil {
			t.Fatal(err)
		}
		near(t, fitWeights(editions, func(a, b int) float64 { return m.inner(history[a], history[b]) }, step, lambda*lambda), want.RawVector().Data)
	}
}

func TestWeightsWithLittleToGoOn(t *testing.T) {
	alike := func(int, int) float64 { return 4 }
	near(t, fitWeights(2, alike, 2, 200), []float64{0.5, 0.5})
	near(t, fitWeights(9, alike, 2, 0), []float64{1.0 / 3, 1.0 / 3, 1.0 / 3})
	near(t, fitWeights(9, func(int, int) float64 { return 0 }, 2, 200), []float64{1.0 / 3, 1.0 / 3, 1.0 / 3})
}

func TestWinnersFeatures(t *testing.T) {
	table := &featureTable{series: newSeries([]*graphmodel.Edition{edition(2015, 9, 4), edition(2014, 9, 0, 1), edition(2013, 9, 2)}),
		impacts: map[int32][]float64{0: {1, 3}}}
	features := table.features(0)
	near(t, table.values, []float64{
		1.632993, 6, 2, 2, 0, 4, 2, 4, 2, 2, 0, 4, 1.632993, 6, 2, 2, 0, 4, 1.632993, 6, 2, 2, 0, 4, // statistics
		4, 0, 2, -1, 5, // the last scores, and drift
		4.02 / 1.11, 4.18 / 1.39, 4.5 / 1.75, 4.98 / 2.19, 5.62 / 2.71, 2, // smoothing
		8.0 / 3, 14.0 / 6, 14.0 / 6, 1, 4, 2, 2, 1, 3}) // moving averages, and AIF
	near(t, len(table.values), gbdtFeatures)
	near(t, features.At(slowFeature), 5.62/2.71)
	onlyDrift := ^featureGroups(1 << 3)
	near(t, onlyDrift.removeFrom(features), sparse.Vector{{Index: 28, Value: 5}})
}

func TestImpactFactorsCountOneYearsCitationsOfFiveYearsPapers(t *testing.T) {
	year := func(year int, articles ...graphmodel.Article) *graphmodel.Edition {
		return &graphmodel.Edition{Year: year, Articles: articles}
	}
	near(t, impactFactors(&graphmodel.Corpus{Authors: make([]graphmodel.Key, 2), Editions: []*graphmodel.Edition{
		year(2009, graphmodel.Article{Key: 1, Authors: []int32{0}}),
		year(2010, graphmodel.Article{Key: 2, Authors: []int32{0, 1}}),
		year(2014, graphmodel.Article{Key: 3, Authors: []int32{0}, Cites: []graphmodel.Key{2}}),
		year(2015, graphmodel.Article{Key: 4, Cites: []graphmodel.Key{1, 2}}, graphmodel.Article{Key: 5, Cites: []graphmodel.Key{2, 3}}),
	}}), []float32{1.5, 2})
}

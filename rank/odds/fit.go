package odds

import "math"

// Sample is an institution's expected and actual credit in a past edition.
type Sample struct{ Expected, Actual float64 }

// Fit finds Clumping and Doubt from the squared errors of past forecasts, by
// weighted least squares on
//
//	variance = μ·E[size²]/E[size] + Clumping·μ·E[size] + Doubt·μ^1.5.
//
// The power is below 2 since a large institution has many groups, whose luck averages out.
//
// With few samples they stay near typical values.
func Fit(samples []Sample, sizes []float32) Luck {
	const priorClumping, priorDoubt, priorWeight = 0.1, 0.2, 100
	luck := Luck{Clumping: priorClumping, Doubt: priorDoubt}
	size, square := moments(sizes)
	for range 5 {
		xx, xy, yy := float64(priorWeight), 0.0, float64(priorWeight)
		xe, ye := priorWeight*priorClumping, priorWeight*priorDoubt
		for _, s := range samples {
			poisson, x, y := s.Expected*square/size, s.Expected*size, s.Expected*math.Sqrt(s.Expected)
			variance := poisson + luck.Clumping*x + luck.Doubt*y + 1e-9
			// One institution that vanishes or explodes must not widen every interval.
			excess := min((s.Actual-s.Expected)*(s.Actual-s.Expected), 25*variance) - poisson
			x, y, excess = x/variance, y/variance, excess/variance
			xx, xy, yy, xe, ye = xx+x*x, xy+x*y, yy+y*y, xe+x*excess, ye+y*excess
		}
		luck.Doubt = max((xx*ye-xy*xe)/(xx*yy-xy*xy), 0.005)
		luck.Clumping = max((xe-xy*luck.Doubt)/xx, 0)
	}
	return luck
}

// Package neural fits a small network that corrects forecasts of shares.
package neural

import (
	"context"
	"math"
	"math/rand/v2"

	"rankins/internal/parallel"
)

// Inputs is the number of features of a row. It is fixed so that the compiler can drop bounds checks.
const Inputs = 26

// Features describes a row.
type Features [Inputs]float32

// Row is an item of a list, with the share forecast for it and the count that it got.
type Row struct {
	Features     Features
	Share, Count float64
}

const (
	hidden   = 16
	networks = 2
	epochs   = 8
	batch    = 4
	rate     = 0.01
	// The precisions of the Gaussian priors on the weights. They stay the same
	// however much data there is, so little data gives a model near zero.
	hiddenPenalty, directPenalty = 300, 3000
)

// network holds, for each hidden unit, its weights, bias and output weight; then the direct weights.
type network [hidden*stride + Inputs]float32

const stride = Inputs + 2

// Model gives the log of the factor by which to correct a share.
type Model struct {
	mean, scale Features
	networks    [networks]network
}

// Fit minimises the multinomial loss of each list's counts, whose chances are
// share · e^output, normalised within the list: ListNet's loss with an offset
// (Cao et al., 2007, https://doi.org/10.1145/1273496.1273513). It overwrites the features.
func Fit(ctx context.Context, lists [][]Row) (*Model, error) {
	m := &Model{}
	m.measure(lists)
	for _, list := range lists {
		for i := range list {
			m.standardise(&list[i].Features)
		}
	}
	return m, parallel.Each(ctx, networks, func(i int) error {
		m.networks[i].train(lists, rand.New(rand.NewPCG(uint64(i), 1)))
		return nil
	})
}

// Predict averages the networks.
func (m *Model) Predict(features Features) (output float64) {
	m.standardise(&features)
	var units [hidden]float32
	for i := range m.networks {
		output += float64(m.networks[i].forward(&features, &units)) / networks
	}
	return output
}

func (m *Model) measure(lists [][]Row) {
	var sums, squares [Inputs]float64
	n := 1e-9
	for _, list := range lists {
		for r := range list {
			n++
			for i, value := range list[r].Features {
				sums[i], squares[i] = sums[i]+float64(value), squares[i]+float64(value)*float64(value)
			}
		}
	}
	for i, sum := range sums {
		mean := sum / n
		m.mean[i], m.scale[i] = float32(mean), float32(1/(0.05+math.Sqrt(max(squares[i]/n-mean*mean, 0))))
	}
}

// standardise also clips, so that a row unlike any seen gets no wild factor.
func (m *Model) standardise(features *Features) {
	for i, value := range features {
		features[i] = min(4, max(-4, (value-m.mean[i])*m.scale[i]))
	}
}

func (n *network) weights(unit int) *Features { return (*Features)(n[unit*stride:]) }

func dot(a, b *Features) float32 {
	var even, odd float32
	for i := 0; i < Inputs; i += 2 {
		even, odd = even+a[i]*b[i], odd+a[i+1]*b[i+1]
	}
	return even + odd
}

func (f *Features) add(other *Features, scale float32) {
	for i := range f {
		f[i] += scale * other[i]
	}
}

func (n *network) forward(x *Features, units *[hidden]float32) float32 {
	output := dot(n.weights(hidden), x)
	for j := range units {
		if units[j] = dot(n.weights(j), x) + n[j*stride+Inputs]; units[j] > 0 {
			output += units[j] * n[j*stride+Inputs+1]
		}
	}
	return output
}

// addGradient adds that of one list's loss.
func (n *network) addGradient(gradient *network, list []Row) {
	units, means := make([][hidden]float32, len(list)), make([]float64, len(list))
	var mass, count float64
	for r := range list {
		means[r] = list[r].Share * math.Exp(float64(n.forward(&list[r].Features, &units[r])))
		mass, count = mass+means[r], count+list[r].Count
	}
	for r := range list {
		excess, x := float32(count*means[r]/mass-list[r].Count), &list[r].Features
		gradient.weights(hidden).add(x, excess)
		for j, unit := range units[r] {
			if unit > 0 {
				through := excess * n[j*stride+Inputs+1]
				gradient.weights(j).add(x, through)
				gradient[j*stride+Inputs] += through
				gradient[j*stride+Inputs+1] += excess * unit
			}
		}
	}
}

// train takes steps of Adam (Kingma and Ba, 2015) that shrink to nothing.
func (n *network) train(lists [][]Row, random *rand.Rand) {
	for j := range hidden {
		for i := range Inputs {
			n.weights(j)[i] = float32(0.2 * random.NormFloat64())
		}
	}
	var gradient, momentum, square network
	step, steps, part := 0.0, float64(epochs*len(lists)/batch+1), batch/float32(len(lists))
	for range epochs {
		for turn, l := range random.Perm(len(lists)) {
			if n.addGradient(&gradient, lists[l]); turn%batch < batch-1 {
				continue
			}
			step++
			size := float32(rate * (1 - step/steps) * math.Sqrt(1-math.Pow(0.99, step)))
			for i, slope := range gradient {
				penalty := float32(hiddenPenalty)
				if i >= hidden*stride {
					penalty = directPenalty
				}
				slope += part * penalty * n[i]
				momentum[i], square[i] = 0.9*momentum[i]+0.1*slope, 0.99*square[i]+0.01*slope*slope
				// A weight that only the penalty moves would become subnormal, which is slow.
				if n[i] -= size * momentum[i] / (float32(math.Sqrt(float64(square[i]))) + 1e-6); n[i]*n[i] < 1e-20 {
					n[i] = 1e-10
				}
			}
			gradient = network{}
		}
	}
}

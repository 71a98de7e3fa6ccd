// Package lmm fits a linear mixed model of a value over time:
//
//	y = (a + b·t) + Σ over factors (a_g + b_g·t) + noise
//
// where g is the observation's group under that factor, and each factor's
// (a_g, b_g) are drawn from a normal distribution with a covariance of its own.
// It is fitted by EM, with the factors' posteriors taken as independent.
//
// Laird and Ware (1982), https://doi.org/10.2307/2529876.
package lmm

import (
	"context"
	"slices"
)

// Factor divides the observations into groups.
type Factor struct {
	// Of holds each observation's group, below Groups.
	Of     []int32
	Groups int
}

// Line is an intercept and a slope.
type Line struct{ Intercept, Slope float64 }

// At is the line's value at time t.
func (l Line) At(t float64) float64 { return l.Intercept + l.Slope*t }

// Model holds the fixed effect, and each factor's random effects by group.
type Model struct {
	Fixed  Line
	Random [][]Line
	// Noise is the variance left over.
	Noise float64
}

// symmetric is a 2 × 2 matrix. One is inverted for every group in every
// iteration, which is too often for a general matrix type.
type symmetric struct{ aa, ab, bb float64 }

func (m symmetric) plus(scale float64, o symmetric) symmetric {
	return symmetric{m.aa + scale*o.aa, m.ab + scale*o.ab, m.bb + scale*o.bb}
}

// inverse adds a trifle to the diagonal, so that a variance may shrink to nothing.
func (m symmetric) inverse() symmetric {
	aa, bb := m.aa*(1+1e-9)+1e-12, m.bb*(1+1e-9)+1e-12
	determinant := aa*bb - m.ab*m.ab
	return symmetric{bb / determinant, -m.ab / determinant, aa / determinant}
}

func (m symmetric) times(l Line) Line {
	return Line{m.aa*l.Intercept + m.ab*l.Slope, m.ab*l.Intercept + m.bb*l.Slope}
}

// effect is one factor's part of the fit.
type effect struct {
	Factor
	lines []Line
	// designs holds ZᵀZ for each group.
	designs    []symmetric
	covariance symmetric
}

// Fit fits values observed at times.
func Fit(ctx context.Context, values, times []float64, factors ...Factor) (Model, error) {
	const iterations = 40
	residuals := slices.Clone(values)
	noise := max(meanSquare(values), 1e-12)
	// The fixed effect is a factor of one group, whose prior stays too wide to matter.
	effects := []*effect{{Factor: Factor{make([]int32, len(values)), 1}, covariance: symmetric{aa: 1e6 * noise, bb: 1e6 * noise}}}
	for _, factor := range factors {
		effects = append(effects, &effect{Factor: factor, covariance: symmetric{aa: noise, bb: noise / 100}})
	}
	for _, e := range effects {
		e.lines, e.designs = make([]Line, e.Groups), make([]symmetric, e.Groups)
		for i, t := range times {
			e.designs[e.Of[i]] = e.designs[e.Of[i]].plus(1, symmetric{1, t, t * t})
		}
	}
	for range iterations {
		if err := ctx.Err(); err != nil {
			return Model{}, err
		}
		doubt := 0.0
		for i, e := range slices.Backward(effects) {
			covariance, own := e.refit(residuals, times, noise)
			if doubt += own; i > 0 {
				e.covariance = covariance
			}
		}
		noise = max(meanSquare(residuals)+doubt/float64(len(values)), 1e-12)
	}
	model := Model{Fixed: effects[0].lines[0], Noise: noise}
	for _, e := range effects[1:] {
		model.Random = append(model.Random, e.lines)
	}
	return model, nil
}

// refit updates the lines and the residuals. It returns the lines' covariance,
// and how much their uncertainty adds to the sum of squared residuals.
func (e *effect) refit(residuals, times []float64, noise float64) (covariance symmetric, doubt float64) {
	steps := make([]Line, e.Groups)
	for i, group := range e.Of {
		steps[group].Intercept += residuals[i]
		steps[group].Slope += residuals[i] * times[i]
	}
	precision, observed := e.covariance.inverse(), 0.0
	for group, old := range e.lines {
		design := e.designs[group]
		if design.aa == 0 {
			continue
		}
		posterior, explained := precision.plus(1/noise, design).inverse(), design.times(old)
		line := posterior.times(Line{(steps[group].Intercept + explained.Intercept) / noise, (steps[group].Slope + explained.Slope) / noise})
		e.lines[group], steps[group] = line, Line{line.Intercept - old.Intercept, line.Slope - old.Slope}
		covariance = covariance.plus(1, posterior).plus(1, symmetric{line.Intercept * line.Intercept, line.Intercept * line.Slope, line.Slope * line.Slope})
		doubt += design.aa*posterior.aa + 2*design.ab*posterior.ab + design.bb*posterior.bb
		observed++
	}
	for i, group := range e.Of {
		residuals[i] -= steps[group].At(times[i])
	}
	return symmetric{}.plus(1/observed, covariance), doubt
}

func meanSquare(values []float64) (mean float64) {
	for _, value := range values {
		mean += value * value / float64(len(values))
	}
	return mean
}

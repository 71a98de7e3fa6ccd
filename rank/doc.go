// Package rank ranks institutions, forecasts rankings and backtests the
// forecasts, on a [graphmodel.Corpus] in memory.
//
// A forecasting method is one file that registers a [Method]. It is only ever
// handed the years before its target, by [Predict] and [Backtest].
package rank

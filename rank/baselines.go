package rank

import "rankins/graphmodel"

func init() {
	register(Method{Name: "previous", Summary: "the last edition's shares", New: meanOfLast(1)})
	register(Method{Name: "mean5", Summary: "the mean share over the last five editions", New: meanOfLast(5)})
}

func meanOfLast(editions int) func(Options) Forecaster {
	return func(Options) Forecaster {
		return fromHistory(func(history []*graphmodel.Edition) Forecast {
			return Forecast{Scores: newSeries(latest(history, editions)).smoothed(1)}
		})
	}
}

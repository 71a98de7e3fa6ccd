package signal

import (
	"math"
	"slices"

	"rankins/graphmodel"
)

// Trends are log ratios that may raise or lower a forecast: three of the
// institution, then five of its country.
type Trends [3 + len(countryTrend{})]float32

type countryTrend [5]float32

// trend is a decaying mean of shares, by institution.
type trend struct {
	sums  []float64
	total float64
}

func (t *trend) add(editions []*graphmodel.Edition, institutions int, decay float64) {
	t.sums = append(t.sums, make([]float64, institutions-len(t.sums))...)
	for i := range t.sums {
		t.sums[i] *= decay
	}
	t.total *= decay
	for _, edition := range editions {
		for _, credit := range edition.Credit {
			t.sums[credit.Institution] += credit.Value
		}
		t.total += edition.Assigned
	}
}

func (t *trend) share(institution int32) float64 { return t.sums[institution] / t.total }

func logRatio(a, b, floor float64) float32 { return float32(math.Log((a + floor) / (b + floor))) }

func (t *Tracker) trends(c *conference, row *Row, countries map[string]countryTrend) Trends {
	institution, last, onePaper := row.Institution, c.last(), 1/t.lastYear.total
	trends := Trends{
		logRatio(t.recent.share(institution), t.older.share(institution), onePaper),
		logRatio(t.lastYear.share(institution), t.recent.share(institution), 2*onePaper),
		logRatio(last.CreditOf(institution).Value/last.Assigned, float64(row.Signals[Record]), 0.5/last.Assigned),
	}
	country := countries[t.corpus.Institutions[institution].Country]
	copy(trends[3:], country[:])
	return trends
}

// countryShares is a country's share over all conferences.
type countryShares struct{ recent, older float64 }

func (t *Tracker) sumCountries() {
	t.countries = make(map[string]*countryShares)
	for i, institution := range t.corpus.Institutions {
		if t.countries[institution.Country] == nil {
			t.countries[institution.Country] = &countryShares{}
		}
		t.countries[institution.Country].recent += t.recent.share(int32(i))
		t.countries[institution.Country].older += t.older.share(int32(i))
	}
}

// countryTrends compares each country's share at the conference with its usual
// one. A host country's rises for one edition, and says little of the next.
func (t *Tracker) countryTrends(c *conference) map[string]countryTrend {
	const window = 7
	history := c.history[max(len(c.history)-window, 0):]
	byAge := make(map[string][window]float64)
	for i, edition := range history {
		for _, credit := range edition.Credit {
			country := t.corpus.Institutions[credit.Institution].Country
			own := byAge[country]
			own[len(history)-1-i] += credit.Value / edition.Assigned
			byAge[country] = own
		}
	}
	record := make(map[string]float64)
	for _, entry := range c.own[Record] {
		record[t.corpus.Institutions[entry.Index].Country] += float64(entry.Value)
	}
	trends, floor := make(map[string]countryTrend, len(t.countries)), 1/c.last().Assigned
	for country, overall := range t.countries {
		own, usual := byAge[country], record[country]
		last, beforeLast, sorted := own[0], own[min(1, len(history)-1)], own[:len(history)]
		slices.Sort(sorted)
		median := (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
		trends[country] = countryTrend{logRatio(last, usual, floor), logRatio(beforeLast, usual, floor), logRatio(median, usual, floor),
			logRatio(usual, overall.recent, floor), logRatio(overall.recent, overall.older, 1/t.lastYear.total)}
	}
	return trends
}

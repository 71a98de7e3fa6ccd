package report

import (
	"cmp"
	"fmt"
	"slices"

	"rankins/graphmodel"
	"rankins/internal/table"
	"rankins/rank"
)

type standingPanel struct {
	Span string
	Rows []standingRow
	More int
}

type standingRow struct {
	conference                           int
	credit                               float64
	Name, Title, Credit, Share           string
	Rank, Forecast, Range, Chance, Trend string
}

// Institution lays out the highlighted institution's standing across all conferences. Forecasts go by conference.
func Institution(b Basis, forecasts map[int]rank.Forecast) (*Page, error) {
	own, years := b.highlighted(), rank.ByYear(b.Corpus.Editions, 8)
	if own < 0 || rank.Pool(years).CreditOf(own).Value == 0 {
		return nil, fmt.Errorf("%s has no credit in the graph's last eight years", b.Highlight.Name)
	}
	before, recent := periods(years)
	if rank.Pool(recent).CreditOf(own).Value == 0 {
		before, recent = nil, years
	}
	pooled := rank.Pool(recent)
	ranked := rank.Ranked(rank.Relevance(pooled))
	at := slices.IndexFunc(ranked, func(s rank.Score) bool { return s.Institution == own })
	p := b.newPage(b.Highlight.Name, "Its standing across all conferences")
	var moves []move
	p.Standing, moves = b.standing(years, before, recent, forecasts)
	p.Lead = []string{table.Sprintf("In %s it ranks %d of %d institutions, with %.1f credit, or %s of all, at %d of the %d conferences.", span(recent),
		rank.Places(ranked)[at], len(ranked), ranked[at].Value, percent(ranked[at].Value/pooled.Assigned), len(p.Standing.Rows)+p.Standing.More, len(b.Corpus.Conferences))}

	const rivals = 7
	start := max(min(at-rivals/2, len(ranked)-rivals), 0)
	panel := barPanel{Title: "Nearest rivals", Note: "The institutions just above and below it, by credit at all conferences in " + span(recent) + "."}
	var shown []int32
	for i, place := range rank.Places(ranked)[start:min(start+rivals, len(ranked))] {
		score := ranked[start+i]
		shown = append(shown, score.Institution)
		panel.Bars = append(panel.Bars, bar{Label: fmt.Sprintf("%d. %s", place, b.name(score.Institution)), Value: fmt.Sprintf("%.1f", score.Value),
			Length: score.Value, Class: "plain", Highlight: score.Institution == own})
	}
	p.Bump = b.newBump("Its rank over the years, beside its rivals’", years, shown, nil)
	if len(before) > 0 {
		p.addBars(movers("Where it is gaining", "Where it is losing", "Change in its share, in percentage points, from "+span(before)+" to "+span(recent)+
			", at the conferences where that is worth the most credit.", moves)...)
	}
	p.addBars(panel)
	p.Coverage = coveragePanel(years, nil)
	return p, nil
}

func (b Basis) standing(years, before, recent []*graphmodel.Edition, forecasts map[int]rank.Forecast) (p *standingPanel, moves []move) {
	const most = 20
	own, histories := b.highlighted(), b.Corpus.Histories()
	within := func(history, period []*graphmodel.Edition) []*graphmodel.Edition {
		return slices.DeleteFunc(slices.Clone(history), func(e *graphmodel.Edition) bool {
			return len(period) == 0 || e.Year < period[0].Year || e.Year > period[len(period)-1].Year
		})
	}
	p = &standingPanel{Span: span(recent)}
	for conference, history := range histories {
		was, now := rank.Pool(within(history, before)), rank.Pool(within(history, recent))
		name, credit := b.Corpus.Conferences[conference].Name, now.CreditOf(own).Value
		if was.Assigned > 0 && now.Assigned > 0 {
			moves = append(moves, move{name, was.CreditOf(own).Value / was.Assigned, credit / now.Assigned, now.Assigned, false})
		}
		if credit > 0 {
			var shares []float64
			for _, edition := range slices.Backward(within(history, years)) {
				shares = append(shares, edition.CreditOf(own).Value/edition.Assigned)
			}
			p.Rows = append(p.Rows, standingRow{conference, credit, name, b.Corpus.Conferences[conference].Title, fmt.Sprintf("%.1f", credit),
				percent(credit / now.Assigned), placeText(rank.Ties(now)[own].Best), "–", "", "", polyline(shares, slices.Max(shares))})
		}
	}
	slices.SortFunc(p.Rows, func(x, y standingRow) int {
		return cmp.Or(cmp.Compare(y.credit, x.credit), cmp.Compare(x.Name, y.Name))
	})
	p.Rows, p.More = p.Rows[:min(len(p.Rows), most)], max(len(p.Rows)-most, 0)
	for i := range p.Rows {
		row, forecast := &p.Rows[i], forecasts[p.Rows[i].conference]
		if at := slices.IndexFunc(forecast.Scores, func(s rank.Score) bool { return s.Institution == own }); at >= 0 {
			odds := forecast.Odds(forecast.Scores, at+1)[at]
			row.Forecast, row.Range, row.Chance = placeText(rank.Places(forecast.Scores)[at]), odds.Range(), odds.Chance()
		}
	}
	return p, moves
}

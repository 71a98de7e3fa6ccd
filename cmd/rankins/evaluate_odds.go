package main

import (
	"fmt"

	"rankins/internal/table"
	"rankins/rank"
)

// calibrationCells are empty for a tally without rows.
func calibrationCells(c rank.Calibration) []table.Cell {
	rows := float64(c.Rows)
	return []table.Cell{table.Percent(float64(c.Held)/rows, 1), table.Float(c.Brier/rows, 4), table.Float(c.Baseline/rows, 4)}
}

// oddsTables say how the intervals and chances turned out.
func (e evaluation) oddsTables() (tables []*table.Table) {
	const large = 100
	for m, tallies := range e.tallies {
		if tallies == nil {
			continue
		}
		var small, larger, all rank.Calibration
		for i, tally := range tallies {
			if all.Add(tally); e.trials[m][i].Edition.Size < large {
				small.Add(tally)
			} else {
				larger.Add(tally)
			}
		}
		held := &table.Table{Title: fmt.Sprintf("The odds that %s gave its first 20", e.methods[m].Name),
			Footer:  "Brier is the squared error of the top-10 chances; less is better. The baseline is how often each was in the top 10 in the last five editions.",
			Columns: []table.Column{{Heading: "Editions"}, {Heading: "Rows"}, {Heading: "In 80% range"}, {Heading: "Brier"}, {Heading: "Baseline"}}}
		for i, tally := range []rank.Calibration{small, larger, all} {
			if label := [...]string{"under 100 papers", "larger", "all"}[i]; tally.Rows > 0 {
				held.Add(append([]table.Cell{table.Text(label), table.Count(tally.Rows)}, calibrationCells(tally)...)...)
			}
		}
		fifths := &table.Table{Columns: []table.Column{{Heading: "Top-10 chance"}, {Heading: "Rows"}, {Heading: "Forecast"}, {Heading: "Observed"}}}
		for i, fifth := range all.Fifths {
			rows := float64(fifth.Rows)
			fifths.Add(table.Text(fmt.Sprintf("%d–%d%%", 20*i, 20*i+20)), table.Count(fifth.Rows),
				table.Percent(fifth.Chance/rows, 1), table.Percent(float64(fifth.Observed)/rows, 1))
		}
		tables = append(tables, held, fifths)
	}
	return tables
}

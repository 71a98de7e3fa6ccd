package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"rankins/graphmodel"
	"rankins/rank"
)

// bump is a chart of ranks over the years. Places run from 0 to 1.
type bump struct {
	Title        string
	Years, Ranks []tick
	Lines        []bumpLine
	// Future is where the forecast begins, or 0.
	Future float64
}

type bumpLine struct {
	Name, Class string
	// Past, Ahead and Dots are SVG paths in a box of 100 by 100.
	Past, Ahead, Dots string
	// End is the height of its last point, and Label that of its name.
	End, Label float64
	last       int
}

type future struct {
	year   int
	scores []rank.Score
}

// colours is how many lines get one. More could not be told apart, so the rest are grey.
const colours = 5

// newBump draws institutions' ranks on a log scale, with a row at the foot for years without a paper.
func (b Basis) newBump(title string, years []*graphmodel.Edition, institutions []int32, ahead *future) *bump {
	var columns []map[int32]rank.Tie
	var labels []int
	for _, edition := range years {
		columns, labels = append(columns, rank.Ties(edition)), append(labels, edition.Year)
	}
	if ahead != nil {
		places := make(map[int32]rank.Tie)
		for i, place := range rank.Places(ahead.scores) {
			places[ahead.scores[i].Institution] = rank.Tie{Best: place}
		}
		columns, labels = append(columns, places), append(labels, ahead.year)
	}
	if len(columns) < 2 {
		return nil
	}
	chart, x := &bump{Title: title}, func(column int) float64 { return float64(column) / float64(len(columns)-1) }
	for column, year := range labels {
		chart.Years = append(chart.Years, tick{x(column), fmt.Sprintf("’%02d", year%100)})
	}
	if ahead != nil {
		chart.Future = x(len(years) - 1)
	}
	y := chart.scale(columns, institutions)
	own, rivalColours := b.highlighted(), []int{0, 2, 3, 4, 5, 6}
	for n, institution := range institutions {
		line := bumpLine{Name: b.name(institution), Class: "grey", last: columns[len(columns)-1][institution].Best}
		switch {
		case institution == own:
			line.Class = "own"
		case ahead == nil: // a few rivals, beside the highlight's colour
			line.Class, rivalColours = fmt.Sprint("c", rivalColours[0]), rivalColours[1:]
		case n < colours && !slices.Contains(institutions, own):
			line.Class = fmt.Sprint("c", n)
		}
		var points []string
		for column, ties := range columns {
			line.End = y(ties[institution].Best)
			points = append(points, fmt.Sprintf("%.2f %.2f", 100*x(column), 100*line.End))
		}
		line.Past, line.Dots = "M"+strings.Join(points[:len(years)], "L"), "M"+strings.Join(points, "h0.01M")+"h0.01"
		if ahead != nil {
			line.Ahead = "M" + strings.Join(points[len(years)-1:], "L")
		}
		chart.Lines = append(chart.Lines, line)
	}
	chart.spreadLabels()
	// Grey lines go underneath.
	slices.SortStableFunc(chart.Lines, func(p, q bumpLine) int {
		return cmp.Compare(strings.Count(q.Class, "grey"), strings.Count(p.Class, "grey"))
	})
	return chart
}

func (chart *bump) scale(columns []map[int32]rank.Tie, institutions []int32) func(place int) float64 {
	best, worst, height := math.MaxInt, 1, 1.0
	for _, ties := range columns {
		for _, institution := range institutions {
			if place := ties[institution].Best; place == 0 {
				height = 0.92
			} else {
				best, worst = min(best, place), max(worst, place)
			}
		}
	}
	worst = max(worst, best+1)
	y := func(place int) float64 {
		if place == 0 {
			return 1
		}
		return height * math.Log(float64(place+1)/float64(best+1)) / math.Log(float64(worst+1)/float64(best+1))
	}
	for place := best; place <= worst; place++ {
		round := place <= 5 || place%int(math.Pow(10, math.Floor(math.Log10(float64(place))))) == 0 || worst < 3*best
		if n := len(chart.Ranks); n == 0 || round && y(place)-chart.Ranks[n-1].At > 0.09 {
			chart.Ranks = append(chart.Ranks, tick{y(place), fmt.Sprint(place)})
		}
	}
	if height < 1 {
		chart.Ranks = append(chart.Ranks, tick{1, "out"})
	}
	return y
}

// spreadLabels moves names down, then up, until none overlaps.
func (chart *bump) spreadLabels() {
	const gap = 0.09
	lines := chart.Lines
	slices.SortStableFunc(lines, func(a, b bumpLine) int { return cmp.Compare(a.End, b.End) })
	for i := range lines {
		if lines[i].Label = lines[i].End; i > 0 {
			lines[i].Label = max(lines[i].End, lines[i-1].Label+gap)
		}
		lines[i].Name = placeText(lines[i].last) + " " + lines[i].Name
	}
	for i, limit := len(lines)-1, 1.0; i >= 0; i, limit = i-1, lines[i].Label-gap {
		lines[i].Label = min(lines[i].Label, limit)
	}
}

package importer

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"strings"

	"rankins/graphmodel"
	"rankins/internal/input"
)

// lateLayout is that of 2019 to 2021. From June 2020, Papers.txt has OnlineDate as its tenth column.
func lateLayout(paperColumns int) magLayout {
	layout := magLayout{
		source:       graphmodel.MAG,
		paperColumns: paperColumns, title: 5, year: 7, doi: 2, series: 11, firstPage: 15, venue: 20,
		seriesName: 2, seriesTitle: 3, name: 3, country: 10, grid: 4,
		sequence: 3, authorName: 4, affiliationText: 5, affiliationName: -1,
	}
	if paperColumns >= 24 {
		layout.series, layout.firstPage, layout.venue = 12, 16, 21
	}
	return layout
}

// commonestWidth counts the columns of most of a file's first lines.
func commonestWidth(file *input.File) (best int) {
	counts := make(map[int]int)
	for line := range bytes.Lines(file.Head) {
		if width := 1 + bytes.Count(line, []byte("\t")); len(bytes.TrimSpace(line)) > 0 {
			if counts[width]++; counts[width] > counts[best] {
				best = width
			}
		}
	}
	return best
}

// findMAGLayout goes by the number of columns in Papers.txt, which may be nil.
func findMAGLayout(papers *input.File) (magLayout, error) {
	if papers == nil {
		return mag2016Layout, nil
	}
	switch width := commonestWidth(papers); {
	case width <= mag2016Layout.paperColumns+1:
		return mag2016Layout, nil
	case width >= 22 && width <= 26:
		return lateLayout(width), nil
	default:
		return magLayout{}, fmt.Errorf("%s has %d columns; MAG has 11 (2016) or 22 to 26 (2019-2021)", papers.Name, width)
	}
}

// organisation reads a line of Affiliations.txt.
func (l magLayout) organisation(r row) graphmodel.Organisation {
	o := graphmodel.Organisation{Source: l.source, ID: r.cell(0), Name: r.cell(l.name)}
	// Before September 2020 the latitude stands there.
	if code := r.cell(l.country); len(code) == 2 && len(r.cells) >= 14 {
		o.Country = code
	}
	if grid := r.cell(l.grid); grid != "" {
		o.SameAs = []string{grid}
	}
	return o
}

// readFields takes the fields of study that MAG is fairly sure of as keywords.
func (m *magReader) readFields(ctx context.Context) error {
	if m.files[magFields] == nil || m.files[magPaperFields] == nil {
		return nil
	}
	names := make(map[string]string)
	if _, err := m.scan(ctx, magFields, keywords, 4, keepAll, func(r row) { names[r.cell(0)] = r.cell(3) }); err != nil {
		return err
	}
	return m.scanByPaper(ctx, magPaperFields, keywords, 3, func(paper *magPaper, r row) bool {
		score, _ := strconv.ParseFloat(r.cell(2), 64)
		return score < 0.3 || appendNew(&paper.record.Keywords, strings.Clone(names[r.cell(1)]))
	})
}

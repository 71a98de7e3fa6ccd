package importer

import (
	"context"
	"fmt"

	"rankins/graphmodel"
)

func init() {
	register(format{
		name:  "a folder or archive of the Microsoft Academic Graph, of 2016 (the KDD Cup) or 2019-2021",
		order: folderFormat,
		find:  findMAG,
	})
}

var mag2016Layout = magLayout{
	source:       graphmodel.MAG2016,
	paperColumns: 11, title: 1, year: 3, doi: 5, series: 9, firstPage: -2, venue: 6,
	seriesName: 1, seriesTitle: 2, name: 1, country: -1, grid: -1,
	sequence: 5, affiliationText: 3, affiliationName: 4, authorName: -1,
}

// notFull is the track of a paper that the Cup did not select.
const notFull = "not full"

// readCupSelection reads the Cup's two files, if present. Its papers stand
// even where Papers.txt lacks or contradicts them.
func (m *magReader) readCupSelection(ctx context.Context) error {
	_, err := m.scan(ctx, magSelectedAffiliations, institutions, 2, keepAll, func(r row) {
		m.addOrganisation(graphmodel.Organisation{ID: r.cell(0), Name: r.cell(1), CupSelected: true})
	})
	if err != nil {
		return err
	}
	if m.files[magSelectedAffiliations] != nil {
		m.batch.Summary.note(fmt.Sprintf("By the KDD Cup's rules, only the affiliations in %s get credit from these papers.",
			m.files[magSelectedAffiliations].Name))
	}
	_, err = m.scan(ctx, magSelectedPapers, Papers, 5, keepAll, func(r row) {
		if _, listed := m.series[r.cell(3)]; !listed {
			m.series[r.cell(3)] = graphmodel.Series{Source: m.layout.source, ID: r.cell(3), Name: r.cell(4)}
		}
		m.cupSeries[r.cell(3)], m.cupPapers[r.cell(0)] = true, true
		m.addPaper(&graphmodel.Record{ID: r.cell(0), Title: r.cell(1)}, r.cell(2), r.cell(3), r.at)
	})
	return err
}

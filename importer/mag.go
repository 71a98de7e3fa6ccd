package importer

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rankins/graphmodel"
	"rankins/importer/venue"
	"rankins/internal/input"
)

type magPaper struct {
	record  *graphmodel.Record
	at      position
	authors []magAuthor
	damaged bool
}

type magAuthor struct {
	sequence int
	graphmodel.Authorship
}

type magReader struct {
	batch  *Batch
	files  map[string]*input.File
	layout magLayout

	series map[string]graphmodel.Series
	// organisations holds a list of just each one, which its millions of authors share.
	organisations        map[string][]graphmodel.Affiliation
	papers               map[string]*magPaper
	authorNames          map[string]string
	cupSeries, cupPapers map[string]bool
}

func readMAG(ctx context.Context, b *Batch, root string, release map[string]*input.File) error {
	switch hasSelection := release[magSelectedPapers] != nil; {
	case release[magAuthorships] == nil:
		return fmt.Errorf("%s: this MAG lacks PaperAuthorAffiliations.txt; import the folder that holds all its files", root)
	case release[magPapers] == nil && !hasSelection:
		return fmt.Errorf("%s: this MAG lacks Papers.txt", root)
	case release[magSeries] == nil && !hasSelection:
		return fmt.Errorf("%s: this MAG lacks Conferences.txt or ConferenceSeries.txt, which names the conferences", root)
	}
	layout, err := findMAGLayout(release[magPapers])
	if err != nil {
		return err
	}
	m := &magReader{batch: b, files: release, layout: layout,
		series: make(map[string]graphmodel.Series), organisations: make(map[string][]graphmodel.Affiliation),
		papers: make(map[string]*magPaper), authorNames: make(map[string]string),
		cupSeries: make(map[string]bool), cupPapers: make(map[string]bool)}
	for _, step := range []func(context.Context) error{m.readSeries, m.readCupSelection, m.readPapers,
		m.readAffiliations, m.readAuthorships, m.readAuthors, m.readKeywords, m.readFields, m.readReferences} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	for _, id := range slices.Sorted(maps.Keys(m.papers)) {
		m.finishPaper(m.papers[id])
	}
	return nil
}

// scan visits the kept lines of one file, if the release has it, and rejects
// those with too few cells.
func (m *magReader) scan(ctx context.Context, role, kind string, cells int, sieve func([]byte) verdict, visit func(row)) ([verdictCount]int, error) {
	if m.files[role] == nil {
		return [verdictCount]int{}, nil
	}
	return sieveLines(ctx, m.files[role], sieve, func(r row) {
		if len(r.cells) >= cells {
			visit(r)
			return
		}
		m.batch.Summary.reject(kind, r.at, fmt.Sprintf("fewer than %d tab-separated columns", cells), strings.Join(r.cells, "\t"))
		if paper := m.papers[r.cell(0)]; paper != nil && role == magAuthorships {
			paper.damaged = true
		}
	})
}

// scanByPaper visits the lines about the papers that are kept.
func (m *magReader) scanByPaper(ctx context.Context, role, kind string, cells int, add func(*magPaper, row) (isNew bool)) error {
	var added, repeated int
	counts, err := m.scan(ctx, role, kind, cells, idSieve(m.papers), func(r row) {
		if add(m.papers[r.cell(0)], r) {
			added++
		} else {
			repeated++
		}
	})
	m.batch.Summary.count(kind, Loaded, "", added)
	m.batch.Summary.count(kind, Repeated, "", repeated)
	m.batch.Summary.count(kind, Skipped, "of a paper that is not loaded", counts[dropLine])
	return err
}

func (m *magReader) readSeries(ctx context.Context) error {
	uses := make(map[string]int)
	_, err := m.scan(ctx, magSeries, "conferences", m.layout.seriesName+1, keepAll, func(r row) {
		series := graphmodel.Series{Source: m.layout.source, ID: r.cell(0),
			Name: r.cell(m.layout.seriesName), Title: r.cell(m.layout.seriesTitle)}
		if _, repeated := m.series[series.ID]; !repeated {
			uses[graphmodel.FoldCase(series.Name)]++
		}
		m.series[series.ID] = series
	})
	for id, series := range m.series {
		if known, isOther := venue.Known(series.Name, series.Title); isOther || uses[graphmodel.FoldCase(series.Name)] > 1 && !known {
			series.Name = fmt.Sprintf("%s (%s)", series.Name, cmp.Or(series.Title, id))
			m.series[id] = series
		}
	}
	return err
}

func (m *magReader) readPapers(ctx context.Context) error {
	unwanted := make(map[string]bool)
	for id, series := range m.series {
		unwanted[id] = !m.batch.wants(series.Name)
	}
	selected, layout := idSieve(m.cupPapers), m.layout
	sieve := func(line []byte) verdict {
		if selected(line) == keepLine || bytes.Count(line, []byte{'\t'}) != layout.paperColumns-1 {
			return keepLine
		}
		for range layout.paperColumns - 1 - layout.series {
			line = line[:bytes.LastIndexByte(line, '\t')]
		}
		switch series := line[bytes.LastIndexByte(line, '\t')+1:]; {
		case len(series) == 0:
			return dropLine
		case unwanted[string(series)]:
			return dropOtherConference
		}
		return keepLine
	}
	counts, err := m.scan(ctx, magPapers, Papers, layout.series+1, sieve, m.readPaper)
	m.batch.Summary.count(Papers, Skipped, "not a conference paper", counts[dropLine])
	m.batch.Summary.count(Papers, Skipped, "not in --conference", counts[dropOtherConference])
	return err
}

func (m *magReader) readPaper(r row) {
	id, series := r.cell(0), r.cell(m.layout.series)
	switch {
	case m.cupPapers[id]:
		if paper := m.papers[id]; paper != nil {
			paper.record.DOI = r.cell(m.layout.doi)
		}
	case len(r.cells) > m.layout.paperColumns:
		m.batch.Summary.reject(Papers, r.at, fmt.Sprintf("more than %d columns", m.layout.paperColumns), id)
	case series == "":
		m.batch.Summary.count(Papers, Skipped, "not a conference paper", 1)
	default:
		record := &graphmodel.Record{ID: strings.Clone(id),
			Title: strings.Clone(r.cell(m.layout.title)), DOI: strings.Clone(r.cell(m.layout.doi))}
		if record.Track = notFull; !m.cupSeries[series] {
			record.Guessed, record.Track = true, venue.Track(m.series[series].Name, r.cell(m.layout.venue), record.Title,
				pageCount(r.cell(m.layout.firstPage), r.cell(m.layout.firstPage+1)))
		}
		m.addPaper(record, r.cell(m.layout.year), series, r.at)
	}
}

func (m *magReader) addPaper(record *graphmodel.Record, year, seriesID string, at position) {
	series, listed := m.series[seriesID]
	record.Source, record.Conference, record.Year = m.layout.source, series.Name, parseYear(year)
	record.CupRules = m.files[magSelectedAffiliations] != nil
	summary := &m.batch.Summary
	switch {
	case !listed:
		summary.count(Papers, Skipped, "its conference is not in the list of series", 1)
	case record.Year == 0:
		summary.reject(Papers, at, faultYear, year)
	case m.batch.unwanted(series.Name, record.Year) != "":
		summary.count(Papers, Skipped, m.batch.unwanted(series.Name, record.Year), 1)
	default:
		if m.papers[record.ID] != nil {
			summary.count(Papers, Repeated, "the last copy stands", 1)
		}
		m.batch.AddSeries(series)
		m.papers[record.ID] = &magPaper{record: record, at: at}
	}
}

// addOrganisation keeps the first listing of an id, so the Cup's comes before the general one.
func (m *magReader) addOrganisation(organisation graphmodel.Organisation) {
	if organisation.Source = m.layout.source; m.organisations[organisation.ID] == nil {
		m.organisations[organisation.ID] = []graphmodel.Affiliation{{ID: organisation.ID}}
		m.batch.AddOrganisation(organisation)
	}
}

func (m *magReader) readAffiliations(ctx context.Context) error {
	_, err := m.scan(ctx, magAffiliations, institutions, m.layout.name+1, keepAll, func(r row) {
		m.addOrganisation(m.layout.organisation(r))
	})
	return err
}

func (m *magReader) readAuthorships(ctx context.Context) error {
	return m.scanByPaper(ctx, magAuthorships, authorships, m.layout.sequence+1, func(paper *magPaper, r row) bool {
		affiliation := graphmodel.Affiliation{ID: strings.Clone(r.cell(2))}
		if affiliation.ID == "" {
			affiliation.Text = strings.Clone(r.cell(m.layout.affiliationText))
		} else {
			m.addOrganisation(graphmodel.Organisation{ID: affiliation.ID,
				Name: cmp.Or(r.cell(m.layout.affiliationName), r.cell(m.layout.affiliationText), affiliation.ID)})
		}
		i := slices.IndexFunc(paper.authors, func(a magAuthor) bool { return a.ID == r.cell(1) })
		if i < 0 {
			sequence, _ := strconv.Atoi(r.cell(m.layout.sequence)) // without one, the file's order stands
			i, paper.authors = len(paper.authors), append(paper.authors, magAuthor{sequence: sequence})
			paper.authors[i].ID = strings.Clone(r.cell(1))
			paper.authors[i].Name = strings.Clone(r.cell(m.layout.authorName))
			m.authorNames[paper.authors[i].ID] = ""
		}
		if author := &paper.authors[i]; author.Affiliations == nil && affiliation.ID != "" {
			author.Affiliations = m.organisations[affiliation.ID]
			return true
		}
		return appendNew(&paper.authors[i].Affiliations, affiliation)
	})
}

func appendNew[T comparable](list *[]T, item T) (isNew bool) {
	if isNew = !slices.Contains(*list, item); isNew {
		*list = append(*list, item)
	}
	return isNew
}

func (m *magReader) readAuthors(ctx context.Context) error {
	// The sieve reads its map on all cores, so names go into another.
	wanted := m.authorNames
	m.authorNames = make(map[string]string, len(wanted))
	_, err := m.scan(ctx, magAuthors, "authors", 1, idSieve(wanted), func(r row) {
		m.authorNames[r.cell(0)] = r.cell(m.layout.name)
	})
	return err
}

func (m *magReader) readKeywords(ctx context.Context) error {
	return m.scanByPaper(ctx, magKeywords, keywords, 2, func(paper *magPaper, r row) bool {
		return appendNew(&paper.record.Keywords, strings.Clone(r.cell(1)))
	})
}

func (m *magReader) readReferences(ctx context.Context) error {
	return m.scanByPaper(ctx, magReferences, references, 2, func(paper *magPaper, r row) bool {
		return appendNew(&paper.record.References, strings.Clone(r.cell(1)))
	})
}

func (m *magReader) finishPaper(paper *magPaper) {
	if paper.damaged {
		m.batch.Summary.reject(Papers, paper.at, faultDamaged, paper.record.ID)
		return
	}
	slices.SortStableFunc(paper.authors, func(a, b magAuthor) int { return cmp.Compare(a.sequence, b.sequence) })
	paper.record.Authors = make([]graphmodel.Authorship, len(paper.authors))
	for i, author := range paper.authors {
		author.Name = cmp.Or(m.authorNames[author.ID], author.Name)
		paper.record.Authors[i] = author.Authorship
	}
	paper.authors = nil
	m.batch.add(paper.record, paper.at)
}

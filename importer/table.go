package importer

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"rankins/graphmodel"
	"rankins/internal/input"
)

func init() {
	register(format{
		name:  "a table with the columns year, conference, affiliation, and paper_id or title",
		order: looseFormat,
		find: eachFile(func(file *input.File) bool {
			_, hits := findSheet(file, tableColumnNames)
			return hits >= 2
		}, readTable),
	})
}

var tableColumnNames = []string{"year", "conference", "affiliation", "paperid", "title", "author", "authorid",
	"authorposition", "affiliationid", "country", "doi", "track", "keywords"}

type tableColumns struct {
	year, conference, paperID, title, doi, track, keywords int
	author, authorID, position                             int
	affiliation, affiliationID, country                    int
}

func findTableColumns(s *sheet) (tableColumns, error) {
	c := tableColumns{
		year: s.column("year"), conference: s.column("conference"), paperID: s.column("paperid"),
		title: s.column("title"), doi: s.column("doi"), track: s.column("track"), keywords: s.column("keywords", "keyword"),
		author: s.column("author", "authorname"), authorID: s.column("authorid"), position: s.column("authorposition"),
		affiliation: s.column("affiliation"), affiliationID: s.column("affiliationid"), country: s.column("country"),
	}
	at := position{s.file.Name, s.line}
	var missing []string
	for name, column := range map[string]int{
		"year": c.year, "conference": c.conference, "affiliation": c.affiliation, "paper_id or title": max(c.paperID, c.title),
	} {
		if column < 0 {
			missing = append(missing, name)
		}
	}
	if slices.Sort(missing); len(missing) > 0 {
		return c, fmt.Errorf("%s: the header has no column %s. A table needs year, conference, affiliation, and paper_id or title",
			at, strings.Join(missing, " and no column "))
	}
	for i, name := range s.header {
		if slices.Contains(tableColumnNames, name) && s.column(name) != i {
			return c, fmt.Errorf("%s: two columns are named %s; remove or rename one", at, name)
		}
	}
	return c, nil
}

// tableRow is one paper's author at one affiliation.
type tableRow struct {
	position         int
	author, authorID string
	// person tells the authors of one paper apart.
	person string
	place  tablePlace
}

// tablePaper collects the rows of one paper.
type tablePaper struct {
	record graphmodel.Record
	at     position
	// rows are settled; run holds the consecutive rows now being read.
	rows, run []tableRow
}

// damagedPaper names the paper of a rejected row. The year is 0 if it is the fault.
type damagedPaper struct {
	id   string
	year int
}

type tableReader struct {
	batch       *Batch
	sheet       sheet
	columns     tableColumns
	papers      map[graphmodel.Key]*tablePaper
	order       []*tablePaper
	current     *tablePaper
	damaged     map[damagedPaper]bool
	places      tablePlaces
	conferences spellings
	// authorNames holds the first name given for each author id.
	authorNames map[string]string
}

func readTable(ctx context.Context, b *Batch, file *input.File) (err error) {
	t := tableReader{batch: b, papers: make(map[graphmodel.Key]*tablePaper), places: newTablePlaces(),
		conferences: make(spellings), authorNames: make(map[string]string), damaged: make(map[damagedPaper]bool)}
	t.sheet, _ = findSheet(file, tableColumnNames)
	if t.columns, err = findTableColumns(&t.sheet); err != nil {
		return err
	}
	if err := t.sheet.eachRow(ctx, t.readRow); err != nil {
		return err
	}
	t.endRun()
	t.places.settle(b)
	for key := range t.conferences {
		b.AddSeries(graphmodel.Series{Source: graphmodel.Table, Name: t.conferences.commonest(key)})
	}
	for _, paper := range t.order {
		t.addPaper(paper)
	}
	return nil
}

// roundedID matches a long number that a spreadsheet has cut down to 1.23E+11.
var roundedID = regexp.MustCompile(`^\d[.,]\d+[eE]\+\d+$`)

func (t *tableReader) readRow(r row) {
	c, summary := t.columns, &t.batch.Summary
	year, conference := parseYear(r.cell(c.year)), graphmodel.Tidy(r.cell(c.conference))
	id := cmp.Or(optional(r.cell(c.paperID)), graphmodel.Fold(r.cell(c.title)))
	conference, track := t.batch.tableVenue(conference)
	key := graphmodel.KeyOf(id) ^ graphmodel.EditionKey(conference, year)

	fault, value := "", ""
	switch {
	case t.sheet.overflows(r):
		fault = faultExtraCells
	case year == 0:
		fault, value = faultYear, r.cell(c.year)
	case conference == "":
		fault = "no conference"
	case id == "":
		fault = "no paper_id or title"
	}
	for _, column := range []int{c.paperID, c.authorID, c.affiliationID} {
		if strings.Contains(r.cell(column), "+") && roundedID.MatchString(r.cell(column)) {
			fault, value = "an id that a spreadsheet has rounded (format the column as text)", r.cell(column)
		}
	}
	if fault != "" {
		summary.reject(rows, r.at, fault, value)
		t.damaged[damagedPaper{id, year}] = true
		return
	}
	if reason := t.batch.unwanted(conference, year); reason != "" {
		summary.count(rows, Skipped, reason, 1)
		return
	}

	paper := t.papers[key]
	if paper != t.current {
		t.endRun()
	}
	title := r.cell(c.title)
	switch {
	case paper == nil:
		paper = &tablePaper{at: r.at, record: graphmodel.Record{
			Source: graphmodel.Table, ID: strings.Clone(id), Conference: strings.Clone(conference), Year: year, Track: track}}
		t.papers[key], t.order = paper, append(t.order, paper)
		t.conferences.add(graphmodel.FoldCase(conference), conference)
	case title != "" && paper.record.Title != "" && title != paper.record.Title &&
		graphmodel.Fold(title) != graphmodel.Fold(paper.record.Title):
		t.supersede(paper, len(paper.rows)+len(paper.run), "its paper_id stands later with another title")
		paper.run, paper.record.Keywords = nil, nil
	}
	t.current = paper
	t.readPaperCells(&paper.record, r)

	entry := tableRow{
		position: parsePosition(r.cell(c.position)), author: strings.Clone(optional(r.cell(c.author))), authorID: strings.Clone(optional(r.cell(c.authorID))),
		place: t.places.add(r.cell(c.affiliation), optional(r.cell(c.affiliationID)), r.cell(c.country)),
	}
	entry.person = cmp.Or(entry.authorID, graphmodel.FoldCase(entry.author))
	if t.authorNames[entry.authorID] == "" {
		t.authorNames[entry.authorID] = entry.author
	}
	paper.run = append(paper.run, entry)
}

// optional blanks the words that R, pandas and SQL write for a missing value.
func optional(cell string) string {
	switch cell {
	case "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "-", `\N`:
		return ""
	}
	return cell
}

func (t *tableReader) readPaperCells(record *graphmodel.Record, r row) {
	for field, column := range map[*string]int{&record.Title: t.columns.title, &record.DOI: t.columns.doi, &record.Track: t.columns.track} {
		if cell := r.cell(column); cell != "" && cell != *field {
			*field = strings.Clone(cell)
		}
	}
	for keyword := range strings.SplitSeq(optional(r.cell(t.columns.keywords)), ";") {
		if !slices.Contains(record.Keywords, keyword) {
			record.Keywords = append(record.Keywords, strings.Clone(keyword))
		}
	}
}

// endRun settles the consecutive rows just read. A paper's rows may lie apart,
// as in a file sorted by affiliation. But a later run that restates an earlier
// row and also says something new is a second copy of the paper, and stands.
func (t *tableReader) endRun() {
	paper := t.current
	if paper == nil {
		return
	}
	var restates, differs bool
	for _, entry := range paper.run {
		same := slices.Contains(paper.rows, entry)
		differs = differs || !same
		restates = restates || same || entry.position > 0 && slices.ContainsFunc(paper.rows, func(earlier tableRow) bool {
			return earlier.position == entry.position && earlier.person != entry.person
		})
	}
	if restates && differs {
		t.supersede(paper, len(paper.rows), "the last copy of its paper stands")
	}
	seen := make(map[tableRow]bool, len(paper.rows)+len(paper.run))
	for _, entry := range paper.rows {
		seen[entry] = true
	}
	for _, entry := range paper.run {
		if seen[entry] {
			t.batch.Summary.count(rows, Repeated, "the same paper, author and affiliation", 1)
			continue
		}
		seen[entry], paper.rows = true, append(paper.rows, entry)
	}
	paper.run, t.current = nil, nil
}

func (t *tableReader) supersede(paper *tablePaper, count int, reason string) {
	t.batch.Summary.count(rows, Repeated, reason, count)
	t.batch.Summary.count(Papers, Repeated, "the last copy stands", 1)
	paper.rows = nil
}

func (t *tableReader) addPaper(paper *tablePaper) {
	summary, record := &t.batch.Summary, &paper.record
	if t.damaged[damagedPaper{record.ID, record.Year}] || t.damaged[damagedPaper{id: record.ID}] {
		summary.reject(Papers, paper.at, faultDamaged, record.ID)
		summary.count(rows, Rejected, "another row of its paper was rejected", len(paper.rows))
		return
	}
	record.Conference = t.conferences.commonest(graphmodel.FoldCase(record.Conference))
	if slices.ContainsFunc(paper.rows, func(r tableRow) bool { return r.position > 0 || r.person != "" }) {
		record.Authors = t.byline(paper.rows)
	} else {
		for _, entry := range paper.rows {
			record.Affiliations = append(record.Affiliations, t.places.affiliation(entry.place))
		}
	}
	outcome, reason := t.batch.add(record, paper.at)
	summary.count(rows, outcome, reason, len(paper.rows))
	paper.rows = nil
}

package importer

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"rankins/graphmodel"
)

// The helpers here serve the exports of bibliographic databases, which have a row for each paper.

// require checks that the sheet has each column, under any of its names.
func (s *sheet) require(advice string, columns map[string][]string) error {
	var missing []string
	for heading, names := range columns {
		if s.column(names...) < 0 {
			missing = append(missing, heading)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	return fmt.Errorf("%s: a ranking needs the column %s, which this export lacks. %s", position{s.file.Name, s.line},
		strings.Join(sortedSet(missing), " and the column "), advice)
}

// eachRecord visits an export's papers, with a way to get a cell by the names of its column.
func (s *sheet) eachRecord(ctx context.Context, b *Batch, visit func(r row, cell func(names ...string) string)) error {
	return s.eachRow(ctx, func(r row) {
		if s.overflows(r) {
			b.Summary.reject(Papers, r.at, faultExtraCells, "")
			return
		}
		// A copy, or each record would keep its whole row, abstract and all.
		visit(r, func(names ...string) string { return strings.Clone(optional(r.cell(s.column(names...)))) })
	})
}

var pageNumber = regexp.MustCompile(`\d+$`)

// pageCount is 0 if it is unknown.
func pageCount(firstPage, lastPage string) int {
	if firstPage == "" {
		return 0
	}
	first, _ := strconv.Atoi(pageNumber.FindString(firstPage))
	last, _ := strconv.Atoi(pageNumber.FindString(lastPage))
	if first == 0 || last <= first { // sources repeat the first page where they lack the last
		return 0
	}
	return last - first + 1
}

// splitList splits a cell at a separator, and trims the items.
func splitList(cell, separator string) (items []string) {
	for item := range strings.SplitSeq(optional(cell), separator) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func textAffiliations(texts []string) (list []graphmodel.Affiliation) {
	for _, text := range texts {
		appendNew(&list, graphmodel.Affiliation{Text: text})
	}
	return list
}

// exportID falls back on the DOI and then the title, since users delete ids.
func exportID(id, doi, title, year string) string {
	if title = graphmodel.Fold(title); title != "" {
		title += " " + strconv.Itoa(parseYear(year))
	}
	return cmp.Or(strings.ToUpper(optional(id)), parseDOI(doi), title)
}

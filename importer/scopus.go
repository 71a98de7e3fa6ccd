package importer

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"rankins/graphmodel"
	"rankins/internal/input"
)

func init() {
	register(format{name: "a CSV export of Scopus", order: fileFormat, find: eachFile(func(file *input.File) bool {
		s, hits := findSheet(file, scopusColumnNames)
		return hits >= 3 && s.column("addresses", "utuniquewosid", "conference") < 0
	}, readScopus)})
}

var scopusColumnNames = []string{"eid", "authors", "sourcetitle", "authorswithaffiliations", "affiliations", "documenttype", "citedby", "authorsid"}

func readScopus(ctx context.Context, b *Batch, file *input.File) error {
	s, _ := findSheet(file, scopusColumnNames)
	if err := s.require("In Scopus, export as CSV again, and tick Citation information, Affiliations (under Bibliographical information) and Conference information",
		map[string][]string{"Affiliations": {"affiliations", "authorswithaffiliations"}, "Year": {"year"}, "Source title": {"sourcetitle", "conferencename"}}); err != nil {
		return err
	}
	return s.eachRecord(ctx, b, func(r row, cell func(...string) string) {
		kind := graphmodel.FoldCase(cell("documenttype"))
		p := published{
			Record: &graphmodel.Record{Source: graphmodel.Scopus, ID: exportID(cell("eid"), cell("doi"), cell("title"), cell("year")),
				Year: parseYear(cell("year")), Title: cell("title"), DOI: cell("doi"),
				Keywords: splitList(cmp.Or(cell("authorkeywords"), cell("indexkeywords")), ";")},
			venueText: venueText{cmp.Or(cell("conferencename"), cell("sourcetitle")), cell("sourcetitle")},
			heldIn:    firstYear(cell("conferencedate")), pages: pageCount(cell("pagestart"), cell("pageend")), volumeNumber: cell("volume"), issue: cell("issue"),
		}
		if kind == "conference review" {
			b.Summary.count(Papers, Skipped, "a review of a conference, not a paper", 1)
			return
		}
		p.isConference = kind == "conference paper" || kind == "" && (cell("conferencename") != "" || b.venue(p.venueText).Meeting)
		addresses := splitList(cell("affiliations"), ";")
		if p.Authors = scopusAuthors(cell, addresses); !slices.ContainsFunc(p.Authors, func(a graphmodel.Authorship) bool { return len(a.Affiliations) > 0 }) {
			p.Affiliations = textAffiliations(addresses)
		}
		b.addPublished(p, kind, r.at)
	})
}

var (
	scopusFullName = regexp.MustCompile(`^(.*?)\s*\((\d+)\)$`)
	// An entry starts "Zhou, J.," or "Liu F.,", at times with "Jr.," after it.
	scopusEntryName = regexp.MustCompile(`^[^,]*(, (\p{Lu}\p{Ll}?\.-?|\p{Lu}-| )+)?(, (Jr|Sr|II|III|IV)\.?)?(,|$)`)
)

// scopusAuthors lines up the lists of names, ids and addresses, each only if it has an item for every author.
func scopusAuthors(cell func(...string) string, addresses []string) []graphmodel.Authorship {
	entries := splitList(cell("authorswithaffiliations"), ";")
	if len(entries) == 0 {
		if entries = splitList(cell("authors"), ";"); len(entries) == 1 {
			entries = splitList(strings.ReplaceAll(entries[0], ".,", ".;"), ";")
		}
	}
	if len(entries) == 0 || strings.HasPrefix(strings.ToLower(entries[0]), "[no author") {
		return nil
	}
	// One address can contain another, so the longest go first.
	addresses = slices.SortedStableFunc(slices.Values(addresses), func(a, b string) int { return len(b) - len(a) })
	fullNames, ids := splitList(cell("authorfullnames"), ";"), splitList(cell("authorsid"), ";")
	authors := make([]graphmodel.Authorship, len(entries))
	for i, entry := range entries {
		name := scopusEntryName.FindString(entry)
		rest, author := entry[len(name):], &authors[i]
		for _, address := range addresses {
			if strings.Contains(rest, address) {
				rest, author.Affiliations = strings.ReplaceAll(rest, address, "\x00"), append(author.Affiliations, graphmodel.Affiliation{Text: address})
			}
		}
		if rest = strings.Trim(rest, ", "); len(author.Affiliations) == 0 && rest != "" {
			author.Affiliations = []graphmodel.Affiliation{{Text: rest}}
		}
		if name = strings.TrimSuffix(name, ","); !strings.Contains(name, ",") && strings.HasSuffix(name, ".") {
			space := max(strings.LastIndexByte(name, ' '), 0)
			name = name[:space] + "," + name[space:]
		}
		if len(ids) == len(entries) && !roundedID.MatchString(ids[i]) {
			author.ID = ids[i]
		}
		if len(fullNames) == len(entries) {
			if name = fullNames[i]; scopusFullName.MatchString(name) {
				parts := scopusFullName.FindStringSubmatch(name)
				name, author.ID = parts[1], parts[2]
			}
		}
		author.Name = givenNameFirst(name)
	}
	return authors
}

// firstYear reads the year of dates such as "DEC 30, 2017-JAN 02, 2018".
func firstYear(dates string) int {
	for _, digits := range digitRun.FindAllString(dates, -1) {
		if year := parseYear(digits); year != 0 {
			return year
		}
	}
	return 0
}

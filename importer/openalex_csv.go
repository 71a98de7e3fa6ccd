package importer

import (
	"cmp"
	"context"
	"strings"

	"rankins/graphmodel"
	"rankins/internal/input"
)

func init() {
	register(format{name: "a CSV export of the OpenAlex website", order: fileFormat, find: eachFile(func(file *input.File) bool {
		_, hits := findSheet(file, openAlexColumnNames)
		return hits >= 2
	}, readOpenAlexCSV)})
}

var openAlexColumnNames = []string{"displayname", "publicationyear", "primarylocationsourcedisplayname", "authorshipsauthordisplayname",
	"authorshipsinstitutionsid", "authorshipsinstitutionsdisplayname", "workid", "authorids", "institutionids"}

func readOpenAlexCSV(ctx context.Context, b *Batch, file *input.File) error {
	s, _ := findSheet(file, openAlexColumnNames)
	if err := s.require("In OpenAlex, export again with those columns, or use `rankins fetch openalex`", map[string][]string{
		"publication_year":                      {"publicationyear", "year"},
		"primary_location.source.display_name":  {"primarylocationsourcedisplayname", "primarylocationrawsourcename", "source"},
		"authorships.institutions.display_name": {"authorshipsinstitutionsdisplayname", "institution"},
	}); err != nil {
		return err
	}
	return s.eachRecord(ctx, b, func(r row, cell func(...string) string) {
		title, year, kind := plainText(cell("displayname", "title")), cell("publicationyear", "year"), cell("type", "worktype")
		source := cell("primarylocationsourcedisplayname", "source")
		p := published{
			Record: &graphmodel.Record{Source: graphmodel.OpenAlex, ID: exportID(shortID(cell("id", "workid")), cell("doi"), title, year),
				Year: parseYear(year), Title: title, DOI: cell("doi"), Keywords: splitList(cell("keywordsdisplayname", "keyword", "keywords"), "|")},
			venueText: venueText{cmp.Or(cell("primarylocationrawsourcename"), source), source},
			pages:     pageCount(cell("bibliofirstpage"), cell("bibliolastpage")), volumeNumber: cell("bibliovolume"), issue: cell("biblioissue"),
		}
		sourceType := cell("primarylocationsourcetype", "sourcetype")
		p.isConference = isConferenceType(kind, sourceType, cell("primarylocationrawtype"), cell("typecrossref")) ||
			sourceType == "" && b.venue(p.venueText).Meeting
		if strings.EqualFold(cell("isretracted"), "true") {
			p.Track = "retracted"
		}
		for _, cited := range splitList(cell("referencedworks"), "|") {
			p.References = append(p.References, shortID(cited))
		}
		for id, name := range paired(cell("authorshipsauthorid", "authorids"), cell("authorshipsauthordisplayname", "author")) {
			p.Authors = append(p.Authors, graphmodel.Authorship{ID: personID(id), Name: name})
		}
		var listed []graphmodel.Organisation
		for id, name := range paired(cell("authorshipsinstitutionsid", "institutionids"), cell("authorshipsinstitutionsdisplayname", "institution")) {
			if id == "" {
				appendNew(&p.Affiliations, graphmodel.Affiliation{Text: name})
			} else if appendNew(&p.Affiliations, graphmodel.Affiliation{ID: shortID(id)}) {
				listed = append(listed, graphmodel.Organisation{Source: graphmodel.OpenAlex, ID: shortID(id), Name: name})
			}
		}
		if b.addPublished(p, kind, r.at); b.records[p.Key()] == p.Record {
			for _, organisation := range listed {
				b.AddOrganisation(organisation)
			}
		}
	})
}

// paired yields the names of a list joined by bars, each with its id if the lists line up.
func paired(idCell, nameCell string) func(yield func(id, name string) bool) {
	ids, names := strings.Split(idCell, "|"), strings.Split(nameCell, "|")
	return func(yield func(id, name string) bool) {
		for i, name := range names {
			id := ""
			if len(ids) == len(names) {
				id = optional(strings.TrimSpace(ids[i]))
			}
			if name = optional(strings.TrimSpace(name)); name != "" && !yield(id, name) {
				return
			}
		}
	}
}

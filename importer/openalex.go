package importer

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"rankins/graphmodel"
	"rankins/internal/input"
)

func init() {
	register(format{name: "OpenAlex works as JSON: API pages, arrays, or a snapshot's JSON Lines", order: fileFormat, find: findOpenAlex})
}

func findOpenAlex(candidates []*input.File) []dataset {
	found := eachFile(func(file *input.File) bool {
		return startsJSON(file, "openalex.org/W", `"authorships"`, `"next_cursor"`, `"db_response_time_ms"`, `"abstract_inverted_index"`)
	}, readOpenAlex)(candidates)
	for _, file := range candidates {
		if base := file.Base(); len(found) > 0 && !file.Named && (base == "manifest" || base == "manifest.json" || base == "deleted_ids.csv") {
			found[0].spare = append(found[0].spare, file)
		}
	}
	return found
}

type openAlexName struct {
	ID   string `json:"id"`
	Name string `json:"display_name"`
	Type string `json:"type"`
}

type openAlexLocation struct {
	Source  openAlexName `json:"source"`
	RawName string       `json:"raw_source_name"`
	RawType string       `json:"raw_type"`
}

type openAlexInstitution struct {
	openAlexName
	ROR     string   `json:"ror"`
	Country string   `json:"country_code"`
	Lineage []string `json:"lineage"`
}

type openAlexWork struct {
	openAlexName
	DOI, Title   string
	Year         loose              `json:"publication_year"`
	CrossrefType string             `json:"type_crossref"`
	Primary      openAlexLocation   `json:"primary_location"`
	Locations    []openAlexLocation `json:"locations"`
	HostVenue    openAlexName       `json:"host_venue"`
	Paratext     bool               `json:"is_paratext"`
	Retracted    bool               `json:"is_retracted"`
	Expansion    bool               `json:"is_xpac"`
	Biblio       struct {
		Volume, Issue loose
		First         loose `json:"first_page"`
		Last          loose `json:"last_page"`
	}
	Authorships *[]openAlexAuthorship
	Keywords    []openAlexName
	References  []string `json:"referenced_works"`
}

type openAlexAuthorship struct {
	Author       openAlexName
	RawName      string `json:"raw_author_name"`
	Institutions []openAlexInstitution
	Texts        []string `json:"raw_affiliation_strings"`
	OldText      string   `json:"raw_affiliation_string"`
}

var pageStart = regexp.MustCompile(`^\s*(\[|\{\s*"(meta|results)")`)

func readOpenAlex(ctx context.Context, b *Batch, file *input.File) (err error) {
	works, withAuthors := 0, 0
	add := func(work *openAlexWork, at position) {
		if works++; work.Authorships != nil {
			withAuthors++
		}
		b.addWork(work, at)
	}
	switch firstLine, _, _ := bytes.Cut(bytes.TrimSpace(file.Head), []byte("\n")); {
	case pageStart.Match(file.Head):
		err = eachJSON(ctx, file, func(work *openAlexWork, number int) {
			add(work, position{file: fmt.Sprintf("%s, work %d", file.Name, number)})
		})
	case len(bytes.TrimSpace(firstLine)) == 1: // one work, indented
		var work openAlexWork
		text, err := file.ReadAll(ctx, MaxLine)
		if err != nil {
			return err
		}
		if err := json.Unmarshal(text, &work); err != nil {
			return jsonError(file.Name, bytes.NewReader(text), 0, err)
		}
		add(&work, position{file: file.Name})
	default:
		err = readOpenAlexLines(ctx, b, file, add)
	}
	if err == nil && works > 0 && withAuthors == 0 {
		return fmt.Errorf("%s: the works have no authorships, so nothing can be ranked. Ask OpenAlex again with authorships in select=", file.Name)
	}
	return err
}

// readOpenAlexLines parses only the works that speak of a conference, since a snapshot has half a billion.
func readOpenAlexLines(ctx context.Context, b *Batch, file *input.File, add func(*openAlexWork, position)) error {
	hints := [][]byte{[]byte("onference"), []byte("roceedings"), []byte("Neural Information")}
	counts, err := sieveLines(ctx, file, func(line []byte) verdict {
		if len(b.rules) > 0 || !bytes.HasSuffix(bytes.TrimSpace(line), []byte("}")) || slices.ContainsFunc(hints, func(hint []byte) bool { return bytes.Contains(line, hint) }) {
			return keepLine
		}
		return dropLine
	}, func(r row) {
		var work openAlexWork
		if err := json.Unmarshal([]byte(strings.Join(r.cells, "\t")), &work); err != nil {
			b.Summary.reject(Papers, r.at, "not a work in JSON", err.Error())
			return
		}
		add(&work, r.at)
	})
	b.Summary.count(Papers, Skipped, "not a conference paper", counts[dropLine])
	return err
}

func shortID(address string) string {
	return strings.ToUpper(address[strings.LastIndexByte(address, '/')+1:])
}

// personID is "" for OpenAlex's null author and its deleted one.
func personID(address string) string {
	if id := shortID(address); id != "A9999999999" && id != "A5317838346" {
		return id
	}
	return ""
}

var markup = regexp.MustCompile(`</?(i|b|em|sub|sup|scp|tt|inline-formula|tex-math|mml:\w+)( [^<>]*)?>`)

func plainText(text string) string { return html.UnescapeString(markup.ReplaceAllString(text, "")) }

func isConferenceType(types ...string) bool {
	return slices.ContainsFunc(types, func(kind string) bool {
		kind = strings.ToLower(kind)
		return strings.Contains(kind, "proceedings") || strings.HasPrefix(kind, "conference")
	})
}

// publication prefers a conference among the work's locations to the repository that OpenAlex may put first.
func (w *openAlexWork) publication() (at openAlexLocation, isConference bool) {
	all := append([]openAlexLocation{w.Primary, {Source: w.HostVenue}}, w.Locations...)
	for _, at := range all {
		if isConferenceType(at.RawType, at.Source.Type) && at.RawName+at.Source.Name != "" {
			return at, true
		}
	}
	if w.HostVenue.Name != "" && w.Primary.Source.Name == "" {
		return all[1], isConferenceType(w.Type)
	}
	return w.Primary, isConferenceType(w.Type, w.CrossrefType, w.Primary.RawType)
}

func (b *Batch) addWork(w *openAlexWork, at position) {
	if w.Expansion {
		b.Summary.count(Papers, Skipped, "in OpenAlex's expansion pack, which its API leaves out", 1)
		return
	}
	location, isConference := w.publication()
	title := plainText(cmp.Or(w.Title, w.Name))
	p := published{
		Record:    &graphmodel.Record{Source: graphmodel.OpenAlex, ID: exportID(shortID(w.ID), w.DOI, title, string(w.Year)), Year: parseYear(string(w.Year)), Title: title, DOI: w.DOI},
		venueText: venueText{cmp.Or(location.RawName, location.Source.Name), location.Source.Name}, isConference: isConference,
		pages: pageCount(string(w.Biblio.First), string(w.Biblio.Last)), volumeNumber: string(w.Biblio.Volume), issue: string(w.Biblio.Issue),
	}
	switch {
	case w.Retracted:
		p.Track = "retracted"
	case w.Paratext, w.Type == "paratext", w.Type == "proceedings", w.Type == "erratum", w.Type == "editorial", location.RawType == "proceedings":
		p.Track = "front matter"
	case w.Type == "conference-abstract":
		p.Track = "abstract"
	}
	for _, keyword := range w.Keywords {
		p.Keywords = append(p.Keywords, keyword.Name)
	}
	for _, cited := range w.References {
		p.References = append(p.References, shortID(cited))
	}
	var listed []openAlexInstitution
	for _, a := range *cmp.Or(w.Authorships, &[]openAlexAuthorship{}) {
		author := graphmodel.Authorship{ID: personID(a.Author.ID), Name: cmp.Or(a.Author.Name, a.RawName)}
		if author.ID == "" {
			author.Name = cmp.Or(a.RawName, a.Author.Name)
		}
		for _, institution := range a.Institutions {
			if institution.ID != "" {
				listed = append(listed, institution)
				appendNew(&author.Affiliations, graphmodel.Affiliation{ID: shortID(institution.ID)})
			}
		}
		// Beside an institution, other text is mostly its department.
		if len(author.Affiliations) == 0 {
			author.Affiliations = textAffiliations(append(a.Texts, a.OldText))
		}
		p.Authors = append(p.Authors, author)
	}
	if b.addPublished(p, w.Type, at); b.records[p.Key()] == p.Record {
		for _, institution := range listed {
			b.AddOrganisation(institution.organisation())
		}
		if len(p.Authors) == 100 {
			b.Summary.note("Some works have exactly 100 authors, where OpenAlex cuts its lists: their credit may be off.")
		}
	}
}

func (i openAlexInstitution) organisation() graphmodel.Organisation {
	o := graphmodel.Organisation{Source: graphmodel.OpenAlex, ID: shortID(i.ID), Name: cmp.Or(html.UnescapeString(i.Name), shortID(i.ID)), Country: i.Country}
	if i.ROR != "" {
		o.SameAs = []string{shortID(i.ROR)}
	}
	for _, ancestor := range i.Lineage {
		if ancestor != i.ID {
			o.Parents = append(o.Parents, shortID(ancestor))
		}
	}
	slices.Sort(o.Parents)
	return o
}

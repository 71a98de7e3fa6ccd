package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"rankins/graphmodel"
)

const (
	faultYear     = "no usable year"
	faultDamaged  = "one of its rows was rejected, so its credit is unknown"
	faultEncoding = "text that is not UTF-8 (save the file as UTF-8)"
)

// tidyRecord normalises a record in place, whatever its source. If the record
// is unusable it returns the fault and the offending text.
func tidyRecord(record *graphmodel.Record) (fault, value string) {
	tidy := func(text *string) {
		switch {
		case !utf8.ValidString(*text):
			fault, value = faultEncoding, *text
		case len(*text) > MaxText:
			fault, value = fmt.Sprintf("a text longer than the limit of %d bytes", MaxText), *text
		}
		*text = graphmodel.Tidy(*text)
	}
	tidyAffiliations := func(list []graphmodel.Affiliation) []graphmodel.Affiliation {
		for i := range list {
			tidy(&list[i].Text)
		}
		return slices.DeleteFunc(list, func(a graphmodel.Affiliation) bool { return a == graphmodel.Affiliation{} })
	}
	tidy(&record.ID)
	tidy(&record.Conference)
	tidy(&record.Title)
	record.DOI = parseDOI(record.DOI)
	record.Affiliations = tidyAffiliations(record.Affiliations)
	for i := range record.Authors {
		author := &record.Authors[i]
		tidy(&author.Name)
		author.Affiliations = tidyAffiliations(author.Affiliations)
	}
	for i := range record.Keywords {
		tidy(&record.Keywords[i])
		record.Keywords[i] = strings.ToLower(record.Keywords[i])
	}
	record.Keywords, record.References = sortedSet(record.Keywords), sortedSet(record.References)
	if record.Track = graphmodel.FoldCase(record.Track); record.Track == "" || mainTrackName.MatchString(graphmodel.Fold(record.Track)) {
		record.Track = graphmodel.MainTrack
	}

	switch {
	case record.Year < graphmodel.MinYear || record.Year > graphmodel.MaxYear:
		return faultYear, strconv.Itoa(record.Year)
	case record.Conference == "":
		return "no conference", ""
	case record.ID == "":
		return "no id or title", ""
	case len(record.Authors) > MaxAuthors:
		return fmt.Sprintf("more than the limit of %d authors", MaxAuthors), record.Title
	}
	return fault, value
}

var mainTrackName = regexp.MustCompile(`^(main( track| conference)?|n ?a|null|nan|none)?$`)

func sortedSet(texts []string) []string {
	slices.Sort(texts)
	return slices.DeleteFunc(slices.Compact(texts), func(text string) bool { return text == "" })
}

// parseDOI returns the bare, lower-case DOI in text, or "" for any other link.
func parseDOI(text string) string {
	text = strings.ToLower(strings.TrimSpace(text))
	if _, rest, found := strings.Cut(text, "doi.org/"); found {
		text = rest
	}
	text = strings.TrimSpace(strings.TrimPrefix(text, "doi:"))
	if !strings.HasPrefix(text, "10.") || !strings.Contains(text, "/") || len(text) > 500 || !utf8.ValidString(text) {
		return ""
	}
	return text
}

var doiInLine = regexp.MustCompile(`10\.\d{4,9}/[^\s",]+`)

// FindDOI returns the first DOI in a line, bare and in lower case, or "".
func FindDOI(line string) string { return parseDOI(strings.TrimRight(doiInLine.FindString(line), ";")) }

var (
	formattedYear = regexp.MustCompile(`^([12])[,.'’ \x{a0}\x{202f}]?(\d{3})([.,]0+)?$`)
	digitRun      = regexp.MustCompile(`\d+`)
)

// parseYear reads a year as spreadsheets write numbers ("2,015", "2015.0"), or
// from any date that spells it with four digits. It returns 0 if in doubt.
func parseYear(text string) int {
	if year, err := strconv.Atoi(text); err == nil {
		return plausibleYear(year)
	}
	text = norm.NFKC.String(text)
	if parts := formattedYear.FindStringSubmatch(text); parts != nil {
		return parseYear(parts[1] + parts[2])
	}
	found := 0
	for _, digits := range digitRun.FindAllString(text, -1) {
		if year, _ := strconv.Atoi(digits); plausibleYear(year) != 0 && year != found {
			if found != 0 {
				return 0
			}
			found = year
		}
	}
	return found
}

func plausibleYear(year int) int {
	if year < graphmodel.MinYear || year > graphmodel.MaxYear {
		return 0
	}
	return year
}

var placeholderName = regexp.MustCompile(`^(` +
	`|n ?a|nan|null|nil|none|tb[ad]|others?|anonymous( \w+)?|not (applicable|available)|no (affiliation|institution)|retired` +
	`|unknown( (institution|university|affiliation|organi[sz]ation))?|(institution|affiliation) unknown` +
	`|((university|institution|affiliation|organi[sz]ation|name) )*not (specified|provided|given|listed|stated)` +
	`|independent|individual|(independent|individual|private) (researcher|scholar|consultant|contributor|scientist)s?( .*)?` +
	`|unaffiliated( .*)?|freelancer?|self employed)$`)

// isPlaceholder reports whether a name only says that there is no institution.
func isPlaceholder(name string) bool { return placeholderName.MatchString(graphmodel.Fold(name)) }

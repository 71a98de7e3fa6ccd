package importer

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"rankins/graphmodel"
	"rankins/internal/input"
)

func init() {
	register(format{name: "an export of Web of Science: tab-delimited, plain text or Excel", order: fileFormat, find: eachFile(func(file *input.File) bool {
		_, hits := findSheet(file, wosColumnNames)
		return hits >= 4 || wosPlainStart.Match(file.Head)
	}, readWoS)})
}

// wosHeadings gives the Excel export's name for each tag.
var wosHeadings = map[string]string{"pt": "publicationtype", "au": "authors", "af": "authorfullnames", "ti": "articletitle", "so": "sourcetitle",
	"dt": "documenttype", "ct": "conferencetitle", "cy": "conferencedate", "de": "authorkeywords", "id": "keywordsplus", "c1": "addresses",
	"py": "publicationyear", "pg": "numberofpages", "di": "doi", "ut": "utuniquewosid", "vl": "volume", "is": "issue"}

var (
	wosColumnNames = []string{"pt", "au", "ti", "so", "py", "ut", "c1", "publicationtype", "articletitle", "conferencetitle", "addresses", "utuniquewosid"}
	wosPlainStart  = regexp.MustCompile(`(?m)\A(.*[\r\n]+){0,5}(FN .*[\r\n]+VR |PT \w[\r\n]+[A-Z]\w )`)
)

const wosAdvice = "In Web of Science, export from the Core Collection with Record Content set to Full Record"

func readWoS(ctx context.Context, b *Batch, file *input.File) error {
	if wosPlainStart.Match(file.Head) {
		return readWoSText(ctx, b, file)
	}
	s, _ := findSheet(file, wosColumnNames)
	if err := s.require(wosAdvice, map[string][]string{"C1 (Addresses)": {"c1", "addresses"}, "PY (Publication Year)": {"py", "publicationyear"},
		"SO (Source Title)": {"so", "sourcetitle", "ct", "conferencetitle"}}); err != nil {
		return err
	}
	records, addressed := 0, 0
	err := s.eachRecord(ctx, b, func(r row, cell func(...string) string) {
		if records++; cell("c1", "addresses") != "" {
			addressed++
		}
		b.addWoS(func(tag string) string { return cell(tag, wosHeadings[tag]) }, r.at)
	})
	return cmp.Or(err, checkAddresses(file, records, addressed))
}

// checkAddresses is needed because a short export has the column, and leaves it empty.
func checkAddresses(file *input.File, records, addressed int) error {
	if records > 0 && addressed == 0 {
		return fmt.Errorf("%s: a ranking needs the field C1 (Addresses), which no record has. %s", file.Name, wosAdvice)
	}
	return nil
}

// readWoSText reads the tagged format. A field goes on in lines that start with spaces.
func readWoSText(ctx context.Context, b *Batch, file *input.File) error {
	return file.Read(ctx, func(content io.Reader) error {
		limit := &lineReader{source: content}
		lines, fields := bufio.NewScanner(limit), make(map[string][]string)
		lines.Buffer(nil, 2*MaxLine)
		at, start := position{file: file.Name}, position{}
		tag, records, addressed := "", 0, 0
		for lines.Scan() {
			line := strings.TrimPrefix(lines.Text(), "\ufeff") // joined files have several
			if at.line++; !utf8.ValidString(line) {
				return fmt.Errorf("%s: %s", at, faultEncoding)
			}
			if strings.TrimSpace(line) == "" {
				continue
			}
			if line[0] != ' ' && line[0] != '\t' {
				tag, line, _ = strings.Cut(strings.ToLower(line[:min(2, len(line))])+" "+line[min(2, len(line)):], " ")
			}
			switch {
			case tag == "pt" && start.line > 0:
				return fmt.Errorf("%s: the record has no ER line; the file is damaged", start)
			case tag == "pt":
				start, limit.rowBytes = at, 0
				clear(fields)
			case tag == "er" && start.line > 0:
				if records++; len(fields["c1"]) > 0 {
					addressed++
				}
				b.addWoS(func(tag string) string { return joinWoSLines(tag, fields[tag]) }, start)
				start = position{}
			}
			fields[tag] = append(fields[tag], strings.TrimSpace(line))
		}
		switch err := lines.Err(); {
		case errors.Is(err, errLongLine):
			return fmt.Errorf("%s: %w", at, err)
		case err == nil && start.line > 0:
			return fmt.Errorf("%s: the file is cut short in this record; export it again", start)
		default:
			return cmp.Or(err, checkAddresses(file, records, addressed))
		}
	})
}

// joinWoSLines gives a field as the tab-delimited export has it.
func joinWoSLines(tag string, lines []string) string {
	switch tag {
	case "au", "af":
		return strings.Join(lines, "; ")
	case "c1":
		return strings.ReplaceAll(strings.Join(lines, "\n"), ".\n", "; ")
	}
	return strings.Join(lines, " ")
}

var wosAddress = regexp.MustCompile(`(?:\[([^\]]*)\])?([^;\[]+)`)

func (b *Batch) addWoS(field func(tag string) string, at position) {
	kind := field("dt")
	p := published{
		Record: &graphmodel.Record{Source: graphmodel.WoS, ID: exportID(field("ut"), field("di"), field("ti"), field("py")),
			Year: parseYear(field("py")), Title: field("ti"), DOI: field("di"), Keywords: splitList(cmp.Or(field("de"), field("id")), ";")},
		venueText:    venueText{cmp.Or(field("ct"), field("so")), field("so")},
		isConference: strings.Contains(strings.ToLower(kind), "proceedings paper") || strings.EqualFold(field("pt"), "C"),
		heldIn:       firstYear(field("cy")), volumeNumber: field("vl"), issue: field("is"),
	}
	p.pages, _ = strconv.Atoi(field("pg")) // 0 is unknown
	names := splitList(cmp.Or(field("af"), field("au")), ";")
	names = slices.DeleteFunc(names, func(name string) bool { return strings.EqualFold(name, "[Anonymous]") })
	p.Authors = make([]graphmodel.Authorship, len(names))
	placeOf := make(map[string][]int, len(names))
	for i, name := range names {
		p.Authors[i].Name, placeOf[graphmodel.Fold(name)] = givenNameFirst(name), append(placeOf[graphmodel.Fold(name)], i)
	}
	var addresses []string
	linked := false
	for _, parts := range wosAddress.FindAllStringSubmatch(field("c1"), -1) {
		address := strings.Trim(parts[2], ". \n")
		if address == "" {
			continue
		}
		addresses = append(addresses, address)
		for _, name := range splitList(parts[1], ";") {
			for _, i := range placeOf[graphmodel.Fold(name)] {
				linked = true
				appendNew(&p.Authors[i].Affiliations, graphmodel.Affiliation{Text: address})
			}
		}
	}
	if !linked {
		p.Affiliations = textAffiliations(addresses)
	}
	b.addPublished(p, kind, at)
}

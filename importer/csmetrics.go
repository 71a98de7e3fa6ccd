package importer

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	quickjson "github.com/segmentio/encoding/json"
	"golang.org/x/sync/errgroup"

	"rankins/graphmodel"
	"rankins/internal/input"
)

func init() {
	register(format{name: "a clone or archive of csmetrics.net", order: folderFormat, find: findCSMetrics})
}

var csmetricsPaperFile = regexp.MustCompile(`^data/filtered_papers/([^/]+)_(\d{4})_filtered_papers\.json(\.\w+)?$`)

type csmetrics struct {
	root                 string
	venues, institutions *input.File
	papers               []*input.File

	series      map[string]graphmodel.Series
	conferences map[string]bool
	// listed maps each listed institution's name to its one copy in memory.
	listed map[string]string
}

func findCSMetrics(candidates []*input.File) (found []dataset) {
	for _, venues := range candidates {
		root, _, isList := strings.Cut(venues.Name, "app/data/venue_list.csv")
		if !isList || venues.Base() != "venue_list.csv" {
			continue
		}
		c := &csmetrics{root: root, venues: venues}
		d := dataset{read: c.read}
		for _, file := range candidates {
			switch name, inside := strings.CutPrefix(file.Name, root); {
			case !inside || root == "" && file.Named:
			case csmetricsPaperFile.MatchString(name):
				c.papers = append(c.papers, file)
			case strings.HasPrefix(name, "app/data/inst_set.csv"):
				c.institutions = file
				fallthrough
			default:
				d.spare = append(d.spare, file)
			}
		}
		d.files = c.papers
		found = append(found, d)
	}
	return found
}

func (c *csmetrics) read(ctx context.Context, b *Batch) error {
	if c.institutions == nil || len(c.papers) == 0 {
		return fmt.Errorf("%s: a copy of csmetrics also needs app/data/inst_set.csv and data/filtered_papers", c.venues.Name)
	}
	if err := errors.Join(c.readVenues(ctx), c.readInstitutions(ctx, b)); err != nil {
		return err
	}
	b.Summary.note("csmetrics.net data is CC BY 4.0, built on DBLP and OpenAlex: credit it where you publish results.")

	// Files are parsed side by side, but added in order.
	parsed := make([][]*graphmodel.Record, len(c.papers))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, file := range c.papers {
		text, err := file.ReadAll(groupCtx, MaxDocument)
		if err != nil {
			group.Go(func() error { return err })
			break
		}
		name := csmetricsPaperFile.FindStringSubmatch(strings.TrimPrefix(file.Name, c.root))
		year, _ := strconv.Atoi(name[2]) // four digits
		series, reason := c.series[name[1]], "a journal, or not in venue_list.csv"
		if c.conferences[name[1]] {
			reason = b.unwanted(series.Name, year)
		}
		if reason != "" {
			b.Summary.count(Papers, Skipped, reason, bytes.Count(text, []byte(`"DBLP title":`)))
			continue
		}
		b.AddSeries(series)
		group.Go(func() (err error) {
			parsed[i], err = c.parse(file.Name, text, series.Name, year)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for i, records := range parsed {
		for _, record := range records {
			b.add(record, position{file: c.papers[i].Name})
		}
	}
	return nil
}

func (c *csmetrics) readVenues(ctx context.Context) error {
	required := []string{"key", "venue", "type"}
	list, _ := findSheet(c.venues, required)
	if countKnown(list.header, required) < len(required) {
		return fmt.Errorf("%s: the header needs the columns KEY, Venue and Type", c.venues.Name)
	}
	c.series, c.conferences = make(map[string]graphmodel.Series), make(map[string]bool)
	return list.eachRow(ctx, func(r row) {
		key := r.cell(list.column("key"))
		c.conferences[key] = strings.EqualFold(r.cell(list.column("type")), "conference")
		c.series[key] = graphmodel.Series{Source: graphmodel.CSMetrics, ID: key,
			Name: r.cell(list.column("venue")), Title: r.cell(list.column("title"))}
	})
}

// readInstitutions goes by name, as the paper files do. A name that stands in
// several countries gets none.
func (c *csmetrics) readInstitutions(ctx context.Context, b *Batch) error {
	countries := make(map[string]string)
	err := c.institutions.Read(ctx, func(text io.Reader) error {
		lines, err := newCSVReader(io.LimitReader(text, MaxDocument), ',').ReadAll()
		if err != nil {
			return fmt.Errorf("%s: %w", c.institutions.Name, err)
		}
		for _, cells := range lines {
			name, code := row{cells: cells}.cell(1), row{cells: cells}.cell(3)
			if earlier, known := countries[name]; known && earlier != code {
				code = ""
			}
			countries[name] = code
		}
		return nil
	})
	c.listed = make(map[string]string, len(countries))
	for name, code := range countries {
		c.listed[name] = name
		b.AddOrganisation(graphmodel.Organisation{Source: graphmodel.CSMetrics, ID: name, Name: name, Country: code})
	}
	return err
}

type csmetricsPaper struct {
	Title    string   `json:"DBLP title"`
	Authors  []string `json:"DBLP authors"`
	DOI      string   `json:"doi"`
	OpenAlex []struct {
		Affiliations map[string]float64
	} `json:"OA papers"`
}

func (c *csmetrics) parse(file string, text []byte, conference string, year int) ([]*graphmodel.Record, error) {
	var papers []csmetricsPaper
	if err := quickjson.Unmarshal(text, &papers); err != nil {
		// Only the standard library says where the fault is.
		return nil, jsonError(file, bytes.NewReader(text), 0, cmp.Or(json.Unmarshal(text, &papers), err))
	}
	records := make([]*graphmodel.Record, len(papers))
	bylines := make(map[string][]string)
	for i, paper := range papers {
		// Papers have no ids. A title stands for one, numbered if different
		// authors use it, so that correcting the authors keeps the id.
		byline := strings.Join(paper.Authors, "\x00")
		if !slices.Contains(bylines[paper.Title], byline) {
			bylines[paper.Title] = append(bylines[paper.Title], byline)
		}
		id := graphmodel.KeyOf(paper.Title, strconv.Itoa(slices.Index(bylines[paper.Title], byline)))
		record := &graphmodel.Record{
			Source: graphmodel.CSMetrics, ID: strconv.FormatUint(uint64(id), 36), Conference: conference, Year: year,
			Title: strings.TrimSuffix(paper.Title, "."), DOI: paper.DOI,
			Authors: make([]graphmodel.Authorship, len(paper.Authors)),
		}
		for j, name := range paper.Authors {
			if record.Authors[j].Name = name; hasOnlyInitials(name) {
				record.Authors[j].ID = name // DBLP gives each person a name of their own
			}
		}
		if len(paper.OpenAlex) > 0 {
			record.Affiliations = c.affiliations(paper.OpenAlex[0].Affiliations)
		}
		records[i] = record
	}
	return records, nil
}

func (c *csmetrics) affiliations(weights map[string]float64) []graphmodel.Affiliation {
	list := make([]graphmodel.Affiliation, 0, len(weights))
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		affiliation := graphmodel.Affiliation{ID: c.listed[name], Weight: weights[name]}
		if affiliation.ID == "" {
			affiliation.Text = strings.TrimSuffix(name, "#TAB#")
		}
		if affiliation.Weight > 0 {
			list = append(list, affiliation)
		}
	}
	return list
}

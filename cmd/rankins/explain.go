package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"rankins/cypher"
	"rankins/graphmodel"
	"rankins/internal/table"
	"rankins/rank"
)

type explainOptions struct {
	queryOptions
	year, top int
}

func (a *app) explainCommand() *cli.Command {
	var o explainOptions
	return &cli.Command{
		Name: "explain", Usage: "show what lies behind an institution's score and forecast", ArgsUsage: "CONF INSTITUTION",
		Description: "It explains the last edition and the forecast of the next. With --year it explains\n" +
			"that edition, and its forecast from the years before.",
		Flags: o.flags(intFlag("year", "explain the edition of `YEAR`", &o.year, graphmodel.MinYear, graphmodel.MaxYear), topFlag(&o.top, 10)),
		Action: func(c *cli.Context) error {
			if err := expectArguments(c, 2, -1); err != nil {
				return err
			}
			return a.runExplain(c.Context, o, c.Args().First(), strings.Join(c.Args().Tail(), " "))
		},
	}
}

// section is one part of an explanation.
type section struct {
	key, title, footer string
	year               int
	// headings are those of an item's name, credit and detail.
	headings [3]string
	items    []item
}

type item struct {
	name   string
	credit float64
	detail string
	// within names the item that this one is part of.
	within string
}

func (a *app) runExplain(ctx context.Context, o explainOptions, conference, typed string) error {
	var sections []section
	err := a.query(ctx, o.queryOptions, func(v *view) error {
		listings, err := v.find(conference)
		if err != nil {
			return err
		}
		corpus, err := v.corpus(ctx, listings, 0, 0)
		if err != nil {
			return err
		}
		institution, err := v.findInstitution(ctx, typed, corpus)
		if err != nil {
			return err
		}
		sections = nil
		for _, edition := range corpus.Editions {
			if edition.Year == cmp.Or(o.year, yearSpan(listings[0]).Last) {
				if sections, err = v.explainEdition(ctx, corpus, edition, institution); err != nil {
					return err
				}
			}
		}
		forecast, err := v.explainForecast(ctx, listings[0], o.year, institution)
		if _, tooEarly := errors.AsType[noHistoryError](err); tooEarly && len(sections) > 0 {
			return nil
		}
		sections = append(sections, forecast)
		return err
	})
	if err != nil {
		return err
	}
	if o.format != table.Aligned {
		return a.Table(flatten(sections), o.format)
	}
	for i, s := range sections {
		if i > 0 {
			err = errors.Join(err, a.Print(""))
		}
		if len(s.items) == 0 {
			err = errors.Join(err, a.Print(s.title))
		} else {
			err = errors.Join(err, a.Table(s.table(o.top), o.format))
		}
	}
	return err
}

func (s section) table(top int) *table.Table {
	t := &table.Table{Title: s.title, Footer: s.footer, Columns: []table.Column{{Heading: s.headings[1]}, {Heading: s.headings[0]}, {Heading: s.headings[2]}}}
	items := s.items
	if s.key != "forecast" && len(first(items, top)) < len(items) {
		t.Footer = strings.TrimSpace(fmt.Sprintf("… and %d more; --top 0 shows all. %s", len(items)-top, s.footer))
		items = items[:top]
	}
	for _, it := range items {
		credit := table.Float(it.credit, 2)
		if it.within != "" {
			credit, it.name = credit.Shown(""), fmt.Sprintf("  %.2f  %s", it.credit, it.name)
		}
		t.Add(credit, table.Text(it.name), table.Text(it.detail))
	}
	return t
}

func flatten(sections []section) *table.Table {
	t := &table.Table{Columns: []table.Column{{Key: "section"}, {Key: "year"}, {Key: "name"}, {Key: "credit"}, {Key: "detail"}}}
	for _, s := range sections {
		for _, it := range s.items {
			t.Add(table.Text(cmp.Or(it.within, s.key)), table.Int(s.year), table.Text(it.name), table.Float(it.credit, 2), table.Text(it.detail))
		}
	}
	return t
}

func (v *view) explainForecast(ctx context.Context, listing cypher.Listing, year int, institution graphmodel.Institution) (section, error) {
	o := defaultForecast()
	o.year, o.settings.Explain = year, true
	corpus, targets, err := v.forecasts(ctx, []cypher.Listing{listing}, o)
	if err != nil {
		return section{}, err
	}
	t := targets[0]
	s := section{key: "forecast", year: t.year, headings: [3]string{"Part", "Credit"}}
	row := slices.IndexFunc(t.forecast.Scores, func(s rank.Score) bool { return corpus.Institutions[s.Institution].Key == institution.Key })
	if row < 0 {
		s.title = fmt.Sprintf("The forecast of %s does not list %s: it has too little record there or at related conferences.", t, institution.Name)
		return s, nil
	}
	reasons, odds := t.forecast.Reasons[t.forecast.Scores[row].Institution], t.forecast.Odds(t.forecast.Scores, row+1)[row]
	s.title = fmt.Sprintf("Forecast of %s: rank %d (80%% range %s), %.2f expected credit, %s for the top 10",
		t, rank.Places(t.forecast.Scores)[row], odds.Range(), reasons.Total(), odds.Chance())
	s.footer = "Where authors are now is inferred from their latest papers. Growth also corrects for its country's trend and for earlier forecasts' errors."

	var keys []graphmodel.Key
	for _, author := range reasons.ByAuthor {
		keys = append(keys, author.Key)
	}
	names, err := v.AuthorNames(ctx, keys)
	for _, conference := range corpus.Conferences {
		names[conference.Key] = conference.Name
	}
	add := func(name string, credit float64, within string, members []graphmodel.Member) {
		s.items = append(s.items, item{name: name, credit: credit})
		for _, member := range members {
			s.items, credit = append(s.items, item{name: names[member.Key], credit: member.Weight, within: within}), credit-member.Weight
		}
		if len(members) > 0 && credit > 1e-6 {
			s.items = append(s.items, item{name: "others", credit: credit, within: within})
		}
	}
	add("own record", reasons.Record, "", nil)
	add("returning authors", reasons.Authors, "forecast_authors", reasons.ByAuthor)
	add("related conferences", reasons.Related, "forecast_conferences", reasons.ByConference)
	add("size at all conferences", reasons.Overall, "", nil)
	add("growth", reasons.Growth, "", nil)
	return s, err
}

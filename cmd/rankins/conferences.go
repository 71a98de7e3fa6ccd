package main

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"rankins/cypher"
	"rankins/graphmodel"
	"rankins/internal/table"
	"rankins/rank"
)

type conferencesOptions struct {
	queryOptions
	editions bool
}

func (a *app) conferencesCommand() *cli.Command {
	var o conferencesOptions
	return &cli.Command{
		Name: "conferences", Usage: "list what is loaded", ArgsUsage: "[CONF...]",
		Flags:  o.flags(switchFlag("editions", "give each edition a row", &o.editions)),
		Action: func(c *cli.Context) error { return a.runConferences(c.Context, o, c.Args().Slice()) },
	}
}

func (a *app) runConferences(ctx context.Context, o conferencesOptions, typed []string) error {
	listings, corpus, err := a.credit(ctx, o.queryOptions, typed)
	if err != nil {
		return err
	}
	if o.editions {
		return a.Table(editionsTable(corpus, listings), o.format)
	}
	return a.Table(conferencesTable(corpus, listings), o.format)
}

func editionsOf(corpus *graphmodel.Corpus, listing cypher.Listing) []*graphmodel.Edition {
	conference := corpus.Conference(listing.Key)
	return slices.DeleteFunc(slices.Clone(corpus.Editions), func(e *graphmodel.Edition) bool { return e.Conference != conference })
}

func conferencesTable(corpus *graphmodel.Corpus, listings []cypher.Listing) *table.Table {
	t := &table.Table{Columns: []table.Column{
		{Key: "conference", Heading: "Conference"}, {Key: "editions", Heading: "Editions"},
		{Heading: "Years"}, {Key: "first_year"}, {Key: "last_year"},
		{Key: "papers", Heading: "Papers"}, {Key: "assigned", Heading: "Assigned"}, {Key: "suspect", Heading: "Suspect"}, {Key: "title", Heading: "Title"}}}
	why := rank.Suspicions(corpus)
	for _, listing := range listings {
		var suspect []string
		for _, edition := range editionsOf(corpus, listing) {
			if why[edition] != "" {
				suspect = append(suspect, strconv.Itoa(edition.Year))
				t.Footer = "A suspect edition has little assigned credit, or a sudden change in size. --editions says which."
			}
		}
		all, span := rank.Pool(editionsOf(corpus, listing)), yearSpan(listing)
		t.Add(table.Text(listing.Name), table.Int(len(listing.Years)), table.Text(span.String()), table.Int(span.First), table.Int(span.Last),
			table.Count(all.Size), table.Percent(all.Coverage(), 0), table.Text(strings.Join(suspect, " ")).Shown(listSome(suspect, 2)), table.Text(listing.Title))
	}
	return t
}

func yearSpan(listing cypher.Listing) graphmodel.Years {
	return graphmodel.Years{First: listing.Years[0], Last: listing.Years[len(listing.Years)-1]}
}

func editionsTable(corpus *graphmodel.Corpus, listings []cypher.Listing) *table.Table {
	t := &table.Table{Columns: []table.Column{
		{Key: "conference", Heading: "Conference"}, {Key: "year", Heading: "Year"}, {Key: "papers", Heading: "Papers"},
		{Key: "assigned", Heading: "Assigned"}, {Key: "institutions", Heading: "Institutions"}, {Key: "suspect", Heading: "Suspect"}}}
	why := rank.Suspicions(corpus)
	for _, listing := range listings {
		for _, edition := range editionsOf(corpus, listing) {
			t.Add(table.Text(listing.Name), table.Int(edition.Year), table.Count(edition.Size),
				table.Percent(edition.Coverage(), 0), table.Count(len(edition.Credit)), table.Text(why[edition]))
		}
	}
	return t
}

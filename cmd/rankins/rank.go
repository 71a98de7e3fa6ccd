package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"rankins/cypher"
	"rankins/graphmodel"
	"rankins/internal/table"
	"rankins/rank"
)

type rankOptions struct {
	queryOptions
	standingOptions
	years graphmodel.Years
}

func (a *app) rankCommand() *cli.Command {
	var o rankOptions
	return &cli.Command{
		Name: "rank", Usage: "show the actual ranking", ArgsUsage: "CONF...",
		Description: "Each paper has one vote, split among its authors and then among their institutions.\n" +
			"Several conferences or years are summed. The default is each conference's last edition.",
		Flags: o.flags(o.standingFlags(
			yearsFlag("year", "rank the edition of `YEAR`", &o.years),
			yearsFlag("years", "sum the editions of `YEARS`, such as 2015-2019", &o.years))...),
		Action: func(c *cli.Context) error {
			if c.IsSet("year") && c.IsSet("years") {
				return usage(c, "give --year or --years, not both")
			}
			if err := expectArguments(c, 1, -1); err != nil {
				return err
			}
			return a.runRank(c.Context, o, c.Args().Slice())
		},
	}
}

func (a *app) runRank(ctx context.Context, o rankOptions, typed []string) error {
	listings, corpus, err := a.credit(ctx, o.queryOptions, typed)
	if err != nil {
		return err
	}
	editions, label, err := chooseEditions(corpus, listings, o.years)
	if err != nil {
		return err
	}
	a.noteSuspects(corpus, editions)
	pooled := rank.Pool(editions)
	lastYear := slices.MaxFunc(editions, func(x, y *graphmodel.Edition) int { return x.Year - y.Year }).Year
	history := newHistory(corpus.Before(lastYear + 1).Editions)
	rows, err := o.standings(corpus, rank.Relevance(pooled))
	if err != nil {
		return err
	}
	t := &table.Table{
		Title: table.Sprintf("%s: %s, %.0f%% of credit assigned", label, counted(pooled.Size, "paper"), 100*pooled.Coverage()),
		Columns: o.standingColumns(table.Column{Key: "relevance", Heading: "Relevance"},
			table.Column{Key: "share", Heading: "Share"}, table.Column{Key: "papers", Heading: "Papers"}, history.column()),
	}
	for _, row := range rows {
		t.Add(row.cells(table.Float(row.Value, 4), table.Percent(row.Value/pooled.Assigned, 1),
			table.Count(int(pooled.CreditOf(row.Institution).Papers)), history.cell(row.Institution))...)
	}
	return a.Table(t, o.format)
}

// chooseEditions picks the conferences' editions of some years, or each one's last, and names them.
func chooseEditions(corpus *graphmodel.Corpus, listings []cypher.Listing, years graphmodel.Years) ([]*graphmodel.Edition, string, error) {
	var chosen []*graphmodel.Edition
	var labels []string
	for _, listing := range listings {
		own := slices.DeleteFunc(editionsOf(corpus, listing), func(e *graphmodel.Edition) bool { return !years.Contains(e.Year) })
		if years == (graphmodel.Years{}) {
			own = first(corpus.History(corpus.Conference(listing.Key)), 1)
		}
		if len(own) > 0 {
			chosen = append(chosen, own...)
			labels = append(labels, listing.Name+" "+graphmodel.Years{First: own[0].Year, Last: own[len(own)-1].Year}.String())
		}
	}
	switch listing := listings[0]; {
	case len(chosen) == 0 && years != graphmodel.Years{}:
		var held []string
		for _, year := range listing.Years {
			held = append(held, strconv.Itoa(year))
		}
		return nil, "", fmt.Errorf("%s has no edition in %s; the graph has %s", listing.Name, years, listSome(held, 40))
	case rank.Pool(chosen).Assigned == 0:
		return nil, "", fmt.Errorf("%s has no credit to rank there: its papers name no known institution, or count only with --all-tracks", listing.Name)
	}
	return chosen, listSome(labels, 6), nil
}

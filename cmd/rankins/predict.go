package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/urfave/cli/v2"

	"rankins/cypher"
	"rankins/graphmodel"
	"rankins/internal/table"
	"rankins/rank"
)

const defaultMethod = "rankins1"

type predictOptions struct {
	queryOptions
	standingOptions
	year     int
	method   rank.Method
	settings rank.Options
}

func newPredictOptions() predictOptions {
	method, _ := rank.MethodNamed(defaultMethod)
	return predictOptions{method: method, settings: rank.DefaultOptions()}
}

func (a *app) predictCommand() *cli.Command {
	o := newPredictOptions()
	return &cli.Command{
		Name: "predict", Usage: "forecast the ranking", ArgsUsage: "CONF...",
		Description: "It forecasts each conference's next edition, or that of --year from the years before it.\n" +
			"Several conferences are summed, except in a KDD Cup submission.\n\n" + describeMethods(),
		Flags: o.flags(o.standingFlags(methodFlags(&o.settings,
			intFlag("year", "forecast the edition of `YEAR`", &o.year, graphmodel.MinYear, graphmodel.MaxYear),
			checkedFlag("method", defaultMethod, "forecast with `METHOD`", func(name string) (err error) {
				o.method, err = findMethod(name)
				return err
			}),
			formatFlag(&o.format, kddCupFormat))...)...),
		Action: func(c *cli.Context) error {
			if err := expectArguments(c, 1, -1); err != nil {
				return err
			}
			return a.runPredict(c.Context, o, c.Args().Slice())
		},
	}
}

// target is an edition to forecast.
type target struct {
	cypher.Listing
	year     int
	forecast rank.Forecast
}

func (t target) String() string { return fmt.Sprintf("%s %d", t.Name, t.year) }

func (a *app) runPredict(ctx context.Context, o predictOptions, typed []string) error {
	var corpus *graphmodel.Corpus
	var targets []target
	var institutions map[graphmodel.Key]graphmodel.Institution
	err := a.query(ctx, o.queryOptions, func(v *view) error {
		listings, err := v.find(typed...)
		if err != nil {
			return err
		}
		if corpus, targets, err = forecast(ctx, v, listings, o); err == nil && o.format == kddCupFormat {
			institutions, err = v.Institutions(ctx)
		}
		return err
	})
	if err != nil {
		return err
	}
	if o.format == kddCupFormat {
		return writeSubmission(a.Out, corpus, targets, institutions)
	}

	var labels []string
	var forecasts []rank.Forecast
	for _, t := range targets {
		labels, forecasts = append(labels, t.String()), append(forecasts, t.forecast)
	}
	combined := rank.Combine(forecasts)
	rows, err := o.standings(corpus, combined.Scores)
	if err != nil {
		return err
	}
	t := &table.Table{
		Title:   fmt.Sprintf("%s: forecast by %s", listSome(labels, 6), o.method.Name),
		Columns: o.standingColumns(table.Column{Key: "share", Heading: "Share"}),
	}
	if combined.Detail != "" {
		t.Title += " (" + combined.Detail + ")"
	}
	for _, row := range rows {
		t.Add(row.cells(table.Percent(row.Value, 2))...)
	}
	return a.Table(t, o.format)
}

func forecast(ctx context.Context, v *view, listings []cypher.Listing, o predictOptions) (*graphmodel.Corpus, []target, error) {
	corpus, err := v.corpus(ctx, listings, o.year, rank.Needs(o.settings, o.method))
	if err != nil {
		return nil, nil, err
	}
	forecaster := o.method.New(o.settings)
	targets := make([]target, len(listings))
	for i, listing := range listings {
		t := target{Listing: listing, year: cmp.Or(o.year, rank.NextYear(listing.Years))}
		conference := corpus.Conference(listing.Key)
		if len(corpus.Before(t.year).History(conference)) == 0 {
			return nil, nil, fmt.Errorf("%s cannot be forecast: the graph has no earlier edition with credit (it has %s). "+
				"Import earlier years, or choose a later --year", t, yearSpan(listing))
		}
		forecasts, err := rank.Predict(ctx, forecaster, corpus, t.year, []int{conference})
		if err != nil {
			return nil, nil, err
		}
		t.forecast = forecasts[0]
		targets[i] = t
	}
	return corpus, targets, nil
}

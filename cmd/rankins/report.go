package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"rankins/cypher"
	"rankins/graphmodel"
	"rankins/internal/report"
	"rankins/rank"
)

// reportMethods leaves out rankins2, which takes minutes on a large graph.
const reportMethods = "previous,mean5,rankins1,gbdt,mixed,blend"

type reportOptions struct {
	evaluateOptions
	output, institution string
}

func (a *app) reportCommand() *cli.Command {
	o := reportOptions{evaluateOptions: newEvaluateOptions()}
	_ = o.setMethods(reportMethods) // they exist
	return &cli.Command{
		Name: "report", Usage: "write one self-contained HTML page", ArgsUsage: "[CONF]",
		Description: "With --institution alone, it gives that institution's standing across all conferences.",
		Flags: o.countingFlags(
			&cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "write to `FILE`; - is standard output", Value: "report.html", Destination: &o.output, TakesFile: true},
			&cli.StringFlag{Name: "institution", Usage: "highlight the institution of this `NAME`", Destination: &o.institution},
			checkedFlag("method", reportMethods, "show how well these `METHODS` did", o.setMethods)),
		Action: func(c *cli.Context) error {
			if c.NArg() == 0 && o.institution == "" {
				return usage(c, "name a conference, or give --institution")
			}
			if err := expectArguments(c, 0, 1); err != nil {
				return err
			}
			return a.runReport(c.Context, o, c.Args().Slice(), c.IsSet("output"))
		},
	}
}

func (a *app) runReport(ctx context.Context, o reportOptions, typed []string, overwrite bool) error {
	if _, err := os.Stat(o.output); err == nil && !overwrite {
		return fmt.Errorf("%s exists already; name the file with -o", o.output)
	}
	var page *report.Page
	err := a.query(ctx, o.queryOptions, func(v *view) error {
		listings, err := v.find(typed...)
		switch {
		case err != nil:
		case len(typed) == 0:
			page, err = v.institutionReport(ctx, o)
		default:
			page, err = v.conferenceReport(ctx, o, listings[0])
		}
		return err
	})
	var html bytes.Buffer
	if err == nil {
		err = page.Write(&html)
	}
	switch a.EndProgress(); {
	case err != nil:
	case o.output == "-":
		_, err = html.WriteTo(a.Out)
	default:
		if err = os.WriteFile(o.output, html.Bytes(), 0o666); err == nil {
			a.Note("Wrote " + o.output)
		}
	}
	return err
}

func (v *view) basis(ctx context.Context, o reportOptions, corpus *graphmodel.Corpus) (basis report.Basis, err error) {
	basis = report.Basis{Corpus: corpus, AllTracks: v.allTracks, RolledUp: v.rollup}
	for _, listing := range v.listings {
		basis.Sources = append(basis.Sources, listing.Sources...)
	}
	if o.institution != "" {
		basis.Highlight, err = v.findInstitution(ctx, o.institution, corpus)
	}
	return basis, err
}

func (v *view) institutionReport(ctx context.Context, o reportOptions) (*report.Page, error) {
	ahead, err := v.outlook(ctx, v.lastYear()+1, false)
	if err != nil {
		return nil, err
	}
	basis, err := v.basis(ctx, o, ahead.Past)
	if err != nil {
		return nil, err
	}
	return report.Institution(basis, ahead.Forecasts)
}

func (v *view) conferenceReport(ctx context.Context, o reportOptions, listing cypher.Listing) (*report.Page, error) {
	corpus, targets, err := v.forecasts(ctx, []cypher.Listing{listing}, defaultForecast())
	if err != nil {
		return nil, err
	}
	facts := report.Facts{Conference: corpus.Conference(listing.Key), Year: targets[0].year, Forecast: targets[0].forecast}
	if facts.Basis, err = v.basis(ctx, o, corpus); err != nil {
		return nil, err
	}
	own := slices.IndexFunc(v.listings, func(l cypher.Listing) bool { return l.Key == listing.Key })
	for _, by := range []cypher.Membership{cypher.Authors, cypher.Keywords} {
		if len(facts.Related) == 0 {
			sets, err := v.Members(ctx, by, conferencesOf(v.listings), graphmodel.Years{}, v.allTracks)
			if err != nil {
				return nil, err
			}
			for _, relation := range rank.Related(sets, own) {
				facts.RelatedBy, facts.Related = string(by), append(facts.Related, report.Neighbour{Name: v.listings[relation.Conference].Name, Similarity: relation.Similarity})
			}
		}
	}
	settings := rank.DefaultOptions()
	settings.Topics = 16
	words, topics, err := v.topics(ctx, []cypher.Listing{listing}, settings)
	if err != nil {
		return nil, err
	}
	facts.Topics, facts.TopicEditions = topics.Grouping(words), words.Editions
	name := fmt.Sprintf("backtest-%x", uint64(listing.Key))
	for _, method := range o.methods {
		name += "-" + method.Name
	}
	facts.Backtest, err = cached(ctx, v, name, func() (report.Backtest, error) { return v.lastEditionsBacktest(ctx, o, listing) })
	return report.Conference(facts), err
}

func (v *view) lastEditionsBacktest(ctx context.Context, o reportOptions, listing cypher.Listing) (result report.Backtest, err error) {
	const most = 5
	corpus, err := v.corpus(ctx, []cypher.Listing{listing}, 0, rank.Needs(o.settings, o.methods...))
	if err != nil {
		return result, err
	}
	editions, _ := rank.Protocol{Conferences: []int{corpus.Conference(listing.Key)}, MinHistory: 2}.Select(corpus)
	if editions = editions[max(len(editions)-most, 0):]; len(editions) == 0 {
		return result, nil
	}
	result.Editions, result.Years = len(editions), graphmodel.Years{First: editions[0].Year, Last: editions[len(editions)-1].Year}
	for _, method := range o.methods {
		trials, err := backtest(ctx, method, o.settings, corpus, editions, v.progress)
		if err != nil {
			return result, err
		}
		result.Methods = append(result.Methods, report.MethodScore{Name: method.Name, Summary: method.Summary, Estimate: rank.MeanNDCG(trials)})
	}
	return result, nil
}

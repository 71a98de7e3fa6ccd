package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"rankins/cypher"
	"rankins/graphmodel"
	"rankins/internal/table"
	"rankins/internal/terminal"
	"rankins/rank"
)

const defaultComparison = "previous,mean5,rankins1,blend"

type evaluateOptions struct {
	queryOptions
	protocol rank.Protocol
	methods  []rank.Method
	settings rank.Options
	editions bool
}

func newEvaluateOptions() evaluateOptions {
	o := evaluateOptions{protocol: rank.Protocol{MinHistory: 3}, settings: rank.DefaultOptions()}
	_ = o.setMethods(defaultComparison) // they exist
	return o
}

func (o *evaluateOptions) setMethods(list string) error {
	o.methods = nil
	for _, name := range commaList([]string{strings.ToLower(list)}) {
		method, err := findMethod(name)
		if err != nil {
			return err
		}
		o.methods = append(o.methods, method)
	}
	if len(o.methods) == 0 {
		return errors.New("name at least one method")
	}
	return nil
}

func (a *app) evaluateCommand() *cli.Command {
	o := newEvaluateOptions()
	return &cli.Command{
		Name: "evaluate", Usage: "backtest the forecasting methods", ArgsUsage: "[CONF...]",
		Description: "It forecasts each past edition from the years before it and scores it by NDCG@20.\n" +
			"The table compares the methods with the first; CSV and JSON give every edition's score.\n\n" + describeMethods(),
		Flags: o.flags(methodFlags(&o.settings,
			yearsFlag("years", "score the editions of `YEARS`, such as 2015-2019", &o.protocol.Years),
			checkedFlag("method", defaultComparison, "compare these `METHODS`, separated by commas", o.setMethods),
			intFlag("min-history", "score editions that have `N` earlier ones", &o.protocol.MinHistory, 1, 1000),
			switchFlag("editions", "also list every edition, scored or left out", &o.editions))...),
		Action: func(c *cli.Context) error { return a.runEvaluate(c.Context, o, c.Args().Slice()) },
	}
}

// evaluation holds, for each method, its trials on the same editions.
type evaluation struct {
	corpus  *graphmodel.Corpus
	methods []rank.Method
	trials  [][]rank.Trial
	// tallies is nil for a method without odds.
	tallies [][]rank.Calibration
}

func (a *app) runEvaluate(ctx context.Context, o evaluateOptions, typed []string) error {
	e := evaluation{methods: o.methods}
	var listings []cypher.Listing
	err := a.query(ctx, o.queryOptions, func(v *view) (err error) {
		if listings, err = v.find(typed...); err == nil {
			e.corpus, err = v.corpus(ctx, listings, 0, rank.Needs(o.settings, o.methods...))
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, listing := range listings {
		o.protocol.Conferences = append(o.protocol.Conferences, e.corpus.Conference(listing.Key))
	}
	editions, omitted := o.protocol.Select(e.corpus)
	a.noteOmissions(e.corpus, omitted, o.editions)
	if len(editions) == 0 {
		return fmt.Errorf("no edition in %s can be scored. Import more years, widen --years or lower --min-history", o.protocol.Years)
	}
	for _, method := range o.methods {
		trials, err := backtest(ctx, method, o.settings, e.corpus, editions, a.Progress)
		if err != nil {
			return err
		}
		tallies, err := rank.Calibrate(ctx, e.corpus, trials)
		if err != nil {
			return err
		}
		e.trials, e.tallies = append(e.trials, trials), append(e.tallies, tallies)
	}

	tables := append([]*table.Table{e.summary()}, e.oddsTables()...)
	if o.format != table.Aligned {
		aside := &terminal.Terminal{Out: a.Err}
		a.EndProgress()
		return errors.Join(aside.Tables(tables...), a.Table(e.byEdition(), o.format))
	}
	if o.editions {
		tables = slices.Insert(tables, 0, e.byEdition())
	}
	return a.Tables(tables...)
}

func backtest(ctx context.Context, method rank.Method, settings rank.Options, corpus *graphmodel.Corpus, editions []*graphmodel.Edition,
	progress func(task string, done, total int64)) ([]rank.Trial, error) {
	report := func(done int) { progress("Backtesting "+method.Name, int64(done), int64(len(editions))) }
	report(0)
	return rank.Backtest(ctx, method.New(settings), corpus, editions, report)
}

func (a *app) noteOmissions(corpus *graphmodel.Corpus, omitted []rank.Omission, all bool) {
	byReason := make(map[string][]string)
	for _, omission := range omitted {
		byReason[omission.Reason] = append(byReason[omission.Reason], corpus.Name(omission.Edition))
	}
	for _, reason := range slices.Sorted(maps.Keys(byReason)) {
		editions, limit, hint := byReason[reason], 4, ""
		if slices.Sort(editions); all {
			limit = len(editions)
		} else if len(editions) > limit {
			hint = " (--editions lists all)"
		}
		a.Note(fmt.Sprintf("Left out, with %s: %s%s.", reason, listSome(editions, limit), hint))
	}
}

func (e evaluation) byEdition() *table.Table {
	t := &table.Table{Columns: []table.Column{
		{Key: "conference", Heading: "Conference"}, {Key: "year", Heading: "Year"},
		{Key: "method", Heading: "Method"}, {Key: "ndcg", Heading: "NDCG@20"}, {Key: "papers", Heading: "Papers"},
		{Key: "held"}, {Key: "brier"}, {Key: "brier_baseline"}}}
	name := func(i int) string { return e.corpus.Conferences[e.trials[0][i].Edition.Conference].Name }
	order := make([]int, len(e.trials[0]))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return strings.Compare(name(i), name(j)) })
	for _, i := range order {
		for m, method := range e.methods {
			trial := e.trials[m][i]
			var c rank.Calibration
			if e.tallies[m] != nil {
				c = e.tallies[m][i]
			}
			t.Add(append([]table.Cell{table.Text(name(i)), table.Int(trial.Edition.Year), table.Text(method.Name),
				table.Float(trial.NDCG, 4), table.Count(trial.Edition.Size)}, calibrationCells(c)...)...)
		}
	}
	return t
}

func (e evaluation) summary() *table.Table {
	base := e.trials[0]
	years := graphmodel.Years{First: base[0].Edition.Year, Last: base[len(base)-1].Edition.Year}
	t := &table.Table{
		Title:   fmt.Sprintf("Backtest of %s, %s, with 95%% intervals", counted(len(base), "edition"), years),
		Columns: []table.Column{{Heading: "Method"}, {Heading: "NDCG@20"}},
	}
	if len(e.methods) > 1 {
		t.Columns = append(t.Columns, table.Column{Heading: "Against " + e.methods[0].Name}, table.Column{Heading: "p"})
	}
	for m, method := range e.methods {
		cells := []table.Cell{table.Text(method.Name), estimateCell(rank.MeanNDCG(e.trials[m]), "%.4f"), {}, {}}
		if m > 0 {
			difference := rank.Difference(e.trials[m], base)
			cells[2], cells[3] = estimateCell(difference, "%+.4f"), table.Float(difference.P, 3)
			if difference.P < 0.001 {
				cells[3] = cells[3].Shown("< 0.001")
			} else if difference.P >= 0.05 {
				cells[3] = cells[3].Shown(fmt.Sprintf("~ %.3f", difference.P))
				t.Footer = "~ marks a difference that may be noise."
			}
		}
		t.Add(cells[:len(t.Columns)]...)
	}
	return t
}

func estimateCell(e rank.Estimate, format string) table.Cell {
	text := fmt.Sprintf(format, e.Mean)
	if !math.IsNaN(e.Margin) {
		text += fmt.Sprintf(" ± %.4f", e.Margin)
	}
	return table.Float(e.Mean, 4).Shown(text)
}

package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"rankins/cypher"
	"rankins/graphmodel"
	"rankins/internal/table"
	"rankins/rank"
)

type relatedOptions struct {
	queryOptions
	by    cypher.Membership
	years graphmodel.Years
	top   int
}

func (a *app) relatedCommand() *cli.Command {
	var o relatedOptions
	return &cli.Command{
		Name: "related", Usage: "find the conferences most like one", ArgsUsage: "CONF",
		Description: "Similarity is Jaccard's: the authors or keywords that two conferences share,\nout of those that either has.",
		Flags: o.flags(
			choiceFlag("by", "compare", &o.by, cypher.Authors, cypher.Keywords),
			yearsFlag("years", "compare only the editions of `YEARS`", &o.years),
			topFlag(&o.top, 10)),
		Action: func(c *cli.Context) error {
			if err := expectArguments(c, 1, 1); err != nil {
				return err
			}
			return a.runRelated(c.Context, o, c.Args().First())
		},
	}
}

func (a *app) runRelated(ctx context.Context, o relatedOptions, typed string) error {
	var all []cypher.Listing
	var sets [][]int64
	var own int
	err := a.query(ctx, o.queryOptions, func(v *view) error {
		found, err := v.find(typed)
		if err != nil {
			return err
		}
		all = v.listings
		own = slices.IndexFunc(all, func(l cypher.Listing) bool { return l.Key == found[0].Key })
		sets, err = v.Members(ctx, o.by, conferencesOf(all), o.years, o.allTracks)
		return err
	})
	if err != nil {
		return err
	}
	if len(sets[own]) == 0 {
		other := map[cypher.Membership]cypher.Membership{cypher.Authors: cypher.Keywords, cypher.Keywords: cypher.Authors}[o.by]
		return fmt.Errorf("the papers of %s (%s) have no %s. Try --by %s, or import a source that has them", all[own].Name, o.years, o.by, other)
	}
	t := &table.Table{
		Title: table.Sprintf("Conferences that share the %d %s of %s", len(sets[own]), o.by, all[own].Name),
		Columns: []table.Column{{Key: "conference", Heading: "Conference"}, {Key: "similarity", Heading: "Similarity"},
			{Key: "shared", Heading: "Shared"}, {Key: "title", Heading: "Title"}},
	}
	relations := rank.Related(sets, own)
	for _, relation := range first(relations, o.top) {
		other := all[relation.Conference]
		t.Add(table.Text(other.Name), table.Float(relation.Similarity, 4), table.Count(relation.Shared), table.Text(other.Title))
	}
	if len(relations) == 0 {
		a.Note(fmt.Sprintf("No other conference in the graph shares %s with %s.", o.by, all[own].Name))
	}
	return a.Table(t, o.format)
}

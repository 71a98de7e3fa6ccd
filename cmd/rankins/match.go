package main

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"rankins/cypher"
	"rankins/graphmodel"
	"rankins/importer"
	"rankins/internal/input"
	"rankins/internal/table"
)

type matchOptions struct {
	importOptions
	demo, unmatched bool
	top             int
}

func (a *app) matchCommand() *cli.Command {
	var o matchOptions
	return &cli.Command{
		Name: "match", Usage: "show which institution each line of affiliation text would get", ArgsUsage: "FILE",
		Description: "FILE may be - for standard input. It matches to the graph's institutions or, with\n--registry, to that registry's alone. It changes nothing.",
		Flags: []cli.Flag{registryFlag(&o.registries), aliasesFlag(&o.aliases), formatFlag(&o.format), demoFlag(&o.demo),
			switchFlag("unmatched", "list the graph's text without an institution instead; as CSV it is a file for --aliases", &o.unmatched), topFlag(&o.top, 100)},
		Action: func(c *cli.Context) error {
			if o.unmatched {
				return errors.Join(expectArguments(c, 0, 0), a.runUnmatched(c.Context, o))
			}
			if err := expectArguments(c, 1, 1); err != nil {
				return err
			}
			return a.runMatch(c.Context, o, c.Args().First())
		},
	}
}

// readLines gives the lines that are not blank, of a file or of standard input.
func (a *app) readLines(ctx context.Context, path string) ([]string, error) {
	var text []byte
	if path == "-" {
		var err error
		if text, err = io.ReadAll(io.LimitReader(a.In, importer.MaxDocument)); err != nil {
			return nil, err
		}
	} else {
		set, err := input.Find(ctx, path)
		if err != nil {
			return nil, err
		}
		defer set.Close()
		for _, file := range set.Files {
			own, err := file.ReadAll(ctx, importer.MaxDocument)
			if err != nil {
				return nil, err
			}
			text = slices.Concat(text, own, []byte("\n"))
		}
	}
	lines := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	return slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" }), nil
}

func (a *app) runMatch(ctx context.Context, o matchOptions, path string) error {
	batch := importer.NewBatch(importer.Options{})
	lines, err := a.readLines(ctx, path)
	if err = errors.Join(err, o.readLists(ctx, batch)); err != nil {
		return err
	}
	var state graphmodel.ImportState
	if len(o.registries.Value()) == 0 {
		err := a.query(ctx, queryOptions{demo: o.demo}, func(v *view) (err error) {
			state, err = v.ImportState(ctx)
			return err
		})
		if _, isEmpty := errors.AsType[emptyGraphError](err); err != nil && !isEmpty {
			return err
		}
	}
	results, anyListed, err := batch.Match(ctx, state.Catalog, lines)
	t := &table.Table{Columns: []table.Column{{Key: "text", Heading: "Text"}, {Key: "institution"}, {Key: "country"}, {Key: "new"}, {Heading: "Institution"}}}
	for i, result := range results {
		if !anyListed {
			result.Listed, result.New = append(result.Listed, result.New...), nil
		}
		var added []string
		for _, institution := range result.New {
			added, t.Footer = append(added, institution.Name), "An import adds an institution marked as new, under the name that the text gives."
		}
		if len(result.Listed) == 0 {
			result.Listed = []graphmodel.Institution{{}}
		}
		for _, institution := range result.Listed {
			shown := institution.Name
			if len(added) > 0 {
				shown = strings.TrimSpace(shown + " (new: " + strings.Join(added, "; ") + ")")
			}
			t.Add(table.Text(lines[i]), table.Text(institution.Name), table.Text(institution.Country), table.Text(strings.Join(added, "; ")), table.Text(shown))
			added = nil
		}
	}
	if err != nil {
		return err
	}
	return a.Table(t, o.format)
}

func (a *app) runUnmatched(ctx context.Context, o matchOptions) error {
	var list []cypher.Unmatched
	if err := a.query(ctx, queryOptions{demo: o.demo}, func(v *view) (err error) {
		list, err = v.Unmatched(ctx)
		return err
	}); err != nil {
		return err
	}
	t := &table.Table{Title: counted(len(list), "text") + " without an institution, by the credit that each leaves unassigned",
		Footer:  "Save this with --format csv, fill in the column institution, and run `rankins import --aliases FILE`.",
		Columns: []table.Column{{Key: "text", Heading: "Text"}, {Key: "institution"}, {Key: "credit", Heading: "Credit"}, {Key: "papers", Heading: "Papers"}}}
	for _, u := range first(list, o.top) {
		t.Add(table.Text(u.Text), table.Text(""), table.Float(u.Credit, 1), table.Count(u.Papers))
	}
	return a.Table(t, o.format)
}

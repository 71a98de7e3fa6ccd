package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"rankins/graphmodel"
	"rankins/internal/table"
	"rankins/rank"
)

// standingOptions say which rows of a ranking to show.
type standingOptions struct {
	top       int
	countries []string
}

func (o *standingOptions) standingFlags(own ...cli.Flag) []cli.Flag {
	return append(own, countryFlag(&o.countries), topFlag(&o.top, rank.Cutoff))
}

// standing is a row of a ranking.
type standing struct {
	rank.Score
	institution graphmodel.Institution
	// place is among the rows shown; overall is among all countries.
	place, overall int
}

// standings ranks scores, with ties in order of name.
func (o *standingOptions) standings(corpus *graphmodel.Corpus, scores []rank.Score) ([]standing, error) {
	ranked := rank.Ranked(scores)
	var rows []standing
	var kept []rank.Score
	anyCountry := false
	for i, overall := range rank.Places(ranked) {
		institution := corpus.Institutions[ranked[i].Institution]
		anyCountry = anyCountry || institution.Country != ""
		if len(o.countries) == 0 || slices.Contains(o.countries, institution.Country) {
			rows, kept = append(rows, standing{ranked[i], institution, 0, overall}), append(kept, ranked[i])
		}
	}
	if len(o.countries) > 0 && !anyCountry {
		return nil, errors.New("--country needs data that gives institutions' countries, and this has none")
	}
	for i, place := range rank.Places(kept) {
		rows[i].place = place
	}
	slices.SortStableFunc(rows, func(a, b standing) int {
		return cmp.Or(cmp.Compare(a.place, b.place), cmp.Compare(strings.ToLower(a.institution.Name), strings.ToLower(b.institution.Name)))
	})
	return first(rows, o.top), nil
}

// standingColumns begins a ranking's columns, to go with [standing.cells].
func (o *standingOptions) standingColumns(rest ...table.Column) []table.Column {
	overall := table.Column{}
	if len(o.countries) > 0 {
		overall = table.Column{Key: "overall_rank", Heading: "Overall"}
	}
	return slices.Concat([]table.Column{{Key: "rank", Heading: "Rank"}, overall, {Key: "institution", Heading: "Institution"}},
		rest, []table.Column{{Key: "country"}})
}

func (s standing) cells(rest ...table.Cell) []table.Cell {
	return slices.Concat([]table.Cell{table.Int(s.place), table.Int(s.overall), table.Text(s.institution.Name)},
		rest, []table.Cell{table.Text(s.institution.Country)})
}

// listSome joins the first few items, and says how many more there are.
func listSome(items []string, limit int) string {
	if len(items) <= limit {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:limit], ", "), len(items)-limit)
}

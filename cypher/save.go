package cypher

import (
	"context"
	"slices"
	"strconv"

	"rankins/graphmodel"
)

// Derived names results that can be saved for Neo4j Browser. No command reads them back.
type Derived string

// The derived results.
const (
	Clusters Derived = "clusters"
	Topics   Derived = "topics"
	Related  Derived = "related"
	// Example is the forecasts that the guide shows.
	Example Derived = "example"
)

// replace deletes what was saved of a kind, calls write, and notes which import
// it reflects. Call it inside [Graph.Exclusively].
func (g *Graph) replace(ctx context.Context, kind Derived, write func() error) error {
	if err := g.MarkSaved(ctx, kind, false); err != nil {
		return err
	}
	if err := g.runInBatches(ctx, "delete_"+string(kind)); err != nil {
		return err
	}
	if err := write(); err != nil {
		return err
	}
	return g.MarkSaved(ctx, kind, true)
}

// MarkSaved notes whether a kind is saved whole, and reflects the last import.
func (g *Graph) MarkSaved(ctx context.Context, kind Derived, whole bool) error {
	return g.write(ctx, "mark_saved", fields{"kind": string(kind), "whole": whole})
}

// Saved lists the kinds that are so marked.
func (g *Graph) Saved(ctx context.Context) ([]Derived, error) {
	r, err := g.readOne(ctx, "saved", nil)
	if err != nil {
		return nil, err
	}
	return items(r.list(0), func(kinds row, i int) Derived { return Derived(kinds.text(i)) }), nil
}

// SaveRelated replaces the links between related conferences, inside [Graph.Exclusively].
func (g *Graph) SaveRelated(ctx context.Context, links []graphmodel.Kinship) error {
	return g.replace(ctx, Related, func() error {
		return g.write(ctx, "write_related", rowsOf(func(k graphmodel.Kinship) value {
			return []value{int64(k.From), int64(k.To), k.Authors, k.Keywords}
		})(links))
	})
}

// SaveGroups replaces the saved [Clusters] or [Topics], inside [Graph.Exclusively].
func (g *Graph) SaveGroups(ctx context.Context, kind Derived, groups []graphmodel.Group, progress func(task string, done, total int64)) error {
	const groupsPerTransaction = 10
	return g.replace(ctx, kind, func() error {
		done := 0
		for part := range slices.Chunk(groups, groupsPerTransaction) {
			progress("Saving "+string(kind), int64(done), int64(len(groups)))
			if err := g.write(ctx, "write_"+string(kind), rowsOf(groupRow)(part)); err != nil {
				return err
			}
			done += len(part)
		}
		return nil
	})
}

func groupRow(group graphmodel.Group) value {
	return fields{"number": group.Number, "name": group.Name, "papers": group.Papers,
		"members": listOf(group.Members, func(m graphmodel.Member) value { return []value{int64(m.Key), m.Weight} })}
}

// SaveForecast replaces that of the same edition and method, inside [Graph.Exclusively].
func (g *Graph) SaveForecast(ctx context.Context, f graphmodel.SavedForecast) error {
	return g.write(ctx, "write_forecast", fields{
		"key": int64(f.Conference ^ graphmodel.KeyOf(f.Method, strconv.Itoa(f.Year))), "conference": int64(f.Conference),
		"name": f.Name, "year": f.Year, "method": f.Method,
		"rows": listOf(f.Rows, func(r graphmodel.SavedRow) value {
			properties := fields{"rank": r.Rank, "share": r.Share, "credit": r.Credit}
			if r.Low > 0 {
				properties["rankLow"], properties["pTop10"] = r.Low, r.TopChance
			}
			if r.High > 0 {
				properties["rankHigh"] = r.High
			}
			return fields{"institution": int64(r.Institution), "properties": properties}
		})})
}

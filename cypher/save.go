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
)

// replace deletes what was saved of a kind, calls write, and notes which import
// it reflects. Call it inside [Graph.Exclusively].
func (g *Graph) replace(ctx context.Context, kind Derived, write func() error) error {
	if err := g.write(ctx, "mark_saved", fields{"kind": string(kind), "whole": false}); err != nil {
		return err
	}
	if err := g.runInBatches(ctx, "delete_"+string(kind)); err != nil {
		return err
	}
	if err := write(); err != nil {
		return err
	}
	return g.write(ctx, "mark_saved", fields{"kind": string(kind), "whole": true})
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

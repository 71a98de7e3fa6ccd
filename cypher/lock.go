package cypher

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"rankins/graphmodel"
)

// Exclusively runs work while no other rankins, on any machine, writes to the
// graph. It sets the graph up first if it is new. Do not call it concurrently
// on one Graph.
func (g *Graph) Exclusively(ctx context.Context, work func() error) error {
	if err := g.createLock(ctx); err != nil {
		return err
	}
	return g.withLock(ctx, func() error {
		g.locked = true
		defer func() { g.locked = false }()
		if err := g.createSchema(ctx); err != nil {
			return err
		}
		return work()
	})
}

// missing returns the statements of a schema file whose constraints do not exist.
func (g *Graph) missing(ctx context.Context, name string) ([]string, error) {
	r, err := g.readOne(ctx, "constraints", nil)
	if err != nil {
		return nil, err
	}
	names := items(r.list(0), row.text)
	return slices.DeleteFunc(statements(name), func(statement string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(statement, " "+name+" ") })
	}), nil
}

// createSchema adds what a new graph lacks, or an interrupted first import has left out.
func (g *Graph) createSchema(ctx context.Context) error {
	missing, err := g.missing(ctx, "schema")
	if err != nil || len(missing) == 0 {
		return err
	}
	return g.transact(ctx, neo4j.AccessModeWrite, func(tx transaction) error {
		for _, statement := range append(statements("indexes"), missing...) {
			if _, err := tx.runText(ctx, statement, nil); err != nil {
				return err
			}
		}
		return nil
	})
}

// createLock makes the lock's node. Its constraint would wait for ever behind a
// rankins that got there first and holds the lock, hence the time limit.
func (g *Graph) createLock(ctx context.Context) error {
	const attempts = 5
	for attempt := 1; ; attempt++ {
		missing, err := g.missing(ctx, "lock_schema")
		if err != nil {
			return err
		}
		if len(missing) == 0 {
			break
		}
		if err := g.autocommit(ctx, missing[0], neo4j.WithTxTimeout(10*time.Second)); err != nil && attempt == attempts {
			return err
		}
	}
	if s, err := g.status(ctx); err != nil || s.exists {
		return err
	}
	return g.write(ctx, "create_graph", fields{"version": graphmodel.FormatVersion})
}

func (g *Graph) withLock(ctx context.Context, work func() error) error {
	session := g.session(ctx, neo4j.AccessModeWrite)
	defer session.Close(context.WithoutCancel(ctx)) // rolls back, which frees the lock
	tx, err := session.BeginTransaction(ctx, neo4j.WithTxTimeout(0))
	if err != nil {
		return g.explain(err)
	}
	waiting := time.AfterFunc(2*time.Second, func() { g.config.Notify("Waiting for another import to finish.") })
	_, err = transaction{tx}.run(ctx, "lock", nil)
	waiting.Stop()
	if err != nil {
		return errors.Join(ctx.Err(), g.explain(err))
	}
	return work()
}

// Settled runs read on a graph that no import is changing. Neo4j lets a query
// see commits made while it runs, so it waits for an import under way, and
// reads again if one began meanwhile.
func (g *Graph) Settled(ctx context.Context, read func() error) error {
	for {
		before, err := g.status(ctx)
		switch {
		case err != nil:
			return err
		case g.locked:
			return read()
		case before.unfinished:
			return g.withLock(ctx, func() error {
				if now, err := g.status(ctx); err == nil && now.unfinished {
					g.config.Notify("The last import or reset was interrupted: some editions may be missing or out of date. Run it again.")
				}
				return read()
			})
		}
		readErr := read()
		if after, err := g.status(ctx); err != nil || after == before {
			return errors.Join(readErr, err)
		}
	}
}

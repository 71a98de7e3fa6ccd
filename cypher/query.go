package cypher

import (
	"context"
	"embed"
	"fmt"
	"strings"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

//go:embed queries/*.cypher
var queries embed.FS

func query(name string) string {
	text, err := queries.ReadFile("queries/" + name + ".cypher")
	if err != nil {
		panic("cypher: " + err.Error())
	}
	return string(text)
}

func (g *Graph) session(ctx context.Context, mode neo4j.AccessMode) neo4j.SessionWithContext {
	return g.driver.NewSession(ctx, neo4j.SessionConfig{DatabaseName: g.config.Database, AccessMode: mode, BookmarkManager: g.bookmarks})
}

// transaction runs named queries.
type transaction struct{ managed neo4j.ManagedTransaction }

// answer is a query's rows and how many relationships it created.
type answer struct {
	rows    []row
	created int
}

func (t transaction) run(ctx context.Context, name string, parameters fields) (answer, error) {
	return t.runText(ctx, query(name), parameters)
}

func (t transaction) runText(ctx context.Context, text string, parameters fields) (a answer, err error) {
	result, err := t.managed.Run(ctx, text, parameters)
	if err != nil {
		return a, err
	}
	for result.Next(ctx) {
		a.rows = append(a.rows, result.Record().Values)
	}
	summary, err := result.Consume(ctx)
	if err == nil {
		a.created = summary.Counters().RelationshipsCreated()
	}
	return a, err
}

// transact runs work in a transaction, more than once after a passing fault.
func (g *Graph) transact(ctx context.Context, mode neo4j.AccessMode, work func(transaction) error) error {
	session := g.session(ctx, mode)
	defer session.Close(ctx)
	execute := session.ExecuteWrite
	if mode == neo4j.AccessModeRead {
		execute = session.ExecuteRead
	}
	_, err := execute(ctx, func(tx neo4j.ManagedTransaction) (value, error) { return nil, work(transaction{tx}) })
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	return g.explain(err)
}

func (g *Graph) runAlone(ctx context.Context, mode neo4j.AccessMode, text string, parameters fields) (rows []row, err error) {
	err = g.transact(ctx, mode, func(tx transaction) error {
		a, err := tx.runText(ctx, text, parameters)
		rows = a.rows
		return err
	})
	return rows, err
}

func (g *Graph) read(ctx context.Context, name string, parameters fields) ([]row, error) {
	return g.runAlone(ctx, neo4j.AccessModeRead, query(name), parameters)
}

// readOne is for a query that always gives one row.
func (g *Graph) readOne(ctx context.Context, name string, parameters fields) (row, error) {
	rows, err := g.read(ctx, name, parameters)
	if err != nil {
		return nil, err
	}
	if len(rows) != 1 {
		return nil, fmt.Errorf("the query %s gave %d rows instead of one; was the graph emptied meanwhile?", name, len(rows))
	}
	return rows[0], nil
}

func (g *Graph) write(ctx context.Context, name string, parameters fields) error {
	_, err := g.runAlone(ctx, neo4j.AccessModeWrite, query(name), parameters)
	return err
}

// statements splits a file of several, each ended by a semicolon.
func statements(name string) []string {
	all := strings.Split(query(name), ";\n")
	return all[:len(all)-1]
}

// Query runs any Cypher and returns its rows as text. It is for tests and tools;
// the commands use named queries.
func (g *Graph) Query(ctx context.Context, text string) ([][]string, error) {
	rows, err := g.runAlone(ctx, neo4j.AccessModeWrite, text, nil)
	table := make([][]string, len(rows))
	for i, r := range rows {
		for _, cell := range r {
			table[i] = append(table[i], fmt.Sprint(cell))
		}
	}
	return table, err
}

// runInBatches runs statements that commit by themselves, with IN TRANSACTIONS.
func (g *Graph) runInBatches(ctx context.Context, name string) error {
	for _, statement := range statements(name) {
		if err := g.autocommit(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

func (g *Graph) autocommit(ctx context.Context, statement string, settings ...func(*neo4j.TransactionConfig)) error {
	session := g.session(ctx, neo4j.AccessModeWrite)
	defer session.Close(ctx)
	result, err := session.Run(ctx, statement, nil, settings...)
	if err == nil {
		_, err = result.Consume(ctx)
	}
	return g.explain(err)
}

package cypher

import (
	"context"
	"fmt"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

// Stamp names the state of the database. It changes with every commit by any client.
func (g *Graph) Stamp(ctx context.Context) (string, error) {
	session := g.session(ctx, neo4j.AccessModeRead)
	defer session.Close(ctx)
	rows, err := neo4j.ExecuteRead(ctx, session, func(tx neo4j.ManagedTransaction) ([]row, error) {
		a, err := transaction{tx}.run(ctx, "stamp", nil)
		return a.rows, err
	})
	return fmt.Sprint(rows, session.LastBookmarks()), g.explain(err)
}

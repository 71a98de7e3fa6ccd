// Package cypher stores the graph in Neo4j and reads it back. It is the only
// package that knows the driver. Each query is a whole file in queries/, and
// users' text reaches it only as parameters.
//
// Nodes that rankins made have the property rankinsKey. No other node is ever
// changed or deleted.
package cypher

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/config"

	"rankins/graphmodel"
)

// Errors that callers can act on.
var (
	ErrUnreachable = errors.New("cannot reach Neo4j")
	ErrSignIn      = errors.New("the Neo4j server refused the user name or password")
	ErrServerFault = errors.New("the Neo4j server has failed")
	ErrNewerFormat = errors.New("the graph was written by a newer rankins")
)

// Config says how to reach a server.
type Config struct {
	URI, Username, Password string
	// Database is the user's home database if empty.
	Database string
	// Notify, if set, is told of waits and of doubts about the graph.
	Notify func(message string)
}

// Graph is a connection to a graph. It is safe for concurrent use.
type Graph struct {
	driver    neo4j.DriverWithContext
	config    Config
	bookmarks neo4j.BookmarkManager
	// locked means that this connection holds the write lock.
	locked bool
}

// Open connects, and refuses a graph of a newer format. It writes nothing.
func Open(ctx context.Context, c Config) (*Graph, error) {
	// Checked here because the driver's message would repeat a password in the address.
	if address, err := url.Parse(c.URI); err != nil || address.User != nil || address.Host == "" {
		return nil, errors.New("the Neo4j address must look like neo4j://host:7687, with no user name or password in it")
	}
	if c.Notify == nil {
		c.Notify = func(string) {}
	}
	driver, err := neo4j.NewDriverWithContext(c.URI, neo4j.BasicAuth(c.Username, c.Password, ""), func(settings *config.Config) {
		settings.UserAgent = "rankins"
		settings.TelemetryDisabled = true
		settings.FetchSize = neo4j.FetchAll
		settings.MaxTransactionRetryTime = 10 * time.Second
		settings.ReadBufferSize = 64 << 10
	})
	if err != nil {
		return nil, fmt.Errorf("the Neo4j address %s: %w", c.URI, err)
	}
	g := &Graph{driver: driver, config: c, bookmarks: neo4j.NewBookmarkManager(neo4j.BookmarkManagerConfig{})}
	// Transactions retry for long; a wrong address should fail at once.
	if err = g.explain(driver.VerifyConnectivity(ctx)); err == nil {
		_, err = g.status(ctx)
	}
	if err != nil {
		g.Close()
		return nil, err
	}
	return g, nil
}

// Close ends the connection.
func (g *Graph) Close() {
	_ = g.driver.Close(context.Background()) // nothing is left to lose
}

type status struct {
	exists, unfinished bool
	imports            int
}

func (g *Graph) status(ctx context.Context) (status, error) {
	rows, err := g.read(ctx, "status", nil)
	if err != nil || len(rows) == 0 {
		return status{}, err
	}
	if version := rows[0].int(0); version > graphmodel.FormatVersion {
		return status{}, fmt.Errorf("%w (format %d; this one reads up to %d): upgrade rankins", ErrNewerFormat, version, graphmodel.FormatVersion)
	}
	return status{exists: true, imports: rows[0].int(1), unfinished: rows[0].bool(2)}, nil
}

// explain words the driver's errors for users.
func (g *Graph) explain(err error) error {
	if limit, ok := errors.AsType[*neo4j.TransactionExecutionLimit](err); ok && len(limit.Errors) > 0 {
		err = limit.Errors[len(limit.Errors)-1]
	}
	refusal, refused := errors.AsType[*neo4j.Neo4jError](err)
	switch {
	case err == nil, errors.Is(err, context.Canceled):
		return err
	case refused && strings.HasPrefix(refusal.Code, "Neo.ClientError.Security.") && !strings.HasSuffix(refusal.Code, "Forbidden"):
		return fmt.Errorf("%w (user %s at %s)", ErrSignIn, g.config.Username, g.config.URI)
	case refused && (strings.HasPrefix(refusal.Code, "Neo.DatabaseError.") || strings.HasSuffix(refusal.Code, "DatabaseUnavailable")):
		return fmt.Errorf("%w: %s (%s)", ErrServerFault, refusal.Msg, refusal.Code)
	case refused:
		return fmt.Errorf("the Neo4j server reports: %s (%s)", refusal.Msg, refusal.Code)
	case neo4j.IsConnectivityError(err):
		return fmt.Errorf("%w at %s: %s", ErrUnreachable, g.config.URI, strings.TrimPrefix(err.Error(), "ConnectivityError: "))
	}
	return err
}

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"rankins/cypher"
	"rankins/graphmodel"
	"rankins/internal/guide"
	"rankins/internal/localdb"
)

func (a *app) home() string {
	return cmp.Or(a.getenv("RANKINS_HOME"), filepath.Join(xdg.DataHome, "rankins"))
}

// external reports whether the graph is on a server of the user's own. The demo's never is.
func (a *app) external(demo bool) bool { return !demo && a.getenv("NEO4J_URI") != "" }

func (a *app) localServer(demo bool) (*localdb.Server, error) {
	if demo {
		return localdb.New(filepath.Join(a.home(), "demo"), guide.Files, a.Note)
	}
	return localdb.New(filepath.Join(a.home(), "graph"), guide.Files, a.Note)
}

// cacheDir is apart for each graph, since storing a result deletes those of other states.
func (a *app) cacheDir(demo bool) string {
	name := "graph"
	if demo {
		name = "demo"
	} else if a.external(demo) {
		name = fmt.Sprintf("%016x", uint64(graphmodel.KeyOf(a.getenv("NEO4J_URI"), a.getenv("NEO4J_USERNAME"), a.getenv("NEO4J_DATABASE"))))
	}
	return filepath.Join(a.home(), "cache", name)
}

// connect opens the graph, starting the local server if need be.
func (a *app) connect(ctx context.Context, demo bool) (*cypher.Graph, error) {
	if a.external(demo) {
		graph, err := cypher.Open(ctx, cypher.Config{URI: a.getenv("NEO4J_URI"), Username: cmp.Or(a.getenv("NEO4J_USERNAME"), "neo4j"),
			Password: a.getenv("NEO4J_PASSWORD"), Database: a.getenv("NEO4J_DATABASE"), Notify: a.Note})
		switch {
		case errors.Is(err, cypher.ErrSignIn):
			err = fmt.Errorf("%w\nCheck NEO4J_USERNAME and NEO4J_PASSWORD", err)
		case errors.Is(err, cypher.ErrUnreachable):
			err = fmt.Errorf("%w\nCheck NEO4J_URI, or unset it to let rankins run its own server", err)
		}
		return graph, err
	}
	server, err := a.localServer(demo)
	if err != nil {
		return nil, err
	}
	return a.connectLocal(ctx, server)
}

// connectLocal tries twice, since the process of a server that has just died takes a moment to go.
func (a *app) connectLocal(ctx context.Context, server *localdb.Server) (*cypher.Graph, error) {
	graph, err := a.startAndOpen(ctx, server)
	if errors.Is(err, cypher.ErrUnreachable) {
		time.Sleep(time.Second)
		return a.startAndOpen(ctx, server)
	}
	return graph, err
}

func (a *app) startAndOpen(ctx context.Context, server *localdb.Server) (*cypher.Graph, error) {
	instance, err := server.Start(ctx)
	if err != nil {
		return nil, err
	}
	password, err := server.Password()
	if err != nil {
		return nil, err
	}
	graph, err := cypher.Open(ctx, cypher.Config{URI: instance.URI(), Username: localdb.Username, Password: password,
		Database: localdb.Database, Notify: a.Note})
	if errors.Is(err, cypher.ErrSignIn) {
		err = fmt.Errorf("%w\nDelete %s to have a new password made; the graph stays", err, server.PasswordFile())
	}
	return graph, err
}

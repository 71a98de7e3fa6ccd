package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"

	"rankins/cypher"
	"rankins/graphmodel"
	"rankins/internal/localdb"
	"rankins/internal/names"
)

func (a *app) home() string {
	return cmp.Or(a.getenv("RANKINS_HOME"), filepath.Join(xdg.DataHome, "rankins"))
}

// external reports whether the graph is on a server of the user's own. The demo's never is.
func (a *app) external(demo bool) bool { return !demo && a.getenv("NEO4J_URI") != "" }

func (a *app) localServer(demo bool) (*localdb.Server, error) {
	if demo {
		return localdb.New(filepath.Join(a.home(), "demo"), a.Note)
	}
	return localdb.New(filepath.Join(a.home(), "graph"), a.Note)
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

// view is a graph that has data, with its conferences.
type view struct {
	*cypher.Graph
	listings  []cypher.Listing
	allTracks bool
}

func emptyGraph(demo bool) error {
	if demo {
		return errors.New("the demo's graph is empty. Run `rankins demo` first")
	}
	return errors.New("the graph is empty. Load data with `rankins import PATH` or `rankins fetch csmetrics`, " +
		"or add --demo to use the graph of `rankins demo`")
}

// query runs read, which may be repeated and so must not print, on a graph
// that no import is changing.
func (a *app) query(ctx context.Context, o queryOptions, read func(*view) error) error {
	if !a.external(o.demo) {
		server, err := a.localServer(o.demo)
		if err != nil {
			return err
		}
		if _, starting := server.Running(ctx); !starting && !server.HasGraph() {
			return emptyGraph(o.demo)
		}
	}
	graph, err := a.connect(ctx, o.demo)
	if err != nil {
		return err
	}
	defer graph.Close()
	v := &view{Graph: graph, allTracks: o.allTracks}
	guard := graph.Settled
	if o.save {
		guard = graph.Exclusively
	}
	err = guard(ctx, func() (err error) {
		if v.listings, err = graph.Conferences(ctx); err == nil && len(v.listings) == 0 {
			err = emptyGraph(o.demo)
		}
		if err != nil {
			return err
		}
		return read(v)
	})
	if err == nil && v.generated() && !a.labelled {
		a.labelled = true
		a.Note("Generated data: every name and number here is fictional.")
	}
	return err
}

func (v *view) generated() bool {
	return slices.ContainsFunc(v.listings, func(l cypher.Listing) bool { return slices.Contains(l.Sources, graphmodel.Generated) })
}

// find looks conferences up by short or full name. No names means all.
func (v *view) find(typed ...string) ([]cypher.Listing, error) {
	if len(typed) == 0 {
		return v.listings, nil
	}
	var short, full []string
	for _, listing := range v.listings {
		short, full = append(short, listing.Name), append(full, listing.Title)
	}
	var found []cypher.Listing
	for _, name := range typed {
		i := names.Find(name, slices.Concat(short, full))
		if i < 0 {
			return nil, fmt.Errorf("the graph has no conference %q.%s `rankins conferences` lists them", name, names.Suggest(name, short))
		}
		listing := v.listings[i%len(short)]
		if !slices.ContainsFunc(found, func(l cypher.Listing) bool { return l.Key == listing.Key }) {
			found = append(found, listing)
		}
	}
	return found, nil
}

func conferencesOf(listings []cypher.Listing) []graphmodel.Conference {
	conferences := make([]graphmodel.Conference, len(listings))
	for i, listing := range listings {
		conferences[i] = listing.Conference
	}
	return conferences
}

// corpus reads the given conferences' editions before a year, or all if it is 0.
func (v *view) corpus(ctx context.Context, listings []cypher.Listing, before int, detail graphmodel.Detail) (*graphmodel.Corpus, error) {
	if detail&graphmodel.AllConferences != 0 {
		listings = v.listings
	}
	return v.Corpus(ctx, cypher.Scope{Conferences: conferencesOf(listings), Before: before, AllTracks: v.allTracks, Detail: detail})
}

// authorNames looks up some of a corpus's authors.
func (v *view) authorNames(ctx context.Context, corpus *graphmodel.Corpus, authors []int32) (func(author int32) string, error) {
	keys := make([]graphmodel.Key, len(authors))
	for i, author := range authors {
		keys[i] = corpus.Authors[author]
	}
	found, err := v.AuthorNames(ctx, keys)
	return func(author int32) string { return cmp.Or(found[corpus.Authors[author]], "unnamed author") }, err
}

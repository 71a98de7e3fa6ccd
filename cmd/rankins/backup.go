package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"rankins/cypher"
	"rankins/internal/localdb"
)

func (a *app) runBackup(ctx context.Context, o dbOptions, path string) error {
	server, err := a.localServer(o.demo)
	if err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder; name a file", path)
	}
	if err := server.Alone(ctx, func() error { return a.backUp(ctx, server, path) }); err != nil {
		return err
	}
	a.Note("Wrote " + path + ". The server is stopped; the next command starts it.")
	return nil
}

var errNothingToSave = errors.New("the graph is empty, so there is nothing to back up")

// backUp starts the server first, which recovers a store that was not shut down.
func (a *app) backUp(ctx context.Context, server *localdb.Server, path string) error {
	if !server.HasGraph() {
		return errNothingToSave
	}
	err := a.withLocal(ctx, server, func(graph *cypher.Graph) error {
		// An empty backup must not replace a good one.
		if blank, err := graph.IsBlank(ctx); err != nil || !blank {
			return err
		}
		return errNothingToSave
	})
	if err != nil && !errors.Is(err, cypher.ErrNewerFormat) {
		return err
	}
	a.Progress("Backing up", 0, 0)
	return server.Dump(ctx, path)
}

func (a *app) runRestore(ctx context.Context, o dbOptions, path string) error {
	server, err := a.localServer(o.demo)
	if err != nil {
		return err
	}
	replaced, saved := filepath.Join(server.Dir, "before-restore.dump"), false
	err = server.Alone(ctx, func() error {
		return server.Replace(ctx, func(spare *localdb.Server) error {
			a.Progress("Checking the backup", 0, 0)
			err := spare.Load(ctx, path)
			if err == nil {
				err = a.withLocal(ctx, spare, func(graph *cypher.Graph) error {
					if listings, err := graph.Conferences(ctx); err != nil || len(listings) > 0 {
						return err
					}
					return fmt.Errorf("%s holds no graph of rankins", path)
				})
			}
			if err != nil {
				return err
			}
			err = a.backUp(ctx, server, replaced)
			if saved = err == nil; !saved && !o.yes && !errors.Is(err, errNothingToSave) {
				return fmt.Errorf("the present graph cannot be saved first: %w\nAdd --yes to replace it all the same", err)
			}
			// A restored graph can repeat the stamp of a cached result.
			return os.RemoveAll(a.cacheDir(o.demo))
		})
	})
	if err != nil {
		return fmt.Errorf("%w\nThe graph is as it was", err)
	}
	if a.Note("Restored " + path + "."); saved {
		a.Note("The graph that it replaced is in " + replaced + ".")
	}
	return nil
}

package main

import (
	"context"
	"runtime"
	"runtime/debug"

	"rankins/cypher"
	"rankins/graphmodel"
	"rankins/importer"
	"rankins/internal/localdb"
)

// offlineFrom is the number of papers from which Neo4j's offline importer makes up for its own start and the server's.
var offlineFrom = 100_000

func (a *app) load(ctx context.Context, batch *importer.Batch, demo bool) (result importer.Result, err error) {
	if batch.Summary.Count(importer.Papers, importer.Loaded) > 1_000_000 {
		defer debug.SetMemoryLimit(limitMemory())
	}
	if a.external(demo) {
		return a.loadOnline(ctx, batch, false)
	}
	server, err := a.localServer(demo)
	if err != nil {
		return result, err
	}
	err = server.Alone(ctx, func() (err error) {
		offline := batch.Summary.Count(importer.Papers, importer.Loaded) >= offlineFrom
		if _, running := server.Running(ctx); running && batch.Summary.Count(importer.Papers, importer.Loaded) < 4*offlineFrom {
			offline = false // it would have to start again
		} else if offline && server.HasGraph() {
			err = a.withLocal(ctx, server, func(graph *cypher.Graph) (err error) {
				offline, err = graph.IsBlank(ctx)
				return err
			})
		}
		switch {
		case err != nil:
		case offline:
			result, err = a.loadOffline(ctx, batch, server)
		default:
			result, err = a.loadOnline(ctx, batch, demo)
		}
		return err
	})
	return result, err
}

// limitMemory trades time for memory, and returns the limit before. Counting doubles what
// reading has left, and the collector would otherwise let garbage add half of that again.
func limitMemory() int64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return debug.SetMemoryLimit(int64(2.75 * float64(memory.HeapAlloc)))
}

func (a *app) withLocal(ctx context.Context, server *localdb.Server, use func(*cypher.Graph) error) error {
	graph, err := a.connectLocal(ctx, server)
	if err != nil {
		return err
	}
	defer graph.Close()
	return use(graph)
}

func (a *app) loadOnline(ctx context.Context, batch *importer.Batch, demo bool) (result importer.Result, err error) {
	graph, err := a.connect(ctx, demo)
	if err != nil {
		return result, err
	}
	defer graph.Close()
	err = graph.Exclusively(ctx, func() error {
		result, err = batch.Load(ctx, graph)
		return err
	})
	return result, err
}

func (a *app) loadOffline(ctx context.Context, batch *importer.Batch, server *localdb.Server) (result importer.Result, err error) {
	err = server.Replace(ctx, func(spare *localdb.Server) error {
		var arguments []string
		result, err = batch.LoadFirst(ctx, func(change *graphmodel.Change) (err error) {
			a.Progress("Writing the graph", 0, 0)
			arguments, err = cypher.WriteOffline(spare.Dir, change)
			return err
		})
		if err != nil {
			return err
		}
		return spare.Import(ctx, arguments)
	})
	if err != nil {
		return result, err
	}
	return result, a.withLocal(ctx, server, func(graph *cypher.Graph) error {
		a.Progress("Indexing", 0, 0)
		return graph.FinishOffline(ctx)
	})
}

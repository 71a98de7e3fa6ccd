// Package parallel spreads independent work over all cores. The pieces are
// fixed by the caller, never by the number of cores, so results cannot depend on it.
package parallel

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Each calls do(0) … do(n-1), and stops early at an error or when ctx ends.
func Each(ctx context.Context, n int, do func(i int) error) error {
	return Workers(ctx, runtime.GOMAXPROCS(0), n, do)
}

// Workers is [Each] on a given number of goroutines.
func Workers(ctx context.Context, workers, n int, do func(i int) error) error {
	group, running := errgroup.WithContext(ctx)
	var next atomic.Int64
	for range min(workers, n) {
		group.Go(func() error {
			for i := int(next.Add(1) - 1); i < n; i = int(next.Add(1) - 1) {
				if err := running.Err(); err != nil {
					return err
				}
				if err := do(i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// Ranges calls do for consecutive ranges [start, end) of the given size that cover [0, n).
func Ranges(ctx context.Context, n, size int, do func(start, end int) error) error {
	return Each(ctx, (n+size-1)/size, func(i int) error { return do(i*size, min(n, (i+1)*size)) })
}

package localdb

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// outgoing holds the old data folder while a new one takes its place.
const outgoing = "data.old"

// Alone keeps other imports, backups, restores and resets of this server out during work.
func (s *Server) Alone(ctx context.Context, work func() error) error {
	waiting := time.AfterFunc(2*time.Second, func() { s.Notify("Waiting for another import to finish.") })
	defer waiting.Stop()
	return withFileLock(ctx, s.path("writer.lock"), func() error {
		waiting.Stop()
		return work()
	})
}

// Replace has build make a graph in a spare server, and puts it in the place
// of this one's, which stays as it is if anything fails. Call it inside [Server.Alone].
func (s *Server) Replace(ctx context.Context, build func(spare *Server) error) error {
	// Each has a new folder, since the Java of a killed command may still be writing to its own.
	spare, err := New(s.path(sparePrefix+rand.Text()), s.Web, func(string) {})
	if err != nil {
		return err
	}
	s.discardSpares(ctx, spare.Dir)
	defer s.discardSpares(context.WithoutCancel(ctx), "")
	if _, err := s.findToolchain(ctx); err != nil {
		return err
	}
	if err := errors.Join(os.MkdirAll(spare.path("conf"), 0o700), os.WriteFile(spare.path("conf", "neo4j.conf"), []byte("db.tx_log.preallocate=false\n"), 0o600)); err != nil {
		return err
	}
	if err := build(spare); err != nil {
		return err
	}
	if err := spare.stopWithin(ctx, 10*time.Minute); err != nil {
		return err
	}
	return s.locked(ctx, func() error {
		if err := errors.Join(s.stop(ctx), s.recoverSwap(), spare.forgetUsers(), os.MkdirAll(s.path("data"), 0o700)); err != nil {
			return err
		}
		err := os.Rename(s.path("data"), s.path(outgoing))
		if err == nil {
			err = os.Rename(spare.path("data"), s.path("data"))
		}
		// The users move over, dbms last: without it, the next start makes a new password.
		for _, part := range userFolders {
			if err == nil && exists(s.path(outgoing, part)) {
				err = errors.Join(os.MkdirAll(filepath.Dir(s.path("data", part)), 0o700), os.Rename(s.path(outgoing, part), s.path("data", part)))
			}
		}
		return errors.Join(err, s.recoverSwap())
	})
}

const sparePrefix = "spare-"

// discardSpares leaves what it cannot delete for the next time.
func (s *Server) discardSpares(ctx context.Context, except string) {
	entries, _ := os.ReadDir(s.Dir)
	for _, entry := range entries {
		if spare := (&Server{Dir: s.path(entry.Name())}); strings.HasPrefix(entry.Name(), sparePrefix) && spare.Dir != except && spare.stop(ctx) == nil {
			os.RemoveAll(spare.Dir)
		}
	}
}

var userFolders = []string{filepath.Join("databases", "system"), filepath.Join("transactions", "system"), "dbms"}

func (s *Server) forgetUsers() (err error) {
	for _, part := range userFolders {
		err = errors.Join(err, os.RemoveAll(s.path("data", part)))
	}
	return err
}

// recoverSwap finishes or undoes one that was interrupted.
func (s *Server) recoverSwap() error {
	if exists(s.path(outgoing)) && !exists(s.path("data")) {
		return os.Rename(s.path(outgoing), s.path("data"))
	}
	return os.RemoveAll(s.path(outgoing))
}

// Import runs Neo4j's offline importer in the folder of a spare server.
func (s *Server) Import(ctx context.Context, arguments []string) error {
	t, err := s.findToolchain(ctx)
	if err != nil {
		return err
	}
	// Its stages wait for one another, so more threads than cores are quicker.
	return s.admin(ctx, t, append([]string{"database", "import", "full", Database, "--threads=" + strconv.Itoa(max(runtime.NumCPU(), 8))}, arguments...)...)
}

// Dump stops the server and writes its graph to a file, whole or not at all. Call it inside [Server.Alone].
func (s *Server) Dump(ctx context.Context, path string) error {
	t, err := s.findToolchain(ctx)
	if err != nil {
		return err
	}
	if path, err = filepath.Abs(path); err != nil {
		return err
	}
	work, err := os.MkdirTemp(filepath.Dir(path), ".rankins-backup-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer os.RemoveAll(work)
	return s.locked(ctx, func() error {
		// A dump needs a clean shutdown, whose last checkpoint takes long on a large graph.
		if err := s.stopWithin(ctx, 10*time.Minute); err != nil {
			return err
		}
		if err := s.admin(ctx, t, "database", "dump", Database, "--to-path="+work); err != nil {
			return err
		}
		dump, err := os.OpenFile(filepath.Join(work, Database+".dump"), os.O_RDWR, 0)
		if err != nil {
			return err
		}
		if err := errors.Join(dump.Chmod(0o600), dump.Sync(), dump.Close()); err != nil {
			return err
		}
		return os.Rename(dump.Name(), path)
	})
}

// Load reads a backup into a spare server.
func (s *Server) Load(ctx context.Context, path string) error {
	t, err := s.findToolchain(ctx)
	if err != nil {
		return err
	}
	backup, err := os.Open(path)
	if err != nil {
		return err
	}
	defer backup.Close()
	load := s.adminCommand(ctx, t, "database", "load", Database, "--from-stdin")
	load.Stdin = backup
	if output, err := load.CombinedOutput(); err != nil {
		return errors.Join(ctx.Err(), javaFailure(path+" is not a whole backup", string(output)))
	}
	return nil
}

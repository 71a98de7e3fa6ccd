// Package localdb runs the product's own Neo4j Community server: on demand, on
// the loopback interface, and for longer than the command that started it.
package localdb

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
	"github.com/shirou/gopsutil/v4/process"
)

// The names by which a client signs in.
const (
	Username = "neo4j"
	Database = "neo4j"
)

const pollInterval = 25 * time.Millisecond

// Server is the Neo4j that lives in one folder.
type Server struct {
	Dir string
	// Web gives the files to serve under /browser/rankins/. They need no password, so they must hold no data.
	Web func() map[string][]byte
	// Notify is told of steps that take a while.
	Notify func(message string)
}

// New returns the server in dir, creating the folder for the user alone.
func New(dir string, web func() map[string][]byte, notify func(string)) (*Server, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	// The folder identifies the process, so it must have one spelling.
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	return &Server{dir, web, notify}, err
}

// Instance is a run of the server.
type Instance struct {
	PID  int32 `json:"pid"`
	Bolt int   `json:"bolt"`
	HTTP int   `json:"http"`
}

// URI is the address for drivers.
func (i Instance) URI() string { return fmt.Sprintf("bolt://127.0.0.1:%d", i.Bolt) }

// BrowserURL opens Neo4j Browser with all but the password filled in.
func (i Instance) BrowserURL() string {
	return fmt.Sprintf("http://localhost:%d/browser/?dbms=bolt://%s@localhost:%d", i.HTTP, Username, i.Bolt)
}

func (s *Server) path(names ...string) string {
	return filepath.Join(append([]string{s.Dir}, names...)...)
}

// PasswordFile holds the generated password, for the user's eyes only.
func (s *Server) PasswordFile() string { return s.path("password") }

// LogFile holds the output of the last run.
func (s *Server) LogFile() string { return s.path("server.log") }

// Password reads the password of a server that has been started before.
func (s *Server) Password() (string, error) {
	password, err := os.ReadFile(s.PasswordFile())
	return string(password), err
}

// HasGraph reports whether the server has ever stored anything.
func (s *Server) HasGraph() bool {
	return exists(s.path("data", "databases", Database)) || exists(s.path(outgoing))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func withFileLock(ctx context.Context, path string, work func() error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	lock := flock.New(path)
	if _, err := lock.TryLockContext(ctx, pollInterval); err != nil {
		return err
	}
	return errors.Join(work(), lock.Unlock())
}

// locked keeps other commands from starting or stopping the server during work.
func (s *Server) locked(ctx context.Context, work func() error) error {
	return withFileLock(ctx, s.path("lock"), work)
}

// lastInstance reads the record of the last start. A lost or damaged one reads as zero.
func (s *Server) lastInstance() (instance Instance) {
	if text, err := os.ReadFile(s.path("instance.json")); err != nil || json.Unmarshal(text, &instance) != nil {
		return Instance{}
	}
	return instance
}

func (s *Server) record(instance Instance) error {
	text, err := json.Marshal(instance)
	if err != nil {
		return err
	}
	return os.WriteFile(s.path("instance.json"), text, 0o600)
}

func (s *Server) homeArgument() string { return "--home-dir=" + s.Dir }

// isServer goes by the command line, since a pid can have passed to another program.
func (s *Server) isServer(ctx context.Context, pid int32) bool {
	arguments, err := (&process.Process{Pid: pid}).CmdlineSliceWithContext(ctx)
	return err == nil && slices.Contains(arguments, s.homeArgument()) && slices.Contains(arguments, serverClass)
}

// Running finds the server's process, even if the record of it is stale.
func (s *Server) Running(ctx context.Context) (Instance, bool) {
	instance := s.lastInstance()
	if instance.PID != 0 && s.isServer(ctx, instance.PID) {
		return instance, true
	}
	pids, _ := process.PidsWithContext(ctx) // with no list, there is none to find
	for _, instance.PID = range pids {
		if s.isServer(ctx, instance.PID) {
			return instance, true
		}
	}
	return Instance{}, false
}

// Stop shuts the server down, and reports whether it was running.
func (s *Server) Stop(ctx context.Context) (wasRunning bool, err error) {
	err = s.locked(ctx, func() error {
		_, wasRunning = s.Running(ctx)
		return s.stop(ctx)
	})
	return wasRunning, err
}

// stop soon kills a server that lingers, as one does for ever after a failed write.
func (s *Server) stop(ctx context.Context) error { return s.stopWithin(ctx, 10*time.Second) }

func (s *Server) stopWithin(ctx context.Context, patience time.Duration) error {
	instance, running := s.Running(ctx)
	if !running {
		return nil
	}
	server := &process.Process{Pid: instance.PID}
	err := server.TerminateWithContext(ctx)
	for began := time.Now(); s.isServer(ctx, instance.PID); time.Sleep(pollInterval) {
		if err = errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		if time.Since(began) > patience {
			err = server.KillWithContext(ctx) // Neo4j recovers from its log
		}
	}
	return ctx.Err()
}

// Reset stops the server and deletes its graph.
func (s *Server) Reset(ctx context.Context) error {
	return s.locked(ctx, func() error {
		if err := s.stop(ctx); err != nil {
			return err
		}
		// Renamed first, so that an interruption cannot leave half a store.
		trash := s.path("deleted")
		if err := errors.Join(s.recoverSwap(), os.RemoveAll(trash)); err != nil {
			return err
		}
		if err := os.Rename(s.path("data"), trash); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
		return os.RemoveAll(trash)
	})
}

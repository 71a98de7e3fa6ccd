package localdb

import (
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"text/template"
	"time"
)

const serverClass = "org.neo4j.server.CommunityEntryPoint"

//go:embed neo4j.conf
var configText string

var configTemplate = template.Must(template.New("neo4j.conf").Parse(configText))

var errPortTaken = errors.New("another program took the port meant for Neo4j")

// Start returns the running server, starting it if need be. Commands that call
// it at once get the same one.
func (s *Server) Start(ctx context.Context) (instance Instance, err error) {
	err = s.locked(ctx, func() error {
		instance, err = s.start(ctx)
		return err
	})
	return instance, err
}

func (s *Server) start(ctx context.Context) (Instance, error) {
	if instance, running := s.Running(ctx); running {
		// A server that has lost its record or its password is of no use until restarted.
		if instance.Bolt != 0 && exists(s.PasswordFile()) && exists(s.LogFile()) {
			return instance, s.awaitStarted(ctx, instance)
		}
		if err := s.stop(ctx); err != nil {
			return Instance{}, err
		}
	}
	if err := s.recoverSwap(); err != nil {
		return Instance{}, err
	}
	t, err := s.findToolchain(ctx)
	if err == nil {
		t.web, err = unpackBrowser(ctx, t.jars, s.Web())
	}
	if err != nil {
		return Instance{}, err
	}
	s.Notify("Starting Neo4j. It stays up until `rankins db stop`.")
	const attempts = 3
	for attempt := 1; ; attempt++ {
		instance, err := s.launch(ctx, t)
		if !errors.Is(err, errPortTaken) || attempt == attempts {
			return instance, err
		}
	}
}

func (s *Server) launch(ctx context.Context, t toolchain) (Instance, error) {
	instance, err := s.configure()
	if err == nil {
		err = s.setPassword(ctx, t)
	}
	if err != nil {
		return instance, err
	}
	log, err := os.OpenFile(s.LogFile(), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return instance, err
	}
	defer log.Close()
	server := s.command(context.WithoutCancel(ctx), t, serverClass, s.homeArgument(), "--config-dir="+s.path("conf"), "--console-mode")
	server.Stdout, server.Stderr, server.SysProcAttr = log, log, detached()
	if err := server.Start(); err != nil {
		return instance, err
	}
	go server.Wait() //nolint:errcheck // only reaps it, should it end before this process does
	instance.PID = int32(server.Process.Pid)
	if err := s.record(instance); err != nil {
		return instance, err
	}
	return instance, s.awaitStarted(ctx, instance)
}

// configure picks free ports, the last ones if it can, so that bookmarks of Browser keep working.
func (s *Server) configure() (Instance, error) {
	instance := s.lastInstance()
	for _, port := range []*int{&instance.Bolt, &instance.HTTP} {
		listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(*port))
		if err != nil {
			listener, err = net.Listen("tcp", "127.0.0.1:0")
		}
		if err != nil {
			return instance, err
		}
		defer listener.Close() // held until both are chosen
		*port = listener.Addr().(*net.TCPAddr).Port
	}
	var config strings.Builder
	return instance, errors.Join(
		configTemplate.Execute(&config, instance),
		os.MkdirAll(s.path("conf"), 0o700),
		os.WriteFile(s.path("conf", "neo4j.conf"), []byte(config.String()), 0o600),
		s.record(instance))
}

// setPassword gives a new server a random password. If the file has been lost,
// it starts the system database afresh, which holds the users but not the graph.
func (s *Server) setPassword(ctx context.Context, t toolchain) error {
	if exists(s.PasswordFile()) && exists(s.path("data", "dbms")) {
		return nil
	}
	const pending = "password.new"
	err := errors.Join(
		os.RemoveAll(s.PasswordFile()),
		s.forgetUsers(),
		os.WriteFile(s.path(pending), []byte(rand.Text()), 0o600))
	if err != nil {
		return err
	}
	// @file keeps the password out of the process list.
	if err := s.admin(ctx, t, "dbms", "set-initial-password", "@"+pending); err != nil {
		return err
	}
	return os.Rename(s.path(pending), s.PasswordFile())
}

// awaitStarted has no time limit, since recovering a large graph takes what it takes.
func (s *Server) awaitStarted(ctx context.Context, instance Instance) error {
	for ; ctx.Err() == nil; time.Sleep(pollInterval) {
		alive := s.isServer(ctx, instance.PID)
		log, err := os.ReadFile(s.LogFile())
		switch {
		case err != nil:
			return err
		case alive && strings.Contains(string(log), " Started."):
			return nil
		case !alive && strings.Contains(string(log), "already in use"):
			return errPortTaken
		case !alive:
			return javaFailure(fmt.Sprintf("Neo4j did not start (see %s)", s.LogFile()), string(log))
		}
	}
	return ctx.Err()
}

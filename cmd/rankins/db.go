package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"rankins/internal/localdb"
	"rankins/internal/table"
)

type dbOptions struct {
	demo, yes bool
	format    table.Format
}

func (a *app) dbCommand() *cli.Command {
	var o dbOptions
	withFile := func(name, help string, action func(context.Context, dbOptions, string) error, flags ...cli.Flag) *cli.Command {
		return &cli.Command{Name: name, Usage: help, ArgsUsage: "FILE", Flags: append(flags, demoFlag(&o.demo)), Action: func(c *cli.Context) error {
			if err := expectArguments(c, 1, 1); err != nil {
				return err
			}
			if a.external(o.demo) {
				return fmt.Errorf("db %s is for the local server. For the one at NEO4J_URI use Neo4j's own tools: "+
					"`neo4j-admin database dump` and `load`, or Aura's snapshots", name)
			}
			return action(c.Context, o, c.Args().First())
		}}
	}
	subcommand := func(name, help string, action func(context.Context, dbOptions) error, flags ...cli.Flag) *cli.Command {
		return &cli.Command{Name: name, Usage: help, Flags: append(flags, demoFlag(&o.demo)), Action: func(c *cli.Context) error {
			if err := expectArguments(c, 0, 0); err != nil {
				return err
			}
			return action(c.Context, o)
		}}
	}
	return &cli.Command{Name: "db", Usage: "manage the local Neo4j", Subcommands: []*cli.Command{
		subcommand("start", "start it; other commands do so by themselves", a.runStart, formatFlag(&o.format)),
		subcommand("stop", "stop it, and the demo's too", a.runStop),
		subcommand("status", "say whether it runs, and where", a.runStatus, formatFlag(&o.format)),
		subcommand("reset", "delete the graph", a.runReset, switchFlag("yes", "do not ask first", &o.yes)),
		withFile("backup", "write the whole graph to a file", a.runBackup),
		withFile("restore", "replace the graph with a backup", a.runRestore, switchFlag("yes", "go on even if the present graph cannot be saved first", &o.yes)),
	}}
}

func (a *app) runStart(ctx context.Context, o dbOptions) error {
	graph, err := a.connect(ctx, o.demo)
	if err != nil {
		return err
	}
	graph.Close()
	return a.runStatus(ctx, o)
}

// runStop without --demo stops both servers, so that one command leaves nothing running.
func (a *app) runStop(ctx context.Context, o dbOptions) error {
	if a.external(o.demo) {
		a.Note("The server at NEO4J_URI is left running: rankins stops only its own.")
	}
	message := "No local Neo4j was running."
	for _, demo := range []bool{true, o.demo} {
		server, err := a.localServer(demo)
		if err != nil {
			return err
		}
		wasRunning, err := server.Stop(ctx)
		if err != nil {
			return err
		}
		if wasRunning {
			message = "Stopped."
		}
	}
	a.Note(message)
	return nil
}

func (a *app) runStatus(ctx context.Context, o dbOptions) error {
	type fact struct{ key, label, value string }
	var facts []fact
	if a.external(o.demo) {
		graph, err := a.connect(ctx, false)
		if err != nil {
			return err
		}
		graph.Close()
		facts = []fact{{"status", "Status", "running"}, {"uri", "Address", a.getenv("NEO4J_URI")}}
	} else {
		server, err := a.localServer(o.demo)
		if err != nil {
			return err
		}
		facts = []fact{{"status", "Status", "stopped"}, {"folder", "Folder", server.Dir}}
		if instance, running := server.Running(ctx); running {
			facts[0].value = "running"
			facts = append(facts, fact{"pid", "Process", fmt.Sprint(instance.PID)}, fact{"uri", "Address", instance.URI()},
				fact{"browser", "Browser", instance.BrowserURL()}, fact{"username", "User name", localdb.Username},
				fact{"password_file", "Password in", server.PasswordFile()})
		}
	}
	t := &table.Table{}
	var cells []table.Cell
	for _, f := range facts {
		t.Columns, cells = append(t.Columns, table.Column{Key: f.key}), append(cells, table.Text(f.value))
		if o.format == table.Aligned {
			if _, err := fmt.Fprintf(a.Out, "%-12s %s\n", f.label, f.value); err != nil {
				return err
			}
		}
	}
	if o.format == table.Aligned {
		return nil
	}
	t.Add(cells...)
	return a.Table(t, o.format)
}

var errDeclined = errors.New("nothing was changed; answer yes, or add --yes")

func (a *app) runReset(ctx context.Context, o dbOptions) error {
	if a.external(o.demo) {
		graph, err := a.connect(ctx, false)
		if err != nil {
			return err
		}
		defer graph.Close()
		if !o.yes && !a.Confirm("Delete all that rankins has stored at "+a.getenv("NEO4J_URI")+"?") {
			return errDeclined
		}
		if err := graph.DeleteAll(ctx); err != nil {
			return err
		}
		a.Note("Deleted the nodes that rankins made, and no others.")
		return os.RemoveAll(a.cacheDir(false))
	}
	server, err := a.localServer(o.demo)
	if err != nil {
		return err
	}
	if !o.yes && !a.Confirm("Delete the whole graph in "+server.Dir+"?") {
		return errDeclined
	}
	if err := server.Alone(ctx, func() error { return errors.Join(server.Reset(ctx), os.RemoveAll(a.cacheDir(o.demo))) }); err != nil {
		return err
	}
	a.Note("Deleted the graph.")
	return nil
}

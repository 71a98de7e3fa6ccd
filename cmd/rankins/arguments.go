package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"rankins/graphmodel"
	"rankins/internal/country"
	"rankins/internal/table"
)

// flagsFirst reorders a command line to command names, flags, arguments, since
// urfave/cli v2 stops reading flags at the first argument.
func flagsFirst(program *cli.App, line []string) ([]string, error) {
	takesValue := make(map[string]bool)
	var collect func([]*cli.Command)
	collect = func(commands []*cli.Command) {
		for _, command := range commands {
			for _, flag := range command.Flags {
				_, isSwitch := flag.(*cli.BoolFlag)
				for _, name := range flag.Names() {
					takesValue[name] = !isSwitch
				}
			}
			collect(command.Subcommands)
		}
	}
	collect(program.Commands)

	var path, flags, arguments []string
	choices := program.Commands
	for i := 0; i < len(line); i++ {
		word := line[i]
		named := slices.IndexFunc(choices, func(c *cli.Command) bool { return c.HasName(word) })
		switch isFlag := strings.HasPrefix(word, "-") && word != "-"; {
		case word == "--":
			arguments, i = append(arguments, line[i+1:]...), len(line)
		case isFlag && takesValue[strings.TrimLeft(word, "-")]:
			if i++; i == len(line) {
				return nil, usageError{fmt.Errorf("%s needs a value", word)}
			}
			flags = append(flags, word, line[i])
		case isFlag:
			flags = append(flags, word)
		case named >= 0 && len(arguments) == 0:
			path, choices = append(path, word), choices[named].Subcommands
		default:
			arguments = append(arguments, word)
		}
	}
	switch {
	case slices.Contains(flags, "--help") || slices.Contains(flags, "-h"):
		return append(path, "--help"), nil
	case len(choices) > 0 && len(arguments) > 0: // help, or a mistyped command
		return slices.Concat(path, arguments), nil
	case len(arguments) > 0:
		flags = append(flags, "--")
	}
	return slices.Concat(path, flags, arguments), nil
}

// expectArguments checks their number; a negative most is no limit.
func expectArguments(c *cli.Context, least, most int) error {
	switch {
	case c.NArg() < least:
		return usage(c, fmt.Sprintf("%s needs %s", c.Command.Name, c.Command.ArgsUsage))
	case most >= 0 && c.NArg() > most:
		return usage(c, fmt.Sprintf("unexpected argument %q", c.Args().Get(most)))
	}
	return nil
}

// commaList splits values such as "a,b" and drops repeats.
func commaList(values []string) (items []string) {
	for _, value := range values {
		for item := range strings.SplitSeq(value, ",") {
			if item = strings.TrimSpace(item); item != "" && !slices.Contains(items, item) {
				items = append(items, item)
			}
		}
	}
	return items
}

// The flag constructors below check a value before the command connects to anything.

func checkedFlag(name, value, help string, set func(string) error) cli.Flag {
	return &cli.StringFlag{Name: name, Value: value, Usage: help, Action: func(c *cli.Context, text string) error {
		if err := set(text); err != nil {
			return usage(c, fmt.Sprintf("--%s: %s", name, err))
		}
		return nil
	}}
}

// choiceFlag accepts one of choices in any letter case. The first is the default.
func choiceFlag[T ~string](name, help string, into *T, choices ...T) cli.Flag {
	*into = choices[0]
	var words []string
	for _, choice := range choices {
		words = append(words, string(choice))
	}
	return checkedFlag(name, words[0], fmt.Sprintf("%s: `%s`", help, strings.Join(words, "|")), func(text string) error {
		if *into = T(strings.ToLower(text)); !slices.Contains(choices, *into) {
			return fmt.Errorf("%q is not one of %s", text, strings.Join(words, ", "))
		}
		return nil
	})
}

func formatFlag(into *table.Format, more ...table.Format) cli.Flag {
	return choiceFlag("format", "write the result as", into, append([]table.Format{table.Aligned, table.CSV, table.JSON}, more...)...)
}

// intFlag keeps the value that into has as the default.
func intFlag(name, help string, into *int, least, most int) cli.Flag {
	flag := &cli.IntFlag{Name: name, Value: *into, Usage: help, Destination: into, Base: 10, Action: func(c *cli.Context, n int) error {
		if n < least || n > most {
			return usage(c, fmt.Sprintf("--%s must be from %d to %d", name, least, most))
		}
		return nil
	}}
	if *into < least {
		flag.DefaultText = "see the description"
	}
	return flag
}

func topFlag(into *int, rows int) cli.Flag {
	*into = rows
	return intFlag("top", "show the first `N` rows; 0 is all", into, 0, 1<<30)
}

// first applies --top.
func first[T any](rows []T, top int) []T {
	if top == 0 {
		return rows
	}
	return rows[:min(top, len(rows))]
}

func yearsFlag(name, help string, into *graphmodel.Years) cli.Flag {
	return checkedFlag(name, "", help, func(text string) (err error) {
		*into, err = graphmodel.ParseYears(text)
		return err
	})
}

func countryFlag(into *[]string) cli.Flag {
	return checkedFlag("country", "", "only institutions in these `COUNTRIES`: codes or names, separated by commas", func(text string) error {
		for _, name := range commaList([]string{text}) {
			code := country.Code(name)
			if code == "" {
				return fmt.Errorf("%q is not a country's code or English name", name)
			}
			*into = append(*into, code)
		}
		return nil
	})
}

func switchFlag(name, help string, into *bool) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: help, Destination: into, DisableDefaultText: true}
}

func demoFlag(into *bool) cli.Flag { return switchFlag("demo", "use the demo's generated graph", into) }

func saveFlag(into *bool, what string) cli.Flag {
	return switchFlag("save", "store "+what+" in the graph, for Neo4j Browser", into)
}

// queryOptions are the options of every command that answers from the graph.
type queryOptions struct {
	format                  table.Format
	demo, allTracks, rollup bool
	// save keeps imports out while the command reads, works and writes.
	save bool
}

func (o *queryOptions) flags(own ...cli.Flag) []cli.Flag {
	if o.format == "" {
		own = append(own, formatFlag(&o.format))
	}
	return o.countingFlags(own...)
}

func (o *queryOptions) countingFlags(own ...cli.Flag) []cli.Flag {
	return append(own,
		switchFlag("all-tracks", "also count papers outside the main track: workshops, demos, short papers", &o.allTracks),
		switchFlag("rollup", "count each institution for its parent, such as all of Microsoft", &o.rollup),
		demoFlag(&o.demo))
}

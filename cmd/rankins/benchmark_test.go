package main

import (
	"strings"
	"testing"

	"rankins/internal/testenv"
)

// timed runs the command as a process of its own, as a user would.
func timed(b *testing.B, u user, arguments ...string) {
	b.Helper()
	if output, err := u.program(arguments...).CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
}

// BenchmarkImport loads csmetrics into an empty server that has just started.
func BenchmarkImport(b *testing.B) {
	u := alone(b)
	for b.Loop() {
		b.StopTimer()
		u.must("db", "reset", "--yes")
		u.must("db", "start")
		b.StartTimer()
		timed(b, u, "import", testenv.Data(b, csmetricsData), "--match", "off")
	}
}

func BenchmarkCSMetrics(b *testing.B) {
	loaded(b, csmetricsData)
	for _, line := range []string{
		"rank KDD", "related KDD", "predict KDD --method rankins1",
		"evaluate --years 2015-2019 --method previous,mean5,rankins1",
	} {
		b.Run(line, func(b *testing.B) {
			for b.Loop() {
				timed(b, at(b, csmetricsData), strings.Fields(line)...)
			}
		})
	}
}

package main

import (
	"testing"

	"golang.org/x/sys/unix"
)

// A limit on the size of the server's files fails its writes as a full disk does, and needs no privileges.
func TestFullDisk(t *testing.T) {
	v := newVictim(t, localScratch(t))
	if err := unix.Prlimit(int(v.serverProcess().Pid), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1 << 20, Max: 1 << 20}, nil); err != nil {
		t.Fatal(err)
	}
	v.fails(exitFailure, "The disk may be full", "import", v.cup)
	v.must("db", "stop")
	v.recovers()
}

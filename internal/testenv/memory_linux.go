package testenv

import (
	"os"
	"syscall"
)

// PeakMemory is the most that a process, or a child that it waited for, held at once, in MB.
func PeakMemory(state *os.ProcessState) float64 {
	return float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1000
}

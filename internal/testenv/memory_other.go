//go:build !linux

package testenv

import "os"

// PeakMemory is measured on Linux only.
func PeakMemory(*os.ProcessState) float64 { return 0 }

//go:build unix

package localdb

import "syscall"

// detached keeps Ctrl-C and the closing of the terminal from the server.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

// peakMemory returns the most bytes that a finished process held in memory.
func peakMemory(process *os.ProcessState) int64 {
	unit := int64(1024)
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	return int64(process.SysUsage().(*syscall.Rusage).Maxrss) * unit //nolint:unconvert // Maxrss has 32 bits on some systems.
}

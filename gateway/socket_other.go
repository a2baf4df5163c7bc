//go:build !linux || 386

package gateway

import "syscall"

func askForPending(uintptr) {}

func readNow(fd uintptr, into []byte) (n int, drained bool, err error) {
	n, err = syscall.Read(int(fd), into)
	return n, false, err
}

func writeNow(fd uintptr, from []byte) (int, error) { return syscall.Write(int(fd), from) }

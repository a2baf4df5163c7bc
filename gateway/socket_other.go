//go:build !linux

package gateway

import "syscall"

func readNow(fd uintptr, into []byte) (int, error) { return syscall.Read(int(fd), into) }

func writeNow(fd uintptr, from []byte) (int, error) { return syscall.Write(int(fd), from) }

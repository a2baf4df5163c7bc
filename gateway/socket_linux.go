package gateway

import (
	"syscall"
	"unsafe"
)

// The sockets never block, so the runtime need not hear of these calls. Telling it wakes its monitor thread.

func readNow(fd uintptr, into []byte) (int, error) { return transfer(syscall.SYS_READ, fd, into) }

func writeNow(fd uintptr, from []byte) (int, error) { return transfer(syscall.SYS_WRITE, fd, from) }

func transfer(call, fd uintptr, data []byte) (int, error) {
	n, _, errno := syscall.RawSyscall(call, fd, uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)))
	if errno != 0 {
		return 0, errno
	}
	return int(n), nil
}

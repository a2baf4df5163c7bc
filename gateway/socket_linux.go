//go:build !386

package gateway

import (
	"syscall"
	"unsafe"
)

// The sockets never block, so the runtime need not hear of these calls. Telling it wakes its monitor thread.

const tcpInq = 36 // TCP_INQ, which package syscall lacks

// askForPending has each read say what is left after it. A close counts as a byte.
func askForPending(fd uintptr) {
	_ = syscall.SetsockoptInt(int(fd), syscall.IPPROTO_TCP, tcpInq, 1) // without it, no read is known to be the last
}

// readNow also reports whether the socket is known to hold nothing more, not even a close.
func readNow(fd uintptr, into []byte) (n int, drained bool, err error) {
	var control struct {
		syscall.Cmsghdr
		pending int32
	}
	vector := syscall.Iovec{Base: unsafe.SliceData(into)}
	vector.SetLen(len(into))
	header := syscall.Msghdr{Iov: &vector, Iovlen: 1, Control: (*byte)(unsafe.Pointer(&control))}
	header.SetControllen(int(unsafe.Sizeof(control)))
	count, _, errno := syscall.RawSyscall(syscall.SYS_RECVMSG, fd, uintptr(unsafe.Pointer(&header)), 0)
	if errno != 0 {
		return 0, false, errno
	}
	return int(count), control.Type == tcpInq && control.pending == 0, nil
}

func writeNow(fd uintptr, from []byte) (int, error) {
	count, _, errno := syscall.RawSyscall(syscall.SYS_WRITE, fd, uintptr(unsafe.Pointer(unsafe.SliceData(from))), uintptr(len(from)))
	if errno != 0 {
		return 0, errno
	}
	return int(count), nil
}

package gateway

import (
	"errors"
	"io"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// An inlet reads one side of a session. It holds a large buffer only while much is flowing.
type inlet struct {
	net.Conn
	raw    syscall.RawConn // nil under TLS
	data   []byte          // read and not yet consumed
	total  int64           // bytes read so far
	readAt time.Time
	ending atomic.Bool // the other side is about to close. If it does so by a reset that comes with its last data, only another read tells

	stall     *stall // of the turn that a full socket holds up, or nil
	unwritten []byte
	tryWrite  func(fd uintptr) bool // made once, to spare an allocation

	buffer []byte // that data is a part of
	large  *[largeBuffer]byte
	small  [smallBuffer]byte
}

const (
	smallBuffer = 2 << 10
	largeBuffer = 64 << 10
)

var largeBuffers = sync.Pool{New: func() any { return new([largeBuffer]byte) }}

func (in *inlet) open(conn net.Conn) {
	in.Conn, in.buffer = conn, in.small[:]
	if tcp, ok := conn.(*net.TCPConn); ok {
		in.raw, _ = tcp.SyscallConn() // or reading will fail anyway
	}
	if in.raw != nil {
		_ = in.raw.Control(askForPending)
	}
	in.tryWrite = func(fd uintptr) bool {
		n, _ := writeNow(fd, in.unwritten) // an error comes again, the long way
		in.unwritten = in.unwritten[max(n, 0):]
		return true
	}
}

// A step is what a handler of data wants next.
type step uint8

const (
	more    step = iota // the other side is in the middle of saying something
	rest                // it is now waiting for an answer
	blocked             // the handler cannot go on yet
)

// pump calls handle on what is there and after each read, until it is blocked or fails.
func (in *inlet) pump(handle func() (step, error)) error {
	next, err := handle()
	for in.raw == nil && err == nil && next != blocked {
		if err = in.read(); err == nil {
			next, err = handle()
		}
	}
	if err != nil || next == blocked {
		return err
	}
	// Conn.Read always tries the socket before it waits, and after a whole request or answer
	// that try finds nothing: a third of a relay's system calls. Staying inside one raw Read
	// lets us wait first, as it keeps any readiness that comes in between. A close that came
	// with the data makes none of its own, so the read must have shown that nothing is left.
	waitErr := in.raw.Read(func(fd uintptr) (done bool) {
		for {
			room := in.room()
			n, drained, failure := readNow(fd, room)
			switch {
			case errors.Is(failure, syscall.EINTR):
				continue
			case errors.Is(failure, syscall.EAGAIN):
				return false
			case failure != nil || n == 0:
				err = errors.Join(io.EOF, failure)
				return true
			}
			in.filled(n, len(room))
			if next, err = handle(); err != nil || next == blocked {
				return true
			}
			if next == rest && drained && !in.ending.Load() {
				return false
			}
		}
	})
	return errors.Join(err, waitErr)
}

// Write takes the short way if the socket has room, as it nearly always does. Only one may run at a time.
func (in *inlet) Write(data []byte) (int, error) {
	if in.unwritten = data; in.raw != nil {
		if err := in.raw.Write(in.tryWrite); err != nil {
			return 0, err
		}
	}
	rest := in.unwritten
	if in.unwritten = nil; len(rest) == 0 {
		return len(data), nil
	}
	if in.stall != nil {
		in.stall.begin()
		defer in.stall.end()
	}
	n, err := in.Conn.Write(rest)
	return len(data) - len(rest) + n, err
}

// read waits for more data.
func (in *inlet) read() error {
	room := in.room()
	n, err := in.Read(room)
	if in.filled(n, len(room)); n > 0 {
		return nil // any error comes again
	}
	return err
}

// room gives the space after the data.
func (in *inlet) room() []byte {
	switch {
	case len(in.data) == len(in.buffer):
		in.data = slices.Grow(in.data, len(in.data))
		in.buffer = in.data[:cap(in.data)]
	case cap(in.data) != cap(in.buffer) || len(in.data) == 0:
		in.data = in.buffer[:copy(in.buffer, in.data)]
	}
	return in.buffer[len(in.data):]
}

func (in *inlet) filled(n, room int) {
	in.data, in.total, in.readAt = in.data[:len(in.data)+n], in.total+int64(n), time.Now()
	if n == room && in.large == nil {
		in.large = largeBuffers.Get().(*[largeBuffer]byte)
		in.buffer = in.large[:]
		in.data = in.buffer[:copy(in.buffer, in.data)]
	}
}

// consume drops some data, and at a rest gives any large buffer back.
func (in *inlet) consume(n int, next step) {
	if in.data = in.data[n:]; in.large != nil && next == rest && len(in.data) == 0 {
		largeBuffers.Put(in.large)
		in.data, in.buffer, in.large = nil, in.small[:], nil
	}
}

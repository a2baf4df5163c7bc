package logs

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
)

// maxHole keeps a device that gives zeros for ever from being read for ever.
const maxHole = 1 << 30

var errHole = fmt.Errorf("over %d GiB of it is zero bytes: remove them with tr -d '\\0'", maxHole>>30)

// A holeSkipper drops the zero bytes that a crash or logrotate's copytruncate leaves
// in a file, and ends the line they cut, so that they cannot hide the next record.
type holeSkipper struct {
	io.Reader
	midLine bool
	hole    int // the zero bytes since the last text
}

func (r *holeSkipper) Read(p []byte) (kept int, err error) {
	for kept == 0 && err == nil && len(p) > 0 {
		if r.hole > maxHole {
			return 0, errHole
		}
		var n int
		n, err = r.Reader.Read(p)
		for rest := p[:n]; len(rest) > 0; {
			text, _, cut := bytes.Cut(rest, []byte{0})
			if len(text) > 0 {
				r.midLine, r.hole = text[len(text)-1] != '\n', 0
				kept += copy(p[kept:], text)
			}
			after := bytes.TrimLeft(rest[len(text):], "\x00")
			r.hole, rest = r.hole+len(rest)-len(text)-len(after), after
			if cut && r.midLine {
				p[kept], r.midLine = '\n', false
				kept++
			}
		}
	}
	return kept, err
}

// A holeStopper ends at the first zero byte. What it reads is the same in the file,
// byte for byte, which a follower needs to know its offset.
type holeStopper struct {
	io.Reader
	stopped bool
}

func (r *holeStopper) Read(p []byte) (int, error) {
	if r.stopped {
		return 0, io.EOF
	}
	n, err := r.Reader.Read(p)
	if i := bytes.IndexByte(p[:n], 0); i >= 0 {
		r.stopped = true
		return i, io.EOF
	}
	return n, err
}

// skipHole passes over zero bytes. It returns io.EOF if no text follows them.
func skipHole(r *bufio.Reader) (skipped int64, err error) {
	for {
		window, err := r.Peek(r.Size())
		text := bytes.TrimLeft(window, "\x00")
		n, _ := r.Discard(len(window) - len(text))
		if skipped += int64(n); len(text) > 0 {
			return skipped, nil
		} else if err != nil {
			return skipped, err
		}
	}
}

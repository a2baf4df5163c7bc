package logs

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unsafe"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// chunkSize keeps a chunk in the processor's cache from reading to decoding.
const chunkSize = 256 << 10

var errTooLarge = fmt.Errorf("a record is larger than the limit of %d MiB: remove it, and lower log_parameter_max_length if it holds parameters", MaxRecord>>20)

// A chunker cuts text at record boundaries.
type chunker struct {
	text    io.Reader
	unsent  string
	start   collect.Place // of unsent
	drained bool
	growing bool // the text may go on later, so the last chunk is only what is not surely whole
	size    int  // of a buffer, if less than chunkSize will do
}

// fill reads on into a new buffer. Buffers are never written again, so that
// records can be substrings of them.
func (c *chunker) fill() error {
	if len(c.unsent) >= MaxRecord {
		return fmt.Errorf("%s: %w", c.start, errTooLarge)
	}
	buffer := make([]byte, min(max(cmp.Or(c.size, chunkSize), 2*len(c.unsent)), MaxRecord))
	kept := copy(buffer, c.unsent)
	n, err := io.ReadFull(c.text, buffer[kept:])
	c.unsent = unsafe.String(unsafe.SliceData(buffer), kept+n)
	if c.drained = errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); err != nil && !c.drained {
		return fmt.Errorf("%s: %w", c.start.File, err)
	}
	return nil
}

func (c *chunker) next(format *pglog.Format) (pglog.Chunk, error) {
	for {
		n := 0
		if !c.drained || c.growing {
			n = format.Cut(c.unsent)
		}
		last := n == 0 && c.drained
		if last {
			n = len(c.unsent)
		}
		if n > 0 || last {
			chunk := pglog.Chunk{Text: c.unsent[:n], Start: c.start, Last: last}
			c.unsent = c.unsent[n:]
			c.start.Line += strings.Count(chunk.Text, "\n")
			return chunk, nil
		}
		if err := c.fill(); err != nil {
			return pglog.Chunk{}, err
		}
	}
}

// A stack returns chunks last first, and keeps all but the top one on disk.
type stack struct {
	top     pglog.Chunk
	spool   *os.File
	size    int64
	spooled []spooledChunk
}

type spooledChunk struct {
	size  int
	start collect.Place
}

func (s *stack) push(c pglog.Chunk) (err error) {
	below := s.top
	if s.top = c; below.Text == "" {
		return nil
	}
	if s.spool == nil {
		if s.spool, err = os.CreateTemp("", "xcloud-"); err != nil {
			return err
		}
		os.Remove(s.spool.Name()) // where the system allows, no SQL outlives a crash
	}
	s.spooled, s.size = append(s.spooled, spooledChunk{len(below.Text), below.Start}), s.size+int64(len(below.Text))
	_, err = s.spool.WriteString(below.Text)
	return err
}

func (s *stack) pop() (pglog.Chunk, error) {
	c := s.top
	c.Backwards, c.Last = true, len(s.spooled) == 0
	if c.Last {
		return c, nil
	}
	below := s.spooled[len(s.spooled)-1]
	s.spooled, s.size = s.spooled[:len(s.spooled)-1], s.size-int64(below.size)
	buffer := make([]byte, below.size)
	_, err := s.spool.ReadAt(buffer, s.size)
	s.top = pglog.Chunk{Text: string(buffer), Start: below.start}
	return c, err
}

// Close removes what is on disk.
func (s *stack) Close() error {
	if s.spool == nil {
		return nil
	}
	defer os.Remove(s.spool.Name())
	return s.spool.Close()
}

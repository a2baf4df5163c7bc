package logs

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"hash/crc64"
	"io"
	"io/fs"
	"os"
	"sync/atomic"

	"github.com/xcloud-sla/xcloud/collect/sheet"
)

// content is a file that is being followed, open for reading from any offset.
// Offsets count decompressed bytes, from the first that is text.
type content struct {
	file     *os.File
	info     fs.FileInfo // reading stops at this size
	packed   bool
	origin   int64       // the padding before the text, unless it is packed
	cutShort atomic.Bool // the compressed stream stops before its end
}

// openContent takes the origin that the file had before, if known, since there may be
// gigabytes of padding.
func openContent(name string, origin int64) (*content, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	c := &content{file: file}
	if err := c.inspect(origin); err != nil {
		file.Close()
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return c, nil
}

func (c *content) inspect(origin int64) (err error) {
	if c.info, err = c.file.Stat(); err != nil {
		return err
	}
	raw := c.raw(0)
	if first, _ := raw.Peek(1); origin >= c.info.Size() || !bytes.Equal(first, []byte{0}) {
		origin = 0
	}
	unpacked, err := sheet.Decompress(raw)
	if c.packed = unpacked != io.Reader(raw); c.packed {
		return unlessEOF(err)
	}
	padding, err := skipPadding(c.raw(origin))
	c.origin = origin + padding
	return unlessEOF(err)
}

func (c *content) raw(offset int64) *bufio.Reader {
	return bufio.NewReader(io.NewSectionReader(c.file, offset, max(0, c.info.Size()-offset)))
}

// from returns the text from an offset on, which is empty if it ends before that.
func (c *content) from(offset int64) (*bufio.Reader, error) {
	if !c.packed {
		return c.raw(c.origin + offset), nil
	}
	unpacked, err := sheet.Decompress(c.raw(0))
	if err != nil {
		c.cutShort.Store(true)
		return c.raw(c.info.Size()), unlessEOF(err)
	}
	text := bufio.NewReader(lenientReader{unpacked, &c.cutShort})
	if _, err = skipPadding(text); err == nil {
		_, err = io.CopyN(io.Discard, text, offset)
	}
	return text, unlessEOF(err)
}

// head returns at most the first n bytes.
func (c *content) head(n int) (string, error) {
	text, err := c.from(0)
	if err != nil {
		return "", err
	}
	if !c.packed {
		n = int(min(int64(n), c.info.Size()))
	}
	return readString(text, n)
}

// after returns the text that follows offset, or errUnfit unless m comes just before it.
func (c *content) after(offset int64, m mark) (*bufio.Reader, error) {
	text, err := c.from(offset - int64(m.Len))
	if err != nil {
		return nil, err
	}
	before, err := readString(text, m.Len)
	if err == nil && markOf(before) != m {
		err = errUnfit
	}
	return text, err
}

// startsWith returns errUnfit unless the text starts with m.
func (c *content) startsWith(m mark) error {
	_, err := c.after(int64(m.Len), m)
	return err
}

var errUnfit = errors.New("the file is not the one that was being read")

// A mark recognises some text without holding it.
type mark struct {
	Len  int
	Hash uint64
}

var markTable = crc64.MakeTable(crc64.ECMA)

func markOf(text string) mark { return mark{len(text), crc64.Checksum([]byte(text), markTable)} }

func readString(r io.Reader, limit int) (string, error) {
	buffer := make([]byte, limit)
	n, err := io.ReadFull(r, buffer)
	return string(buffer[:n]), unlessEOF(err)
}

func unlessEOF(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil
	}
	return err
}

// skipPadding passes over zero bytes and a byte-order mark.
func skipPadding(r *bufio.Reader) (int64, error) {
	const byteOrderMark = "\ufeff"
	if start, _ := r.Peek(len(byteOrderMark)); string(start) == byteOrderMark {
		n, err := r.Discard(len(start))
		return int64(n), err
	}
	return skipHole(r)
}

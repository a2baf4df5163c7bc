package logs

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
	"github.com/xcloud-sla/xcloud/collect/sheet"
)

const stdinName = "(standard input)"

// inputs holds what all files are read with.
type inputs struct {
	stdin  io.Reader
	prefix *pglog.Prefix
	clock  stamp.Parser

	parameters bool
}

func (in *inputs) list(paths []string) (files []*file, err error) {
	stdinListed := false
	for _, path := range paths {
		if path == "-" {
			if in.stdin == nil || stdinListed {
				return nil, errors.New("standard input can be read only once")
			}
			files, stdinListed = append(files, &file{inputs: in, name: stdinName, named: true, stream: true}), true
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			files = append(files, &file{inputs: in, name: path, named: true, size: info.Size(), stream: !info.Mode().IsRegular()})
			continue
		}
		before := len(files)
		err = walk(path, func(name string, info fs.FileInfo, err error) error {
			if err == nil {
				files = append(files, &file{inputs: in, name: name, size: info.Size()})
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s: the folder holds no files", path)
		}
	}
	return files, nil
}

// walk visits the regular files in and below a folder, and what it cannot look at.
func walk(folder string, visit filepath.WalkFunc) error {
	// The separator makes the walk follow a link to a folder.
	return filepath.WalkDir(folder+string(filepath.Separator), func(name string, _ fs.DirEntry, err error) error {
		if err != nil {
			return visit(name, nil, err)
		}
		info, err := os.Stat(name)
		if err == nil && !info.Mode().IsRegular() {
			return nil
		}
		return visit(name, info, err)
	})
}

func totalSize(files []*file) (total int64) {
	for _, f := range files {
		if f.stream {
			return 0
		}
		total += f.size
	}
	return total
}

// text is the content of a file, decompressed and in UTF-8.
type text struct {
	content   io.Reader
	closers   []io.Closer
	diskBytes atomic.Int64
	cutShort  atomic.Bool // the compressed stream stops before its end
}

func (f *file) openText() (*text, error) {
	t := &text{}
	raw := f.stdin
	if f.name != stdinName {
		opened, err := os.Open(f.name)
		if err != nil {
			return nil, err
		}
		raw, t.closers = opened, []io.Closer{opened}
	}
	unpacked, err := sheet.Decompress(bufio.NewReader(countingReader{raw, &t.diskBytes}))
	if err != nil {
		t.close()
		return nil, fmt.Errorf("%s: %w", f.name, err)
	}
	decompressed := bufio.NewReader(lenientReader{unpacked, &t.cutShort})
	t.content = decompressed
	if first, _ := decompressed.Peek(1); len(first) == 1 && first[0] >= 0xEF { // spares other files a copy
		t.content = transform.NewReader(decompressed, unicode.BOMOverride(transform.Nop))
	}
	t.content = &holeSkipper{Reader: t.content}
	return t, nil
}

func (t *text) close() {
	for _, c := range t.closers {
		c.Close()
	}
}

type countingReader struct {
	io.Reader
	count *atomic.Int64
}

func (r countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.count.Add(int64(n))
	return n, err
}

// lenientReader ends where a truncated stream does, and notes that.
type lenientReader struct {
	io.Reader
	cutShort *atomic.Bool
}

func (r lenientReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		r.cutShort.Store(true)
		err = io.EOF
	}
	return n, err
}

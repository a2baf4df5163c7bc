// Package logs reads queries from PostgreSQL logs in any common format, and from
// plain tables. This package handles files and their order; pglog decodes text
// into records, and join makes queries of them.
package logs

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/join"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
)

const (
	// MaxRecord is the size of the largest record read, in bytes.
	MaxRecord = 32 << 20
	// MaxDelay bounds how far Read yields a query behind those before it, beyond
	// any disorder in the files themselves.
	MaxDelay = join.MaxDelay
)

// Options say what a log cannot say for itself. The zero value will do.
type Options struct {
	Prefix   string                  // log_line_prefix; inferred when empty
	Zone     *time.Location          // for ambiguous abbreviations and zoneless times
	Now      time.Time               // for timestamps with no year; the present if zero
	Stdin    io.Reader               // read for the path "-"
	Progress func(read, total int64) // optional; bytes on disk; total is 0 if unknown

	Parameters bool // Read gives each query the values of its parameters, where the log has them
}

func (o Options) inputs() (in inputs, err error) {
	in = inputs{stdin: o.Stdin, clock: o.clock(), parameters: o.Parameters}
	if o.Prefix != "" {
		in.prefix, err = pglog.ParsePrefix(o.Prefix)
	}
	return in, err
}

func (o Options) clock() stamp.Parser {
	return stamp.Parser{Zone: o.Zone, Now: cmp.Or(o.Now, time.Now())}
}

// Read calls yield with batches of the queries in the files and folders at paths,
// in roughly ascending order of End. The slice is reused after yield returns, but
// the strings in it stay valid. An error from yield stops the reading.
//
// It is an error if no statement with a duration is found.
func Read(paths []string, opts Options, yield func([]collect.Query) error) (Summary, error) {
	in, err := opts.inputs()
	if err != nil {
		return Summary{}, err
	}
	if len(paths) == 0 {
		return Summary{}, errors.New("no log to read: name a file or a folder, or - for standard input")
	}
	files, err := in.list(paths)
	if err != nil {
		return Summary{}, err
	}
	defer func() {
		for _, f := range files {
			f.close()
		}
	}()
	for _, f := range files {
		if err := f.probe(len(files) == 1); err != nil {
			return Summary{}, err
		}
	}

	m := merger{all: files, upcoming: slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return f.skipped != nil })}
	total, names := totalSize(m.upcoming), namings{}
	gaps, err := m.run(func(queries []collect.Query) error {
		if opts.Progress != nil {
			opts.Progress(m.bytesRead(), total)
		}
		if len(queries) == 0 {
			return nil
		}
		names.note(queries)
		return yield(queries)
	})
	summary := summarize(files, gaps, m.out.Counts)
	summary.Unnamed = names.unnamed(files, summary.Lacks)
	if err == nil && m.out.Completed == 0 {
		err = whyNoQueries(files)
	}
	return summary, err
}

package logs

import (
	"fmt"
	"runtime"
	"sync"

	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// A feed returns a file's records batch by batch, oldest first.
type feed func() batch

type batch struct {
	*pglog.Batch
	text string // that a log's records came from
	last bool
	err  error
}

var batchPool = sync.Pool{New: func() any { return new(pglog.Batch) }}

func recycle(b *pglog.Batch) {
	clear(b.Records) // or they would keep their chunk alive
	*b = pglog.Batch{Records: b.Records[:0]}
	batchPool.Put(b)
}

func decode(format *pglog.Format, c pglog.Chunk) batch {
	b := batchPool.Get().(*pglog.Batch)
	return batch{b, c.Text, c.Last, format.Decode(c, b)}
}

// logFeed reads the log that c has begun on, in either direction.
func (f *file) logFeed(format *pglog.Format, c *chunker) (feed, error) {
	nextChunk := func() (pglog.Chunk, error) { return c.next(format) }
	first, err := nextChunk()
	if err != nil {
		return nil, err
	}
	whole := first
	whole.Last = true
	trial := decode(format.Fresh(), whole)
	defer recycle(trial.Batch)
	if trial.err != nil {
		return nil, trial.err
	}
	if pglog.NewestFirst(trial.Records) {
		reversed := &stack{top: first}
		f.text.closers = append(f.text.closers, reversed)
		for !reversed.top.Last {
			chunk, err := nextChunk()
			if err != nil {
				return nil, err
			}
			if err := reversed.push(chunk); err != nil {
				return nil, fmt.Errorf("%s runs newest first, and reversing it failed: %w", f.name, err)
			}
		}
		nextChunk = reversed.pop
		if first, err = nextChunk(); err != nil {
			return nil, err
		}
	}

	// Reading ahead starts only after the first batch, which is all a probe needs.
	stop, started := f.stop, false
	var ahead <-chan chan batch
	return func() batch {
		if !started {
			started = true
			defer func() { first = pglog.Chunk{} }()
			return decode(format, first)
		}
		if ahead == nil {
			ahead = readAhead(format, nextChunk, stop)
		}
		return <-<-ahead
	}, nil
}

// readAhead decodes chunks in parallel, and returns their promises in order.
func readAhead(format *pglog.Format, nextChunk func() (pglog.Chunk, error), stop <-chan struct{}) <-chan chan batch {
	promises := make(chan chan batch, min(2*runtime.GOMAXPROCS(0), 8))
	go func() {
		for {
			promise := make(chan batch, 1)
			select {
			case promises <- promise:
			case <-stop:
				return
			}
			chunk, err := nextChunk()
			switch {
			case err != nil:
				promise <- batch{err: err}
			case format.Sequential():
				promise <- decode(format, chunk)
			default:
				go func() { promise <- decode(format, chunk) }()
			}
			if err != nil || chunk.Last {
				return
			}
		}
	}()
	return promises
}

package logs

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
	"github.com/xcloud-sla/xcloud/collect/logs/table"
)

var (
	errEmpty     = errors.New("the file is empty")
	errNoRecords = errors.New("no line in it is a PostgreSQL record")
)

// A file is one input: what a probe found, and the place reached in it.
type file struct {
	*inputs
	name   string
	named  bool // by the user, and not merely found in a folder
	stream bool // it cannot be opened twice
	size   int64

	skipped    error // why, if so
	format     string
	linePrefix *pglog.Prefix
	start      int64 // the earliest time in its first batch
	headEnd    int64 // the last

	reading
	overlap
}

// reading is the state of an open file, and then what was found in it.
type reading struct {
	text  *text
	table *table.Reader
	stop  chan struct{}
	feed  feed           // nil once it has given its last batch
	queue []*pglog.Batch // none is empty
	next  int            // in queue[0]

	remarks  pglog.Remarks
	records  int // passed so far
	timed    bool
	cutShort bool // its compressed data stops early
	numbers  *lastNumbers
	end      int64 // the time of its last record, once that is passed
}

// probe finds the file's format and start, so that it can stay closed until then.
func (f *file) probe(keepOpen bool) error {
	err := f.open()
	if err == nil && len(f.queue) == 0 {
		if err = errNoRecords; f.table != nil || f.remarks.Truncated > 0 && f.remarks.Unread == 0 {
			err = errEmpty
		}
	}
	if err == nil {
		f.date(f.queue[0].Records)
	} else if err := f.refuse(err); err != nil {
		return err
	}
	if f.skipped != nil || !keepOpen && !f.stream {
		f.close()
	}
	return nil
}

// date takes the file's first records.
func (f *file) date(head []pglog.Record) {
	f.start, f.headEnd = head[0].Time, head[len(head)-1].Time
	for i := range head {
		f.start = min(f.start, head[i].Time)
	}
}

// refuse explains why the file gave no records, unless it may be skipped for that.
func (f *file) refuse(err error) error {
	notALog := errors.Is(err, pglog.ErrNotALog) || errors.Is(err, errNoRecords) && f.remarks.Unread == 0
	switch {
	case errors.Is(err, errEmpty), notALog && !f.named:
		f.skipped = err
		return nil
	case errors.Is(err, errNoRecords) && f.remarks.Translated > 0:
		return f.translated()
	case errors.Is(err, errNoRecords):
		return fmt.Errorf("%s:%d: it looks like %s, but %w", f.name, max(f.remarks.FirstUnread, 1), f.format, err)
	}
	return err
}

func (f *file) translated() error {
	return fmt.Errorf("%s:%d: %w", f.name, f.remarks.Translated, pglog.ErrTranslated)
}

// open reads up to the first record. It does nothing if the file is open.
func (f *file) open() (err error) {
	if f.stop != nil {
		return nil
	}
	text, err := f.openText()
	if err != nil {
		return err
	}
	f.reading = reading{text: text, stop: make(chan struct{})}
	c := &chunker{text: text.content, start: collect.Place{File: f.name, Line: 1}}
	if err := c.fill(); err != nil {
		return err
	}
	if c.drained && strings.TrimSpace(c.unsent) == "" {
		return errEmpty
	}
	if !strings.Contains(c.unsent, "\n") && strings.Contains(strings.TrimSpace(c.unsent), "\r") {
		return fmt.Errorf("%s:1: its lines end in a carriage return alone: convert them to line feeds", f.name)
	}
	if layout, ok := detectTable(c.unsent); ok {
		f.format, f.feed = layout.Name(), f.tableFeed(layout, c)
		return f.load()
	}
	format, err := pglog.Detect(c.unsent, f.prefix, f.clock)
	if err != nil {
		return fmt.Errorf("%s:1: %w", f.name, err)
	}
	f.format, f.linePrefix, format.Parameters = format.Name, format.Prefix, f.parameters
	if f.feed, err = f.logFeed(format, c); err != nil {
		return err
	}
	return f.load()
}

// detectTable does not take a line of logged SQL for a header.
func detectTable(head string) (table.Layout, bool) {
	if first, _, _ := strings.Cut(head, "\n"); pglog.Recognizes(first + "\n") {
		return table.Layout{}, false
	}
	layout, evidence := table.Detect(head)
	return layout, evidence != "" && !pglog.Recognizes(evidence)
}

// load adds one batch to the queue, unless the file has no more.
func (f *file) load() error {
	for f.feed != nil {
		b := f.feed()
		if b.err != nil {
			return b.err
		}
		if b.last {
			f.feed = nil
		}
		if f.remarks.Add(b.Remarks); len(b.Records) > 0 {
			f.queue = append(f.queue, b.Batch)
			break
		}
	}
	return nil
}

// head returns the next record. The file must have one.
func (f *file) head() *pglog.Record { return &f.queue[0].Records[f.next] }

// pass moves past the head. The queue is empty afterwards only at the end.
func (f *file) pass() error {
	f.timed = f.timed || f.head().Timed
	f.records++
	if f.next++; f.next < len(f.queue[0].Records) {
		return nil
	}
	if f.table == nil {
		recycle(f.queue[0])
	}
	if f.queue, f.next = slices.Delete(f.queue, 0, 1), 0; len(f.queue) > 0 {
		return nil
	}
	return f.load()
}

// ahead returns the coming records up to a time, and then at most extra more.
func (f *file) ahead(until int64, extra int) (records []*pglog.Record, err error) {
	for i, from := 0, f.next; err == nil && i < len(f.queue); i, from = i+1, 0 {
		for j := from; j < len(f.queue[i].Records); j++ {
			r := &f.queue[i].Records[j]
			if r.Time > until {
				if extra--; extra < 0 {
					return records, nil
				}
			}
			records = append(records, r)
		}
		if i == len(f.queue)-1 {
			err = f.load()
		}
	}
	return records, err
}

func (f *file) close() {
	if f.stop == nil {
		return
	}
	close(f.stop)
	f.text.close()
	f.cutShort = f.text.cutShort.Load()
	f.text.content, f.stop, f.feed, f.queue = nil, nil, nil, nil
	if f.table != nil { // keep its remarks, and not its buffers
		f.table = &table.Reader{BareSeconds: f.table.BareSeconds, SmallTimes: f.table.SmallTimes}
	}
}

package logs

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
)

const (
	// lead is how far before its start a file is opened, and how far a server's
	// first open file is read before its others. The others then add only what
	// that one lacks, and each session stays in order.
	lead       = int64(2 * time.Second)
	batchSize  = 512
	batchBytes = 4 << 20 // of records, for a batch of fewer but long ones
)

// A merger reads many files in order of time.
type merger struct {
	all       []*file // the skipped ones too
	upcoming  []*file
	open      []*file
	servers   []*server
	doneBytes int64
	unflushed int // bytes
	lost      losses
	joining
}

// A server is a run of files that continue or repeat each other.
type server struct {
	open     []*file
	lastFile string
	lastTime int64
	ended    map[string]*file // the latest to end in each format
	hosts
}

func (m *merger) run(yield func([]collect.Query) error) ([]collect.Gap, error) {
	slices.SortStableFunc(m.upcoming, func(a, b *file) int {
		return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.headEnd, b.headEnd))
	})
	flush := func() error {
		err := yield(m.out.Queries)
		clear(m.out.Queries)
		m.out.Queries, m.unflushed = m.out.Queries[:0], 0
		return err
	}
	for len(m.open)+len(m.upcoming) > 0 {
		if err := m.step(); err != nil {
			return nil, err
		}
		if m.hasBatch() {
			if err := flush(); err != nil {
				return nil, err
			}
		}
	}
	gaps := append(m.close(), m.lost.gaps(0)...)
	sortGaps(gaps)
	return gaps, flush()
}

func (m *merger) hasBatch() bool { return len(m.out.Queries) >= batchSize || m.unflushed >= batchBytes }

// step opens the next file, or reads from the earliest until another is due.
func (m *merger) step() error {
	var earliest *file
	first, next := int64(math.MaxInt64), int64(math.MaxInt64)
	for _, f := range m.open {
		switch due := f.head().Time + f.lag(); {
		case due < first:
			earliest, first, next = f, due, first
		case due < next:
			next = due
		}
	}
	if len(m.upcoming) > 0 {
		f := m.upcoming[0]
		if f.start-lead <= first {
			m.upcoming = m.upcoming[1:]
			return m.admit(f)
		}
		next = min(next, f.start-lead-1)
	}
	return m.readUntil(earliest, next-earliest.lag())
}

func (f *file) lag() int64 {
	if f.server.open[0] == f {
		return 0
	}
	return lead
}

func (m *merger) readUntil(f *file, limit int64) error {
	for r := f.head(); r.Time <= limit && !m.hasBatch(); r = f.head() {
		m.unflushed += len(r.Text.Raw)
		if f.isNew(r) {
			m.add(&f.server.hosts, r)
		}
		if f.server.lastTime = r.Time; r.Number > 0 {
			f.noteNumber(r)
		}
		if err := f.pass(); err != nil {
			return err
		}
		if len(f.queue) == 0 {
			return m.finish(f)
		}
	}
	return nil
}

func (m *merger) finish(f *file) error {
	f.close()
	m.doneBytes += f.text.diskBytes.Load()
	isThis := func(other *file) bool { return other == f }
	m.open, f.server.open = slices.DeleteFunc(m.open, isThis), slices.DeleteFunc(f.server.open, isThis)
	f.twins, f.owed = nil, nil
	if earlier := f.server.ended[f.format]; earlier != nil {
		earlier.numbers = nil
	}
	f.server.ended[f.format], f.end = f, f.server.lastTime
	if f.remarks.Translated > 0 && !f.timed {
		return f.translated()
	}
	return nil
}

func (m *merger) bytesRead() int64 {
	read := m.doneBytes
	for _, f := range m.open {
		read += f.text.diskBytes.Load()
	}
	return read
}
